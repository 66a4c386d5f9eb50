#include "view/maze/look.h"

#include "sim/maze/plan.h"
#include "view/palette.h"

static const MazeLook looks[SCENERY_COUNT] = {
    [SCENERY_BRICK] = {"sprites/looks/brick.json", 0xffffff, GOLD, POPPY, FERN},
    [SCENERY_GARDEN] = {"sprites/looks/garden.json", 0xc8d0d8, GOLD, LIME, PEAT, 1.1, -80, 0.12F},
    [SCENERY_HIVE] = {"sprites/looks/hive.json", 0xc8a8a0, AMBER, GOLD, WINE, 0, 200, 0.3F},
    [SCENERY_FROST] = {"sprites/looks/frost.json", 0x98a8d0, LILAC, ICE, DEEP, 0.5, 100, 0.35F},
    [SCENERY_STARS] = {"sprites/looks/stars.json", 0xa8a0cc, SKY, BONE, PLUM, 0, -90, 0.06F},
};

const MazeLook *maze_look_of(MazeScenery scenery, bool high_contrast) {
    static const MazeLook stark = {"sprites/looks/contrast.json", 0xffffff, WHITE, WHITE, INK};
    return high_contrast ? &stark : &looks[scenery];
}

MazeScenery maze_scenery(const Setup *setup) {
    static const MazeScenery by_grid[WG_GRID_COUNT] = {[WG_SQUARE] = SCENERY_GARDEN,
                                                       [WG_HEX] = SCENERY_HIVE,
                                                       [WG_TRIANGLE] = SCENERY_FROST,
                                                       [WG_POLAR] = SCENERY_STARS};
    if (setup->level.number > 0) return setup->level.scenery;
    return maze_is_tiled(setup) ? SCENERY_BRICK : by_grid[setup->maze.grid];
}

const WrSprite *maze_look_sprite(WrApp *app, const MazeLook *look, const char *part) {
    return wr_sheet_find(wr_sheet(app, look->sheet), part);
}
