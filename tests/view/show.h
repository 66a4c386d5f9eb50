/* The dungeon's view on a test bench, and a frame to show it: at first, a player alone in a bare
 * room. */
#ifndef TESTS_VIEW_SHOW_H
#define TESTS_VIEW_SHOW_H

#include "sdl/rig.h"
#include "shipped.h"
#include "view/dungeon/painter.h"

enum { SETTLE_TICKS = 160, MIDDLE_X = 15 * FRAME_UNIT / 2, MIDDLE_Y = 9 * FRAME_UNIT / 2 };

/* Where picture_with puts a sprite, on the canvas. */
enum { BESIDE_X = VIEWPORT_LEFT + 3 * TILE_PIXELS, BESIDE_Y = VIEWPORT_TOP + 3 * TILE_PIXELS };

typedef struct {
    Rig *rig;
    void *view;
    ViewOptions options;
    Frame frame;
    uint8_t tiles[ROOM_TILES];
} Show;

/* The rig's app, which is opened headless if there is none. */
WrApp *show_app(Rig *rig);

Show *show_open(Rig *rig, ViewOptions options);
void show_close(Show *show);

void show_build_room(Show *show, int width, int height);

/* Returns it, in the frame. Unless it is a player, it gets an id. */
Sprite *show_add(Show *show, Sprite sprite);
void show_join(Show *show, int x, int y);

void show_ticks(Show *show, int count);
void show_event(Show *show, Event event);
Picture show_picture(Show *show);

/* The picture of one more sprite beside the player, after so many ticks. */
Picture picture_with(Rig *rig, ViewOptions options, Sprite sprite, int ticks);

/* These free the pictures. */
int count_color(Picture picture, WrRect area, uint32_t rgb);
int count_changes(Picture a, Picture b, WrRect area);

static inline WrRect around_beside(int reach) {
    return (WrRect){BESIDE_X - reach, BESIDE_Y - reach, 2 * reach, 2 * reach};
}

int run_art_tests(void);
int run_legibility_tests(void);

#endif
