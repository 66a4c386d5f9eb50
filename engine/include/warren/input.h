/* Keys, gamepads and the mouse, as named actions.
 *
 * A binding is text, as a settings file would hold it: a list, parted by commas, of SDL scancode
 * names ("W, Up, Left Shift"; the comma key is "Comma") or of SDL game controller names ("a,
 * dpup, -lefty, +righttrigger"). Keys go by place, not by letter, and "a" is the south button on
 * any pad. "Mouse Right", "Mouse Middle", "Mouse Left", "Mouse 4" and "Mouse 5" count as keys. All
 * pads drive the same actions, and may be plugged in and out at any time; seat.h tells players
 * apart.
 *
 * A press is kept until a tick has seen it. An input held across a scene change is ignored until
 * it is released (but see wr_scene_keep_input), and Alt+Enter and Alt+Tab trigger no action. */
#ifndef WARREN_INPUT_H
#define WARREN_INPUT_H

#include <warren/fixed.h>
#include <warren/scene.h>

WR_BEGIN

/* The actions that every app has, bound to the arrows, W A S D, d-pad and left stick; Enter, Space
 * and the south button; Escape and the east button. Number your own from WR_FIRST_ACTION. */
enum { WR_UP, WR_DOWN, WR_LEFT, WR_RIGHT, WR_CONFIRM, WR_BACK, WR_FIRST_ACTION = 16 };
enum { WR_MAX_ACTIONS = 64, WR_MAX_BINDINGS = 4 };

/* The last three are further sets of keys, for players who share a keyboard (see seat.h). They can
 * be bound, but a device that is reported is always one of the first two. */
typedef enum { WR_KEYBOARD, WR_GAMEPAD, WR_KEYS_2, WR_KEYS_3, WR_KEYS_4 } WrDevice;

typedef struct {
    int action;
    const char *keys, *pad; /* any may be NULL */
    const char *keys2, *keys3, *keys4;
} WrBinding;

/* Replaces an action's bindings on one device, with up to WR_MAX_BINDINGS names. On an unknown
 * name nothing changes. */
WR_API bool wr_input_bind(WrApp *app, int action, WrDevice device, const char *names,
                          WrError *error);

/* Reads a binding back: the name in one of its WR_MAX_BINDINGS slots, or NULL past the last. */
WR_API const char *wr_input_binding(const WrApp *app, int action, WrDevice device, int slot);

/* Checks one name, in any letter case, and returns its usual spelling, or NULL. Needs no app. */
WR_API const char *wr_input_name(WrDevice device, const char *name);

/* Sticks rest within this share of their travel, measured radially. The default is 20. */
WR_API void wr_input_set_dead_zone(WrApp *app, int percent);

/* Down now, or tapped since the last tick. */
WR_API bool wr_input_held(const WrApp *app, int action);

/* Went down since the last tick. */
WR_API bool wr_input_pressed(const WrApp *app, int action);

/* Was held in the last tick, and is no longer. */
WR_API bool wr_input_released(const WrApp *app, int action);

/* Pressed, and again at intervals while held: for menus. */
WR_API bool wr_input_repeated(const WrApp *app, int action);

/* -1, 0 or 1, from two opposite actions that repeat in the same way. */
WR_API int wr_input_step(const WrApp *app, int backward, int forward);

/* A direction of length 0 to 1, from four actions numbered up, down, left, right from `up`. */
WR_API WrVec wr_input_direction(const WrApp *app, int up);

typedef struct {
    bool held, pressed, released; /* as for an action */
} WrButton;

typedef struct {
    WrPoint at;         /* in canvas pixels */
    bool moved;         /* since the last tick */
    bool held, pressed; /* the left button */
    int wheel;          /* notches since the last tick; positive is away from the user */
    bool released;      /* the left button */
    WrButton right, middle;
} WrMouse;

WR_API WrMouse wr_input_mouse(const WrApp *app);

/* The device used last. */
WR_API WrDevice wr_input_device(const WrApp *app);

/* What to print for an action's first binding on the device used last: the letter on that key in
 * the user's layout ("Z" for W in France), "Esc", "A", "RB", "L-stick ↑". Empty when unbound. The
 * text stays good until that action is asked for again. */
WR_API const char *wr_input_prompt(WrApp *app, int action);

/* The same for an input by its name, to list bindings. Empty for NULL or an unknown name. The text
 * is good until the next call. */
WR_API const char *wr_input_label(const WrApp *app, WrDevice device, const char *name);

/* For rebinding: the name of a key or pad input that went down since the last tick, or NULL. The
 * left mouse button is left to menus. */
WR_API const char *wr_input_any(const WrApp *app, WrDevice device);

/* Time to pause: since the last tick, the focus was lost or a pad in use was unplugged. */
WR_API bool wr_input_interrupted(const WrApp *app);

/* Shakes the pad in use, if there is one. `strength` is 0 to 1. */
WR_API void wr_input_rumble(WrApp *app, float strength, int milliseconds);

/* Adds the controller mappings of a gamecontrollerdb.txt. A line that names no platform applies to
 * all. A bad line gives an error, and the others still count. */
WR_API bool wr_input_load_mappings(WrApp *app, const char *path, WrError *error);

WR_END

#endif
