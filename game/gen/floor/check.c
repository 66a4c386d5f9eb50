/* A request for a floor: its limits and its defaults. */
#include "floor/planner.h"

#include <string.h>

enum { MAX_WEIGHT = 1000000, ROOMS_PER_ZONE = 3 };

static const WgRoomSize usual_sizes[WG_MAX_ROOM_SIZES] = {
    {1, 1, 70},
    {2, 1, 10},
    {1, 2, 10},
    {2, 2, 10},
};

static bool is_unused(WgRoomSize size) {
    return size.w == 0 && size.h == 0 && size.weight == 0;
}

static bool check_sizes(const WgRoomSize *sizes, WrError *error) {
    int used = 0, total = 0;
    for (int i = 0; i < WG_MAX_ROOM_SIZES; i++) {
        WgRoomSize size = sizes[i];
        if (is_unused(size)) continue;
        if (wr_min(size.w, size.h) < 1 || wr_max(size.w, size.h) > WG_MAX_ROOM_SIDE) {
            return wr_fail(error, "a room's sides are 1 to %d cells, not %dx%d", WG_MAX_ROOM_SIDE,
                           size.w, size.h);
        }
        if (size.weight < 0 || size.weight > MAX_WEIGHT) {
            return wr_fail(error, "a room size's weight is 0 to %d, not %d", MAX_WEIGHT,
                           size.weight);
        }
        used++;
        total += size.weight;
    }
    return used == 0 || total > 0 || wr_fail(error, "no room size has a weight above 0");
}

/* Cuts can leave a piece of any size up to the largest. */
static bool check_bsp_sizes(const WgFloorDesc *desc, WrError *error) {
    WgFloorDesc full = wg_floor_with_defaults(*desc);
    WrPoint largest = wg_largest_size(&full);
    for (int h = 1; h <= wr_max(2, largest.y); h++) {
        for (int w = 1; w <= wr_max(2, largest.x); w++) {
            bool listed = false;
            for (int i = 0; i < WG_MAX_ROOM_SIZES; i++) {
                listed |= full.sizes[i].w == w && full.sizes[i].h == h && full.sizes[i].weight > 0;
            }
            if (!listed) return wr_fail(error, "the bsp style needs rooms of %dx%d too", w, h);
        }
    }
    return true;
}

static int fewest_rooms(int depth) {
    return 3 * depth + 3;
}

static bool check_keys(const WgFloorDesc *desc, WrError *error) {
    int keys = desc->keys, needed = ROOMS_PER_ZONE * (wr_clamp(keys, 0, WG_MAX_KEYS) + 1);
    if (keys < 0 || keys > WG_MAX_KEYS) {
        return wr_fail(error, "a floor has 0 to %d keys, not %d", WG_MAX_KEYS, keys);
    }
    int depth = wr_max(1, desc->depth);
    if (keys == 0 || (desc->rooms ? desc->rooms : fewest_rooms(depth)) >= needed) return true;
    if (desc->rooms) {
        return wr_fail(error, "%d key%s at least %d ordinary rooms, not %d", keys,
                       keys == 1 ? " needs" : "s need", needed, desc->rooms);
    }
    return wr_fail(error, "%d keys need at least %d ordinary rooms, and depth %d has %d to %d",
                   keys, needed, depth, fewest_rooms(depth), fewest_rooms(depth) + 2);
}

static bool check_specials(const WgFloorDesc *desc, WrError *error) {
    for (int i = 0; i < WG_MAX_SPECIALS; i++) {
        WgSpecial special = desc->specials[i];
        if (special.count < 0 || special.count > WG_MAX_SPECIAL_COUNT) {
            return wr_fail(error, "special %d: the count is 0 to %d, not %d", i,
                           WG_MAX_SPECIAL_COUNT, special.count);
        }
        if (wr_min(special.w, special.h) < 0 || wr_max(special.w, special.h) > WG_MAX_ROOM_SIDE) {
            return wr_fail(error, "special %d: a room's sides are 1 to %d cells, not %dx%d", i,
                           WG_MAX_ROOM_SIDE, special.w, special.h);
        }
        if ((unsigned)special.where > WG_BEHIND_KEY) {
            return wr_fail(error, "special %d: there is no place number %d", i, (int)special.where);
        }
        if (special.key < 0 || special.key > desc->keys) {
            return wr_fail(error, "special %d: the floor has no key %d", i, special.key);
        }
    }
    return true;
}

bool wg_floor_check(const WgFloorDesc *desc, WrError *error) {
    if (!wg_style_info(desc->style)) {
        return wr_fail(error, "there is no floor style number %d", (int)desc->style);
    }
    if (desc->depth < 0 || desc->depth > WG_MAX_DEPTH) {
        return wr_fail(error, "the depth is 1 to %d, not %d", WG_MAX_DEPTH, desc->depth);
    }
    if (desc->rooms != 0 && (desc->rooms < 2 || desc->rooms > WG_MAX_ROOMS)) {
        return wr_fail(error, "a floor has 2 to %d ordinary rooms, not %d", WG_MAX_ROOMS,
                       desc->rooms);
    }
    return check_sizes(desc->sizes, error) && check_keys(desc, error) &&
           check_specials(desc, error) && (desc->style != WG_BSP || check_bsp_sizes(desc, error));
}

WgFloorDesc wg_floor_with_defaults(WgFloorDesc desc) {
    if (desc.depth == 0) desc.depth = 1;
    if (desc.rooms == 0) {
        WrRng rng = wr_rng_stream(desc.seed, WG_STREAM_COUNT, (uint32_t)desc.depth);
        desc.rooms = wr_rng_range(&rng, fewest_rooms(desc.depth), fewest_rooms(desc.depth) + 2);
    }
    bool any_size = false;
    for (int i = 0; i < WG_MAX_ROOM_SIZES; i++) any_size |= !is_unused(desc.sizes[i]);
    if (!any_size) memcpy(desc.sizes, usual_sizes, sizeof usual_sizes);
    for (WgSpecial *special = desc.specials; special < desc.specials + WG_MAX_SPECIALS; special++) {
        special->w = special->count ? wr_max(1, special->w) : 0;
        special->h = special->count ? wr_max(1, special->h) : 0;
    }
    return desc;
}
