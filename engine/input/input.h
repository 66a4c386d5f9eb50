/* The state behind warren/input.h and seat.h. Events change the controls as they arrive
 * (keyboard.c, pads.c); before each tick the controls are summed up as actions, for everyone
 * (input.c) and for each seat (seats.c). */
#ifndef WARREN_INPUT_INPUT_H
#define WARREN_INPUT_INPUT_H

#include "core/context.h"
#include "graphics/viewport.h"
#include "input/controls.h"

#include <warren/seat.h>

enum { WR_MAX_PADS = 8, WR_TYPED_SIZE = 128, WR_PROMPT_SIZE = 32 };
enum { WR_MOUSE_IDLE_TICKS = 2 * WR_TICKS_PER_SECOND };

typedef struct {
    WrFix amount; /* 0 or 1, or in between for an axis */
    bool down;
    bool ignored; /* until it is released */
    bool tapped;  /* it went down since the last tick */
} WrControlState;

typedef struct {
    WrFix amount;
    bool held, pressed;
    bool was_held; /* in the last tick */
} WrActionState;

typedef struct {
    WrControl bindings[WR_DEVICES][WR_MAX_BINDINGS];
    int held_ticks;
    char prompt[WR_PROMPT_SIZE];
    WrControlState touch; /* a control on the screen needs no binding */
    char touch_label[WR_PROMPT_SIZE];
} WrAction;

typedef struct {
    SDL_GameController *controller; /* NULL in a free slot */
    SDL_JoystickID id;
    uint64_t identity; /* what it is known by when it is plugged in again */
    bool buttons[WR_PAD_BUTTONS];
    int axes[WR_PAD_AXES];
    WrControlState controls[WR_PAD_CONTROLS];
} WrPad;

/* What a seat can have: a set of keys, or one pad. */
typedef struct {
    WrDevice device;
    WrPad *pad;
} WrSource;

typedef struct {
    bool taken, has_source;
    WrSource source;   /* for seat 0, the one that is its own */
    uint64_t lost_pad; /* the identity of one that was unplugged, or 0 */
    WrActionState actions[WR_MAX_ACTIONS];
    char prompt[WR_PROMPT_SIZE];
} WrSeat;

/* What has happened since the last tick. */
typedef struct {
    WrControl first[2]; /* that went down, on each device */
    bool interrupted;
    bool first_seat_pressed;
    char typed[WR_TYPED_SIZE];
} WrInputNews;

typedef struct WrInput {
    WrControlState controls[WR_CONTROLS]; /* with all the pads as one */
    WrAction actions[WR_MAX_ACTIONS];
    WrActionState states[WR_MAX_ACTIONS];
    WrSeat seats[WR_MAX_SEATS];
    WrSource first_seat_used; /* last */
    int presses_running;      /* on that one, counted no further than makes it the seat's own */
    WrInputNews news;

    WrMouse mouse;            /* but for its buttons */
    WrActionState buttons[3]; /* from WR_MOUSE_LEFT */
    int mouse_idle_ticks;     /* counted no further than WR_MOUSE_IDLE_TICKS */
    WrDevice device;
    bool touching; /* the screen was used later than that device */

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

/* The same for one state alone. */
bool wr_control_move(WrControlState *state, WrFix amount);

/* The same for a control on the screen, which drives an action of the first seat. */
void wr_input_touch(WrInput *input, int action, WrFix amount);

/* Lets a control count toward an action in this tick. */
void wr_action_add(WrActionState *action, WrControlState control);

/* From four actions in a row: up, down, left, right. */
WrVec wr_actions_direction(const WrActionState states[WR_MAX_ACTIONS], int up);

/* Gives out devices to the seats that wait for one, and sums up each seat's actions. */
void wr_seats_begin_tick(WrInput *input);
void wr_seats_scene_changed(WrInput *input);
void wr_seats_pad_plugged(WrInput *input, WrPad *pad);
void wr_seats_pad_unplugged(WrInput *input, const WrPad *pad);

/* Keys, typing, the mouse and the focus. Other events are passed over. */
void wr_keyboard_event(WrInput *input, const SDL_Event *event, WrViewport viewport);

/* Keeps text input on for another tick, and returns the text typed or pasted since the last one,
 * with '\b' for each backspace. */
const char *wr_keyboard_typed(WrApp *app);

/* Switches text input on or off, as the tick that has just run asked. */
void wr_keyboard_update_typing(WrInput *input);

/* Looks for gamepads, once. Without them the app goes on. */
void wr_pads_start(WrInput *input);
void wr_pads_plug_all(WrInput *input);
void wr_pads_stop(WrInput *input);
void wr_pads_event(WrInput *input, const SDL_Event *event);

void wr_pad_rumble(const WrPad *pad, float strength, int milliseconds);

/* Whose labels the pad bears. `pad` may be NULL. */
SDL_GameControllerType wr_pad_type(const WrPad *pad);

#endif
