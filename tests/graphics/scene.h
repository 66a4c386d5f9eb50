/* Drawing straight on a rig's canvas, and looking at it. */
#ifndef TESTS_GRAPHICS_SCENE_H
#define TESTS_GRAPHICS_SCENE_H

#include "sdl/rig.h"

enum { SIDE = 96, RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, WHITE = 0xffffff };

/* A headless app with a black canvas, SIDE pixels square. */
WrApp *scene_open(Rig *rig);

/* Makes the canvas black again, with no camera. */
void scene_wipe(WrApp *app);

uint32_t scene_at(WrApp *app, int x, int y);
int scene_count(WrApp *app, uint32_t rgb);

/* The smallest rectangle around all that is not black. */
WrRect scene_ink(WrApp *app);

/* Writes a PNG of one colour into the rig's folder. */
void scene_write_picture(Rig *rig, const char *name, WrPoint size, uint32_t rgb);

#define assert_rect(rect, ...) scene_assert_rect(rect, (WrRect){__VA_ARGS__}, __LINE__)
void scene_assert_rect(WrRect got, WrRect expected, int line);

int run_asset_tests(void);
int run_camera_tests(void);
int run_effect_tests(void);
int run_pixel_tests(void);
int run_shape_tests(void);
int run_sheet_tests(void);
int run_sorting_tests(void);
int run_word_tests(void);

#endif
