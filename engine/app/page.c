#include "app/page.h"

#include "app/app.h"
#include "core/utf8.h"
#include "platform/page.h"

#include <warren/touch.h>

#include <assert.h>
#include <stdio.h>
#include <string.h>

_Static_assert(WR_MAX_ACTIONS <= 64, "WrTouchControls has a bit for each action");

enum { STICK = 4 };

bool wr_app_hear_page(WrApp *app) {
    bool hidden = false;
    for (WrPageEvent event; wr_page_next_event(&event);) {
        switch (event.kind) {
        case WR_PAGE_HIDDEN: hidden = app->input.news.interrupted = true; break;
        case WR_PAGE_CLOSED: wr_app_quit(app); break;
        case WR_PAGE_FULLSCREEN: app->window.fullscreen = event.value; break;
        case WR_PAGE_TOUCHING: app->input.touching = event.value; break;
        case WR_PAGE_ACTION: wr_input_touch(&app->input, event.action, event.value); break;
        case WR_PAGE_DROP:
            if (app->desc.drop) app->desc.drop(app, event.path);
            break;
        case WR_PAGE_NOTHING: break;
        }
    }
    return hidden;
}

static void add_control(WrApp *app, int action, int span, const char *label) {
    WrTouchControls *controls = &app->touch;
    uint64_t actions = (((uint64_t)1 << span) - 1) << action;
    if (controls->actions & actions) return;
    size_t used = strlen(controls->lines), room = sizeof controls->lines - used;
    char text[WR_PROMPT_SIZE];
    wr_utf8_copy(text, sizeof text, label);
    text[strcspn(text, "\t\n")] = '\0';
    if (snprintf(controls->lines + used, room, "%d\t%d\t%s\n", action, span, text) >= (int)room) {
        controls->lines[used] = '\0';
        return;
    }
    controls->actions |= actions;

    static const char *const tilts[STICK] = {"Stick ↑", "Stick ↓", "Stick ←", "Stick →"};
    for (int i = 0; i < span; i++)
        wr_utf8_copy(app->input.actions[action + i].touch_label, WR_PROMPT_SIZE,
                     span == STICK ? tilts[i] : text);
}

bool wr_touch_control(WrApp *app, int action, int span, const char *label) {
    assert(span == 1 || span == 2 || span == STICK);
    assert(label && action >= 0 && action + span <= WR_MAX_ACTIONS);
    app->touch.ever_asked = true;
    if (app->input.touching) add_control(app, action, span, label);
    return app->input.touching;
}

void wr_touch_clear(WrTouchControls *controls) {
    controls->actions = 0;
    controls->lines[0] = '\0';
}

static void add_bound_controls(WrApp *app) {
    add_control(app, WR_UP, STICK, "");
    for (int action = WR_CONFIRM; action < WR_MAX_ACTIONS; action++) {
        const char *name = wr_input_binding(app, action, WR_GAMEPAD, 0);
        if (name) add_control(app, action, 1, wr_input_label(app, WR_GAMEPAD, name));
    }
}

void wr_touch_show(WrApp *app) {
    if (app->input.touching && !app->touch.ever_asked) add_bound_controls(app);
    wr_page_show_controls(app->touch.lines);
}
