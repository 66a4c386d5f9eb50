/* Up to four players, each with a pad or a set of keys.
 *
 *     int seat = wr_seat_join(app, WR_CONFIRM);
 *     if (seat != WR_NO_SEAT) add_hero(seat);
 *     for (int i = 0; i < WR_MAX_SEATS; i++) walk(i, wr_seat_direction(app, i, WR_UP));
 *
 * Seat 0 is always taken, and answers to every device that no other seat has, so one player may
 * pick up whatever lies nearest. One of those devices is that player's own, and cannot be joined
 * with: the first that was used, or the last that changed the scene or made eight
 * presses running.
 *
 * The sets WR_KEYS_2 to WR_KEYS_4 do nothing until someone joins with one. Its keys then no longer
 * count for the seat that has WR_KEYBOARD.
 *
 * A seat whose pad is unplugged stays taken, and gets that pad again when it returns. Meanwhile it
 * takes the next free device on which something is pressed. The functions of input.h answer for all
 * seats at once, which suits menus. */
#ifndef WARREN_SEAT_H
#define WARREN_SEAT_H

#include <warren/input.h>

WR_BEGIN

enum { WR_MAX_SEATS = 4, WR_NO_SEAT = -1 };

/* Call it in each tick in which someone may join. If a free device has pressed `action`, it gets
 * the first free seat, which is the result, and that press counts for nothing else. */
WR_API int wr_seat_join(WrApp *app, int action);

/* Takes a seat for a player who has no device yet, as for a saved game of two. */
WR_API void wr_seat_take(WrApp *app, int seat);

/* Frees a seat, other than 0, and its device. */
WR_API void wr_seat_leave(WrApp *app, int seat);
WR_API bool wr_seat_taken(const WrApp *app, int seat);

/* Whether the seat is taken but has no device: time to ask for a press. Never so for seat 0. */
WR_API bool wr_seat_waiting(const WrApp *app, int seat);

/* As in input.h, for one seat. A free seat does nothing. */
WR_API bool wr_seat_held(const WrApp *app, int seat, int action);
WR_API bool wr_seat_pressed(const WrApp *app, int seat, int action);
WR_API bool wr_seat_released(const WrApp *app, int seat, int action);
WR_API WrVec wr_seat_direction(const WrApp *app, int seat, int up);
WR_API WrDevice wr_seat_device(const WrApp *app, int seat);
WR_API void wr_seat_rumble(WrApp *app, int seat, float strength, int milliseconds);

/* The text is good until the next call for that seat. */
WR_API const char *wr_seat_prompt(WrApp *app, int seat, int action);

/* The seat that has WR_KEYBOARD, and so the mouse. */
WR_API int wr_seat_with_mouse(const WrApp *app);

WR_END

#endif
