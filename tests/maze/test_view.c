/* The maze's view and the minimap, judged by their pixels. */
#include "desk.h"

#include "replay/replay.h"
#include "view/minimap.h"

#include <warren/rng.h>

#include <limits.h>
#include <string.h>

enum { TILE = 12 };

static const WrRect whole_canvas = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};

/* What the easel scene draws: a view, or else a chart. */
typedef struct {
    void *view;
    const Chart *chart;
    int current;
} Subject;

static void easel_enter(WrApp *app, void *state, const void *args) {
    (void)app;
    *(Subject **)state = *(Subject *const *)args;
}

static void easel_draw(WrApp *app, void *state, float blend) {
    const Subject *subject = *(Subject **)state;
    if (subject->view) maze_view.draw(subject->view, app, blend);
    if (!subject->chart) return;
    minimap_draw_full(app, subject->chart, subject->current, (WrRect){0, 0, 500, CANVAS_HEIGHT});
    minimap_draw_corner(app, subject->chart, subject->current, (WrRect){540, 20, 80, 60});
}

static const WrScene easel = {.name = "easel",
                              .state_size = sizeof(Subject *),
                              .args_size = sizeof(Subject *),
                              .enter = easel_enter,
                              .draw = easel_draw};

static void *view_of(Desk *desk, Game *game) {
    void *view = maze_view.create(desk->app, game_setup(game), &desk->shell.preferences.view);
    maze_view.tick(view, desk->app, game_frame(game));
    return view;
}

/* Where a tile lies on the canvas, judging by where the player is. */
static WrRect tile_rect(const void *view, const Frame *frame, WrPoint tile) {
    WrPoint player = maze_view.player_at(view), from = sprite_tile(frame, 0);
    return (WrRect){player.x - TILE / 2 + (tile.x - from.x) * TILE,
                    player.y - TILE / 2 + (tile.y - from.y) * TILE, TILE, TILE};
}

TEST(the_classic_board_is_wholly_in_view_in_its_colours) {
    Subject subject = {0};
    Desk *desk = desk_open(&easel, &(Subject *){&subject});
    Game *game = maze_game((WgMazeDesc){.seed = 7}, false);
    const Frame *frame = game_frame(game);
    subject.view = view_of(desk, game);
    desk_look(desk);

    for (int i = 0; i < 25 * 25; i++) {
        WrPoint tile = {i % 25, i / 25};
        WrRect rect = tile_rect(subject.view, frame, tile);
        assert_in_range(rect.x, 0, CANVAS_WIDTH - TILE);
        assert_in_range(rect.y, 0, UI_BOTTOM - TILE);
        int wall = desk_count(desk, rect, POPPY);
        if (tile.x == 1 && tile.y == 1)
            assert_true(desk_count(desk, rect, GOLD) > 15);
        else if (tile.x == 23 && tile.y == 23)
            assert_true(desk_count(desk, rect, BLUE) + desk_count(desk, rect, SKY) > 30);
        else if (tile_of(frame, tile) & MAZE_WALL)
            assert_true(wall > 20);
        else
            assert_true(wall == 0 && desk_count(desk, rect, FERN) > 20);
    }
    maze_view.destroy(subject.view);
    game_free(game);
    desk_close(desk);
}

TEST(fog_hides_what_has_not_been_seen) {
    Subject subject = {0};
    Desk *desk = desk_open(&easel, &(Subject *){&subject});
    Game *game = maze_game((WgMazeDesc){.seed = 7}, true);
    subject.view = view_of(desk, game);
    desk_look(desk);
    WrRect far = tile_rect(subject.view, game_frame(game), (WrPoint){12, 12});
    WrRect near = tile_rect(subject.view, game_frame(game), (WrPoint){0, 0});
    assert_int_equal(desk_count(desk, far, INK), TILE * TILE);
    assert_true(desk->pixels[near.y + 5][near.x + 5] >> 16 > 0x90);
    maze_view.destroy(subject.view);
    game_free(game);
    desk_close(desk);
}

TEST(a_seek_shows_what_playing_up_to_it_shows) {
    Subject subject = {0};
    Desk *desk = desk_open(&easel, &(Subject *){&subject});
    Game *game = maze_game((WgMazeDesc){WG_BACKTRACKER, 100, .seed = 7}, true);
    void *played = view_of(desk, game), *sought = view_of(desk, game);
    for (int tick = 0; tick < 2040; tick++) {
        game_step(game, tick < 2000 ? game_autoplay(game) : (Commands){0});
        maze_view.tick(played, desk->app, game_frame(game));
        assert_true(wr_rect_contains((WrRect){0, 0, 500, UI_BOTTOM}, maze_view.player_at(played)));
        subject.view = played;
        if (tick == 1000) desk_look(desk);
    }
    maze_view.tick(sought, desk->app, game_frame(game));

    desk_look(desk);
    void *first = malloc(sizeof desk->pixels);
    if (!first) abort();
    memcpy(first, desk->pixels, sizeof desk->pixels);
    subject.view = sought;
    desk_look(desk);
    assert_int_equal(memcmp(first, desk->pixels, sizeof desk->pixels), 0);
    free(first);
    maze_view.destroy(played);
    maze_view.destroy(sought);
    game_free(game);
    desk_close(desk);
}

TEST(a_map_shows_known_rooms_only_in_their_true_shapes) {
    Chart chart = {.room_count = 3,
                   .rooms = {{8, 8, 1, 1, WG_ROOM_NORMAL, KNOWN_VISITED},
                             {9, 8, 2, 1, WG_ROOM_SHOP, KNOWN_NOT},
                             {7, 8, 1, 1, WG_ROOM_BOSS, KNOWN_NOT}},
                   .door_count = 1,
                   .doors = {{{0, 1}, {{8, 8}, {9, 8}}, TILE_DOOR_OPEN}}};
    Desk *desk = desk_open(&easel, &(Subject *){&(Subject){.chart = &chart, .current = -1}});
    desk_look(desk);
    int one_cell = desk_count(desk, whole_canvas, SLATE);
    assert_true(one_cell > 0);
    assert_int_equal(desk_count(desk, whole_canvas, SKY) + desk_count(desk, whole_canvas, SAND), 0);

    chart.rooms[1].known = KNOWN_GLIMPSED;
    desk_look(desk);
    assert_true(desk_count(desk, whole_canvas, SKY) > 0);
    assert_int_equal(desk_count(desk, whole_canvas, BLUE), 0);

    chart.rooms[1].known = KNOWN_VISITED;
    desk_look(desk);
    assert_in_range(desk_count(desk, whole_canvas, BLUE), one_cell * 18 / 10, one_cell * 25 / 10);
    assert_int_equal(desk_count(desk, whole_canvas, BRICK), 0);
    desk_close(desk);
}

static int wild_number(WrRng *rng) {
    static const int edges[] = {INT_MIN, -1, 0, 1, 2, 3, 64, 1000, 64000, INT_MAX};
    return edges[wr_rng_below(rng, WR_COUNT(edges))];
}

static void garble_chart(Chart *chart, WrRng *rng) {
    int numbers[sizeof *chart / sizeof(int)];
    for (int i = 0; i < WR_COUNT(numbers); i++) numbers[i] = wild_number(rng);
    memcpy(chart, numbers, sizeof *chart);
}

/* All but the count of its tiles, which a replay's reader vouches for. */
static void garble_frame(Frame *frame, uint8_t *tiles, int most_tiles, WrRng *rng) {
    static const char *const names[] = {NULL,   "exit", "entrance", "nonsense", "rival", "key",
                                        "lamp", "oil",  "gate",     "drop",     "stoat", "goal"};
    frame->tick = wr_rng_range(rng, 0, INT_MAX / 2);
    frame->width = wr_rng_range(rng, 1, 150);
    frame->height = wr_rng_range(rng, 1, most_tiles / 150);
    frame->tiles = tiles + most_tiles - frame->width * frame->height;
    for (int i = 0; i < most_tiles; i++) tiles[i] = (uint8_t)wr_rng_next(rng);
    for (int i = 0; i < VALUE_COUNT; i++) frame->values[i] = wild_number(rng);
    frame->sprite_count = wild_number(rng);
    for (int i = 0; i < FRAME_SPRITES; i++) {
        Sprite *sprite = &frame->sprites[i];
        sprite->name = names[wr_rng_below(rng, WR_COUNT(names))];
        int *fields[] = {&sprite->x,  &sprite->y,      &sprite->facing,  &sprite->pose,
                         &sprite->id, &sprite->owner,  &sprite->number,  &sprite->dx,
                         &sprite->dy, &sprite->height, &sprite->effects, &sprite->look};
        for (int field = 0; field < WR_COUNT(fields); field++) *fields[field] = wild_number(rng);
    }
    garble_chart(&frame->chart, rng);
    frame_clamp(frame, GAME_MAZE);
}

/* The sanitizers are the judge of this one. */
static void draw_garbage(const Setup *setup) {
    enum { MOST_TILES = 150 * 130 };
    Frame *frame = calloc(1, sizeof *frame);
    uint8_t *tiles = malloc(MOST_TILES);
    if (!frame || !tiles) abort();
    Subject subject = {.chart = &frame->chart};
    Desk *desk = desk_open(&easel, &(Subject *){&subject});
    subject.view = maze_view.create(desk->app, setup, &desk->shell.preferences.view);
    WrRng rng = wr_rng_stream(1, 0, 0);
    for (int i = 0; i < seeds_to_try(40); i++) {
        garble_frame(frame, tiles, MOST_TILES, &rng);
        subject.current = wild_number(&rng);
        desk->shell.preferences.view.hud = i % 3 != 0;
        maze_view.tick(subject.view, desk->app, frame);
        desk_wait(desk, 1);
    }
    maze_view.destroy(subject.view);
    desk_close(desk);
    free(tiles);
    free(frame);
}

TEST(any_numbers_in_a_frame_can_be_drawn) {
    Setup setup = maze_setup((WgMazeDesc){0});
    draw_garbage(&setup);
    setup = maze_setup((WgMazeDesc){WG_PRIM, 30, .grid = WG_POLAR});
    draw_garbage(&setup);
    setup.players = 2;
    draw_garbage(&setup);
}

TEST(in_fog_a_large_maze_keeps_the_lantern_in_the_middle) {
    Desk *desk = desk_open(&easel, &(Subject *){&(Subject){0}});
    Game *game = maze_game((WgMazeDesc){.width = 60, .ends = WG_ENDS_CORNERS}, true);
    void *view = view_of(desk, game);
    assert_int_equal(maze_view.player_at(view).y, UI_BOTTOM / 2);
    maze_view.destroy(view);
    game_free(game);
    desk_close(desk);
}

int run_view_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_classic_board_is_wholly_in_view_in_its_colours),
        cmocka_unit_test(fog_hides_what_has_not_been_seen),
        cmocka_unit_test(a_seek_shows_what_playing_up_to_it_shows),
        cmocka_unit_test(a_map_shows_known_rooms_only_in_their_true_shapes),
        cmocka_unit_test(any_numbers_in_a_frame_can_be_drawn),
        cmocka_unit_test(in_fog_a_large_maze_keeps_the_lantern_in_the_middle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
