/* The generator's random streams. They begin high, clear of those that a game draws from the same
 * seed, and what a seed gives depends on their numbers. */
#ifndef GEN_STREAMS_H
#define GEN_STREAMS_H

enum { WG_STREAM_MAZE = 0x77670000, WG_STREAM_BRAID, WG_STREAM_ROOM_COUNT, WG_STREAM_FLOOR };

#endif
