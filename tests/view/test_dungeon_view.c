/* The dungeon's view and its art, judged by the pixels that frames turn into. */
#include "replay/replay.h"
#include "sdl/rig.h"
#include "shipped.h"
#include "view/dungeon/cast.h"
#include "view/dungeon/themes.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SETTLE_TICKS = 240, MIDDLE_X = 15 * FRAME_UNIT / 2, MIDDLE_Y = 9 * FRAME_UNIT / 2 };

/* A view, and a frame to show it: the player alone in a bare room. */
typedef struct {
    Rig *rig;
    void *view;
    ViewOptions options;
    Frame frame;
    uint8_t tiles[ROOM_TILES];
} Show;

static void draw_show(Rig *rig) {
    Show *show = rig->data;
    dungeon_view.draw(show->view, rig->app, rig->blend);
}

static WrApp *open_app(Rig *rig) {
    WrAppDesc desc = {.width = CANVAS_WIDTH, .height = CANVAS_HEIGHT, .headless = true};
    return rig->app ? rig->app : rig_open(rig, desc);
}

static void build_room(Show *show, int width, int height) {
    show->frame.width = width;
    show->frame.height = height;
    show->frame.tiles = show->tiles;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            show->tiles[y * width + x] =
                x % (width - 1) && y % (height - 1) ? TILE_FLOOR : TILE_WALL;
}

static void show_ticks(Show *show, int count) {
    for (int i = 0; i < count; i++) {
        show->frame.tick++;
        dungeon_view.tick(show->view, show->rig->app, &show->frame);
        show->frame.event_count = 0;
    }
}

static Show *show_open(Rig *rig, ViewOptions options) {
    Show *show = test_calloc(1, sizeof *show);
    *show = (Show){.rig = rig, .options = options};
    show->options.content = shipped_entries();
    show->view = dungeon_view.create(open_app(rig), &(Setup){.depth = 1}, &show->options);
    assert_non_null(show->view);
    build_room(show, CELL_WIDTH, CELL_HEIGHT);
    show->frame.values[VALUE_DEPTH] = 1;
    show->frame.values[VALUE_LIGHT] = 6 * FRAME_UNIT;
    show->frame.sprites[show->frame.sprite_count++] = (Sprite){0, "wick", MIDDLE_X, MIDDLE_Y};
    show_ticks(show, SETTLE_TICKS);
    return show;
}

static void show_close(Show *show) {
    dungeon_view.destroy(show->view);
    test_free(show);
}

static void show_event(Show *show, Event event) {
    show->frame.events[show->frame.event_count++] = event;
    show_ticks(show, 1);
}

static Picture show_picture(Show *show) {
    show->rig->data = show;
    show->rig->draw = draw_show;
    return rig_canvas(show->rig);
}

static int count_color(Picture picture, WrRect area, uint32_t rgb) {
    int count = 0;
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++) count += picture_at(picture, x, y) == rgb;
    free(picture.pixels);
    return count;
}

/* The picture of one more sprite beside the player. */
static Picture picture_with(Rig *rig, ViewOptions options, Sprite sprite) {
    Show *show = show_open(rig, options);
    sprite.id = 1;
    sprite.x = sprite.y = 2 * FRAME_UNIT;
    show->frame.sprites[show->frame.sprite_count++] = sprite;
    show_ticks(show, 1);
    Picture picture = show_picture(show);
    show_close(show);
    return picture;
}

static void expect_sprite(const WrSheet *sheet, const char *name, const char *suffix, int frames) {
    char whole[80];
    snprintf(whole, sizeof whole, "%s%s", name, suffix);
    const WrSprite *sprite = wr_sheet_find(sheet, whole);
    if (!sprite || sprite->frames < frames)
        fail_msg(DUNGEON_SHEET " needs \"%s\", with at least %d frames", whole, frames);
}

RIG_TEST(every_row_of_content_has_its_sprites) {
    static const char *const walks[] = {"", "-down", "-up", "-side"};
    static const char *const others[] = {
        "shot",  "enemy-shot", "lit-bomb", "warning",      "coin",       "key",    "bomb",
        "heart", "half-heart", "chest",    "locked-chest", "open-chest", "spikes",
    };
    const WrSheet *sheet = wr_sheet(open_app(rig), DUNGEON_SHEET);
    for (int i = 0; i < WR_COUNT(others); i++) expect_sprite(sheet, others[i], "", 1);
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        expect_sprite(sheet, theme_of(depth)->lamp.sprite, "", 2);
        expect_sprite(sheet, theme_of(depth)->lamp.halo, "", 1);
    }
    const Content *content = shipped_entries();
    for (int i = 0; i < content_count(content, ENTRY_CHARACTER); i++) {
        const Blurb *character = content_at(content, ENTRY_CHARACTER, i);
        for (int walk = 0; walk < WR_COUNT(walks); walk++)
            expect_sprite(sheet, character->sprite, walks[walk], 2);
    }
    for (int at = 0; at < content_count(content, ENTRY_ENEMY); at++) {
        const EnemyKind *kind = content_at(content, ENTRY_ENEMY, at);
        expect_sprite(sheet, kind->blurb.name, "", 2);
        for (int i = 0; i < kind->attack_count; i++) {
            expect_sprite(sheet, kind->blurb.name, "-windup", 1);
            if (kind->attacks[i].pattern == PATTERN_BURROW)
                expect_sprite(sheet, kind->blurb.name, "-hidden", 1);
        }
    }
}

static void play_and_show(Rig *rig, int depth) {
    Setup setup = setup_default(GAME_DUNGEON);
    setup.seed = 7;
    setup.depth = depth;
    Game *game = game_new(&setup, shipped_content(), NULL);
    assert_non_null(game);
    Show *show = show_open(rig, (ViewOptions){true, true, true, true, true});
    const WrSheet *sheet = wr_sheet(rig->app, DUNGEON_SHEET);
    for (int tick = 0; tick < (getenv("WARREN_QUICK") ? 1500 : 6000); tick++) {
        game_step(game, game_autoplay(game));
        const Frame *frame = game_frame(game);
        for (int i = 0; i < frame->sprite_count; i++)
            if (!cast_art(sheet, &frame->sprites[i]))
                fail_msg("no sprite for %s", frame->sprites[i].name);
        dungeon_view.tick(show->view, rig->app, frame);
        if (tick % 100 == 0) free(show_picture(show).pixels);
        if (frame->values[VALUE_SLIDE] == 0)
            assert_true(
                wr_rect_contains(viewport_of(&show->options), dungeon_view.player_at(show->view)));
    }
    show_close(show);
    game_free(game);
}

RIG_TEST(real_runs_have_art_for_everything_and_keep_the_player_in_sight) {
    for (int depth = 1; depth <= LAST_DEPTH; depth++) play_and_show(rig, depth);
}

RIG_TEST(each_effect_of_a_shot_shows_among_all_the_others) {
    const int colors = EFFECT_BURNING | EFFECT_FROZEN | EFFECT_POISON | EFFECT_GHOST | EFFECT_WAVE;
    const int shapes = EFFECT_PIERCE | EFFECT_BOUNCE | EFFECT_HOMING | EFFECT_SPLIT |
                       EFFECT_EXPLODE | EFFECT_SPARK | EFFECT_HEAVY | EFFECT_RETURN;
    for (int effect = EFFECT_BURNING; effect <= EFFECT_RETURN; effect <<= 1) {
        int others = shapes & ~effect;
        assert_true(effect & (colors | shapes));
        Picture with =
            picture_with(rig, (ViewOptions){0}, (Sprite){0, "shot", .effects = others | effect});
        Picture without =
            picture_with(rig, (ViewOptions){0}, (Sprite){0, "shot", .effects = others});
        assert_in_range(picture_difference(with, without), 40, 255);
    }
}

RIG_TEST(an_unknown_name_is_passed_over) {
    ViewOptions options = {.hud = true};
    Sprite stranger = {0, "dragon", .pose = POSE_WINDUP, .look = LOOK_CHAMPION,
                       .role = SPRITE_OFFER};
    assert_int_equal(picture_difference(picture_with(rig, options, stranger),
                                        picture_with(rig, options, (Sprite){0, ""})),
                     0);
}

RIG_TEST(enemy_shots_keep_their_colour_in_the_dark) {
    Show *show = show_open(rig, (ViewOptions){.hud = true});
    assert_int_equal(count_color(show_picture(show), viewport_of(&show->options), DANGER), 0);
    show->frame.values[VALUE_LIGHT] = 0;
    show_ticks(show, SETTLE_TICKS);
    show->frame.sprites[show->frame.sprite_count++] = (Sprite){1, "enemy-shot", 100, 400};
    show_ticks(show, 1);
    assert_in_range(count_color(show_picture(show), viewport_of(&show->options), DANGER), 60, 200);
    show_close(show);
}

RIG_TEST(hits_flash_only_when_flashes_are_on) {
    const WrRect around = {VIEWPORT_LEFT + 32, VIEWPORT_TOP + 32, 64, 64};
    Sprite boar = {0, "boar", .look = LOOK_FLASH};
    assert_in_range(
        count_color(picture_with(rig, (ViewOptions){.flashes = true}, boar), around, WHITE), 400,
        1000);
    assert_int_equal(count_color(picture_with(rig, (ViewOptions){0}, boar), around, WHITE), 0);
}

RIG_TEST(a_boss_is_whatever_the_frame_calls_one) {
    static Cast cast;
    static Frame frame = {.labels[LABEL_BOSS] = "gnat",
                          .sprite_count = 3,
                          .sprites = {{0, "wick"}, {1, "gnat"}, {2, "mole-king"}}};
    cast_update(&cast, wr_sheet(open_app(rig), DUNGEON_SHEET), &frame, true);
    assert_true(cast_find(&cast, 1)->boss);
    assert_false(cast_find(&cast, 2)->boss);
}

RIG_TEST(a_blast_shakes_briefly_and_only_when_shake_is_on) {
    for (int shake = 0; shake < 2; shake++) {
        Show *show = show_open(rig, (ViewOptions){.shake = shake});
        show_event(show, (Event){EVENT_EXPLOSION, "lit-bomb", 200, 200, FRAME_UNIT});
        assert_int_equal(abs(dungeon_view.player_at(show->view).x - CANVAS_WIDTH / 2), 4 * shake);
        show_ticks(show, 9);
        assert_int_equal(dungeon_view.player_at(show->view).x, CANVAS_WIDTH / 2);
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
    build_room(show, 2 * CELL_WIDTH, 2 * CELL_HEIGHT);
    show->frame.sprites[0] = (Sprite){0, "wick", 14 * FRAME_UNIT, 10 * FRAME_UNIT};
    show_ticks(show, 1);
    assert_int_equal(dungeon_view.player_at(show->view).x, CANVAS_WIDTH / 2);
    assert_int_equal(dungeon_view.player_at(show->view).y, CANVAS_HEIGHT / 2);
    show->frame.sprites[0].x = 28 * FRAME_UNIT;
    show_ticks(show, 1);
    assert_int_equal(dungeon_view.player_at(show->view).x,
                     VIEWPORT_LEFT + VIEWPORT_WIDTH - 2 * TILE_PIXELS);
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
    static const char *const names[] = {NULL,   "",        "wick", "shot",     "mole-king", "%s%n",
                                        "coin", "warning", "bat",  "lit-bomb", "enemy-shot"};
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
    Show *show = show_open(rig, (ViewOptions){true, true, true, true, true});
    Frame sound = show->frame;
    WrRng rng = wr_rng_stream(1, 0, 0);
    for (int round = 0; round < 150; round++) {
        damage(show, &rng);
        for (int again = 0; again < 2; again++) {
            dungeon_view.tick(show->view, rig->app, &show->frame);
            show->frame.tick ^= 1;
        }
        free(show_picture(show).pixels);
    }
    show->frame = sound;
    build_room(show, CELL_WIDTH, CELL_HEIGHT);
    show_ticks(show, SETTLE_TICKS);
    assert_int_equal(dungeon_view.player_at(show->view).x, CANVAS_WIDTH / 2);
    assert_true(count_color(show_picture(show), viewport_of(&show->options), GOLD) > 50);
    show_close(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(every_row_of_content_has_its_sprites),
        RIG_CASE(real_runs_have_art_for_everything_and_keep_the_player_in_sight),
        RIG_CASE(each_effect_of_a_shot_shows_among_all_the_others),
        RIG_CASE(an_unknown_name_is_passed_over),
        RIG_CASE(enemy_shots_keep_their_colour_in_the_dark),
        RIG_CASE(hits_flash_only_when_flashes_are_on),
        RIG_CASE(a_boss_is_whatever_the_frame_calls_one),
        RIG_CASE(a_blast_shakes_briefly_and_only_when_shake_is_on),
        RIG_CASE(a_wound_rumbles_only_when_rumble_is_on),
        RIG_CASE(a_kill_does_not_muffle_the_blast_that_made_it),
        RIG_CASE(without_the_hud_only_the_room_is_drawn_wherever_it_is_put),
        RIG_CASE(the_camera_follows_in_a_large_room_and_stops_at_its_walls),
        RIG_CASE(debris_stays_in_its_own_room),
        RIG_CASE(damaged_frames_do_no_lasting_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
