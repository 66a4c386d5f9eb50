#include "view/dungeon/scenery.h"

#include <assert.h>
#include <math.h>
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

static void add_door(Scenery *scenery, const WrSheet *sheet, const Chart *chart, WrPoint at) {
    Tile tile = plan_tile(&scenery->plan, at);
    const char *wall = wall_name(&scenery->plan, at);
    char name[32];
    if (tile == TILE_DOOR_HIDDEN)
        snprintf(name, sizeof name, "crack-%s", wall);
    else
        snprintf(name, sizeof name, "door-%s-%s", door_style(chart, scenery->room, at), wall);
    scenery->doors[scenery->door_count++] =
        (struct SceneryDoor){spot_of_tile(at), wr_sheet_find(sheet, name), tile};
}

static void furnish(Scenery *scenery, const WrSheet *sheet, const Chart *chart) {
    const RoomPlan *plan = &scenery->plan;
    scenery->door_count = scenery->lamp_count = 0;
    for (WrPoint at = {0, 0}; at.y < plan->height; at.y++) {
        for (at.x = 0; at.x < plan->width; at.x++) {
            if (tile_is_door(plan_tile(plan, at)) && scenery->door_count < SCENERY_DOORS)
                add_door(scenery, sheet, chart, at);
            else if (plan_has_lamp(plan, at) && scenery->lamp_count < SCENERY_LAMPS)
                scenery->lamps[scenery->lamp_count++] = spot_of_tile(at);
        }
    }
}

void scenery_update(Scenery *scenery, const WrSheet *sheet, const Frame *frame, uint64_t seed) {
    RoomPlan *plan = &scenery->plan;
    int depth = frame->values[VALUE_DEPTH], room = frame->values[VALUE_ROOM];
    size_t size = (size_t)frame->width * (size_t)frame->height;
    assert(size <= sizeof plan->tiles && room < CHART_ROOMS);
    seed += (uint64_t)depth * CHART_ROOMS + (uint64_t)room;
    if (plan->theme && plan->seed == seed && plan->width == frame->width &&
        plan->height == frame->height && memcmp(plan->tiles, frame->tiles, size) == 0)
        return;

    int kind = room < frame->chart.room_count ? frame->chart.rooms[room].kind : WG_ROOM_NORMAL;
    *plan = (RoomPlan){theme_of(depth), seed, kind, frame->width, frame->height, {0}};
    memcpy(plan->tiles, frame->tiles, size);
    scenery->room = room;
    tiling_paint(scenery->tilemap, plan);
    furnish(scenery, sheet, &frame->chart);
}

static float follow(float focus, int room_tiles, int viewport) {
    return fmaxf(0, fminf(focus - viewport / 2.0F, (float)(room_tiles * TILE_PIXELS - viewport)));
}

Spot scenery_camera(const Scenery *scenery, Spot focus) {
    return (Spot){follow(focus.x, scenery->plan.width, VIEWPORT_WIDTH),
                  follow(focus.y, scenery->plan.height, VIEWPORT_HEIGHT)};
}

static void draw_tiles(const Scenery *scenery, const Painter *painter) {
    WrPoint corner = painter->corner;
    WrRect viewport = viewport_of(painter->options);
    int left = wr_max(corner.x, viewport.x), top = wr_max(corner.y, viewport.y);
    int right = wr_min(corner.x + scenery->plan.width * TILE_PIXELS, viewport.x + viewport.w);
    int bottom = wr_min(corner.y + scenery->plan.height * TILE_PIXELS, viewport.y + viewport.h);
    if (right <= left || bottom <= top) return;
    WrCamera camera = {
        .x = (double)(left - corner.x) / ART_SCALE,
        .y = (double)(top - corner.y) / ART_SCALE,
        .viewport = {left, top, right - left, bottom - top},
        .scale = ART_SCALE,
        .milliseconds = (uint64_t)painter->clock * 1000 / WR_TICKS_PER_SECOND,
    };
    wr_draw_tilemap(painter->app, scenery->tilemap, &camera);
}

void scenery_draw(const Scenery *scenery, const Painter *painter) {
    draw_tiles(scenery, painter);
    for (int i = 0; i < scenery->door_count; i++) {
        const struct SceneryDoor *door = &scenery->doors[i];
        painter_draw(painter, door->art, door->at,
                     (WrDrawStyle){.frame = (int)door->tile - TILE_DOOR_OPEN});
    }
}

static void light_tiles(const RoomPlan *plan, const Painter *painter, Lighting *lighting,
                        float level) {
    for (WrPoint at = {0, 0}; at.y < plan->height; at.y++) {
        for (at.x = 0; at.x < plan->width; at.x++) {
            Tile tile = plan_tile(plan, at);
            Spot spot = spot_of_tile(at);
            if (tile == TILE_STAIRS)
                lighting_add(lighting, painter, (Light){spot, STAIRS_REACH, CREAM, level});
            else if (tile == TILE_SPIKES) /* they hurt, so the dark must not hide them */
                lighting_add(lighting, painter, (Light){spot, TILE_PIXELS, SLATE, 1});
            else if (tile == TILE_PIT && plan->theme->pit_glow)
                lighting_add(lighting, painter,
                             (Light){spot, PIT_REACH, plan->theme->pit_glow, level});
        }
    }
}

void scenery_light(const Scenery *scenery, const Painter *painter, Lighting *lighting,
                   float level) {
    for (int i = 0; i < scenery->lamp_count; i++) {
        float flicker = painter_wave(painter, 53, i * 17) + painter_wave(painter, 19, i * 7) / 2;
        Light lamp = {scenery->lamps[i], LAMP_REACH + 2 * flicker, scenery->plan.theme->lamp.rgb,
                      level * (1 + flicker / 24)};
        lighting_add(lighting, painter, lamp);
    }
    for (int i = 0; i < scenery->door_count; i++)
        if (scenery->doors[i].tile != TILE_DOOR_HIDDEN)
            lighting_add(lighting, painter,
                         (Light){scenery->doors[i].at, DOOR_REACH, SAND, level * 0.6F});
    light_tiles(&scenery->plan, painter, lighting, level);
}

void scenery_draw_bright(const Scenery *scenery, const Painter *painter) {
    const RoomPlan *plan = &scenery->plan;
    for (int i = 0; i < scenery->lamp_count; i++) {
        painter_halo(painter, plan->theme->lamp.halo, scenery->lamps[i], 1);
        painter_play(painter, plan->theme->lamp.sprite, scenery->lamps[i],
                     (WrDrawStyle){.frame = i});
    }
    const uint8_t *stairs = memchr(plan->tiles, TILE_STAIRS, sizeof plan->tiles);
    if (!stairs) return;
    int place = (int)(stairs - plan->tiles);
    Spot at = spot_of_tile((WrPoint){place % plan->width, place / plan->width});
    painter_play(painter, "descend", spot_moved(at, 0, 3 * painter_wave(painter, 50, 0) - 20),
                 (WrDrawStyle){0});
}
