/* The maze as it is played: one pane and a panel, or the two panes of a race. */
#include "view/maze/view.h"

#include "sim/maze/plan.h"
#include "view/maze/board.h"
#include "view/maze/effects.h"
#include "view/maze/hud.h"
#include "view/ui.h"

#include <warren/app.h>

#include <math.h>
#include <stdlib.h>

enum { PARTICLES = 400, RACE_GAP = 4 };

typedef struct {
    const ViewOptions *options;
    Setup setup;
    MazeWorld world;
    int pane_count;
    Pane panes[MOST_PLAYERS];
    MazeHud hud;
} MazeView;

static void view_destroy(void *state) {
    MazeView *view = state;
    if (!view) return;
    wr_tilemap_free(view->world.board);
    ground_free(view->world.ground);
    wr_particles_free(view->world.particles);
    wg_maze_free(view->world.plan);
    for (int seat = 0; seat < MOST_PLAYERS; seat++) fog_close(&view->panes[seat].fog);
    maze_hud_close(&view->hud);
    free(view);
}

/* A frame has no room for the walls of other grids, but a seed always gives the same ones. */
static void *view_create(WrApp *app, const Setup *setup, const ViewOptions *options) {
    WrError error = {"out of memory"};
    MazeView *view = calloc(1, sizeof *view);
    if (view) view->world.plan = maze_plan(setup, &error);
    if (!view || !view->world.plan) {
        wr_app_fail(app, "%s", error.message);
        free(view);
        return NULL;
    }
    view->options = options;
    view->setup = *setup;
    view->world.particles = wr_particles_new(app, PARTICLES);
    view->pane_count = wr_clamp(setup->players, 1, MOST_PLAYERS);
    bool made = maze_hud_open(&view->hud, app, &view->setup);
    for (int seat = 0; seat < view->pane_count; seat++) {
        view->panes[seat].sight.seat = seat;
        made = made && fog_open(&view->panes[seat].fog, app);
    }
    if (made) return view;
    view_destroy(view);
    return NULL;
}

/* At first, and whenever the setting of high contrast or a replay's board changes. */
static void dress(MazeView *view, WrApp *app, const Frame *frame, bool resized) {
    MazeWorld *world = &view->world;
    if (world->look && !resized && world->high_contrast == view->options->high_contrast) return;
    world->high_contrast = view->options->high_contrast;
    world->look = maze_look_of(maze_scenery(&view->setup), world->high_contrast);
    wr_tilemap_free(world->board);
    ground_free(world->ground);
    bool tiled = maze_is_tiled(&view->setup);
    world->ground = tiled ? NULL : ground_new(app, world->plan, world->look);
    world->board = tiled && frame->width > 0 ? board_new(app, frame, world->high_contrast) : NULL;
}

static WrRect viewport_for(const MazeView *view, int seat) {
    if (!view->options->hud)
        return (WrRect){seat * CANVAS_WIDTH / 2, 0, CANVAS_WIDTH / view->pane_count, CANVAS_HEIGHT};
    if (view->pane_count == 1) return (WrRect){0, 0, CANVAS_WIDTH - MAZE_HUD_WIDTH, UI_BOTTOM};
    return (WrRect){seat * (CANVAS_WIDTH + RACE_GAP) / 2, RACE_BAR, (CANVAS_WIDTH - RACE_GAP) / 2,
                    UI_BOTTOM - RACE_BAR};
}

static void view_tick(void *state, WrApp *app, const Frame *frame) {
    MazeView *view = state;
    MazeWorld *world = &view->world;
    const Sight *first = &view->panes[0].sight;
    bool is_new = frame->tick != first->tick;
    dress(view, app, frame, first->size.x != frame->width || first->size.y != frame->height);
    world->won_ticks = frame->values[VALUE_OUTCOME] == OUTCOME_WON ? world->won_ticks + 1 : 0;
    wr_particles_tick(world->particles);
    view->hud.card_read |= wr_input_pressed(app, WR_CONFIRM);

    for (int seat = 0; seat < view->pane_count; seat++) {
        Pane *pane = &view->panes[seat];
        bool jump = sight_take(&pane->sight, frame);
        if (jump) wr_particles_clear(world->particles);
        if (frame->values[VALUE_LIGHT] > 0) fog_tick(&pane->fog, &pane->sight, jump);
        pane_aim(pane, app, viewport_for(view, seat), 1);
        maze_effects_drift(world, pane, app);
        for (int i = 0; is_new && i < frame->event_count; i++)
            if (frame->events[i].owner == seat)
                maze_effects_play(world, pane, app, &frame->events[i], view->options);
        if (seat == 0) maze_hud_tick(&view->hud, &pane->sight, frame, jump);
    }
}

static void view_draw(void *state, WrApp *app, float blend) {
    MazeView *view = state;
    MazeWorld *world = &view->world;
    Pane *first = &view->panes[0];
    if (world->board && first->camera.bounds.w > 0 && (first->camera.x < 0 || first->camera.y < 0))
        ui_screen(app, "");
    else
        wr_draw_clear(app, wr_rgb(INK));
    if (!world->board && !world->ground) return;

    for (int seat = 0; seat < view->pane_count; seat++) {
        Pane *pane = &view->panes[seat];
        pane_aim(pane, app, viewport_for(view, seat), blend);
        pane_draw(pane, app, world, blend);
        if (view->options->hud && view->pane_count > 1) maze_hud_draw_race(app, pane);
    }
    if (!view->options->hud) return;
    if (view->pane_count == 1) maze_hud_draw(&view->hud, app, first, world);
    if (view->options->teach && world->won_ticks == 0) maze_hud_teach(&view->hud, app, first);
}

static WrPoint view_player_at(const void *state) {
    const Pane *pane = &((const MazeView *)state)->panes[0];
    return wr_camera_to_canvas(&pane->camera, pane->sight.self.at.x, pane->sight.self.at.y);
}

void maze_view_haunt(void *view, const Sprite *ghost) {
    MazeWorld *world = &((MazeView *)view)->world;
    WrPoint before = world->ghost.at;
    if (ghost) world->ghost = sight_figure(ghost, 0);
    world->ghost.kind = FIGURE_RACER;
    if (world->has_ghost) world->ghost.before = before;
    world->has_ghost = ghost != NULL;
}

bool maze_view_tiles_to(const void *view, int seat, WrPoint point, WrPoint *tiles) {
    const Pane *pane = &((const MazeView *)view)->panes[seat];
    WrPair at = wr_camera_to_world(&pane->camera, point);
    WrPoint own = sight_tile_of(pane->sight.self.at);
    *tiles = (WrPoint){(int)floor(at.x / MAZE_TILE) - own.x, (int)floor(at.y / MAZE_TILE) - own.y};
    return wr_rect_contains(pane->camera.viewport, point);
}

const ViewKind maze_view = {
    .create = view_create,
    .destroy = view_destroy,
    .tick = view_tick,
    .draw = view_draw,
    .player_at = view_player_at,
};
