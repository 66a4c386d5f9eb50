/* Flood fills over a room's tiles, with each kind of obstacle in turn left out. */
#include "content/rooms/survey.h"

#include "content/tiles.h"
#include "content/tuning.h"

#include <warren-gen/templates.h>
#include <warren/grid.h>

/* In the grid, each kind of tile is one flag. */
enum {
    STOPS_SHOTS = 1 << TILE_WALL | 1 << TILE_ROCK | 1 << TILE_BLOCK,
    STOPS_WALKERS = STOPS_SHOTS | 1 << TILE_PIT,
    STOPS_BOMBERS = STOPS_WALKERS & ~(1 << TILE_ROCK),
    STOPS_THE_CAREFUL = STOPS_WALKERS | 1 << TILE_SPIKES,
};

static const WrPoint directions[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static WrGrid grid_of(const Layout *layout, uint8_t *flags) {
    for (int i = 0; i < layout->width * layout->height; i++)
        flags[i] = (uint8_t)(1 << layout->tiles[i]);
    return (WrGrid){layout->width, layout->height, flags};
}

_Static_assert(2 * PLAYER_HALF < WR_FIX_ONE, "the player can walk onto any tile that is free");

static void flood(const WrGrid *grid, uint8_t mask, WrPoint start, uint8_t *marks, uint8_t mark) {
    WrPoint queue[ROOM_TILES];
    int queued = 0;
    queue[queued++] = start;
    marks[start.y * grid->width + start.x] |= mark;
    for (int next = 0; next < queued; next++) {
        for (int i = 0; i < WR_COUNT(directions); i++) {
            WrPoint to = {queue[next].x + directions[i].x, queue[next].y + directions[i].y};
            uint8_t *marked = &marks[to.y * grid->width + to.x];
            if (!(*marked & mark) && !wr_grid_blocked(grid, mask, to.x, to.y)) {
                *marked |= mark;
                queue[queued++] = to;
            }
        }
    }
}

/* Only straight shots count, since those are what every input device can aim. */
static void shoot_from(const WrGrid *grid, WrPoint from, uint8_t *marks) {
    for (int i = 0; i < WR_COUNT(directions); i++) {
        for (int flown = 0; flown <= wr_fix_floor(SHOT_RANGE); flown++) {
            int x = from.x + flown * directions[i].x, y = from.y + flown * directions[i].y;
            if (wr_grid_blocked(grid, STOPS_SHOTS, x, y)) break;
            marks[y * grid->width + x] |= SURVEY_IN_RANGE;
        }
    }
}

Survey survey_room(const Layout *layout, WrPoint start) {
    Survey survey = {.layout = layout};
    uint8_t flags[ROOM_TILES];
    WrGrid grid = grid_of(layout, flags);
    flood(&grid, STOPS_THE_CAREFUL, start, survey.marks, SURVEY_SAFE);
    flood(&grid, STOPS_WALKERS, start, survey.marks, SURVEY_ON_FOOT);
    flood(&grid, STOPS_BOMBERS, start, survey.marks, SURVEY_BY_BOMB);
    for (int i = 0; i < grid.width * grid.height; i++) {
        if (survey.marks[i] & SURVEY_SAFE)
            shoot_from(&grid, (WrPoint){i % grid.width, i / grid.width}, survey.marks);
    }
    return survey;
}

bool survey_check_doors(const Layout *layout, WrError *error) {
    static const struct {
        uint8_t stops;
        const char *how;
    } ways[] = {{STOPS_THE_CAREFUL, "without stepping on spikes"},
                {STOPS_WALKERS, "without a bomb"},
                {STOPS_BOMBERS, "on foot"}};
    uint8_t flags[ROOM_TILES];
    WrGrid grid = grid_of(layout, flags);
    for (int i = 0; i < WR_COUNT(ways); i++) { /* ever bolder, to name what would get through */
        WgTemplate measured;
        WrError cause;
        if (wg_template_make(&measured, (WgRoomKind)layout->kind, &grid, ways[i].stops,
                             (WrPoint){CELL_WIDTH, CELL_HEIGHT}, &cause))
            return i == 0;
        wr_fail(error, "%s %s", cause.message, ways[i].how);
    }
    return false;
}

bool survey_has(const Survey *survey, WrPoint tile, int mark) {
    return survey->marks[tile.y * survey->layout->width + tile.x] & mark;
}

bool survey_find_refuge(const Survey *survey, WrPoint from, WrPoint *refuge) {
    const Layout *layout = survey->layout;
    const uint8_t *roamed = survey->marks; /* unless it is cut off, it goes where the player does */
    uint8_t flags[ROOM_TILES], island[ROOM_TILES] = {0};
    if (!survey_has(survey, from, SURVEY_ON_FOOT)) {
        WrGrid grid = grid_of(layout, flags);
        flood(&grid, STOPS_WALKERS, from, island, SURVEY_ON_FOOT);
        roamed = island;
    }
    for (int i = 0; i < layout->width * layout->height; i++) {
        if ((roamed[i] & SURVEY_ON_FOOT) && !(survey->marks[i] & SURVEY_IN_RANGE)) {
            *refuge = (WrPoint){i % layout->width, i / layout->width};
            return true;
        }
    }
    return false;
}
