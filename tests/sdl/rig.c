/* The test bench. */
#include "sdl/rig.h"

#include "scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void scene_tick(WrApp *app, void *state) {
    (void)state;
    Rig *rig = wr_app_user(app);
    rig->ticks++;
    rig->seen = (Seen){
        .direction = wr_input_direction(app, WR_UP),
        .mouse = wr_input_mouse(app),
        .any = {wr_input_any(app, WR_KEYBOARD), wr_input_any(app, WR_GAMEPAD)},
        .interrupted = wr_input_interrupted(app),
    };
    for (int action = 0; action < WR_MAX_ACTIONS; action++) {
        rig->seen.held[action] = wr_input_held(app, action);
        rig->seen.pressed[action] = wr_input_pressed(app, action);
        rig->seen.repeated[action] = wr_input_repeated(app, action);
    }
    if (rig->tick) rig->tick(rig);
}

static void scene_draw(WrApp *app, void *state, float blend) {
    (void)state;
    Rig *rig = wr_app_user(app);
    rig->draws++;
    rig->blend = blend;
    if (rig->draw) rig->draw(rig);
}

const WrScene rig_scene = {.name = "rig", .tick = scene_tick, .draw = scene_draw};

static uint64_t fake_now(void *user) {
    return ((Rig *)user)->now;
}

static void fake_sleep(void *user, uint32_t milliseconds) {
    Rig *rig = user;
    rig->now += milliseconds;
    rig->slept += milliseconds;
}

int rig_set_up(void **state) {
    Rig *rig = calloc(1, sizeof *rig);
    *state = rig;
    if (!rig) return -1;
    return scratch_make(rig->folder, sizeof rig->folder, "warren-Björn") ? 0 : -1;
}

int rig_tear_down(void **state) {
    Rig *rig = *state;
    wr_app_close(rig->app, NULL);
    int result = scratch_remove(rig->folder) ? 0 : -1;
    free(rig);
    return result;
}

WrAppDesc rig_describe(Rig *rig, WrAppDesc desc) {
    desc.user = rig;
    if (!desc.first_scene) desc.first_scene = &rig_scene;
    if (!desc.width) desc.width = 64;
    if (!desc.height) desc.height = 36;
    if (!desc.assets) desc.assets = getenv("WARREN_ASSETS");
    if (!desc.font) desc.font = "font/warren.ttf";
    if (!*desc.font) desc.font = NULL; /* the built-in one */
    desc.font_size = 12;
    return desc;
}

WrApp *rig_open(Rig *rig, WrAppDesc desc) {
    wr_app_close(rig->app, NULL);
    desc = rig_describe(rig, desc);
    WrError error;
    rig->app = wr_app_open(&desc, &error);
    if (!rig->app) {
        fail_msg("%s", error.message);
        abort(); /* not reached, though cmocka does not say so */
    }
    rig->app->time = (WrTimeSource){fake_now, fake_sleep, rig};
    rig->app->window.refresh_rate = WR_TICKS_PER_SECOND;
    rig_frames(rig, 1);
    return rig->app;
}

WrApp *rig_open_batched(Rig *rig, WrAppDesc desc) {
    wr_app_close(rig->app, NULL); /* which forgets the hints */
    rig->app = NULL;
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    desc.renderer = WR_RENDERER_GPU;
    return rig_open(rig, desc);
}

void rig_frames(Rig *rig, int count) {
    for (int i = 0; i < count; i++) assert_true(wr_app_frame(rig->app));
}

void rig_expect_failure(Rig *rig, const char *text) {
    assert_false(wr_app_frame(rig->app));
    WrError error;
    bool succeeded = wr_app_close(rig->app, &error);
    rig->app = NULL;
    assert_false(succeeded);
    assert_contains(error.message, text);
}

const char *rig_path(Rig *rig, const char *name) {
    assert_true(snprintf(rig->path, sizeof rig->path, "%s/%s", rig->folder, name) <
                (int)sizeof rig->path);
    return rig->path;
}

const char *rig_write(Rig *rig, const char *name, const char *text) {
    assert_true(wr_file_write(rig_path(rig, name), text, strlen(text), NULL));
    return rig->path;
}

void push_event(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
}

static SDL_Keysym keysym(SDL_Scancode key, Uint16 modifiers) {
    return (SDL_Keysym){.scancode = key, .sym = SDL_GetKeyFromScancode(key), .mod = modifiers};
}

void push_key(SDL_Scancode key, bool down, Uint16 modifiers) {
    Uint32 type = down ? SDL_KEYDOWN : SDL_KEYUP;
    push_event((SDL_Event){.key = {.type = type, .state = down, .keysym = keysym(key, modifiers)}});
}

void push_key_repeat(SDL_Scancode key, Uint16 modifiers) {
    push_event((SDL_Event){
        .key = {.type = SDL_KEYDOWN, .state = 1, .repeat = 1, .keysym = keysym(key, modifiers)}});
}

void push_window_event(SDL_WindowEventID event) {
    push_event((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = event}});
}

void push_motion(int x, int y) {
    push_event((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y, .xrel = 1}});
}

void rig_send(Rig *rig, SDL_Event event) {
    for (SDL_Event earlier; SDL_PollEvent(&earlier);) wr_app_event(rig->app, &earlier);
    wr_app_event(rig->app, &event);
}

void rig_tap(Rig *rig, SDL_Scancode key) {
    for (int down = 1; down >= 0; down--) {
        push_key(key, down, 0);
        rig_frames(rig, 1);
    }
}

void rig_tap_button(Rig *rig, VirtualPad *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        virtual_pad_button(pad, button, down);
        rig_frames(rig, 1);
    }
}

void rig_click(Rig *rig, WrPoint on_canvas) {
    int scale = rig->app->window.viewport.points.x / rig->app->canvas.width;
    for (int down = 1; down >= 0; down--) {
        push_event((SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = on_canvas.x * scale,
                                          .y = on_canvas.y * scale}});
        rig_frames(rig, 1);
    }
}

static Picture new_picture(WrPoint size) {
    return (Picture){size.x, size.y, calloc((size_t)size.x * size.y, sizeof(uint32_t))};
}

static Picture without_alpha(Picture picture) {
    for (int i = 0; i < picture.width * picture.height; i++) picture.pixels[i] &= 0xffffff;
    return picture;
}

Picture rig_canvas(Rig *rig) {
    wr_app_draw(rig->app, 1);
    Picture picture = new_picture((WrPoint){rig->app->canvas.width, rig->app->canvas.height});
    assert_true(wr_canvas_read(&rig->app->canvas, picture.pixels));
    return without_alpha(picture);
}

Picture rig_window(Rig *rig) {
    WrWindow *window = &rig->app->window;
    wr_app_draw(rig->app, 1);
    wr_window_show(window, &rig->app->canvas);
    Picture picture = new_picture(window->viewport.pixels);
    Uint32 format = SDL_PIXELFORMAT_ARGB8888;
    int pitch = picture.width * 4;
    SDL_Surface *shown = window->renderer ? NULL : SDL_GetWindowSurface(window->handle);
    assert_int_equal(
        shown ? SDL_ConvertPixels(shown->w, shown->h, shown->format->format, shown->pixels,
                                  shown->pitch, format, picture.pixels, pitch)
              : SDL_RenderReadPixels(window->renderer, NULL, format, picture.pixels, pitch),
        0);
    return without_alpha(picture);
}

uint32_t picture_at(Picture picture, int x, int y) {
    return picture.pixels[y * picture.width + x];
}

SDL_Rect picture_ink(Picture picture) {
    SDL_Rect ink = {0};
    for (int y = 0; y < picture.height; y++)
        for (int x = 0; x < picture.width; x++)
            if (picture_at(picture, x, y)) SDL_UnionRect(&ink, &(SDL_Rect){x, y, 1, 1}, &ink);
    return ink;
}

int picture_difference(Picture a, Picture b) {
    assert_true(a.width == b.width && a.height == b.height);
    const uint8_t *first = (uint8_t *)a.pixels, *second = (uint8_t *)b.pixels;
    int largest = 0;
    for (int i = 0; i < a.width * a.height * 4; i++)
        largest = wr_max(largest, abs(first[i] - second[i]));
    free(a.pixels);
    free(b.pixels);
    return largest;
}

uint32_t pattern_color(int x, int y) {
    return (uint32_t)((x * 16 + 15) << 16 | (y * 16 + 15) << 8 | ((x + y) % 2 ? 200 : 40));
}

WrImage *pattern_image(WrApp *app, bool opaque) {
    WrColor pixels[16][16];
    for (int y = 0; y < 16; y++)
        for (int x = 0; x < 16; x++)
            pixels[y][x] = wr_rgba(pattern_color(x, y), opaque || (x + 2 * y) % 7 != 3 ? 255 : 0);
    WrImage *image = wr_image_new(app, 16, 16);
    wr_image_update(image, &pixels[0][0]);
    return image;
}
