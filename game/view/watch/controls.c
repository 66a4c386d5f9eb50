/* Where watch mode's buttons lie, and how they look. */
#include "view/watch/controls.h"

#include "actions.h"
#include "view/maze/art.h"

#include <warren/page.h>

enum { DECK = 323, KEY_WIDTH = 19, KEY_HEIGHT = 15, LIST_LEFT = 415, LIST_TOP = 239, WIDE = 106 };

typedef struct {
    int action;
    bool repeats;
    WrRect rect;
    const char *icon; /* without one, it shows its binding and a label */
} Button;

static const Button buttons[CONTROL_NONE] = {
    [CONTROL_REWIND] = {ACTION_HINT, false, {8, DECK, KEY_WIDTH, KEY_HEIGHT}, "rewind"},
    [CONTROL_STEP_BACK] = {WR_LEFT, true, {29, DECK, KEY_WIDTH, KEY_HEIGHT}, "step-back"},
    [CONTROL_PLAY] = {WR_CONFIRM, false, {50, DECK, KEY_WIDTH, KEY_HEIGHT}, "play"},
    [CONTROL_STEP_ON] = {WR_RIGHT, true, {71, DECK, KEY_WIDTH, KEY_HEIGHT}, "step-on"},
    [CONTROL_SLOWER] = {WR_DOWN, true, {508, DECK, KEY_WIDTH, KEY_HEIGHT}, "slower"},
    [CONTROL_FASTER] = {WR_UP, true, {613, DECK, KEY_WIDTH, KEY_HEIGHT}, "faster"},
    [CONTROL_NEXT] = {ACTION_NEXT_MODE, false, {LIST_LEFT, LIST_TOP, WIDE, UI_ROW}},
    [CONTROL_REROLL] = {ACTION_REROLL, false, {LIST_LEFT + WIDE, LIST_TOP, WIDE, UI_ROW}},
    [CONTROL_PLAY_THIS] = {ACTION_PLAY_THIS, false, {LIST_LEFT, LIST_TOP + UI_ROW, WIDE, UI_ROW}},
    [CONTROL_PICTURE] = {ACTION_PICTURE,
                         false,
                         {LIST_LEFT + WIDE, LIST_TOP + UI_ROW, WIDE, UI_ROW}},
    [CONTROL_LEAVE] = {WR_BACK, false, {LIST_LEFT, LIST_TOP + 2 * UI_ROW, WIDE, UI_ROW}},
    [CONTROL_LINK] = {ACTION_SWAP_HANDS,
                      false,
                      {LIST_LEFT + WIDE, LIST_TOP + 2 * UI_ROW, WIDE, UI_ROW}},
};

static const WrRect progress = {96, DECK, 292, KEY_HEIGHT};

/* Empty for one that the lesson does not have. A comparison has its list beside the caption. */
static WrRect rect_of(Control control, const Lesson *lesson) {
    static const WrRect beside_caption[CONTROL_NONE] = {[CONTROL_NEXT] = {326, 299, 112, UI_ROW},
                                                        [CONTROL_REROLL] = {440, 299, 96, UI_ROW},
                                                        [CONTROL_LEAVE] = {540, 299, 86, UI_ROW},
                                                        [CONTROL_LINK] = {8, 10, 86, UI_ROW}};
    const Syllabus *syllabus = &lesson->syllabus;
    if (control == CONTROL_LINK && !wr_on_page()) return (WrRect){0};
    if (lesson->count > 1 && !buttons[control].icon) return beside_caption[control];
    bool lacking =
        syllabus->topic == TOPIC_FLOOR &&
        (control == CONTROL_PICTURE || (control == CONTROL_PLAY_THIS && syllabus->keys > 0));
    return lacking ? (WrRect){0} : buttons[control].rect;
}

Control watch_controls_read(const WrApp *app, const Lesson *lesson) {
    WrMouse mouse = wr_input_mouse(app);
    for (Control control = 0; control < CONTROL_NONE; control++) {
        const Button *button = &buttons[control];
        bool pressed = button->repeats ? wr_input_repeated(app, button->action)
                                       : wr_input_pressed(app, button->action);
        WrRect rect = rect_of(control, lesson);
        if (rect.w > 0 && (pressed || (mouse.pressed && wr_rect_contains(rect, mouse.at))))
            return control;
    }
    return CONTROL_NONE;
}

void watch_controls_scrub(const WrApp *app, Transport *transport, bool *dragging) {
    WrMouse mouse = wr_input_mouse(app);
    *dragging = mouse.pressed ? wr_rect_contains(progress, mouse.at) : *dragging && mouse.held;
    if (*dragging) {
        int along = wr_clamp(mouse.at.x - progress.x, 0, progress.w - 1);
        transport_seek(transport, (int)((int64_t)transport->last * along / (progress.w - 1)));
    }
    if (mouse.wheel != 0) transport_seek(transport, transport->step - mouse.wheel);
}

bool watch_controls_offer_solving(const Lesson *lesson) {
    return lesson->syllabus.topic == TOPIC_MAKING && lesson->count == 1 &&
           lesson->tracks[0].trace && transport_at_end(&lesson->transport);
}

static const char *label_of(Control control, const Lesson *lesson) {
    static const char *const next[] = {
        [TOPIC_MAKING] = "Algorithm", [TOPIC_SOLVING] = "Solver", [TOPIC_FLOOR] = "Style"};
    switch (control) {
    case CONTROL_NEXT: return lesson->count > 1 ? "Others" : next[lesson->syllabus.topic];
    case CONTROL_PICTURE: return "Save picture";
    case CONTROL_LINK: return "Copy link";
    case CONTROL_REROLL: return "New seed";
    case CONTROL_PLAY_THIS: return lesson->syllabus.topic == TOPIC_FLOOR ? "Enter it" : "Walk it";
    default: return "Back";
    }
}

static void draw_button(WrApp *app, Control control, const Lesson *lesson) {
    const Button *button = &buttons[control];
    WrRect rect = rect_of(control, lesson);
    if (rect.w == 0) return;
    bool pointed_at = wr_rect_contains(rect, wr_input_mouse(app).at);
    if (!button->icon) {
        if (pointed_at) wr_draw_rect(app, rect, wr_rgb(SOIL));
        Prompt prompt = {button->action, label_of(control, lesson)};
        ui_prompt(app, prompt, rect.x + 2, rect.y + 2, WR_ALIGN_LEFT);
        return;
    }
    RunDirection direction = lesson->transport.direction;
    bool down = wr_input_held(app, button->action) ||
                (control == CONTROL_REWIND && direction == RUN_BACKWARD);
    wr_draw_rect(app, rect, wr_rgb(down ? OCHRE : pointed_at ? CLAY : SOIL));
    wr_draw_outline(app, rect, wr_rgb(INK));
    bool pauses = control == CONTROL_PLAY && direction != RUN_PAUSED;
    maze_sprite_draw(app, pauses ? "pause" : button->icon, ui_middle(rect), 1);
}

static void draw_gauges(WrApp *app, const Transport *transport) {
    WrRect bar = {progress.x, progress.y + 4, progress.w, progress.h - 8};
    ui_timeline(app, bar, transport->step, transport->last);

    WrTextStyle left = ui_text(MIST, WR_ALIGN_LEFT), center = ui_text(BONE, WR_ALIGN_CENTER);
    wr_draw_textf(app, bar.x + bar.w + 8, DECK + 1, &left, "%d of %d", transport->step,
                  transport->last);
    int middle = (buttons[CONTROL_SLOWER].rect.x + KEY_WIDTH + buttons[CONTROL_FASTER].rect.x) / 2;
    wr_draw_textf(app, middle, DECK + 1, &center, "%d steps/s", transport_speed(transport));
}

static const char *play_label(const Lesson *lesson) {
    if (lesson->transport.direction != RUN_PAUSED) return "Pause";
    if (watch_controls_offer_solving(lesson)) return "Watch it solved";
    return transport_at_end(&lesson->transport) ? "Again" : "Play";
}

void watch_controls_draw(WrApp *app, const Lesson *lesson) {
    for (Control control = 0; control < CONTROL_NONE; control++) draw_button(app, control, lesson);
    draw_gauges(app, &lesson->transport);
    const Prompt prompts[] = {
        {ACTION_HINT, lesson->transport.direction == RUN_BACKWARD ? "To the start" : "Rewind"},
        {WR_CONFIRM, play_label(lesson)},
        {WR_LEFT, "One step", 2},
        {WR_UP, "Speed", 2},
    };
    ui_prompts(app, prompts, WR_COUNT(prompts));
    ui_touch_controls(app, &(Prompt){WR_BACK, "Back"}, 1);
}
