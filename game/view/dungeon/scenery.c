#include "view/dungeon/scenery.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { LAMP_REACH = 100, DOOR_REACH = 46, PIT_REACH = 44, STAIRS_REACH = 64 };

/* The tile of `room` that a door of the chart lies on, or (-1, -1). */
static WrPoint door_tile(const Chart *chart, const struct ChartDoor *door, int room) {
    if (door->rooms[0] != room && door->rooms[1] != room) return (WrPoint){-1, -1};
    int end = door->rooms[1] == room;
    WrPoint here = door->cells[end], there = door->cells[!end];
    return (WrPoint){
        (here.x - chart->rooms[room].x) * CELL_WIDTH + (there.x - here.x + 1) * (CELL_WIDTH / 2),
        (here.y - chart->rooms[room].y) * CELL_HEIGHT + (there.y - here.y + 1) * (CELL_HEIGHT / 2)};
}

/* A special room's doors look the same from both sides. */
static const char *door_style(const Chart *chart, int room, WrPoint at) {
    static const char *const styles[WG_ROOM_KIND_COUNT] = {
        [WG_ROOM_BOSS] = "boss",
        [WG_ROOM_TREASURE] = "treasure",
        [WG_ROOM_SHOP] = "shop",
        [WG_ROOM_SECRET] = "secret",
    };
    for (int i = 0; i < chart->door_count; i++) {
        WrPoint tile = door_tile(chart, &chart->doors[i], room);
        for (int end = 0; end < 2 && tile.x == at.x && tile.y == at.y; end++) {
            int kind = chart->rooms[chart->doors[i].rooms[end]].kind;
            if (styles[kind]) return styles[kind];
        }
    }
    return "plain";
}

static const char *wall_name(const RoomPlan *plan, WrPoint at) {
    if (at.x == 0) return "left";
    if (at.x == plan->width - 1) return "right";
    return at.y == 0 ? "up" : "down";
}

static void add_door(Scenery *scenery, const Painter *painter, const Chart *chart, WrPoint at) {
    Tile tile = plan_tile(&scenery->plan, at);
    const char *wall = wall_name(&scenery->plan, at);
    char name[32];
    if (tile == TILE_DOOR_HIDDEN)
        snprintf(name, sizeof name, "crack-%s", wall);
    else
        snprintf(name, sizeof name, "door-%s-%s", door_style(chart, scenery->room, at), wall);
    scenery->doors[scenery->door_count++] =
        (struct SceneryDoor){spot_of_tile(at), painter_art(painter, name), tile};
}

static void furnish(Scenery *scenery, const Painter *painter, const Chart *chart) {
    const RoomPlan *plan = &scenery->plan;
    scenery->door_count = scenery->lamp_count = 0;
    for (WrPoint at = {0, 0}; at.y < plan->height; at.y++) {
        for (at.x = 0; at.x < plan->width; at.x++) {
            if (tile_is_door(plan_tile(plan, at)) && scenery->door_count < SCENERY_DOORS)
                add_door(scenery, painter, chart, at);
            else if (plan_has_lamp(plan, at) && scenery->lamp_count < SCENERY_LAMPS)
                scenery->lamps[scenery->lamp_count++] = spot_of_tile(at);
        }
    }
}

void scenery_update(Scenery *scenery, const Painter *painter, const Frame *frame, uint64_t seed) {
    RoomPlan *plan = &scenery->plan;
    int depth = frame->values[VALUE_DEPTH], room = frame->values[VALUE_ROOM];
    size_t size = (size_t)frame->width * (size_t)frame->height;
    assert(size <= sizeof plan->tiles && room < CHART_ROOMS);
    seed += (uint64_t)depth * CHART_ROOMS + (uint64_t)room;
    FloorLook look = floor_look_of(painter->content, frame);
    if (look.tiles != plan->look.tiles) {
        wr_tilemap_free(scenery->tilemap);
        scenery->tilemap = tiling_new(painter->app, look.tiles);
    } else if (plan->seed == seed && plan->width == frame->width && plan->height == frame->height &&
               memcmp(plan->tiles, frame->tiles, size) == 0) {
        return;
    }

    int kind = room < frame->chart.room_count ? frame->chart.rooms[room].kind : WG_ROOM_NORMAL;
    *plan = (RoomPlan){look, seed, kind, frame->width, frame->height, {0}};
    memcpy(plan->tiles, frame->tiles, size);
    scenery->room = room;
    tiling_paint(scenery->tilemap, plan);
    furnish(scenery, painter, &frame->chart);
}

void scenery_draw(const Scenery *scenery, const Painter *painter, const WrCamera *camera) {
    WrCamera enlarged = *camera;
    enlarged.x /= ART_SCALE;
    enlarged.y /= ART_SCALE;
    enlarged.scale = ART_SCALE;
    wr_draw_camera(painter->app, camera);
    wr_draw_tilemap(painter->app, scenery->tilemap, &enlarged);
    for (int i = 0; i < scenery->door_count; i++) {
        const struct SceneryDoor *door = &scenery->doors[i];
        painter_draw(painter, door->art, door->at,
                     (WrDrawStyle){.frame = (int)door->tile - TILE_DOOR_OPEN});
    }
}

static void light_tiles(const RoomPlan *plan, const Painter *painter, float level) {
    for (WrPoint at = {0, 0}; at.y < plan->height; at.y++) {
        for (at.x = 0; at.x < plan->width; at.x++) {
            Tile tile = plan_tile(plan, at);
            Spot spot = spot_of_tile(at);
            if (tile == TILE_STAIRS)
                painter_light(painter, spot, STAIRS_REACH, CREAM, level);
            else if (tile == TILE_SPIKES) /* they hurt, so the dark must not hide them */
                painter_light(painter, spot, TILE_PIXELS, SLATE, 1);
            else if (tile == TILE_PIT && plan->look.pit_glow)
                painter_light(painter, spot, PIT_REACH, plan->look.pit_glow, level);
        }
    }
}

void scenery_light(const Scenery *scenery, const Painter *painter, float level) {
    for (int i = 0; i < scenery->lamp_count; i++) {
        float flicker = painter_wave(painter, 53, i * 17) + painter_wave(painter, 19, i * 7) / 2;
        painter_light(painter, scenery->lamps[i], LAMP_REACH + 2 * flicker,
                      scenery->plan.look.lamp_rgb, level * (0.94F + flicker / 24));
    }
    for (int i = 0; i < scenery->door_count; i++)
        if (scenery->doors[i].tile != TILE_DOOR_HIDDEN)
            painter_light(painter, scenery->doors[i].at, DOOR_REACH, SAND, level * 0.6F);
    light_tiles(&scenery->plan, painter, level);
}

void scenery_draw_bright(const Scenery *scenery, const Painter *painter) {
    const RoomPlan *plan = &scenery->plan;
    for (int i = 0; i < scenery->lamp_count; i++) {
        painter_halo(painter, scenery->lamps[i], 44, plan->look.lamp_rgb, 0.85F);
        painter_play(painter, plan->look.lamp, scenery->lamps[i], (WrDrawStyle){.frame = i});
    }
    for (int place = 0; place < plan->width * plan->height; place++) {
        if (plan->tiles[place] != TILE_STAIRS) continue;
        Spot at = spot_of_tile((WrPoint){place % plan->width, place / plan->width});
        painter_play(painter, "descend", spot_moved(at, 0, 3 * painter_wave(painter, 50, 0) - 20),
                     (WrDrawStyle){0});
    }
}
