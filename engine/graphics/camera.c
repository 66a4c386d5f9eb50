/* Cameras: following, shaking, and the way between the world and the canvas. */
#include "graphics/canvas.h"

#include <warren/rng.h>

#include <math.h>

static double scale_of(const WrCamera *camera) {
    return camera->scale == 0 ? 1 : fmax(1.0 / 256, fmin(camera->scale, 256));
}

static int shake_reach(const WrApp *app, const WrCamera *camera) {
    uint64_t now = wr_app_ticks(app), ticks = (uint64_t)camera->shake_ticks;
    if (now >= camera->shake_end || ticks == 0) return 0;
    return (int)(((uint64_t)camera->shake_pixels * (camera->shake_end - now) + ticks - 1) / ticks);
}

void wr_camera_shake(WrApp *app, WrCamera *camera, int pixels, int ticks) {
    if (ticks <= 0 || pixels <= 0 || pixels < shake_reach(app, camera)) return;
    camera->shake_pixels = pixels;
    camera->shake_ticks = ticks;

    /* The app's clock moves on before this tick is drawn. */
    camera->shake_end = wr_app_ticks(app) + 1 + (uint64_t)ticks;
}

/* From side to side in turn, which the eye takes for a blow; up and down at random. */
static void add_shake(const WrApp *app, WrCamera *camera) {
    int reach = wr_min(shake_reach(app, camera), camera->shake_pixels);
    camera->shake_end = 0;
    if (reach == 0) return;
    WrRng rng = wr_rng_stream(wr_app_ticks(app), 0, 0);
    camera->x += (wr_app_ticks(app) % 2 ? reach : -reach) / camera->scale;
    camera->y += wr_rng_range(&rng, -reach, reach) / camera->scale;
}

WrCamera wr_camera_complete(WrApp *app, const WrCamera *camera) {
    const WrTarget *target = &wr_app_canvas(app)->target;
    if (!camera) return target->camera;
    WrCamera full = *camera;
    if (full.viewport.w == 0 && full.viewport.h == 0)
        full.viewport = (WrRect){0, 0, target->width, target->height};
    full.scale = scale_of(camera);
    add_shake(app, &full);
    return full;
}

void wr_draw_camera(WrApp *app, const WrCamera *camera) {
    WrCanvas *canvas = wr_app_canvas(app);
    WrCamera full = wr_camera_complete(app, camera ? camera : &(WrCamera){0});
    if (camera && full.milliseconds == 0)
        full.milliseconds = wr_app_ticks(app) * 1000 / WR_TICKS_PER_SECOND;
    canvas->target.camera = full;
    wr_canvas_aim(canvas);
}

double wr_camera_confine(double start, double length, double low, double size) {
    if (size <= length) return low + (size - length) / 2;
    return fmax(low, fmin(start, low + size - length));
}

/* Along one axis, in whole pixels of the canvas, so that a target that pushes the camera along is
 * drawn at one place and does not tremble. */
static double follow(double start, double target, int length, double dead_zone) {
    double centered = floor(target + 0.5) - floor(length / 2.0), slack = floor(dead_zone / 2);
    if (!(target >= start && target <= start + length)) return centered;
    return fmax(centered - slack, fmin(start, centered + slack));
}

void wr_camera_follow(WrApp *app, WrCamera *camera, double x, double y) {
    WrRect view = wr_camera_complete(app, camera).viewport, bounds = camera->bounds;
    double scale = scale_of(camera);
    camera->x = follow(camera->x * scale, x * scale, view.w, camera->dead_zone.x * scale) / scale;
    camera->y = follow(camera->y * scale, y * scale, view.h, camera->dead_zone.y * scale) / scale;
    if (bounds.w > 0) camera->x = wr_camera_confine(camera->x, view.w / scale, bounds.x, bounds.w);
    if (bounds.h > 0) camera->y = wr_camera_confine(camera->y, view.h / scale, bounds.y, bounds.h);
}

WrPair wr_camera_to_world(const WrCamera *camera, WrPoint on_canvas) {
    double scale = scale_of(camera);
    return (WrPair){(round(camera->x * scale) + on_canvas.x - camera->viewport.x) / scale,
                    (round(camera->y * scale) + on_canvas.y - camera->viewport.y) / scale};
}

WrPoint wr_camera_to_canvas(const WrCamera *camera, double x, double y) {
    double scale = scale_of(camera);
    return (WrPoint){camera->viewport.x + wr_nearest(wr_near(x * scale - round(camera->x * scale))),
                     camera->viewport.y +
                         wr_nearest(wr_near(y * scale - round(camera->y * scale)))};
}
