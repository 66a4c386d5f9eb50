/* A whole program: walking round a map made in Tiled. Run `walk`, or `walk MAP` with your own.
 *
 * - Tiles stop you if their class is "solid", or if they are on a layer of that name.
 * - You start at the object called "start". Its float property "speed" is in tiles a second.
 * - A layer called "above", and any after it, is drawn over you. */
#include <warren/warren.h>

#include <stdlib.h>

enum { SOLID = 1, TILE_ON_CANVAS = 32 }; /* whatever size the map's tiles are */

typedef struct {
    WrTilemap *tilemap;
    const WrMap *map;
    WrGrid grid;
    WrBody hero;  /* in tiles, from the corner of the map */
    WrVec before; /* where it was a tick ago, to draw between */
    WrFix speed;
    int first_above;
} Walk;

static void place_hero(Walk *walk) {
    const WrMap *map = walk->map;
    const WrObject *start = wr_map_object(map, "start");
    WrPoint tile = {map->bounds.w / 2, map->bounds.h / 2};
    if (start) {
        double x = start->x + (0.5 - start->anchor.x) * start->width;
        double y = start->y + (0.5 - start->anchor.y) * start->height;
        tile.x = wr_clamp((int)(x / map->tile_width - map->bounds.x), 0, map->bounds.w - 1);
        tile.y = wr_clamp((int)(y / map->tile_height - map->bounds.y), 0, map->bounds.h - 1);
    }
    double speed = start ? wr_property_float(start->properties, "speed", 5) : 5;
    walk->speed = (WrFix)(speed * WR_FIX_ONE / WR_TICKS_PER_SECOND);
    walk->hero = (WrBody){
        .at = wr_tile_center(tile), .half = WR_FIX(3, 10), .mask = SOLID, .slide = WR_FIX(4, 10)};
    walk->before = walk->hero.at;
}

static void walk_enter(WrApp *app, void *state, const void *args) {
    (void)args;
    Walk *walk = state;
    walk->tilemap = wr_tilemap_load(app, wr_app_user(app), NULL);
    if (!walk->tilemap) return; /* the app ends, and says why */
    walk->map = wr_tilemap_map(walk->tilemap);

    WrError error;
    if (!wr_map_grid(walk->map, "solid", &walk->grid, &error))
        wr_app_fail(app, "%s", error.message);
    const WrLayer *above = wr_map_layer(walk->map, "above");
    walk->first_above = above ? (int)(above - walk->map->layers) : walk->map->layer_count;
    place_hero(walk);
}

static void walk_leave(WrApp *app, void *state) {
    (void)app;
    Walk *walk = state;
    free(walk->grid.tiles);
    wr_tilemap_free(walk->tilemap);
}

static void walk_tick(WrApp *app, void *state) {
    Walk *walk = state;
    WrVec step = wr_vec_scale(wr_input_direction(app, WR_UP), walk->speed);
    walk->before = walk->hero.at;
    wr_grid_move(&walk->grid, &walk->hero, step);
    if (wr_input_pressed(app, WR_BACK)) wr_app_quit(app);
}

/* A little figure in a yellow coat, to be replaced by your own wr_draw_sprite. */
static void draw_hero(WrApp *app, int x, int y) {
    wr_draw_rect(app, (WrRect){x - 10, y + 6, 20, 6}, wr_rgba(0x000000, 70));
    wr_draw_rect(app, (WrRect){x - 10, y - 18, 20, 28}, wr_rgb(0x1a1425));
    wr_draw_rect(app, (WrRect){x - 8, y - 16, 16, 24}, wr_rgb(0xffd65a));
    wr_draw_rect(app, (WrRect){x - 6, y - 12, 12, 8}, wr_rgb(0xfff4e0));
    wr_draw_rect(app, (WrRect){x - 4, y - 10, 2, 4}, wr_rgb(0x1a1425));
    wr_draw_rect(app, (WrRect){x + 2, y - 10, 2, 4}, wr_rgb(0x1a1425));
}

static void walk_draw(WrApp *app, void *state, float blend) {
    Walk *walk = state;
    const WrMap *map = walk->map;
    WrVec at = wr_vec_blend(walk->before, walk->hero.at, blend);
    double x = (map->bounds.x + (double)wr_fix_to_float(at.x)) * map->tile_width;
    double y = (map->bounds.y + (double)wr_fix_to_float(at.y)) * map->tile_height;

    WrCamera below = {.scale = (double)TILE_ON_CANVAS / map->tile_width,
                      .milliseconds = wr_app_ticks(app) * 1000 / WR_TICKS_PER_SECOND};
    wr_tilemap_follow(walk->tilemap, &below, x, y);
    WrCamera above = below;
    below.layer_count = above.first_layer = walk->first_above;

    wr_draw_clear(app, map->background);
    if (below.layer_count > 0) wr_draw_tilemap(app, walk->tilemap, &below); /* 0 would mean all */
    draw_hero(app, (int)((x - below.x) * below.scale + 0.5),
              (int)((y - below.y) * below.scale + 0.5));
    wr_draw_tilemap(app, walk->tilemap, &above);
}

static const WrScene walk_scene = {
    .state_size = sizeof(Walk),
    .enter = walk_enter,
    .leave = walk_leave,
    .tick = walk_tick,
    .draw = walk_draw,
};

int main(int argc, char **argv) {
    return wr_app_run(&(WrAppDesc){
        .title = "Walk",
        .first_scene = &walk_scene,
        .user = argc > 1 ? argv[1] : "meadow.tmx",
        .assets = argc > 1 ? "" : NULL, /* the working directory, or else the program's folder */
        .mute = true,
    });
}
