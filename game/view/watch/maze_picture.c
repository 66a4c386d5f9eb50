/* A maze part of the way through being made or solved. */
#include "view/watch/picture.h"

#include "view/maze/art.h"

#include <stdio.h>

enum { CROSS_PITCH = 10 }; /* the smallest cell that a cross does not swamp */

static bool is_making(const Lesson *lesson, WgAlgorithm algorithm) {
    return lesson->topic == TOPIC_MAKING && lesson->setup.maze.algorithm == algorithm;
}

void picture_paint_maze(const Lesson *lesson, Diagram *diagram) {
    bool solving = lesson->topic == TOPIC_SOLVING;
    bool threaded = is_making(lesson, WG_BACKTRACKER) || is_making(lesson, WG_HUNT_AND_KILL);
    diagram_paint_trace(diagram, lesson->trace, (DiagramStyle){solving, threaded});
}

/* Kruskal and Eller: the number of each cell's set, where it fits. */
static void draw_sets(WrApp *app, const WgTrace *trace, const Diagram *diagram) {
    if (diagram->pitch < UI_LINE + 2) return;
    for (int y = 0; y < diagram->cells.y; y++) {
        for (int x = 0; x < diagram->cells.x; x++) {
            WgTraceCell cell = wg_trace_cell(trace, x, y);
            if (cell.set == 0) continue;
            char number[12];
            snprintf(number, sizeof number, "%d", cell.set);
            WrRect inside = diagram_rect(diagram, (WrRect){x, y, 1, 1});
            if (wr_text_size(app, number, NULL).x > inside.w + 1) continue;
            WrTextStyle style = {.color = wr_rgb(BONE), .align = WR_ALIGN_CENTER};
            WrPoint middle = ui_middle(inside);
            wr_draw_text(app, number, middle.x + 1, middle.y - UI_LINE / 2, &style);
        }
    }
}

static void draw_step(WrApp *app, const WgStep *step, const Diagram *diagram) {
    if (step->area.w <= 0 || step->area.h <= 0 || step->kind == WG_STEP_DONE) return;
    WrRect inside = diagram_rect(diagram, step->area), subject = inside;
    picture_draw_focus(app, inside, step->kind);
    if (step->side != WG_NONE) {
        subject = diagram_side(diagram, inside, (WgSide)step->side);
        wr_draw_rect(app, subject, wr_rgb(step->kind == WG_STEP_BUILD ? LIME : WHITE));
    }
    if (step->kind == WG_STEP_REJECT && diagram->pitch >= CROSS_PITCH)
        maze_sprite_draw(app, "cross", ui_middle(subject), 1);
}

void picture_draw_maze(WrApp *app, const Lesson *lesson, const Diagram *diagram) {
    diagram_draw(diagram, app);
    draw_sets(app, lesson->trace, diagram);
    draw_step(app, lesson->step, diagram);
    if (lesson->topic == TOPIC_SOLVING || lesson->step->kind == WG_STEP_DONE)
        diagram_draw_ends(diagram, app, wg_trace_final_maze(lesson->trace));
}

static void add_swatch(WrApp *app, Legend *legend, const Diagram *diagram, const char *label,
                       WgTraceCell cell) {
    diagram_draw_swatch(diagram, app, legend_add(app, legend, label), cell);
}

void picture_draw_maze_legend(WrApp *app, const Lesson *lesson, const Diagram *diagram,
                              WrRect area) {
    bool solving = lesson->topic == TOPIC_SOLVING;
    bool dividing = is_making(lesson, WG_DIVISION);
    int set = is_making(lesson, WG_KRUSKAL) || is_making(lesson, WG_ELLER);
    Legend legend = {area};
    wr_draw_outline(app, legend_add(app, &legend, "this step"), wr_rgb(WHITE));
    if (!dividing) add_swatch(app, &legend, diagram, "not reached", (WgTraceCell){0});

    if (solving && lesson->solver == WG_DEAD_END_FILLING) {
        add_swatch(app, &legend, diagram, "filled in", (WgTraceCell){.mark = WG_MARK_FILLED});
    } else {
        const char *done = solving ? "explored" : set ? "a numbered set" : "in the maze";
        add_swatch(app, &legend, diagram, done, (WgTraceCell){.mark = WG_MARK_DONE, .set = set});
    }

    /* Division's active things are chambers, which a count of cells would misstate. */
    const char *active = lesson->step->code ? lesson->step->code->active : NULL;
    if (active) {
        char counted[64];
        snprintf(counted, sizeof counted, "%s: %d", active, diagram->active_cells);
        add_swatch(app, &legend, diagram, dividing ? active : counted,
                   (WgTraceCell){.mark = WG_MARK_ACTIVE, .set = is_making(lesson, WG_ELLER)});
    }
    if (solving) add_swatch(app, &legend, diagram, "the way", (WgTraceCell){.mark = WG_MARK_PATH});
}
