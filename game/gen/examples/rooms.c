/* A whole room-and-door game: rooms [SEED]
 *
 * The arrows, W A S D or a gamepad move. A new room shuts its doors until you take its key. Keys
 * open the yellow doors, Enter blasts a cracked wall that you face, and the stairs in the boss room
 * lead down to a larger floor. Escape quits. */
#include <warren-gen/rooms.h>
#include <warren/warren.h>

#include <stdlib.h>

enum {
    WIDTH = 480,
    HEIGHT = 270,
    TILE = 12,
    CELL_W = 15,
    CELL_H = 9,
    MAP_CELL = 8,
    MAP_WIDTH = 104
};

/* Our tiles are flags, so that one mask says what stops the player. */
enum { FLOOR = 0, DOORWAY = 1, WALL = 2, BARS = 4, LOCK = 8, CRACK = 16 };
enum { SOLID = WALL | BARS | LOCK | CRACK };

static const WgRoomTiles room_tiles = {
    .floor = FLOOR,
    .wall = WALL,
    .doors = {[WG_DOOR_OPEN] = DOORWAY,
              [WG_DOOR_SHUT] = BARS,
              [WG_DOOR_LOCKED] = LOCK,
              [WG_DOOR_HIDDEN] = CRACK},
};

static const uint32_t room_colors[WG_ROOM_KIND_COUNT] = {
    [WG_ROOM_START] = 0x21503f,    [WG_ROOM_NORMAL] = 0x47302f, [WG_ROOM_BOSS] = 0x8f2d3c,
    [WG_ROOM_TREASURE] = 0xa5714a, [WG_ROOM_SHOP] = 0x2a55a0,   [WG_ROOM_SECRET] = 0x7446b0,
};

typedef enum { UNSEEN, ENTERED, LOOTED } Visit;

typedef struct {
    WgFloorDesc desc;
    WgFloor *floor; /* the layout, which never changes */
    WgRooms rooms;  /* the state of its doors */
    Visit *visits;  /* for each room */

    int room; /* the one that we are in, with its tiles */
    WrGrid grid;
    uint8_t tiles[2 * CELL_W * 2 * CELL_H];

    WrBody player;
    WrVec before; /* where it was a tick ago, to draw between */
    WrVec facing;
    int keys;
} Game;

/* Where a room's key or stairs lie. */
static WrVec middle(const Game *game) {
    return wr_tile_center((WrPoint){game->grid.width / 2, game->grid.height / 2});
}

static void enter_room(Game *game, int room, WrVec at) {
    if (game->visits[room] == UNSEEN) {
        game->visits[room] = ENTERED;
        wg_rooms_shut(&game->rooms, room);
    }
    game->room = room;
    game->before = game->player.at = at;
    game->grid.tiles = game->tiles;
    wg_rooms_fill(&game->rooms, room, &room_tiles, &game->grid);
}

static void leave(WrApp *app, void *state) {
    (void)app;
    Game *game = state;
    wg_floor_free(game->floor);
    free(game->rooms.doors);
    free(game->visits);
}

static void go_down(WrApp *app, Game *game) {
    WrError error = {"there is not enough memory"};
    leave(app, game);
    *game = (Game){.desc = game->desc, .keys = game->keys};
    game->desc.depth++;
    game->floor = wg_floor_new(&game->desc, &error);
    if (game->floor) {
        game->rooms = (WgRooms){.floor = game->floor, .cell = {CELL_W, CELL_H}};
        game->rooms.doors = malloc(game->floor->door_count);
        game->visits = calloc(game->floor->room_count, sizeof(Visit));
    }
    if (!game->rooms.doors || !game->visits) {
        wr_app_fail(app, "%s", error.message);
        return;
    }
    wg_rooms_reset(&game->rooms);
    game->player = (WrBody){.half = WR_FIX(35, 100), .mask = SOLID, .slide = WR_FIX(6, 10)};
    game->visits[0] = LOOTED;
    enter_room(game, 0, wr_tile_center((WrPoint){CELL_W / 2, CELL_H / 2}));
}

static void enter(WrApp *app, void *state, const void *seed) {
    ((Game *)state)->desc.seed = *(const uint64_t *)seed;
    go_down(app, state);
}

static void tick(WrApp *app, void *state) {
    Game *game = state;
    if (wr_input_pressed(app, WR_BACK)) wr_app_quit(app);
    WrVec push = wr_input_direction(app, WR_UP);
    if (push.x || push.y) game->facing = push;
    game->before = game->player.at;
    wr_grid_move(&game->grid, &game->player, wr_vec_scale(push, WR_FIX(7, WR_TICKS_PER_SECOND)));

    WrPoint ahead = wr_tile_at(wr_vec_add(game->player.at, game->facing));
    int door = wg_rooms_door_at(&game->rooms, game->room, ahead);
    if (game->visits[game->room] == LOOTED) {
        if (game->keys > 0 && wg_rooms_unlock(&game->rooms, door, WG_LOCK_KEY)) game->keys--;
        if (wr_input_pressed(app, WR_CONFIRM)) wg_rooms_unlock(&game->rooms, door, WG_LOCK_BOMB);
    } else if (wr_vec_near(game->player.at, middle(game), WR_FIX(8, 10))) {
        if (game->floor->rooms[game->room].kind == WG_ROOM_BOSS) {
            go_down(app, game);
            return;
        }
        game->keys++;
        game->visits[game->room] = LOOTED;
        wg_rooms_open(&game->rooms, game->room);
    }
    wg_rooms_fill_doors(&game->rooms, game->room, &room_tiles, &game->grid);

    WgCrossing crossing;
    if (wg_rooms_cross(&game->rooms, game->room, game->player.at, &crossing)) {
        enter_room(game, crossing.room, crossing.arrival);
    }
}

static void box(WrApp *app, WrPoint at, WrRect part, uint32_t color) {
    wr_draw_rect(app, (WrRect){at.x + part.x, at.y + part.y, part.w, part.h}, wr_rgb(color));
}

static void draw_key(WrApp *app, WrPoint at) {
    box(app, at, (WrRect){1, 3, 4, 5}, 0xffd65a);
    box(app, at, (WrRect){5, 5, 6, 1}, 0xffd65a);
    box(app, at, (WrRect){8, 6, 3, 2}, 0xffd65a);
}

static void draw_tile(WrApp *app, WrPoint at, int tile) {
    if (tile & (WALL | CRACK)) box(app, at, (WrRect){0, 0, TILE, TILE}, 0x433f63);
    if (tile & (WALL | CRACK)) box(app, at, (WrRect){1, 1, TILE - 1, TILE - 2}, 0x666a8a);
    if (tile == LOCK) box(app, at, (WrRect){0, 0, TILE, TILE}, 0xffd65a);
    if (tile == LOCK) box(app, at, (WrRect){5, 3, 2, 6}, 0x0d0b1a);
    if (tile == FLOOR) box(app, at, (WrRect){0, 0, 1, 1}, 0x1a1730);
    for (int i = 0; i < 3; i++) {
        if (tile == BARS) box(app, at, (WrRect){1 + 4 * i, 0, 2, TILE}, 0xd9dde0);
        if (tile == CRACK) box(app, at, (WrRect){5 + i % 2, 1 + 3 * i, 1, 4}, 0x1a1730);
    }
}

/* The rooms seen so far, centred on this one, from the same data as the tiles. */
static void draw_map(WrApp *app, const Game *game) {
    WrRect panel = {WIDTH - MAP_WIDTH, 0, MAP_WIDTH, HEIGHT};
    wr_draw_rect(app, panel, wr_rgb(0x1a1730));
    wr_draw_clip(app, &panel);
    const WgRoom *here = &game->floor->rooms[game->room];
    for (int i = 0; i < game->floor->room_count; i++) {
        const WgRoom *room = &game->floor->rooms[i];
        if (game->visits[i] == UNSEEN) continue;
        WrRect area = {panel.x + panel.w / 2 + (room->x - here->x) * MAP_CELL,
                       panel.h / 2 + (room->y - here->y) * MAP_CELL, room->w * MAP_CELL - 1,
                       room->h * MAP_CELL - 1};
        wr_draw_rect(app, area, wr_rgb(room_colors[room->kind]));
        wr_draw_outline(app, area, wr_rgb(room == here ? 0xfff8e7 : 0x666a8a));
    }
    for (int i = 0; i < game->keys; i++) {
        draw_key(app, (WrPoint){panel.x + 4 + i % 8 * TILE, 4 + i / 8 * TILE});
    }
}

/* The top left of a tile-sized picture that is centred on a position in the room. */
static WrPoint on_screen(WrPoint origin, WrVec at) {
    return (WrPoint){origin.x + wr_fix_floor(at.x * TILE) - TILE / 2,
                     origin.y + wr_fix_floor(at.y * TILE) - TILE / 2};
}

static void draw(WrApp *app, void *state, float blend) {
    const Game *game = state;
    WgRoomKind kind = game->floor->rooms[game->room].kind;
    WrRect room = {0, 0, game->grid.width * TILE, game->grid.height * TILE};
    WrPoint origin = {(WIDTH - MAP_WIDTH - room.w) / 2, (HEIGHT - room.h) / 2};
    wr_draw_clear(app, wr_rgb(0x0d0b1a));
    box(app, origin, room, room_colors[kind]);
    for (int i = 0; i < game->grid.width * game->grid.height; i++) {
        WrPoint tile = {i % game->grid.width, i / game->grid.width};
        draw_tile(app, on_screen(origin, wr_tile_center(tile)), game->tiles[i]);
    }

    WrPoint prize = on_screen(origin, middle(game));
    WrPoint player = on_screen(origin, wr_vec_blend(game->before, game->player.at, blend));
    for (int i = 0; i < 3 && kind == WG_ROOM_BOSS; i++) {
        box(app, prize, (WrRect){i, 4 * i, TILE - 2 * i, 3}, 0x0d0b1a);
    }
    if (kind != WG_ROOM_BOSS && game->visits[game->room] != LOOTED) draw_key(app, prize);
    box(app, player, (WrRect){2, 2, 8, 8}, 0xfff8e7);
    box(app, player, (WrRect){4, 4, 1, 2}, 0x0d0b1a);
    box(app, player, (WrRect){7, 4, 1, 2}, 0x0d0b1a);
    draw_map(app, game);
}

static const WrScene game_scene = {.state_size = sizeof(Game),
                                   .args_size = sizeof(uint64_t),
                                   .enter = enter,
                                   .leave = leave,
                                   .tick = tick,
                                   .draw = draw};

int main(int argc, char **argv) {
    uint64_t seed = argc > 1 ? wr_seed_from_text(argv[1]) : wr_seed_fresh();
    return wr_app_run(&(WrAppDesc){.title = "Rooms and doors",
                                   .first_scene = &game_scene,
                                   .first_args = &seed,
                                   .width = WIDTH,
                                   .height = HEIGHT,
                                   .scale = 3,
                                   .mute = true});
}
