/* One camera for maps, sprites, shapes, text, particles and lights.
 *
 *     WrCamera camera = {.scale = 2, .bounds = wr_tilemap_extent(map), .dead_zone = {32, 24}};
 *
 *     wr_camera_follow(app, &camera, hero_x, hero_y);
 *     wr_draw_camera(app, &camera);    // from here on, positions and sizes are the world's
 *     wr_draw_tilemap(app, map, NULL);
 *     wr_draw_sprite(app, hero, hero_x, hero_y, NULL);
 *     wr_draw_camera(app, NULL);       // and now the canvas's again
 *
 * The world is measured in the pixels of its art, as a map is. */
#ifndef WARREN_CAMERA_H
#define WARREN_CAMERA_H

#include <warren/scene.h>

WR_BEGIN

typedef struct {
    double x, y;     /* the world's pixel at the top left of the viewport */
    WrRect viewport; /* on the canvas; all of it */
    double scale;    /* canvas pixels to one of the world's, from 1/256 to 256; 1 */

    /* The clock of animated tiles. If it is 0, wr_draw_camera takes the app's. */
    uint64_t milliseconds;

    /* To draw between a map's layers, draw the map in two parts, or see wr_sort_begin. */
    int first_layer;
    int layer_count; /* all the rest */

    bool hide_objects;
    bool no_parallax;

    /* For wr_camera_follow, in the world's pixels. */
    WrRect bounds;     /* it looks no farther, and centres what is smaller than its view; none */
    WrPoint dead_zone; /* the size of a box in mid-view, in which the target moves alone; none */

    /* Private. */
    uint64_t shake_end;
    int shake_pixels, shake_ticks;
} WrCamera;

/* Moves the camera as little as keeps a point in its dead zone; to one that is out of view it cuts
 * straight. Call it in a scene's draw, with the position that the target is drawn at. */
WR_API void wr_camera_follow(WrApp *app, WrCamera *camera, double x, double y);

/* Shakes the picture by up to `pixels` of the canvas, dying away over `ticks`. A stronger shake
 * that is under way goes on. `x` and `y` stay as they are. */
WR_API void wr_camera_shake(WrApp *app, WrCamera *camera, int pixels, int ticks);

/* What lies under a point of the canvas, such as the mouse; and where a point of the world shows.
 * Neither takes notice of a shake. */
WR_API WrPair wr_camera_to_world(const WrCamera *camera, WrPoint on_canvas);
WR_API WrPoint wr_camera_to_canvas(const WrCamera *camera, double x, double y);

/* Draws through a copy of the camera, and within its viewport, until the scene's draw ends or NULL
 * is given. */
WR_API void wr_draw_camera(WrApp *app, const WrCamera *camera);

WR_END

#endif
