/* The dungeon's view, judged by the pixels that frames turn into. */
#include "replay/replay.h"
#include "view/show.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const ViewOptions everything = {
    .shake = true, .flashes = true, .rumble = true, .hud = true, .teach = true};
static const WrRect left_margin = {0, 0, VIEWPORT_LEFT, CANVAS_HEIGHT};
static const WrRect right_margin = {VIEWPORT_LEFT + VIEWPORT_WIDTH, 0, VIEWPORT_LEFT,
                                    CANVAS_HEIGHT};
static const WrRect top_margin = {VIEWPORT_LEFT, 0, VIEWPORT_WIDTH, VIEWPORT_TOP};

static void expect_art(const Show *show, const Sprite *sprite) {
    const Content *content = show->options.content;
    bool by_role = sprite->role == SPRITE_SHOT || sprite->role == SPRITE_PATCH;
    if (!by_role &&
        !art_named(show->rig->app, content, content_describe(content, sprite->name).sprite))
        fail_msg("no sprite for %s", sprite->name);
}

static void play_and_show(Rig *rig, int depth) {
    Setup setup = setup_default(GAME_DUNGEON);
    setup.seed = 7;
    setup.depth = depth;
    setup.players = 1 + depth % 2;
    Game *game = game_new(&setup, shipped_content(), NULL);
    assert_non_null(game);
    Show *show = show_open(rig, everything);
    for (int tick = 0; tick < (getenv("WARREN_QUICK") ? 1500 : 6000); tick++) {
        game_step(game, game_autoplay(game));
        const Frame *frame = game_frame(game);
        for (int i = 0; i < frame->sprite_count; i++) expect_art(show, &frame->sprites[i]);
        dungeon_view.tick(show->view, rig->app, frame);
        if (tick % 100 == 0) free(show_picture(show).pixels);
        WrPoint first = dungeon_view.player_at(show->view);
        for (int seat = 0; seat < frame->player_count && frame->values[VALUE_SLIDE] == 0; seat++) {
            Spot apart = spot_of(frame->sprites[seat].x - frame->sprites[0].x,
                                 frame->sprites[seat].y - frame->sprites[0].y);
            assert_true(wr_rect_contains(viewport_of(&show->options),
                                         spot_pixel(spot_moved(apart, first.x, first.y))));
        }
    }
    show_close(show);
    game_free(game);
}

RIG_TEST(real_runs_have_art_for_everything_and_keep_the_players_in_sight) {
    for (int depth = 1; depth <= LAST_DEPTH; depth++) play_and_show(rig, depth);
}

RIG_TEST(what_only_a_missing_mod_could_draw_has_a_stand_in) {
    const ViewOptions options = {.hud = true};
    for (int role = SPRITE_PLAYER; role < SPRITE_ROLE_COUNT; role++) {
        if (role == SPRITE_BOMB || role == SPRITE_CHEST) continue; /* a mod adds no kind of those */
        Sprite stranger = {-1, "dragon", .role = role, .radius = 40, .dx = FRAME_UNIT};
        Picture without = picture_with(rig, options, (Sprite){0, ""}, 1);
        if (count_changes(without, picture_with(rig, options, stranger, 1), around_beside(40)) <
            100)
            fail_msg("a stranger of role %d cannot be seen", role);
    }
}

RIG_TEST(a_kind_of_floor_that_is_missing_looks_like_the_first_of_its_depth) {
    Show *show = show_open(rig, (ViewOptions){.high_contrast = true});
    static const char *const names[] = {"mossworks", "root-cellar", "mossworks", "the-moon"};
    Picture pictures[WR_COUNT(names)];
    show->frame.values[VALUE_DEPTH] = 2;
    for (int i = 0; i < WR_COUNT(names); i++) {
        show->frame.labels[LABEL_FLOOR] = names[i];
        show_ticks(show, 1);
        pictures[i] = show_picture(show);
    }
    WrRect wall = {VIEWPORT_LEFT + 6 * TILE_PIXELS, VIEWPORT_TOP, 3 * TILE_PIXELS, TILE_PIXELS};
    assert_true(count_changes(pictures[0], pictures[1], wall) > 500);
    assert_int_equal(count_changes(pictures[2], pictures[3], wall), 0);
    show_close(show);
}

/* The pixels of `area` that change when a figure of the frame does. */
static int changes_by(Show *show, int *figure, int value, WrRect area) {
    show->frame.tick += 2; /* a jump, so that nothing stirs */
    show_ticks(show, 1);
    Picture before = show_picture(show);
    *figure = value;
    show->frame.tick += 2;
    show_ticks(show, 1);
    return count_changes(before, show_picture(show), area);
}

RIG_TEST(each_player_has_a_side_of_the_hud_and_what_they_share_is_above) {
    Show *show = show_open(rig, (ViewOptions){.hud = true});
    show_join(show, MIDDLE_X + FRAME_UNIT, MIDDLE_Y);
    FramePlayer *players = show->frame.players;
    const WrRect sides[] = {left_margin, right_margin};
    for (int seat = 0; seat < FRAME_PLAYERS; seat++) {
        WrRect own = sides[seat], other = sides[!seat];
        own.y = other.y = VIEWPORT_TOP; /* below the time */
        own.h = other.h = VIEWPORT_HEIGHT;
        players[seat].tool = "flare";
        assert_true(changes_by(show, &players[seat].health, 4, own) > 50);
        assert_int_equal(changes_by(show, &players[seat].health, 3, other), 0);
        assert_true(changes_by(show, &players[seat].hop, 0, own) > 50);
        assert_true(changes_by(show, &players[seat].tool_cost, 20, own) > 50);
        assert_true(changes_by(show, &players[seat].shield, 1, own) > 50);
    }
    static const Value shared[] = {VALUE_COINS, VALUE_KEYS,  VALUE_BOMBS,
                                   VALUE_OIL,   VALUE_LAMPS, VALUE_TIER};
    for (int i = 0; i < WR_COUNT(shared); i++)
        assert_true(changes_by(show, &show->frame.values[shared[i]], 4, top_margin) > 20);
    show_close(show);
}

RIG_TEST(the_lantern_lights_as_far_as_the_frame_says) {
    Show *show = show_open(rig, (ViewOptions){0});
    WrRect three_tiles_off = {CANVAS_WIDTH / 2 + 3 * TILE_PIXELS, CANVAS_HEIGHT / 2, 16, 16};
    show->frame.values[VALUE_LIGHT] = 9 * FRAME_UNIT;
    assert_true(
        changes_by(show, &show->frame.values[VALUE_LIGHT], 2 * FRAME_UNIT, three_tiles_off) > 128);
    show_close(show);
}

/* How far the picture is thrown sideways. */
static int jolt_of(Show *show) {
    Picture picture = show_picture(show);
    int x = VIEWPORT_LEFT;
    while (x < CANVAS_WIDTH && picture_at(picture, x, VIEWPORT_TOP + 4 * TILE_PIXELS) != BONE) x++;
    free(picture.pixels);
    return abs(x - VIEWPORT_LEFT - TILE_PIXELS);
}

RIG_TEST(a_blast_shakes_briefly_and_only_when_shake_is_on) {
    for (int shake = 0; shake < 2; shake++) {
        Show *show = show_open(rig, (ViewOptions){.shake = shake, .high_contrast = true});
        show_event(show, (Event){EVENT_EXPLOSION, "lit-bomb", 800, 200, FRAME_UNIT});
        assert_int_equal(jolt_of(show), 4 * shake);
        assert_int_equal(dungeon_view.player_at(show->view).x,
                         CANVAS_WIDTH / 2); /* the aim is steady */
        rig_frames(rig, 10);
        assert_int_equal(jolt_of(show), 0);
        show_close(show);
    }
}

/* How hard the pad in the player's hands is left rumbling by one tick's events, in percent. */
static int rumble_after(Rig *rig, bool switched_on, const EventKind *kinds, int count) {
    rig_open(rig, (WrAppDesc){0}); /* a headless app has no pads */
    Show *show = show_open(rig, (ViewOptions){.rumble = switched_on});
    VirtualPad pad = {0};
    assert_true(virtual_pad_plug(&pad));
    rig_frames(rig, 1);
    rig_tap_button(rig, &pad, SDL_CONTROLLER_BUTTON_A);
    for (int i = 0; i < count; i++)
        show->frame.events[show->frame.event_count++] = (Event){kinds[i], "rat", 200, 200, 1};
    show_ticks(show, 1);
    int percent = (pad.rumble * 100 + UINT16_MAX / 2) / UINT16_MAX;
    virtual_pad_unplug(&pad);
    rig_frames(rig, 1);
    show_close(show);
    return percent;
}

RIG_TEST(a_wound_rumbles_only_when_rumble_is_on) {
    assert_int_equal(rumble_after(rig, true, (EventKind[]){EVENT_PLAYER_HURT}, 1), 70);
    assert_int_equal(rumble_after(rig, false, (EventKind[]){EVENT_PLAYER_HURT}, 1), 0);
    assert_int_equal(rumble_after(rig, true, (EventKind[]){EVENT_FOOTSTEP}, 1), 0);
}

RIG_TEST(a_kill_does_not_muffle_the_blast_that_made_it) {
    const EventKind both[] = {EVENT_EXPLOSION, EVENT_ENEMY_DIED};
    assert_int_equal(rumble_after(rig, true, both, WR_COUNT(both)), 100);
}

RIG_TEST(without_the_hud_only_the_room_is_drawn_wherever_it_is_put) {
    Show *show = show_open(rig, (ViewOptions){0});
    Picture centred = show_picture(show);
    show->options.shift = (WrPoint){70, -12};
    Picture shifted = show_picture(show);
    for (int y = 0; y < CANVAS_HEIGHT - 12; y++)
        for (int x = 70; x < CANVAS_WIDTH; x++)
            assert_int_equal(picture_at(shifted, x, y), picture_at(centred, x - 70, y + 12));
    SDL_Rect ink = picture_ink(centred);
    WrRect viewport = viewport_of(&(ViewOptions){0});
    assert_true(ink.x == viewport.x && ink.y == viewport.y);
    assert_true(ink.w == viewport.w && ink.h == viewport.h);
    free(centred.pixels);
    free(shifted.pixels);
    show_close(show);
}

RIG_TEST(the_camera_follows_in_a_large_room_and_stops_at_its_walls) {
    Show *show = show_open(rig, (ViewOptions){0});
    show_build_room(show, 2 * CELL_WIDTH, 2 * CELL_HEIGHT);
    Sprite *player = &show->frame.sprites[0];
    player->x = 14 * FRAME_UNIT;
    player->y = 10 * FRAME_UNIT;
    show_ticks(show, 1);
    assert_int_equal(dungeon_view.player_at(show->view).x, CANVAS_WIDTH / 2);
    assert_int_equal(dungeon_view.player_at(show->view).y, CANVAS_HEIGHT / 2);
    player->x = 28 * FRAME_UNIT;
    show_ticks(show, 1);
    assert_int_equal(dungeon_view.player_at(show->view).x,
                     VIEWPORT_LEFT + VIEWPORT_WIDTH - 2 * TILE_PIXELS);

    show_join(show, 16 * FRAME_UNIT, 10 * FRAME_UNIT);
    show_ticks(show, 1);
    assert_int_equal(dungeon_view.player_at(show->view).x, CANVAS_WIDTH / 2 + 6 * TILE_PIXELS);
    show_close(show);
}

/* The floor's colour at a place where a bomb went off in room 0, or did not, seen from `room`. */
static uint32_t floor_after(Rig *rig, bool bomb, int room) {
    Show *show = show_open(rig, (ViewOptions){0});
    show_event(show, (Event){bomb ? EVENT_EXPLOSION : EVENT_SHOT, "lit-bomb", 320, MIDDLE_Y});
    show->frame.values[VALUE_ROOM] = 1;
    show_ticks(show, 1);
    show->frame.values[VALUE_ROOM] = room;
    show_ticks(show, 1);
    Picture picture = show_picture(show);
    uint32_t rgb = picture_at(picture, VIEWPORT_LEFT + 160, CANVAS_HEIGHT / 2);
    free(picture.pixels);
    show_close(show);
    return rgb;
}

RIG_TEST(debris_stays_in_its_own_room) {
    assert_true(floor_after(rig, true, 0) < floor_after(rig, false, 0));
    assert_int_equal(floor_after(rig, true, 1), floor_after(rig, false, 1));
}

static int wild_number(WrRng *rng) {
    static const int edges[] = {INT_MIN, -1, INT_MAX, INT_MAX - 1, 1 << 20, 64};
    if (wr_rng_chance(rng, 30)) return edges[wr_rng_below(rng, WR_COUNT(edges))];
    return wr_rng_range(rng, 0, wr_rng_chance(rng, 70) ? EVENT_COUNT : 1000);
}

static const char *wild_name(WrRng *rng) {
    static const char *const names[] = {
        NULL,      "",    "wick",     "shot",       "mole-king", "%s%n", "coin",
        "warning", "bat", "lit-bomb", "enemy-shot", "rocket",    "web",  "frozen-mere"};
    return names[wr_rng_below(rng, WR_COUNT(names))];
}

static void damage(Show *show, WrRng *rng) {
    int numbers[sizeof(Frame) / sizeof(int)];
    for (int i = 0; i < WR_COUNT(numbers); i++) numbers[i] = wild_number(rng);
    Frame *frame = &show->frame;
    memcpy(frame, numbers, sizeof *frame);
    for (int i = 0; i < FRAME_SPRITES; i++)
        frame->sprites[i].name = frame->sprites[i].detail = wild_name(rng);
    for (FramePlayer *it = frame->players; it < frame->players + FRAME_PLAYERS; it++)
        it->character = it->weapon = it->tool = wild_name(rng);
    for (int i = 0; i < FRAME_EVENTS; i++) frame->events[i].name = wild_name(rng);
    for (int i = 0; i < FRAME_ITEMS; i++) frame->items[i] = wild_name(rng);
    for (int i = 0; i < LABEL_COUNT; i++) frame->labels[i] = wild_name(rng);
    for (int i = 0; i < ROOM_TILES; i++) show->tiles[i] = (uint8_t)wr_rng_below(rng, TILE_COUNT);
    frame->tick = wr_rng_range(rng, 0, INT_MAX / 2);
    frame->width = CELL_WIDTH * wr_rng_range(rng, 1, 2);
    frame->height = CELL_HEIGHT * wr_rng_range(rng, 1, 2);
    frame->tiles = show->tiles;
    frame_clamp(frame, GAME_DUNGEON);
}

RIG_TEST(damaged_frames_do_no_lasting_harm) {
    Show *show = show_open(rig, everything);
    Frame sound = show->frame;
    WrRng rng = wr_rng_stream(1, 0, 0);
    for (int round = 0; round < 150; round++) {
        damage(show, &rng);
        show->options.high_contrast = round % 5 == 0;
        for (int again = 0; again < 2; again++) {
            dungeon_view.tick(show->view, rig->app, &show->frame);
            show->frame.tick ^= 1;
        }
        free(show_picture(show).pixels);
    }
    show->options.high_contrast = false;
    show->frame = sound;
    show_build_room(show, CELL_WIDTH, CELL_HEIGHT);
    show_ticks(show, SETTLE_TICKS);
    assert_int_equal(dungeon_view.player_at(show->view).x, CANVAS_WIDTH / 2);
    assert_true(count_color(show_picture(show), viewport_of(&show->options), GOLD) > 50);
    show_close(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(real_runs_have_art_for_everything_and_keep_the_players_in_sight),
        RIG_CASE(what_only_a_missing_mod_could_draw_has_a_stand_in),
        RIG_CASE(a_kind_of_floor_that_is_missing_looks_like_the_first_of_its_depth),
        RIG_CASE(each_player_has_a_side_of_the_hud_and_what_they_share_is_above),
        RIG_CASE(the_lantern_lights_as_far_as_the_frame_says),
        RIG_CASE(a_blast_shakes_briefly_and_only_when_shake_is_on),
        RIG_CASE(a_wound_rumbles_only_when_rumble_is_on),
        RIG_CASE(a_kill_does_not_muffle_the_blast_that_made_it),
        RIG_CASE(without_the_hud_only_the_room_is_drawn_wherever_it_is_put),
        RIG_CASE(the_camera_follows_in_a_large_room_and_stops_at_its_walls),
        RIG_CASE(debris_stays_in_its_own_room),
        RIG_CASE(damaged_frames_do_no_lasting_harm),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    failed += run_art_tests();
    return failed + run_legibility_tests();
}
