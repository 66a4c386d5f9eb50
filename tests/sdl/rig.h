/* An app on a test bench. Its clock is fake, so that each frame is one tick and takes no time, and
 * its scene notes what it saw in that tick. */
#ifndef TESTS_RIG_H
#define TESTS_RIG_H

#include "app/app.h"
#include "sdl/virtual_pad.h"
#include "unit.h"

#include <warren/warren.h>

typedef struct Rig Rig;

typedef struct {
    bool held[WR_MAX_ACTIONS], pressed[WR_MAX_ACTIONS], repeated[WR_MAX_ACTIONS];
    WrVec direction;
    WrMouse mouse;
    const char *any[2];
    bool interrupted;
} Seen;

struct Rig {
    WrApp *app;
    uint64_t now, slept; /* in milliseconds */
    Seen seen;
    int ticks, draws; /* of rig_scene */
    float blend;

    /* The test's own part of rig_scene. */
    void (*tick)(Rig *rig);
    void (*draw)(Rig *rig);
    void *data;

    char folder[120]; /* empty at first, and removed afterwards */
    char path[256];
};

extern const WrScene rig_scene;

int rig_set_up(void **state);
int rig_tear_down(void **state);

/* Begins a test that gets `rig`, and lists it. */
#define RIG_TEST(name) FIXTURE_TEST(name, Rig *rig)
#define RIG_CASE(name) cmocka_unit_test_setup_teardown(name, rig_set_up, rig_tear_down)

/* Fills in what `desc` leaves out: a small canvas, the game's assets and font, and rig_scene. */
WrAppDesc rig_describe(Rig *rig, WrAppDesc desc);

/* Opens the app so described, closing any earlier one, and runs its first frame. */
WrApp *rig_open(Rig *rig, WrAppDesc desc);

/* The same on the GPU's path, with SDL's own software renderer standing in for one. */
WrApp *rig_open_batched(Rig *rig, WrAppDesc desc);

void rig_frames(Rig *rig, int count);

/* Closes the app, which must have failed with a message that contains `text`. */
void rig_expect_failure(Rig *rig, const char *text);

/* A path in the rig's folder, good until the next call. */
const char *rig_path(Rig *rig, const char *name);
const char *rig_write(Rig *rig, const char *name, const char *text);

/* These run a frame after the press, and another after the release. */
void rig_tap(Rig *rig, SDL_Scancode key);
void rig_tap_button(Rig *rig, VirtualPad *pad, SDL_GameControllerButton button);
void rig_click(Rig *rig, WrPoint on_canvas);

void push_key(SDL_Scancode key, bool down, Uint16 modifiers);
void push_key_repeat(SDL_Scancode key, Uint16 modifiers);
void push_window_event(SDL_WindowEventID event);
void push_motion(int x, int y);
void push_event(SDL_Event event);

/* For text and the wheel: sdl2-compat crashes when one is pushed, and loses the other. */
void rig_send(Rig *rig, SDL_Event event);

/* Pixels as 0xRRGGBB. */
typedef struct {
    int width, height;
    uint32_t *pixels;
} Picture;

/* Each draws the scenes first. */
Picture rig_canvas(Rig *rig);
Picture rig_window(Rig *rig);

uint32_t picture_at(Picture picture, int x, int y);

/* The smallest rectangle around all that is not black. */
SDL_Rect picture_ink(Picture picture);

/* The largest difference in any channel of any pixel. Frees both. */
int picture_difference(Picture a, Picture b);

/* 16 by 16, with no two pixels alike. Unless `opaque`, some are clear. */
WrImage *pattern_image(WrApp *app, bool opaque);
uint32_t pattern_color(int x, int y);

int run_loop_tests(void);
int run_touch_tests(void);
int run_keyboard_tests(void);
int run_pad_tests(void);
int run_seat_tests(void);
int run_window_tests(void);
int run_draw_tests(void);
int run_text_tests(void);
int run_file_tests(void);
int run_widget_tests(void);
int run_mixer_tests(void);
int run_audio_tests(void);
int run_memory_tests(void);
int run_desktop_tests(void);

typedef WrApp *RigOpen(Rig *rig, WrAppDesc desc);

/* Draws every kind of thing, in software and on the GPU's path as `open` starts it,
 * and checks that the windows agree. */
void compare_with_software(Rig *rig, RigOpen *open);

#endif
