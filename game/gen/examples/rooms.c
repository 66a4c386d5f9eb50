/* A whole room-and-door game: rooms [SEED]
 *
 * The generator plans each floor, with three keys in order and a kind of room of our own, the well.
 * Each room is then one of ours, drawn in Tiled. A room with a key or a gem in it shuts its doors
 * until that is taken, and the stairs behind the last lock lead down. Escape quits. */
#include <warren-gen/templates.h>
#include <warren/warren.h>

#include <stdlib.h>
#include <string.h>

enum { TILE = 16, CELL_W = 15, CELL_H = 9, MAP_CELL = 7, KEYS = 3, ROOMS = 14, SOLID = 1 };

#define WELL WG_ROOM_OWN /* the first of WgFloorDesc.specials */

/* A map's class in Tiled is its kind of room. The bridge and the chasm allow two doors only. */
static const char *const files[] = {"assets/start.tmx",   "assets/stairs.tmx", "assets/well.tmx",
                                    "assets/pillars.tmx", "assets/pools.tmx",  "assets/cross.tmx",
                                    "assets/bridge.tmx",  "assets/chasm.tmx",  "assets/gallery.tmx",
                                    "assets/cistern.tmx", "assets/hall.tmx"};
enum { DESIGNS = WR_COUNT(files), MAX_ROOMS = ROOMS + 2, MAX_DOORS = 4 * MAX_ROOMS };

static const WgRoomTiles door_tiles = {.doors = {[WG_DOOR_SHUT] = SOLID, [WG_DOOR_LOCKED] = SOLID}};
static const uint32_t key_colors[KEYS + 1] = {0, 0xffd65a, 0xff8a70, 0x6cc4ff};

typedef struct {
    WrTilemap *pictures[DESIGNS];
    WrGrid walls[DESIGNS];
    WgTemplate templates[DESIGNS];

    WgFloorDesc desc;
    WgFloor *floor; /* the layout, which never changes */
    WgRooms rooms;
    uint8_t doors[MAX_DOORS];
    int design_of[MAX_ROOMS], uses[DESIGNS];
    bool seen[MAX_ROOMS], emptied[MAX_ROOMS];

    int room; /* the one that we are in, with its tiles */
    WrGrid grid;
    uint8_t tiles[2 * CELL_W * 2 * CELL_H];

    WrBody player;
    WrVec before; /* where it was a tick ago, to draw between */
    WrVec facing;
    int keys, gems; /* bit k of `keys` is key k */
    WrCamera camera;
} Game;

/* What lies in the middle of the room, by its sprite's name, or NULL. */
static const char *prize(const Game *game) {
    const WgRoom *room = &game->floor->rooms[game->room];
    if (game->emptied[game->room]) return NULL;
    if (room->kind == WG_ROOM_BOSS) return "stairs";
    return room->key ? "key" : room->kind == WELL ? "gem" : NULL;
}

static WrVec middle(const Game *game) {
    return (WrVec){WR_FIX(game->grid.width, 2), WR_FIX(game->grid.height, 2)};
}

static void enter_room(Game *game, int room, WrVec at) {
    const WrGrid *walls = &game->walls[game->design_of[room]];
    game->grid = (WrGrid){walls->width, walls->height, game->tiles};
    memcpy(game->tiles, walls->tiles, (size_t)walls->width * (size_t)walls->height);
    game->camera =
        (WrCamera){.scale = 2, .bounds = {0, 0, walls->width * TILE, walls->height * TILE}};
    game->room = room;
    game->seen[room] = true;
    game->before = game->player.at = at;
    if (prize(game)) wg_rooms_shut(&game->rooms, room);
    wg_rooms_fill_doors(&game->rooms, room, &door_tiles, &game->grid);
}

/* The designs that this floor has used least come first. */
static int merit(void *game, int design) {
    return MAX_ROOMS - ((const Game *)game)->uses[design];
}

static bool go_down(Game *game, WrError *error) {
    game->desc.depth++;
    WgFloor *floor = wg_floor_new(&game->desc, error);
    if (!floor) return false;
    wg_floor_free(game->floor);
    game->floor = floor;
    game->rooms = (WgRooms){.floor = floor, .cell = {CELL_W, CELL_H}, .doors = game->doors};
    wg_rooms_reset(&game->rooms);

    WgTemplateSet set = {
        .templates = game->templates, .count = DESIGNS, .merit = merit, .user = game};
    WrRng rng = wr_rng_stream(game->desc.seed, 0, (uint32_t)game->desc.depth);
    memset(game->uses, 0, sizeof game->uses);
    for (int room = 0; room < floor->room_count; room++) {
        int design = game->design_of[room] = wg_template_choose(&set, floor, room, &rng);
        if (design == WG_NONE) return wr_fail(error, "no design suits room %d", room);
        game->uses[design]++;
        game->seen[room] = game->emptied[room] = false;
    }
    game->keys = 0;
    enter_room(game, 0, wr_tile_center((WrPoint){CELL_W / 2, CELL_H / 2}));
    return true;
}

static bool load_design(WrApp *app, Game *game, int i, WrError *error) {
    game->pictures[i] = wr_tilemap_load(app, files[i], error);
    if (!game->pictures[i]) return false;
    const WrMap *map = wr_tilemap_map(game->pictures[i]);
    WgRoomKind kind = WELL;
    for (WgRoomKind usual = 0; usual < WG_ROOM_KIND_COUNT; usual++)
        if (strcmp(map->type, wg_room_kind_name(usual)) == 0) kind = usual;
    return (wr_map_grid(map, "solid", &game->walls[i], error) &&
            wg_template_make(&game->templates[i], kind, &game->walls[i], SOLID,
                             (WrPoint){CELL_W, CELL_H}, error)) ||
           wr_fail(error, "%s: %s", files[i], error->message);
}

static void enter(WrApp *app, void *state, const void *seed) {
    Game *game = state;
    game->desc = (WgFloorDesc){
        .seed = *(const uint64_t *)seed,
        .rooms = ROOMS,
        .keys = KEYS,
        .specials = {{.count = 1, .w = 2, .h = 1, .where = WG_BEHIND_KEY, .key = 2}},
        .no_treasure = true,
        .no_shop = true,
        .no_secret = true,
    };
    game->player = (WrBody){.half = WR_FIX(35, 100), .mask = SOLID, .slide = WR_FIX(6, 10)};
    WrError error;
    bool loaded = true;
    for (int i = 0; loaded && i < DESIGNS; i++) loaded = load_design(app, game, i, &error);
    if (!loaded || !go_down(game, &error)) wr_app_fail(app, "%s", error.message);
}

static void leave(WrApp *app, void *state) {
    (void)app;
    Game *game = state;
    for (int i = 0; i < DESIGNS; i++) {
        wr_tilemap_free(game->pictures[i]);
        free(game->walls[i].tiles);
    }
    wg_floor_free(game->floor);
}

static void take_prize(WrApp *app, Game *game) {
    const WgRoom *room = &game->floor->rooms[game->room];
    WrError error;
    if (room->key) game->keys |= 1 << room->key;
    game->gems += room->kind == WELL;
    game->emptied[game->room] = true;
    wg_rooms_open(&game->rooms, game->room);
    if (room->kind == WG_ROOM_BOSS && !go_down(game, &error)) wr_app_fail(app, "%s", error.message);
}

static void tick(WrApp *app, void *state) {
    Game *game = state;
    if (wr_input_pressed(app, WR_BACK)) wr_app_quit(app);
    WrVec push = wr_input_direction(app, WR_UP);
    if (push.x) game->facing = push;
    game->before = game->player.at;
    wr_grid_move(&game->grid, &game->player, wr_vec_scale(push, WR_FIX(7, WR_TICKS_PER_SECOND)));

    WrPoint ahead = wr_tile_at(wr_vec_add(game->player.at, push));
    if (!prize(game)) {
        wg_rooms_use_keys(&game->rooms, wg_rooms_door_at(&game->rooms, game->room, ahead),
                          game->keys);
    } else if (wr_vec_near(game->player.at, middle(game), WR_FIX(8, 10))) {
        take_prize(app, game);
    }
    wg_rooms_fill_doors(&game->rooms, game->room, &door_tiles, &game->grid);

    WgCrossing crossing;
    if (wg_rooms_cross(&game->rooms, game->room, game->player.at, &crossing)) {
        enter_room(game, crossing.room, crossing.arrival);
    }
}

/* What belongs to a key has its colour and its number. */
static void draw_thing(WrApp *app, const char *name, WrPair at, int key, WrDrawStyle style) {
    if (key) style.tint = wr_rgb(key_colors[key]);
    wr_draw_sprite(app, wr_sheet_find(wr_sheet(app, "assets/sprites.json"), name), at.x, at.y,
                   &style);
    WrTextStyle text = {.color = wr_rgb(0xfff8e7), .shadow = wr_rgb(0x0d0b1a)};
    if (key) wr_draw_textf(app, (int)at.x + 6, (int)at.y - 14, &text, "%d", key);
}

/* The rooms seen so far, from the same data as the tiles. */
static void draw_map(WrApp *app, const Game *game) {
    WrRect bounds = game->floor->bounds;
    for (int i = 0; i < game->floor->room_count; i++) {
        const WgRoom *room = &game->floor->rooms[i];
        WrRect area = {634 + (room->x - bounds.x - bounds.w) * MAP_CELL,
                       6 + (room->y - bounds.y) * MAP_CELL, room->w * MAP_CELL - 1,
                       room->h * MAP_CELL - 1};
        uint32_t color = i == game->room ? 0xfff8e7
                         : room->zone    ? key_colors[room->zone]
                                         : 0x9aa0b5;
        if (game->seen[i]) wr_draw_rect(app, area, wr_rgb(color));
    }
}

static void draw(WrApp *app, void *state, float blend) {
    static const char *const door_names[WG_DOOR_STATE_COUNT] = {"open", "bars", "lock"};
    Game *game = state;
    const WgRoom *room = &game->floor->rooms[game->room];
    WrPair hero = wr_vec_pixels(wr_vec_blend(game->before, game->player.at, blend), TILE);
    wr_draw_clear(app, wr_rgb(0x0d0b1a));
    wr_camera_follow(app, &game->camera, hero.x, hero.y);
    wr_draw_camera(app, &game->camera);
    wr_draw_tilemap(app, game->pictures[game->design_of[game->room]], NULL);
    for (int place = room->first_place; place < room->first_place + room->place_count; place++) {
        int door = game->floor->places[place].door;
        if (door == WG_NONE) continue;
        WrPair at = wr_vec_pixels(wr_tile_center(wg_rooms_place_tile(&game->rooms, place)), TILE);
        int key = game->doors[door] == WG_DOOR_LOCKED ? game->floor->doors[door].key : 0;
        draw_thing(app, door_names[game->doors[door]], at, key, (WrDrawStyle){0});
    }
    if (prize(game))
        draw_thing(app, prize(game), wr_vec_pixels(middle(game), TILE), room->key,
                   (WrDrawStyle){0});
    int stride = (game->player.at.x + game->player.at.y) / WR_FIX_ONE;
    draw_thing(app, "hero", hero, 0, (WrDrawStyle){.flip_x = game->facing.x < 0, .frame = stride});
    wr_draw_camera(app, NULL);

    draw_map(app, game);
    wr_draw_textf(app, 6, 4, NULL, "Floor %d\nGems %d", game->desc.depth, game->gems);
    for (int key = 1; key <= KEYS; key++)
        if (game->keys >> key & 1)
            draw_thing(app, "key", (WrPair){22, 28 + 24 * key}, key, (WrDrawStyle){.scale = 2});
}

static const WrScene game_scene = {.state_size = sizeof(Game),
                                   .args_size = sizeof(uint64_t),
                                   .enter = enter,
                                   .leave = leave,
                                   .tick = tick,
                                   .draw = draw};

int main(int argc, char **argv) {
    uint64_t seed = argc > 1 ? wr_seed_from_text(argv[1]) : wr_seed_fresh();
    return wr_app_run(&(WrAppDesc){
        .title = "Rooms and doors", .first_scene = &game_scene, .first_args = &seed, .mute = true});
}
