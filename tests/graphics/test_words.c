/* The built-in font, the system's fonts, and the dialogue box. */
#include "graphics/scene.h"
#include "text/builtin.h"
#include "text/font.h"
#include "text/system_fonts.h"

#include <stdlib.h>

static WrApp *open_without_assets(Rig *rig) {
    WrAppDesc desc = {
        .first_scene = &rig_scene, .user = rig, .width = 200, .height = 90, .assets = rig->folder};
    rig->app = wr_app_open(&desc, NULL);
    assert_non_null(rig->app);
    return rig->app;
}

static void draw_glyph(WrApp *app, const WrGlyph *glyph, uint32_t *pixels) {
    scene_wipe(app);
    wr_draw_part(&(WrPart){glyph->page, glyph->rect, {-glyph->offset.x, -glyph->offset.y}}, 9, 9,
                 NULL);
    wr_canvas_read(&app->canvas, pixels);
}

RIG_TEST(the_built_in_font_is_the_games_own) {
    WrApp *app = scene_open(rig);
    WrFont *from_file = app->context.font;
    WrFont *built_in = wr_font_builtin(app);
    assert_ptr_not_equal(built_in, from_file);
    assert_int_equal(wr_font_line_height(built_in), wr_font_line_height(from_file));
    assert_true(wr_font_has(built_in, '~') && wr_font_has(built_in, 0x416));
    for (const WrBuiltinGlyph *row = wr_builtin_glyphs; row->columns; row++) {
        static uint32_t first[SIDE * SIDE], second[SIDE * SIDE];
        int advance = wr_font_advance(built_in, row->character);
        assert_int_equal(wr_font_advance(from_file, row->character), advance);
        const WrGlyph *ours = wr_font_glyph(built_in, row->character);
        const WrGlyph *theirs = wr_font_glyph(from_file, row->character);
        draw_glyph(app, ours, first);
        draw_glyph(app, theirs, second);
        if (ours->advance != advance || theirs->advance != advance ||
            memcmp(first, second, sizeof first) != 0)
            fail_msg("U+%04X differs", (unsigned)row->character);
    }
}

RIG_TEST(text_and_f3_need_no_asset) {
    WrApp *app = open_without_assets(rig);
    assert_int_equal(wr_text_size(app, "Hi\nthere", NULL).y, 2 * WR_BUILTIN_SIZE);
    push_key(SDL_SCANCODE_F3, true, 0);
    rig_frames(rig, 1);
    assert_true(scene_count(app, WHITE) > 100);
}

RIG_TEST(korean_comes_from_a_system_font_where_there_is_one) {
    enum { HAN = 0xd55c, GEUL = 0xae00 };
    WrApp *app = scene_open(rig);
    WrSystemFonts *system = wr_system_fonts_new();
    TTF_Font *face = system ? wr_system_fonts_open(system, HAN, 12) : NULL;
    if (face) TTF_CloseFont(face);
    wr_system_fonts_free(system);
    if (!face) skip();

    static uint32_t pictures[3][SIDE * SIDE];
    static const uint32_t characters[] = {WR_NOT_A_CHARACTER, HAN, GEUL};
    for (int i = 0; i < 3; i++)
        draw_glyph(app, wr_font_glyph(app->context.font, characters[i]), pictures[i]);
    for (int i = 0; i < 3; i++)
        assert_memory_not_equal(pictures[i], pictures[(i + 1) % 3], sizeof pictures[0]);
    WrRect ink = scene_ink(app);
    assert_true(ink.w >= 8 && ink.y >= 9 - 2 && ink.y + ink.h <= 9 + 12 + 1);
}

typedef struct {
    WrDialogue box;
    const char *words;
    int world_ticks, openings;
} Talk;

static void talk_tick(Rig *rig) {
    Talk *talk = rig->data;
    if (wr_dialogue_tick(rig->app, &talk->box)) return;
    talk->world_ticks++;
    if (!wr_input_pressed(rig->app, WR_CONFIRM)) return;
    wr_dialogue_say(&talk->box, "Elder", talk->words);
    talk->openings++;
}

static void talk_draw(Rig *rig) {
    wr_draw_camera(rig->app, &(WrCamera){.x = 999, .scale = 3});
    wr_dialogue_draw(rig->app, &((Talk *)rig->data)->box);
}

static WrApp *start_talk(Rig *rig, Talk *talk) {
    WrApp *app =
        rig_open(rig, (WrAppDesc){.width = 200, .height = 90, .renderer = WR_RENDERER_SOFTWARE});
    rig->data = talk;
    rig->tick = talk_tick;
    rig->draw = talk_draw;
    rig_tap(rig, SDL_SCANCODE_RETURN);
    return app;
}

/* The white pixels of a text, which tell it from any other here. */
static int ink_of(WrApp *app, const char *text) {
    scene_wipe(app);
    wr_draw_text(app, text, 0, 0, &(WrTextStyle){.wrap = 200});
    return scene_count(app, WHITE);
}

static void assert_says(Rig *rig, const char *text) {
    wr_app_draw(rig->app, 1);
    int shown = scene_count(rig->app, WHITE);
    assert_int_equal(shown, ink_of(rig->app, text));
}

RIG_TEST(a_dialogue_types_hurries_turns_and_closes) {
    Talk talk = {.box.speed = 30, .words = "Björn went down.\r\n\r\nHe never came back.\n\n"};
    WrApp *app = start_talk(rig, &talk);
    rig_frames(rig, 5);
    assert_says(rig, "Bjö");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_says(rig, "Björn went down.");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_frames(rig, 60);
    assert_says(rig, "He never came back.");
    assert_int_equal(talk.world_ticks, 1);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_int_equal(scene_ink(app).w, 0);
    assert_true(talk.world_ticks == 2 && talk.openings == 1);

    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    assert_true(scene_ink(app).w == 0 && talk.openings == 2);
}

RIG_TEST(a_long_speech_is_paged_and_loses_nothing) {
    Talk talk = {.box.speed = 6000,
                 .words =
                     "The warren goes down five floors, and on each there is a lamp that has gone "
                     "out. Light them all, and something that sleeps at the bottom may wake. "
                     "Aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaah!"};
    WrApp *app = start_talk(rig, &talk);
    int ink = 0, pages = 0;
    for (; talk.box.open; pages++) {
        rig_frames(rig, 3);
        ink += scene_count(app, WHITE);
        WrRect all = scene_ink(app);
        assert_true(all.x == 8 && all.w == 184 && all.y + all.h == 82);
        rig_click(rig, (WrPoint){5, 5});
    }
    assert_int_equal(pages, 3);
    assert_int_equal(ink, ink_of(app, talk.words));
}

int run_word_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(the_built_in_font_is_the_games_own),
        RIG_CASE(text_and_f3_need_no_asset),
        RIG_CASE(korean_comes_from_a_system_font_where_there_is_one),
        RIG_CASE(a_dialogue_types_hurries_turns_and_closes),
        RIG_CASE(a_long_speech_is_paged_and_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
