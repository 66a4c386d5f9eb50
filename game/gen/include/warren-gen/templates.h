/* Rooms that were designed beforehand, in Tiled say, and choosing one for each room of a floor.
 *
 *     wr_map_grid(map, "solid", &tiles[i], &error);
 *     wg_template_make(&templates[i], WG_ROOM_NORMAL, &tiles[i], 1, rooms.cell, &error);
 *     ...
 *     int i = wg_template_choose(&(WgTemplateSet){templates, count}, floor, room, &rng);
 *
 * The tiles stay yours: copy them into the room's grid, then call wg_rooms_fill_doors. */
#ifndef WARREN_GEN_TEMPLATES_H
#define WARREN_GEN_TEMPLATES_H

#include <warren-gen/rooms.h>
#include <warren/rng.h>

WR_BEGIN

typedef struct {
    WgRoomKind kind;
    WrPoint size;   /* in cells */
    uint32_t doors; /* bit i is set if it allows a door at its ith place, counted as WgRoom's are */
} WgTemplate;

/* Measures a room's tiles, ring of wall included, of which those with a flag of `solid` block. A
 * door is allowed wherever the tile just inside its place is clear. Fails, naming the tile, unless
 * the size is a whole number of `cell`s, a door is allowed, and one can walk between all that are.
 */
WR_API bool wg_template_make(WgTemplate *result, WgRoomKind kind, const WrGrid *tiles,
                             uint8_t solid, WrPoint cell, WrError *error);

typedef struct {
    const WgTemplate *templates;
    int count;

    /* How much you want one that fits: 0 for not at all. Rank those met already below the rest, and
     * none comes twice while another would do. NULL makes them all equal. */
    int (*merit)(void *user, int index);
    void *user;
} WgTemplateSet;

/* Of the templates that have a room's kind and size and allow all its doors, the index of a random
 * one of the highest merit. WG_NONE if there is none. */
WR_API int wg_template_choose(const WgTemplateSet *set, const WgFloor *floor, int room, WrRng *rng);

WR_END

#endif
