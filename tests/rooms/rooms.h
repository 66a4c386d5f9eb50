/* What the room tests share. */
#ifndef TESTS_ROOMS_H
#define TESTS_ROOMS_H

#include "content/room_files.h"
#include "sim/frame.h"
#include "unit.h"

#include <warren-gen/floor.h>

/* A layout drawn as text: the inside of the room, each row ended by a space. Rows left off
 * the end are floor.
 *
 *     . floor   # wall   o rock   B block   ~ pit   ^ spikes
 *     e enemy   w walker   f flyer   s shooter   X boss   I item   $ ware   C chest   p pickup */
Layout sketch(WgRoomKind kind, const char *rows);

void set_tile(Layout *layout, int x, int y, Tile tile);

/* Everything but the names. */
void assert_same_room(const Layout *a, const Layout *b);

/* The path of assets/rooms, until the next call. */
const char *shipped_folder(void);

int run_check_tests(void);
int run_file_tests(void);
int run_shipped_tests(void);

#endif
