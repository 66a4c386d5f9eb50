/* The menu and the text field, worked as a player would. */
#include "sdl/rig.h"

#include <stdlib.h>
#include <string.h>

enum { ROW = 16, WIDTH = 300, HEIGHT = 150 };

typedef struct {
    WrMenu menu;
    WrMenuEvent event; /* the last that did something */
    WrEntry entry;
    WrEntryState state; /* the last that was not WR_ENTRY_EDITING */
} Form;

static void menu_tick(Rig *rig) {
    Form *form = rig->data;
    WrMenuEvent event = wr_menu_tick(rig->app, &form->menu);
    if (event.chosen || event.step || event.id < 0) form->event = event;
}

static void menu_draw(Rig *rig) {
    wr_menu_draw(rig->app, &((Form *)rig->data)->menu);
}

/* Row n has the id 10 + n. Rows 0 and 2 are disabled, and row 3 is adjustable. */
static void open_menu(Rig *rig, Form *form, int rows) {
    rig_open(rig, (WrAppDesc){.width = WIDTH, .height = HEIGHT, .scale = 1});
    *form = (Form){.menu.area = {20, ROW, 200, 5 * ROW}};
    for (int i = 0; i < rows; i++)
        wr_menu_add(&form->menu, (WrMenuItem){.id = 10 + i,
                                              .label = "Row",
                                              .value = i == 3 ? "0" : NULL,
                                              .adjustable = i == 3,
                                              .disabled = i == 0 || i == 2});
    rig->data = form;
    rig->tick = menu_tick;
    rig->draw = menu_draw;
    rig_frames(rig, 1);
}

RIG_TEST(the_cursor_passes_disabled_rows_and_wraps) {
    static const int visited[] = {1, 3, 4, 1};
    Form form;
    open_menu(rig, &form, 5);
    for (int i = 0; i < WR_COUNT(visited); i++) {
        rig_tap(rig, SDL_SCANCODE_RETURN);
        assert_true(form.event.chosen && form.event.id == 10 + visited[i]);
        rig_tap(rig, SDL_SCANCODE_DOWN);
    }
    rig_tap(rig, SDL_SCANCODE_UP);
    rig_tap(rig, SDL_SCANCODE_UP);
    assert_int_equal(form.menu.cursor, 4);
}

RIG_TEST(only_adjustable_rows_step) {
    Form form;
    open_menu(rig, &form, 5);
    rig_tap(rig, SDL_SCANCODE_LEFT);
    assert_int_equal(form.event.step, 0);
    rig_tap(rig, SDL_SCANCODE_DOWN);
    rig_tap(rig, SDL_SCANCODE_LEFT);
    assert_true(form.event.id == 13 && form.event.step == -1 && !form.event.chosen);
    rig_tap(rig, SDL_SCANCODE_SPACE);
    assert_true(form.event.step == 1 && form.event.chosen);
}

RIG_TEST(a_held_key_scrolls_to_the_end_and_stops) {
    Form form;
    open_menu(rig, &form, 12);
    push_key(SDL_SCANCODE_DOWN, true, 0);
    rig_frames(rig, 100);
    assert_int_equal(form.menu.cursor, 11);
    push_key(SDL_SCANCODE_DOWN, false, 0);
    rig_click(rig, (WrPoint){50, ROW});
    assert_int_equal(form.event.id, 10 + 7);

    for (int i = 0; i < 12; i++) {
        rig_send(rig, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
        rig_frames(rig, 1);
    }
    assert_true(form.menu.cursor == 1 && form.menu.first_shown == 0); /* with its heading */
}

RIG_TEST(the_mouse_points_clicks_and_adjusts) {
    Form form;
    open_menu(rig, &form, 5);
    push_motion(50, 5 * ROW + 3);
    rig_frames(rig, 1);
    assert_int_equal(form.menu.cursor, 4);
    rig_tap(rig, SDL_SCANCODE_UP);
    assert_int_equal(form.menu.cursor, 3); /* a resting mouse does not take the cursor back */

    rig_click(rig, (WrPoint){50, 3 * ROW});
    rig_click(rig, (WrPoint){250, 2 * ROW});
    assert_false(form.event.chosen); /* a disabled row, and beside the menu */
    rig_click(rig, (WrPoint){212, 4 * ROW});
    assert_true(form.event.id == 13 && form.event.step == 1);
    rig_click(rig, (WrPoint){188, 4 * ROW});
    assert_true(form.event.id == 13 && form.event.step == -1);
}

RIG_TEST(a_menu_may_shrink_or_be_empty) {
    Form form;
    open_menu(rig, &form, 12);
    rig_tap(rig, SDL_SCANCODE_UP);
    wr_menu_clear(&form.menu);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_true(form.event.id == -1 && !form.event.chosen);
    wr_menu_add(&form.menu, (WrMenuItem){.id = 7, .label = "Only"});
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_true(form.event.id == 7 && form.event.chosen);
}

RIG_TEST(long_text_stays_within_the_menu) {
    Form form;
    open_menu(rig, &form, 0);
    char text[200] = {0};
    memset(text, 'W', sizeof text - 1);
    for (int i = 0; i < WR_MENU_ROWS; i++)
        wr_menu_add(&form.menu,
                    (WrMenuItem){i, text, i % 3 ? text : NULL, .adjustable = i % 3 == 2});
    Picture picture = rig_canvas(rig);
    SDL_Rect ink = picture_ink(picture);
    assert_memory_equal(&ink, &((SDL_Rect){20, ROW, 200, 5 * ROW}), sizeof ink);
    free(picture.pixels);
}

static void entry_tick(Rig *rig) {
    Form *form = rig->data;
    WrEntryState state = wr_entry_tick(rig->app, &form->entry);
    if (state != WR_ENTRY_EDITING) form->state = state;
}

static void entry_draw(Rig *rig) {
    wr_entry_draw(rig->app, &((Form *)rig->data)->entry);
}

static void open_entry(Rig *rig, Form *form) {
    rig_open(rig, (WrAppDesc){.width = WIDTH, .height = HEIGHT, .scale = 1});
    *form = (Form){.entry.area = {0, 0, WIDTH, HEIGHT}};
    rig->data = form;
    rig->tick = entry_tick;
    rig->draw = entry_draw;
    rig_frames(rig, 1);
}

static void type(Rig *rig, SDL_Scancode key, const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    push_key(key, true, 0);
    rig_send(rig, event);
    push_key(key, false, 0);
    rig_frames(rig, 1);
}

RIG_TEST(typed_keys_are_text_and_not_actions) {
    Form form;
    open_entry(rig, &form);
    assert_true(SDL_IsTextInputActive());
    type(rig, SDL_SCANCODE_W, "w");
    assert_false(rig->seen.held[WR_UP]);
    type(rig, SDL_SCANCODE_SPACE, " ");
    type(rig, SDL_SCANCODE_SEMICOLON, "öé");
    rig_tap(rig, SDL_SCANCODE_BACKSPACE);
    assert_string_equal(form.entry.text, "w ö");
    assert_int_equal(form.state, WR_ENTRY_EDITING);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_int_equal(form.state, WR_ENTRY_DONE);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    assert_int_equal(form.state, WR_ENTRY_CANCELLED);

    rig->tick = NULL;
    rig_frames(rig, 1);
    assert_false(SDL_IsTextInputActive());
}

static void paste(Rig *rig, const char *text) {
    assert_int_equal(SDL_SetClipboardText(text), 0);
    push_key(SDL_SCANCODE_V, true, KMOD_LCTRL);
    rig_frames(rig, 1);
}

RIG_TEST(pasting_takes_one_clean_line_as_far_as_it_fits) {
    Form form;
    open_entry(rig, &form);
    paste(rig, "\nsee\x01\xff"
               "ds\r\nsecond line");
    assert_string_equal(form.entry.text, "seeds");
    for (int i = 0; i < 4; i++) paste(rig, "←←←←←←←←←←");
    assert_int_equal(strlen(form.entry.text), 5 + 19 * 3);
}

RIG_TEST(a_gamepad_alone_writes_a_word) {
    enum { A = SDL_CONTROLLER_BUTTON_A, X = SDL_CONTROLLER_BUTTON_X, Y = SDL_CONTROLLER_BUTTON_Y };
    enum { UP = SDL_CONTROLLER_BUTTON_DPAD_UP, DOWN, LEFT, RIGHT };

    /* "qww", one deleted, a space; Shift, "Z", "3"; and round the top to the last row and Done. */
    static const int buttons[] = {A, RIGHT, A,  A,  X, Y,  DOWN,  DOWN,  A, RIGHT,
                                  A, UP,    UP, UP, A, UP, RIGHT, RIGHT, A};
    Form form;
    VirtualPad pad;
    open_entry(rig, &form);
    assert_true(virtual_pad_plug(&pad));
    rig_frames(rig, 1);
    for (int i = 0; i < WR_COUNT(buttons); i++) {
        assert_int_equal(form.state, WR_ENTRY_EDITING);
        rig_tap_button(rig, &pad, buttons[i]);
    }
    assert_string_equal(form.entry.text, "qw Z3");
    assert_int_equal(form.state, WR_ENTRY_DONE);
    virtual_pad_unplug(&pad);
}

RIG_TEST(a_mouse_alone_writes_a_word) {
    Form form;
    open_entry(rig, &form);
    rig_click(rig, (WrPoint){15, 40});
    rig_click(rig, (WrPoint){285, 65});
    rig_click(rig, (WrPoint){15, 10});
    assert_string_equal(form.entry.text, "1p");
    rig_click(rig, (WrPoint){210, 140});
    rig_click(rig, (WrPoint){270, 140});
    assert_string_equal(form.entry.text, "1");
    assert_int_equal(form.state, WR_ENTRY_DONE);
}

int run_widget_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(the_cursor_passes_disabled_rows_and_wraps),
        RIG_CASE(only_adjustable_rows_step),
        RIG_CASE(a_held_key_scrolls_to_the_end_and_stops),
        RIG_CASE(the_mouse_points_clicks_and_adjusts),
        RIG_CASE(a_menu_may_shrink_or_be_empty),
        RIG_CASE(long_text_stays_within_the_menu),
        RIG_CASE(typed_keys_are_text_and_not_actions),
        RIG_CASE(pasting_takes_one_clean_line_as_far_as_it_fits),
        RIG_CASE(a_gamepad_alone_writes_a_word),
        RIG_CASE(a_mouse_alone_writes_a_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
