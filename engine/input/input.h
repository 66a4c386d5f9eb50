/* The state behind warren/input.h. Events change the controls as they arrive (keyboard.c, pads.c);
 * before each tick the controls are summed up as actions (input.c). */
#ifndef WARREN_INPUT_INPUT_H
#define WARREN_INPUT_INPUT_H

#include "core/context.h"
#include "graphics/viewport.h"
#include "input/controls.h"

enum { WR_MAX_PADS = 8, WR_TYPED_SIZE = 128, WR_PROMPT_SIZE = 32 };
enum { WR_MOUSE_IDLE_TICKS = 2 * WR_TICKS_PER_SECOND };

typedef struct {
    WrFix amount; /* 0 or 1, or in between for an axis */
    bool down;
    bool ignored; /* until it is released */
} WrControlState;

typedef struct {
    WrControl bindings[2][WR_MAX_BINDINGS]; /* for each device */
    WrFix amount;
    bool held, pressed;
    int held_ticks;
    char prompt[WR_PROMPT_SIZE];
} WrAction;

typedef struct {
    SDL_GameController *controller; /* NULL in a free slot */
    SDL_JoystickID id;
    bool buttons[WR_PAD_BUTTONS];
    int axes[WR_PAD_AXES];
} WrPad;

/* What has happened since the last tick. */
typedef struct {
    bool tapped[WR_CONTROLS];
    WrControl first[2]; /* that went down, on each device */
    bool interrupted;
    char typed[WR_TYPED_SIZE];
} WrInputNews;

typedef struct WrInput {
    WrControlState controls[WR_CONTROLS];
    WrAction actions[WR_MAX_ACTIONS];
    WrInputNews news;
    WrMouse mouse;
    int mouse_idle_ticks; /* counted no further than WR_MOUSE_IDLE_TICKS */
    WrDevice device;

    WrPad pads[WR_MAX_PADS];
    WrPad *pad_in_use; /* or NULL */
    bool pads_started;
    bool headless; /* pads are never looked for */
    int dead_zone;

    bool typing;        /* the system's text input is on */
    bool typing_wanted; /* by this tick */
} WrInput;

static inline WrInput *wr_app_input(const WrApp *app) {
    return wr_context(app)->input;
}

bool wr_input_open(WrApp *app, bool headless, const WrBinding *bindings, int count, WrError *error);
void wr_input_begin_tick(WrInput *input);
void wr_input_end_tick(WrInput *input);

/* What is down now counts for nothing until it is released. */
void wr_input_ignore_held(WrInput *input);

/* Records a control's new position. Returns whether that was a press. */
bool wr_input_move(WrInput *input, WrControl control, WrFix amount);

/* Keys, typing, the mouse and the focus. Other events are passed over. */
void wr_keyboard_event(WrInput *input, const SDL_Event *event, WrViewport viewport);

/* Keeps text input on for another tick, and returns the text typed or pasted since the last one,
 * with '\b' for each backspace. */
const char *wr_keyboard_typed(WrApp *app);

/* Switches text input on or off, as the tick that has just run asked. */
void wr_keyboard_update_typing(WrInput *input);

/* Looks for gamepads, once. Without them the app goes on. */
void wr_pads_start(WrInput *input);
void wr_pads_stop(WrInput *input);
void wr_pads_event(WrInput *input, const SDL_Event *event);

/* Whose labels the pad bears. `pad` may be NULL. */
SDL_GameControllerType wr_pad_type(const WrPad *pad);

#endif
