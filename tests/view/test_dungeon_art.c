/* The dungeon's sprite sheet, held against the content. */
#include "view/show.h"

#include "view/finale.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 48 };

static const WrSprite *expect_sprite(Rig *rig, const char *name, const char *ending, int frames) {
    const WrSprite *sprite = art_variant(show_app(rig), shipped_entries(), name, ending);
    if (!sprite || sprite->frames < frames)
        fail_msg("the sheet needs \"%s%s\", with at least %d frames", name, ending, frames);
    return sprite;
}

static void expect_creature(Rig *rig, const EnemyKind *kind) {
    expect_sprite(rig, kind->blurb.sprite, "", 2);
    expect_sprite(rig, kind->blurb.sprite, "-windup", 2);
    for (int i = 0; i < kind->attack_count; i++)
        if (kind->attacks[i].pattern == PATTERN_BURROW)
            expect_sprite(rig, kind->blurb.sprite, "-hidden", 1);
}

RIG_TEST(every_entry_has_its_sprites) {
    static const char *const walks[] = {"", "-down", "-up", "-side"};
    const Content *content = shipped_entries();
    for (int i = 0; i < PICKUP_COUNT; i++)
        if (i != PICKUP_ITEM) expect_sprite(rig, pickup_names[i], "", 1);
    for (EntryKind kind = 0; kind <= ENTRY_PATCH; kind++)
        for (int i = 0; kind != ENTRY_PAIR && i < content_count(content, kind); i++) {
            const Blurb *entry = content_at(content, kind, i);
            if (kind == ENTRY_ENEMY || kind == ENTRY_BOSS)
                expect_creature(rig, (const EnemyKind *)entry);
            for (int walk = 0; kind == ENTRY_CHARACTER && walk < WR_COUNT(walks); walk++)
                expect_sprite(rig, entry->sprite, walks[walk], 2);
            if (kind == ENTRY_FLOOR)
                expect_sprite(rig, ((const FloorKind *)entry)->look.lamp, "", 2);
            else
                expect_sprite(rig, entry->sprite, "", 1);
        }
}

static void draw_silhouette(Rig *rig) {
    wr_draw_clear(rig->app, wr_rgb(0));
    art_draw_centred(rig->app, rig->data, (WrPoint){SIDE / 2, SIDE / 2},
                     (WrDrawStyle){.flash = true});
}

typedef struct {
    const char *name;
    bool inked[SIDE * SIDE];
} Silhouette;

static int trace(Rig *rig, EntryKind kind, Silhouette *silhouettes) {
    int count = content_count(shipped_entries(), kind);
    for (int i = 0; i < count; i++) {
        const Blurb *entry = content_at(shipped_entries(), kind, i);
        rig->data = (void *)expect_sprite(rig, entry->sprite, "", 1);
        rig->draw = draw_silhouette;
        Picture picture = rig_canvas(rig);
        silhouettes[i].name = entry->name;
        for (int at = 0; at < SIDE * SIDE; at++)
            silhouettes[i].inked[at] = picture_at(picture, at % SIDE, at / SIDE) != 0;
        free(picture.pixels);
    }
    return count;
}

/* The pixels that only one of them covers, in percent of those that either does. */
static int unlikeness(const Silhouette *a, const Silhouette *b) {
    int either = 0, one = 0;
    for (int at = 0; at < SIDE * SIDE; at++) {
        either += a->inked[at] || b->inked[at];
        one += a->inked[at] != b->inked[at];
    }
    return 100 * one / either;
}

RIG_TEST(no_creature_has_anothers_silhouette) {
    static Silhouette all[128];
    rig_open(rig, (WrAppDesc){.width = SIDE, .height = SIDE, .headless = true});
    int count = trace(rig, ENTRY_ENEMY, all);
    count += trace(rig, ENTRY_BOSS, all + count);
    assert_true(count >= 34);
    int alike = 0;
    for (int i = 0; i < count; i++)
        for (int other = 0; other < i; other++) {
            int percent = unlikeness(&all[i], &all[other]);
            if (percent < 10)
                print_error("%s is within %d%% of %s\n", all[i].name, percent, all[other].name);
            alike += percent < 10;
        }
    assert_int_equal(alike, 0);
}

RIG_TEST(each_kind_of_floor_has_its_own_tiles_lamp_and_music) {
    const Content *content = shipped_entries();
    for (int i = 0; i < content_count(content, ENTRY_FLOOR); i++) {
        const FloorLook *look = &((const FloorKind *)content_at(content, ENTRY_FLOOR, i))->look;
        assert_int_equal(wr_image_size(wr_image(show_app(rig), look->tiles)).y, 16 * TILE_ART);
        for (int before = 0; before < i; before++) {
            const FloorLook *other =
                &((const FloorKind *)content_at(content, ENTRY_FLOOR, before))->look;
            assert_string_not_equal(look->tiles, other->tiles);
            assert_string_not_equal(look->lamp, other->lamp);
            assert_string_not_equal(look->music, other->music);
        }
    }
}

static void draw_finale(Rig *rig) {
    finale_draw(show_app(rig), shipped_entries(), rig->data, FINALE_TICKS);
}

static Picture finale_of(Rig *rig, const char *explorer) {
    static Frame frame = {.player_count = 1};
    frame.players[0].character = explorer;
    show_app(rig);
    rig->data = &frame;
    rig->draw = draw_finale;
    return rig_canvas(rig);
}

RIG_TEST(an_explorer_with_no_still_pictures_is_no_question_mark_in_the_ending) {
    Picture plain = finale_of(rig, "rat"), unknown = finale_of(rig, "nobody");
    assert_true(count_changes(plain, unknown, (WrRect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}) > 0);
}

int run_art_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(every_entry_has_its_sprites),
        RIG_CASE(an_explorer_with_no_still_pictures_is_no_question_mark_in_the_ending),
        RIG_CASE(no_creature_has_anothers_silhouette),
        RIG_CASE(each_kind_of_floor_has_its_own_tiles_lamp_and_music),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
