/* What a player must be able to tell apart in the dungeon, whatever their eyes and settings. */
#include "colour_vision.h"
#include "view/show.h"

#include <stdlib.h>

static const ViewOptions plain;

/* One of each way in which a weapon's blow shows. */
static const Sprite blows[] = {
    {.name = "spark", .role = SPRITE_SHOT},
    {.name = "sling", .role = SPRITE_SHOT, .radius = 20},
    {.name = "scatter", .role = SPRITE_SHOT},
    {.name = "fireflies", .role = SPRITE_ORBITER},
    {.name = "beam", .role = SPRITE_BEAM, .radius = 6, .dx = 2 * FRAME_UNIT},
    {.name = "swing", .role = SPRITE_SWING, .radius = 60, .dx = FRAME_UNIT, .number = 50},
};

static const Sprite enemy_shot = {.name = "enemy-shot", .role = SPRITE_ENEMY_SHOT};

static int changes_between(Rig *rig, Sprite one, Sprite other, int ticks) {
    Picture first = picture_with(rig, plain, one, ticks);
    return count_changes(first, picture_with(rig, plain, other, ticks),
                         around_beside(2 * TILE_PIXELS));
}

RIG_TEST(each_effect_shows_with_each_weapon) {
    for (int i = 0; i < (getenv("WARREN_QUICK") ? 1 : WR_COUNT(blows)); i++)
        for (int effect = EFFECT_FIRST; effect & EFFECT_ALL; effect <<= 1) {
            Sprite with = blows[i];
            with.effects = effect;
            int changes = changes_between(rig, with, blows[i], 1);
            if (changes < 16)
                fail_msg("effect %#x changes %d pixels of %s", effect, changes, with.name);
        }
}

/* The colours and the marks take turns. */
RIG_TEST(an_effect_shows_among_all_the_others) {
    for (int effect = EFFECT_FIRST; effect & EFFECT_ALL; effect <<= 1) {
        Sprite with = blows[0], without = blows[0];
        with.effects = EFFECT_ALL;
        without.effects = EFFECT_ALL & ~effect;
        int ticks = 1;
        while (ticks < 90 && changes_between(rig, with, without, ticks) < 16) ticks += 7;
        if (ticks >= 90) fail_msg("effect %#x never shows", effect);
    }
}

static uint32_t pixel_beside(Picture picture, int right, int down) {
    return picture_at(picture, BESIDE_X + right, BESIDE_Y + down);
}

/* Its heart against that of each shot of the player's, and its edge against the floor. */
RIG_TEST(an_enemys_shot_differs_in_lightness_to_all_eyes) {
    static const int colours[] = {
        0, EFFECT_BURNING, EFFECT_FROZEN, EFFECT_POISON, EFFECT_GHOST, EFFECT_WAVE};
    Picture hostile = picture_with(rig, plain, enemy_shot, 1);
    for (int i = 0; i < WR_COUNT(blows) && blows[i].dx == 0; i++)
        for (int colour = 0; colour < WR_COUNT(colours); colour++) {
            Sprite shot = blows[i];
            shot.effects = colours[colour];
            Picture own = picture_with(rig, plain, shot, 1);
            for (Eyes eyes = 0; eyes < EYES_COUNT; eyes++)
                assert_true(
                    contrast_to(eyes, pixel_beside(hostile, 0, 0), pixel_beside(own, 0, 0)) >= 7);
            free(own.pixels);
        }
    for (Eyes eyes = 0; eyes < EYES_COUNT; eyes++)
        assert_true(contrast_to(eyes, pixel_beside(hostile, 8, 0), pixel_beside(hostile, 24, 0)) >=
                    4.5);
    free(hostile.pixels);
}

RIG_TEST(enemy_shots_keep_their_colour_in_the_dark_and_among_the_players) {
    Show *show = show_open(rig, (ViewOptions){.hud = true});
    WrRect viewport = viewport_of(&show->options);
    assert_int_equal(count_color(show_picture(show), viewport, DANGER), 0);
    show->frame.values[VALUE_LIGHT] = 0;
    show_ticks(show, SETTLE_TICKS);
    show_add(show, (Sprite){0, "enemy-shot", 100, 400, .role = SPRITE_ENEMY_SHOT});
    show_ticks(show, 12);
    int alone = count_color(show_picture(show), viewport, DANGER);
    assert_true(alone >= 48);
    for (int i = 0; i < 40; i++)
        show_add(show, (Sprite){0, "spark", 100, 400 + i % 3, .role = SPRITE_SHOT});
    show_ticks(show, 12);
    assert_int_equal(count_color(show_picture(show), viewport, DANGER), alone);
    show_close(show);
}

/* Of one shot, while so many others fly far from it. */
static double shot_luminance(Rig *rig, int others) {
    Show *show = show_open(rig, plain);
    show_add(show, (Sprite){0, "spark", 3 * FRAME_UNIT, 3 * FRAME_UNIT, .role = SPRITE_SHOT});
    for (int i = 0; i < others; i++)
        show_add(show, (Sprite){0, "spark", 800, 400, .role = SPRITE_SHOT});
    show_ticks(show, 1);
    Picture picture = show_picture(show);
    double luminance = luminance_to(EYES_TYPICAL, pixel_beside(picture, 0, 0));
    free(picture.pixels);
    show_close(show);
    return luminance;
}

RIG_TEST(the_players_shots_grow_quiet_in_a_crowd_but_do_not_vanish) {
    double alone = shot_luminance(rig, 0), crowded = shot_luminance(rig, 60);
    assert_true(crowded < alone / 2 && crowded > 0.2);
}

RIG_TEST(hits_flash_only_when_flashes_are_on) {
    Sprite boar = {0, "boar", .look = LOOK_FLASH, .role = SPRITE_CREATURE};
    assert_true(count_color(picture_with(rig, (ViewOptions){.flashes = true}, boar, 1),
                            around_beside(32), WHITE) > 400);
    assert_int_equal(count_color(picture_with(rig, plain, boar, 1), around_beside(32), WHITE), 0);
}

/* The most pixels that are ever bright, away from the player. */
static int glare_of(Rig *rig, bool flashes, EventKind kind, const char *name) {
    Show *show = show_open(rig, (ViewOptions){.flashes = flashes});
    show_event(show, (Event){kind, name, 3 * FRAME_UNIT, 3 * FRAME_UNIT, FRAME_UNIT});
    int most = 0;
    for (int tick = 0; tick < 12; tick += 3) {
        Picture picture = show_picture(show);
        int bright = 0;
        for (int y = -48; y < 48; y++)
            for (int x = -48; x < 48; x++)
                bright += luminance_to(EYES_TYPICAL, pixel_beside(picture, x, y)) > 0.6;
        most = wr_max(most, bright);
        free(picture.pixels);
        show_ticks(show, 3);
    }
    show_close(show);
    return most;
}

RIG_TEST(without_flashes_no_blast_is_bright) {
    assert_true(glare_of(rig, true, EVENT_EXPLOSION, "lit-bomb") > 2000);
    assert_int_equal(glare_of(rig, false, EVENT_EXPLOSION, "lit-bomb"), 0);
    assert_int_equal(glare_of(rig, false, EVENT_EXPLOSION, "spark"), 0);
    assert_int_equal(glare_of(rig, false, EVENT_ENEMY_DIED, "mole"), 0);
}

RIG_TEST(a_price_tag_stands_still_and_says_what_it_asks) {
    const WrRect tag = {BESIDE_X - 10, BESIDE_Y + 17, 20, UI_LINE};
    Sprite ware = {.name = "acorn", .role = SPRITE_OFFER, .number = 3};
    for (int ticks = 8; ticks < 40; ticks += 7) {
        Picture first = picture_with(rig, plain, ware, 1);
        assert_int_equal(count_changes(first, picture_with(rig, plain, ware, ticks), tag), 0);
    }
    static const int looks[] = {LOOK_SALE, LOOK_HEART_PRICE, LOOK_OIL_PRICE, LOOK_CURSED};
    for (int i = 0; i < WR_COUNT(looks); i++) {
        Sprite other = ware;
        other.look = looks[i];
        assert_true(changes_between(rig, ware, other, 1) >= 20);
    }
    Sprite completing = ware;
    completing.detail = ((const Blurb *)content_at(shipped_entries(), ENTRY_PAIR, 0))->name;
    assert_true(changes_between(rig, ware, completing, 1) >= 200);
}

RIG_TEST(every_patch_shows_and_a_harmful_one_shows_when_it_is_harmless) {
    const Content *content = shipped_entries();
    for (int i = 0; i < content_count(content, ENTRY_PATCH); i++) {
        const PatchKind *kind = content_at(content, ENTRY_PATCH, i);
        Sprite patch = {.name = kind->blurb.name,
                        .role = SPRITE_PATCH,
                        .look = LOOK_HOSTILE,
                        .radius = frame_units(kind->radius)};
        Sprite harmless = patch, none = {.name = ""};
        harmless.pose = POSE_WINDUP;
        if (changes_between(rig, patch, none, 9) < 60) fail_msg("%s cannot be seen", patch.name);
        if (kind->damage == 0) continue;
        assert_true(changes_between(rig, harmless, none, 9) >= 20);
        assert_true(changes_between(rig, harmless, patch, 9) >= 60);
    }
}

RIG_TEST(a_patch_hides_no_pit) {
    const WrRect pit = {BESIDE_X, BESIDE_Y, TILE_PIXELS, TILE_PIXELS};
    const WrRect floor = {BESIDE_X - TILE_PIXELS, BESIDE_Y, TILE_PIXELS, TILE_PIXELS};
    int changes[2];
    for (int on_floor = 0; on_floor < 2; on_floor++) {
        Picture pictures[2];
        for (int iced = 0; iced < 2; iced++) {
            Show *show = show_open(rig, plain);
            show->tiles[3 * CELL_WIDTH + 3] = TILE_PIT;
            if (iced)
                show_add(show, (Sprite){0, "ice", 3 * FRAME_UNIT, 3 * FRAME_UNIT,
                                        .role = SPRITE_PATCH, .look = LOOK_HOSTILE, .radius = 96});
            show_ticks(show, 9);
            pictures[iced] = show_picture(show);
            show_close(show);
        }
        changes[on_floor] = count_changes(pictures[0], pictures[1], on_floor ? floor : pit);
    }
    assert_int_equal(changes[0], 0);
    assert_true(changes[1] > 500);
}

RIG_TEST(high_contrast_edges_every_wall_on_every_floor) {
    const Content *content = shipped_entries();
    Show *show = show_open(rig, (ViewOptions){.high_contrast = true});
    for (int i = 0; i < content_count(content, ENTRY_FLOOR); i++) {
        show->frame.labels[LABEL_FLOOR] =
            ((const Blurb *)content_at(content, ENTRY_FLOOR, i))->name;
        show_ticks(show, 1);
        Picture picture = show_picture(show);
        int x = VIEWPORT_LEFT + TILE_PIXELS;
        for (int y = BESIDE_Y; y < BESIDE_Y + 3 * TILE_PIXELS; y += 5)
            for (Eyes eyes = 0; eyes < EYES_COUNT; eyes++)
                assert_true(contrast_to(eyes, picture_at(picture, x, y),
                                        picture_at(picture, x + 20, y)) >= 7);
        free(picture.pixels);
    }
    Sprite dark = {0, "cinder", .role = SPRITE_CREATURE};
    assert_true(count_color(picture_with(rig, show->options, dark, 1), around_beside(32), WHITE) >
                100);
    show_close(show);
}

int run_legibility_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(each_effect_shows_with_each_weapon),
        RIG_CASE(an_effect_shows_among_all_the_others),
        RIG_CASE(an_enemys_shot_differs_in_lightness_to_all_eyes),
        RIG_CASE(enemy_shots_keep_their_colour_in_the_dark_and_among_the_players),
        RIG_CASE(the_players_shots_grow_quiet_in_a_crowd_but_do_not_vanish),
        RIG_CASE(hits_flash_only_when_flashes_are_on),
        RIG_CASE(without_flashes_no_blast_is_bright),
        RIG_CASE(a_price_tag_stands_still_and_says_what_it_asks),
        RIG_CASE(every_patch_shows_and_a_harmful_one_shows_when_it_is_harmless),
        RIG_CASE(a_patch_hides_no_pit),
        RIG_CASE(high_contrast_edges_every_wall_on_every_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
