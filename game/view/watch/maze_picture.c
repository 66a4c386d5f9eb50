/* A maze part of the way through being made or solved. A mark has a pattern as well as a colour: a
 * dot on an active cell, stripes on a filled one, and a line through the solution. A maze that has
 * been made is coloured by distance from the entrance, which shows its texture. */
#include "view/watch/picture.h"

#include "view/maze/art.h"

#include <math.h>
#include <stdio.h>

enum { PATTERN_PITCH = 9, CROSS_PITCH = 10 }; /* the smallest cells that these do not swamp */

typedef struct {
    const MazePicture *picture;
    Topic topic;
    const Track *track;
} Subject;

static bool is_making(Subject subject, WgAlgorithm algorithm) {
    return subject.topic == TOPIC_MAKING && subject.track->choice == (int)algorithm;
}

static bool shows_heat(Subject subject) {
    return subject.topic == TOPIC_MAKING && track_is_done(subject.track);
}

/* It grows lighter all the way, so that it reads without its hues. */
static uint32_t heat_of(int part, int whole) {
    static const uint32_t ramp[] = {NIGHT, DEEP, BLUE, VIOLET, RED};
    int scaled = 255 * (WR_COUNT(ramp) - 1) * part / wr_max(whole, 1);
    int stop = wr_min(scaled / 255, WR_COUNT(ramp) - 2), share = scaled - 255 * stop;
    uint32_t rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int from = (int)(ramp[stop] >> shift & 255), to = (int)(ramp[stop + 1] >> shift & 255);
        rgb |= (uint32_t)(from + (to - from) * share / 255) << shift;
    }
    return rgb;
}

static uint32_t floor_of(Subject subject, WgTraceCell cell) {
    static const uint32_t sets[] = {DEEP, FERN, PLUM, SOIL, PINE, WINE, DUSK, PEAT};
    uint32_t plain = diagram_floor_rgb(subject.picture->high_contrast);
    bool solving = subject.topic == TOPIC_SOLVING;
    if (cell.set != 0) return sets[(unsigned)cell.set % WR_COUNT(sets)];
    switch (cell.mark) {
    case WG_MARK_ACTIVE: return SOIL;
    case WG_MARK_FILLED: return NIGHT;
    case WG_MARK_PATH: return plain;
    case WG_MARK_DONE: return solving ? PLUM : plain;
    default: return solving ? plain : DUSK;
    }
}

static Ink ink_traced(const void *user, WrPoint at) {
    Subject subject = *(const Subject *)user;
    const Track *track = subject.track;
    WgTraceCell cell = wg_trace_cell(track->trace, at.x, at.y);
    Ink ink = {.floor = floor_of(subject, cell), .sides = cell.sides, .tunnel = cell.tunnel};

    /* A frontier or a walk is not yet part of the maze, and has no walls. */
    if (cell.sides != 0 || cell.mark == WG_MARK_DONE || cell.set != 0 ||
        subject.topic == TOPIC_SOLVING)
        ink.wall = diagram_wall_rgb(subject.picture->high_contrast);
    if (cell.mark == WG_MARK_FILLED) ink.stripes = SLATE;
    if (shows_heat(subject)) {
        int width = wg_trace_final_maze(track->trace)->width;
        ink.floor = heat_of(track->distances[at.y * width + at.x], track->farthest);
        ink.wall = WHITE;
    }
    return ink;
}

/* Two strokes that meet at a point on the way to a side. */
static void paint_arrow(Diagram *diagram, WrPoint at, int side, uint32_t rgb) {
    WrVec centre = wg_maze_centre(diagram->maze, at);
    WrVec way = wr_vec_resize(wr_vec_sub(wg_maze_wall(diagram->maze, at, side).middle, centre),
                              WR_FIX(1, 8));
    WrVec tip = wr_vec_add(centre, way);
    for (int turn = -135; turn <= 135; turn += 270) {
        WrVec tail = wr_vec_add(tip, wr_vec_scale(wr_vec_turn(way, turn), WR_FIX(5, 2)));
        diagram_curve(diagram,
                      (WgCurve){tail, wr_vec_scale(wr_vec_add(tail, tip), WR_FIX(1, 2)), tip, true},
                      fmax(diagram->lens.pitch / 10, 1), rgb);
    }
}

/* Lines from a cell to the neighbours that it is open to, and that have the same mark. */
static void paint_thread(Diagram *diagram, const WgTrace *trace, WrPoint at, double width,
                         uint32_t rgb) {
    WgTraceCell cell = wg_trace_cell(trace, at.x, at.y);
    diagram_dot(diagram, wg_maze_centre(diagram->maze, at), width, rgb);
    for (int side = 0; cell.sides >> side; side++) {
        if (!(cell.sides >> side & 1)) continue;
        WrPoint next = wg_maze_neighbour(diagram->maze, at, side).cell;
        if (wg_trace_cell(trace, next.x, next.y).mark == cell.mark)
            diagram_curve(diagram, wg_maze_way(diagram->maze, at, side), width, rgb);
    }
}

static void paint_pattern(Diagram *diagram, Subject subject, WrPoint at) {
    const WgTrace *trace = subject.track->trace;
    WgTraceCell cell = wg_trace_cell(trace, at.x, at.y);
    WrVec centre = wg_maze_centre(diagram->maze, at);
    double pitch = diagram->lens.pitch;
    bool active = cell.mark == WG_MARK_ACTIVE, roomy = pitch >= PATTERN_PITCH;
    if (cell.mark == WG_MARK_PATH) {
        paint_thread(diagram, trace, at, fmax(pitch / 4, 1), CREAM);
    } else if (active && cell.set != 0) {
        WrVec from = {centre.x - WR_FIX(1, 3), centre.y + WR_FIX(1, 3)};
        WrVec to = {centre.x + WR_FIX(1, 3), from.y};
        diagram_curve(diagram, (WgCurve){from, {centre.x, from.y}, to, true}, 1, GOLD);
    } else if (roomy && cell.arrow != WG_NONE && cell.mark != WG_MARK_FILLED) {
        paint_arrow(diagram, at, cell.arrow, active ? GOLD : SKY);
    } else if (active) {
        diagram_dot(diagram, centre, fmax(pitch / 3.5, 2), GOLD);
        if (roomy && (is_making(subject, WG_BACKTRACKER) || is_making(subject, WG_HUNT_AND_KILL)))
            paint_thread(diagram, trace, at, 1, GOLD);
    }
}

/* The outline of the step's cells, and the side that it is about. Only squares come in blocks. */
static void paint_focus(Diagram *diagram, const WgStep *step) {
    WrRect area = step->area;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++) {
            WrPoint at = {x, y};
            if (!wg_maze_has(diagram->maze, at)) continue;
            for (int side = wg_maze_side_count(diagram->maze, at) - 1; side >= 0; side--) {
                if (wr_rect_contains(area, wg_maze_neighbour(diagram->maze, at, side).cell))
                    continue;
                bool built = side == step->side && step->kind == WG_STEP_BUILD;
                diagram_curve(diagram, wg_maze_wall(diagram->maze, at, side),
                              side == step->side ? diagram->wall + 1 : (diagram->wall + 1) / 2,
                              built                ? LIME
                              : side == step->side ? GOLD
                                                   : WHITE);
            }
        }
    }
}

void picture_paint_maze(MazePicture *picture, Topic topic, const Track *track) {
    Diagram *diagram = &picture->diagram;
    Subject subject = {picture, topic, track};
    const WgMaze *maze = wg_trace_final_maze(track->trace);
    if (!diagram->maze) diagram_frame(diagram, maze, wg_maze_centre(maze, maze->entrance));
    diagram_paint(diagram, ink_traced, &subject);
    for (int i = 0; i < diagram->count && !shows_heat(subject); i++)
        paint_pattern(diagram, subject, diagram->cells[i].place);
    if (diagram->maze && !track_is_done(track)) paint_focus(diagram, track->step);
    sketch_finish(&diagram->sketch);

    for (int i = 0; i < WR_COUNT(picture->counts); i++) picture->counts[i] = 0;
    for (int y = 0; y < maze->height; y++)
        for (int x = 0; x < maze->width; x++)
            picture->counts[wg_trace_cell(track->trace, x, y).mark]++;
}

/* Kruskal and Eller: the number of each cell's set, where it fits. */
static void draw_sets(WrApp *app, const WgTrace *trace, const Diagram *diagram) {
    if (diagram->lens.pitch < UI_LINE + 2) return;
    for (int i = 0; i < diagram->count; i++) {
        WrPoint at = diagram->cells[i].place;
        int set = wg_trace_cell(trace, at.x, at.y).set;
        char number[12];
        snprintf(number, sizeof number, "%d", set);
        if (set == 0 || wr_text_size(app, number, NULL).x > diagram->lens.pitch - diagram->wall + 1)
            continue;
        WrTextStyle style = {.color = wr_rgb(BONE), .align = WR_ALIGN_CENTER};
        WrPoint middle = diagram_place(diagram, wg_maze_centre(diagram->maze, at));
        wr_draw_text(app, number, middle.x + 1, middle.y - UI_LINE / 2, &style);
    }
}

static void draw_refusal(WrApp *app, const WgStep *step, const Diagram *diagram) {
    WrPoint cell = {step->area.x, step->area.y};
    if (step->kind != WG_STEP_REJECT || diagram->lens.pitch < CROSS_PITCH || step->area.w <= 0 ||
        !wg_maze_has(diagram->maze, cell))
        return;
    WrVec at = step->side == WG_NONE ? wg_maze_centre(diagram->maze, cell)
                                     : wg_maze_wall(diagram->maze, cell, step->side).middle;
    maze_sprite_draw(app, "cross", diagram_place(diagram, at), 1);
}

void picture_draw_maze(WrApp *app, const MazePicture *picture, Topic topic, const Track *track) {
    const Diagram *diagram = &picture->diagram;
    if (!diagram->maze) return;
    diagram_draw(diagram, app);
    if (!track_is_done(track)) draw_sets(app, track->trace, diagram);
    draw_refusal(app, track->step, diagram);
    if (topic == TOPIC_SOLVING || track_is_done(track)) diagram_draw_ends(diagram, app);
}

void picture_draw_heat_scale(WrApp *app, WrRect bar) {
    for (int x = 0; x < bar.w; x++)
        wr_draw_rect(app, (WrRect){bar.x + x, bar.y, 1, bar.h}, wr_rgb(heat_of(x, bar.w - 1)));
    wr_draw_outline(app, bar, wr_rgb(SLATE));
}

static void add_swatch(WrApp *app, Legend *legend, Subject subject, const char *label,
                       WgTraceCell cell) {
    WrRect rect = legend_add(app, legend, label);
    WrPoint middle = ui_middle(rect);
    wr_draw_rect(app, rect, wr_rgb(floor_of(subject, cell)));
    wr_draw_outline(app, rect, wr_rgb(SLATE));
    if (cell.mark == WG_MARK_ACTIVE)
        wr_draw_rect(app,
                     cell.set ? (WrRect){rect.x + 1, middle.y + 2, rect.w - 2, 1}
                              : (WrRect){middle.x - 1, middle.y - 1, 3, 3},
                     wr_rgb(GOLD));
    if (cell.mark == WG_MARK_PATH)
        wr_draw_rect(app, (WrRect){rect.x, middle.y - 1, rect.w, 3}, wr_rgb(CREAM));
    for (int y = 1; cell.mark == WG_MARK_FILLED && y < rect.h; y += 3)
        wr_draw_rect(app, (WrRect){rect.x, rect.y + y, rect.w, 1}, wr_rgb(SLATE));
}

static void draw_heat_legend(WrApp *app, const Track *track, WrRect area) {
    WrTextStyle style = ui_text(MIST, WR_ALIGN_LEFT);
    int cells = wg_trace_final_maze(track->trace)->cell_count;
    wr_draw_text(app, "Steps from the entrance", area.x, area.y, &style);
    wr_draw_text(app, "0", area.x, area.y + UI_LINE + 1, &style);
    picture_draw_heat_scale(app, (WrRect){area.x + 12, area.y + UI_LINE + 3, area.w - 48, 9});
    wr_draw_textf(app, area.x + area.w - 30, area.y + UI_LINE + 1, &style, "%d", track->farthest);
    wr_draw_textf(app, area.x, area.y + 2 * UI_LINE + 2, &style, "%d%% dead ends, way out %d",
                  (100 * track->stats.dead_ends + cells / 2) / cells, track->stats.solution);
}

void picture_draw_maze_legend(WrApp *app, const MazePicture *picture, Topic topic,
                              const Track *track, WrRect area) {
    Subject subject = {picture, topic, track};
    if (shows_heat(subject)) {
        draw_heat_legend(app, track, area);
        return;
    }
    bool solving = topic == TOPIC_SOLVING, dividing = is_making(subject, WG_DIVISION);
    int set = is_making(subject, WG_KRUSKAL) || is_making(subject, WG_ELLER);
    Legend legend = {area};
    wr_draw_outline(app, legend_add(app, &legend, "this step"), wr_rgb(WHITE));
    if (!dividing) add_swatch(app, &legend, subject, "not reached", (WgTraceCell){0});

    if (!solving || track->choice != WG_DEAD_END_FILLING) {
        const char *done = solving ? "explored" : set ? "a numbered set" : "in the maze";
        add_swatch(app, &legend, subject, done, (WgTraceCell){.mark = WG_MARK_DONE, .set = set});
    }
    if (solving && (track->choice == WG_DEAD_END_FILLING || track->choice == WG_TREMAUX))
        add_swatch(app, &legend, subject, "ruled out", (WgTraceCell){.mark = WG_MARK_FILLED});

    /* Division's active things are chambers, which a count of cells would misstate. */
    const char *active = track->step->code ? track->step->code->active : NULL;
    if (active) {
        char counted[64];
        snprintf(counted, sizeof counted, "%s: %d", active, picture->counts[WG_MARK_ACTIVE]);
        add_swatch(app, &legend, subject, dividing ? active : counted,
                   (WgTraceCell){.mark = WG_MARK_ACTIVE, .set = is_making(subject, WG_ELLER)});
    }
    if (solving) add_swatch(app, &legend, subject, "the way", (WgTraceCell){.mark = WG_MARK_PATH});
}
