/* A floor part of the way through being laid out, in the style of the game's map. */
#include "view/watch/picture.h"

#include "sim/chart.h"
#include "view/maze/art.h"
#include "view/watch/locks.h"

/* The rooms, with space around them for the places that are tried and turned down. */
static WrRect cells_shown(const WgFloor *floor) {
    WrRect rooms = floor->bounds;
    return (WrRect){rooms.x - 1, rooms.y - 1, rooms.w + 2, rooms.h + 2};
}

static void draw_grid(WrApp *app, MapScale scale, WrRect area) {
    int half_gap = (scale.gap + 1) / 2;
    int left = (scale.origin.x - half_gap - area.x) % scale.pitch.x;
    int top = (scale.origin.y - half_gap - area.y) % scale.pitch.y;
    for (int x = left; x < area.w; x += scale.pitch.x)
        wr_draw_rect(app, (WrRect){area.x + x, area.y, 1, area.h}, wr_rgba(DUSK, 150));
    for (int y = top; y < area.h; y += scale.pitch.y)
        wr_draw_rect(app, (WrRect){area.x, area.y + y, area.w, 1}, wr_rgba(DUSK, 150));
}

static void draw_active(WrApp *app, WrRect rect) {
    wr_draw_outline(app, rect, wr_rgb(AMBER));
    wr_draw_rect(app, rect, wr_rgba(AMBER, 110));
    int size = wr_clamp(rect.h / 4, 3, 5);
    wr_draw_rect(app, (WrRect){rect.x + 2, rect.y + 2, size, size}, wr_rgb(CREAM));
}

/* A door place that is still undecided is a notch in its room's wall. */
static void draw_open_place(WrApp *app, MapScale scale, const WgPlace *place) {
    WrRect notch = minimap_door_rect(scale, place->cell, place->side);
    bool sideways = place->side == WG_LEFT || place->side == WG_RIGHT;
    int *start = sideways ? &notch.x : &notch.y, *length = sideways ? &notch.w : &notch.h;
    int kept = (*length - scale.gap) / 2 + 1;
    if (place->side == WG_LEFT || place->side == WG_UP) *start += *length - kept;
    *length = kept;
    wr_draw_rect(app, notch, wr_rgb(ICE));
}

static void draw_step(WrApp *app, MapScale scale, const WgStep *step) {
    if (step->area.w <= 0 || step->area.h <= 0 || step->kind == WG_STEP_DONE) return;
    WrRect rect = minimap_rect(scale, step->area);
    bool at_place = step->kind == WG_STEP_LINK || step->kind == WG_STEP_WALL;
    if (at_place && step->side != WG_NONE)
        rect = minimap_door_rect(scale, (WrPoint){step->area.x, step->area.y}, (WgSide)step->side);

    if (step->kind == WG_STEP_REJECT) wr_draw_rect(app, rect, wr_rgba(RED, 110));
    picture_draw_focus(app, rect, step->kind);
    if (step->kind == WG_STEP_REJECT || step->kind == WG_STEP_WALL)
        maze_sprite_draw(app, "cross", ui_middle(rect), 1);
}

void picture_draw_floor(WrApp *app, const Track *track, WrRect area) {
    const WgFloor *floor = wg_trace_final_floor(track->trace);
    const WgStep *step = track->step;
    Chart chart;
    chart_of_floor(floor, &chart);
    MapScale scale = minimap_fit(cells_shown(floor), area);

    wr_draw_clip(app, &area);
    draw_grid(app, scale, area);
    for (int i = 0; i < wr_min(step->rooms, chart.room_count); i++) {
        const struct ChartRoom *room = &chart.rooms[i];
        minimap_draw_room(app, scale, room, false);
        if (wg_trace_room(track->trace, i) == WG_MARK_ACTIVE)
            draw_active(app, minimap_rect(scale, (WrRect){room->x, room->y, room->w, room->h}));
    }
    for (int i = step->places; i < floor->place_count; i++) {
        if (floor->places[i].room < step->rooms) draw_open_place(app, scale, &floor->places[i]);
    }
    for (int i = 0; i < wr_min(step->doors, chart.door_count); i++)
        minimap_draw_door(app, scale, &chart.doors[i]);
    locks_draw(app, floor, scale, step->locks, step->keys);
    draw_step(app, scale, step);
    wr_draw_clip(app, NULL);
}

static WrRect bar_in(WrRect sample, int width, int height) {
    return (WrRect){sample.x + (sample.w - width) / 2, sample.y + (sample.h - height) / 2, width,
                    height};
}

void picture_draw_floor_legend(WrApp *app, const Track *track, WrRect area) {
    const char *active = track->step->code ? track->step->code->active : NULL;
    Legend legend = {area};
    wr_draw_outline(app, legend_add(app, &legend, "this step"), wr_rgb(WHITE));
    maze_sprite_draw(app, "cross", ui_middle(legend_add(app, &legend, "turned down")), 1);
    wr_draw_rect(app, bar_in(legend_add(app, &legend, "door place"), 3, 5), wr_rgb(ICE));
    wr_draw_rect(app, bar_in(legend_add(app, &legend, "door"), 9, 5), wr_rgb(SAND));
    if (active) draw_active(app, legend_add(app, &legend, active));
}
