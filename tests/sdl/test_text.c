/* Text: layout, and what reaches the canvas. */
#include "sdl/rig.h"
#include "text/font.h"

#include <SDL_ttf.h>

#include <stdlib.h>
#include <string.h>

enum { LINE = 12 };

static WrApp *open_page(Rig *rig) {
    return rig_open(rig, (WrAppDesc){.headless = true, .width = 240, .height = 80});
}

typedef struct {
    const char *text;
    int x;
    WrTextStyle style;
} Writing;

static void draw_writing(Rig *rig) {
    const Writing *writing = rig->data;
    wr_draw_text(rig->app, writing->text, writing->x, 0, &writing->style);
}

static Picture written(Rig *rig, Writing writing) {
    rig->draw = draw_writing;
    rig->data = &writing;
    Picture picture = rig_canvas(rig);
    rig->data = NULL;
    return picture;
}

static void assert_looks_like(Rig *rig, Writing writing, const char *plain) {
    Picture expected = written(rig, (Writing){plain});
    assert_true(picture_ink(expected).w > 0);
    if (picture_difference(written(rig, writing), expected) != 0)
        fail_msg("\"%s\" does not look like \"%s\"", writing.text, plain);
}

static int width_of(Rig *rig, const char *text) {
    return wr_text_size(rig->app, text, NULL).x;
}

RIG_TEST(cached_glyphs_look_as_sdl_ttf_draws_them) {
    const char *text = "Wjg, é 019 ←◀…×|";
    char path[WR_MAX_PATH];
    assert_true(wr_asset_path(open_page(rig), "font/warren.ttf", path, NULL));
    TTF_Font *face = TTF_OpenFont(path, 12);
    SDL_Surface *whole = TTF_RenderUTF8_Blended(face, text, (SDL_Color){255, 255, 255, 255});
    Picture picture = written(rig, (Writing){text});
    assert_int_equal(width_of(rig, text), whole->w);
    for (int y = 0; y < whole->h; y++) {
        const uint32_t *row = (uint32_t *)whole->pixels + y * whole->pitch / 4;
        for (int x = 0; x < whole->w; x++)
            assert_int_equal(picture_at(picture, x, y) & 255, row[x] >> 24);
    }
    free(picture.pixels);
    SDL_FreeSurface(whole);
    TTF_CloseFont(face);
}

RIG_TEST(sizes_count_lines_and_scale) {
    WrApp *app = open_page(rig);
    WrPoint size = wr_text_size(app, "ab\r\n\nabc", &(WrTextStyle){.scale = 3});
    assert_int_equal(size.x, 3 * width_of(rig, "abc"));
    assert_int_equal(size.y, 3 * 3 * LINE);
    assert_int_equal(wr_text_size(app, "", NULL).y, LINE);
}

RIG_TEST(lines_break_at_spaces_or_else_anywhere) {
    open_page(rig);
    int wrap = width_of(rig, "one two");
    assert_looks_like(rig, (Writing){"one two  six one", 0, {.wrap = wrap}}, "one two\nsix one");
    assert_looks_like(rig, (Writing){"one two", 0, {.wrap = wrap - 1}}, "one\ntwo");
    assert_looks_like(rig, (Writing){"one two \nsix", 0, {.wrap = wrap}}, "one two\nsix");
    assert_looks_like(rig, (Writing){"00000", 0, {.wrap = width_of(rig, "00")}}, "00\n00\n0");
    assert_looks_like(rig, (Writing){"←→", 0, {.wrap = 1}}, "←\n→");
}

RIG_TEST(long_lines_end_in_an_ellipsis) {
    WrApp *app = open_page(rig);
    WrTextStyle style = {.max_width = width_of(rig, "01234…")};
    assert_looks_like(rig, (Writing){"0123456789\n012", 0, style}, "01234…\n012");
    for (style.max_width = 1; style.max_width < 70; style.max_width++)
        assert_true(wr_text_size(app, "0123456789", &style).x <= style.max_width);
}

RIG_TEST(alignment_moves_each_line) {
    open_page(rig);
    int width = width_of(rig, "0000");
    assert_looks_like(rig, (Writing){"0000", width, {.align = WR_ALIGN_RIGHT}}, "0000");
    assert_looks_like(rig, (Writing){"0000", width / 2, {.align = WR_ALIGN_CENTER}}, "0000");
    Picture second_line = written(rig, (Writing){"\n0\n", 100, {.align = WR_ALIGN_RIGHT}});
    assert_int_equal(picture_ink(second_line).x, 100 - width / 4);
    free(second_line.pixels);
}

#define NONE "\xf4\x8f\xbf\xbf" /* U+10FFFF, which is no character, so that no font has it */

RIG_TEST(what_every_font_lacks_is_a_box) {
    open_page(rig);
    Picture picture = written(rig, (Writing){NONE});
    SDL_Rect box = picture_ink(picture);
    assert_true(box.w >= 3 && box.h >= 3);
    assert_true(picture_at(picture, box.x, box.y) && !picture_at(picture, box.x + 1, box.y + 1));
    free(picture.pixels);

    assert_looks_like(rig, (Writing){"a\xffz"}, "a" NONE "z");
    assert_looks_like(rig, (Writing){"\xc1\x81"}, NONE NONE);          /* too long a form of "A" */
    assert_looks_like(rig, (Writing){"\xed\xa0\x80"}, NONE NONE NONE); /* a surrogate */
    assert_looks_like(rig, (Writing){"a\xe2\x86"}, "a" NONE NONE);     /* cut short */
}

RIG_TEST(glyphs_keep_their_places_as_pages_fill) {
    WrFont *font = wr_font(open_page(rig), "font/warren.ttf", 480);
    const WrGlyph *first = wr_font_glyph(font, '!');
    bool second_page = false;
    for (uint32_t character = '"'; character <= '~'; character++) {
        const WrGlyph *glyph = wr_font_glyph(font, character);
        second_page |= glyph->page != first->page;
        for (uint32_t earlier = '!'; earlier < character; earlier++) {
            const WrGlyph *other = wr_font_glyph(font, earlier);
            WrRect a = glyph->rect, b = other->rect;
            assert_false(other->page == glyph->page &&
                         SDL_HasIntersection(&(SDL_Rect){a.x, a.y, a.w, a.h},
                                             &(SDL_Rect){b.x, b.y, b.w, b.h}));
        }
    }
    assert_true(second_page);
}

RIG_TEST(a_long_format_is_cut_between_characters) {
    WrApp *app = open_page(rig);
    char arrows[3 * 200 + 1] = "";
    for (int i = 0; i < 200; i++) SDL_strlcat(arrows, "←", sizeof arrows);
    assert_int_equal(wr_draw_textf(app, 0, 0, NULL, "%s", arrows).x, 511 / 3 * width_of(rig, "←"));
}

int run_text_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(cached_glyphs_look_as_sdl_ttf_draws_them),
        RIG_CASE(sizes_count_lines_and_scale),
        RIG_CASE(lines_break_at_spaces_or_else_anywhere),
        RIG_CASE(long_lines_end_in_an_ellipsis),
        RIG_CASE(alignment_moves_each_line),
        RIG_CASE(what_every_font_lacks_is_a_box),
        RIG_CASE(glyphs_keep_their_places_as_pages_fill),
        RIG_CASE(a_long_format_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
