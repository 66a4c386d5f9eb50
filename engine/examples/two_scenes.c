/* A whole program: a square to steer, and a pause overlay. The arrows, W A S D or a gamepad move;
 * Enter pauses and resumes; Escape quits. */
#include <warren/warren.h>

enum { WIDTH = 320, HEIGHT = 180, SIZE = 12, SPEED = 2 };

typedef struct {
    WrVec before, now; /* the last two ticks, to draw between */
} Walk;

static void pause_tick(WrApp *app, void *state) {
    (void)state;
    if (wr_input_pressed(app, WR_CONFIRM) || wr_input_pressed(app, WR_BACK)) wr_scene_pop(app);
}

static void pause_draw(WrApp *app, void *state, float blend) {
    (void)state, (void)blend;
    wr_draw_rect(app, (WrRect){0, 0, WIDTH, HEIGHT}, wr_rgba(0x000000, 160));
    wr_draw_rect(app, (WrRect){WIDTH / 2 - 14, HEIGHT / 2 - 16, 10, 32}, wr_rgb(0xffffff));
    wr_draw_rect(app, (WrRect){WIDTH / 2 + 4, HEIGHT / 2 - 16, 10, 32}, wr_rgb(0xffffff));
}

static const WrScene pause_scene = {.overlay = true, .tick = pause_tick, .draw = pause_draw};

static void walk_tick(WrApp *app, void *state) {
    Walk *walk = state;
    WrVec step = wr_vec_scale(wr_input_direction(app, WR_UP), WR_FIX(SPEED, 1));
    walk->before = walk->now;
    walk->now.x = wr_clamp(walk->now.x + step.x, 0, WR_FIX(WIDTH - SIZE, 1));
    walk->now.y = wr_clamp(walk->now.y + step.y, 0, WR_FIX(HEIGHT - SIZE, 1));

    if (wr_input_pressed(app, WR_CONFIRM) || wr_input_interrupted(app))
        wr_scene_push(app, &pause_scene, NULL);
    else if (wr_input_pressed(app, WR_BACK))
        wr_scene_pop(app);
}

static void walk_draw(WrApp *app, void *state, float blend) {
    const Walk *walk = state;
    WrVec at = wr_vec_blend(walk->before, walk->now, blend);
    wr_draw_clear(app, wr_rgb(0x21503f));
    wr_draw_rect(app, (WrRect){wr_fix_floor(at.x), wr_fix_floor(at.y), SIZE, SIZE},
                 wr_rgb(0xffd65a));
}

static const WrScene walk_scene = {
    .state_size = sizeof(Walk), .tick = walk_tick, .draw = walk_draw};

int main(void) {
    return wr_app_run(&(WrAppDesc){.title = "Two scenes",
                                   .first_scene = &walk_scene,
                                   .width = WIDTH,
                                   .height = HEIGHT,
                                   .scale = 4});
}
