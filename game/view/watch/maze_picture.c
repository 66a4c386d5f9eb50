/* A maze part of the way through being made or solved. */
#include "view/watch/picture.h"

#include "view/maze/art.h"

#include <stdio.h>

enum { CROSS_PITCH = 10 }; /* the smallest cell that a cross does not swamp */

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
            bool alone = cell.sides == 0 && cell.mark == WG_MARK_NONE;
            WrTextStyle style = {.color = wr_rgb(alone ? SLATE : BONE), .align = WR_ALIGN_CENTER};
            WrPoint middle = picture_middle(inside);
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
        maze_sprite_draw(app, "cross", picture_middle(subject), 1);
}

void picture_draw_maze(WrApp *app, const Lesson *lesson, const Diagram *diagram) {
    diagram_draw(diagram, app);
    draw_sets(app, lesson->trace, diagram);
    draw_step(app, lesson->step, diagram);
    if (lesson->topic == TOPIC_SOLVING || lesson->step->kind == WG_STEP_DONE)
        diagram_draw_ends(diagram, app, wg_trace_final_maze(lesson->trace));
}

void picture_draw_maze_legend(WrApp *app, const Lesson *lesson, WrRect area) {
    bool solving = lesson->topic == TOPIC_SOLVING;
    bool filling = solving && lesson->solver == WG_DEAD_END_FILLING;
    const char *active = lesson->step->code ? lesson->step->code->active : NULL;
    const char *const labels[] = {
        [WG_MARK_NONE] = "not reached",
        [WG_MARK_DONE] = !solving  ? "in the maze"
                         : filling ? NULL
                                   : "explored",
        [WG_MARK_ACTIVE] = active,
        [WG_MARK_FILLED] = filling ? "filled in" : NULL,
        [WG_MARK_PATH] = solving ? "the way" : NULL,
    };
    Legend legend = {area};
    WrRect sample = legend_add(app, &legend, "this step");
    wr_draw_outline(app, sample, wr_rgb(WHITE));
    for (int mark = 0; mark < WR_COUNT(labels); mark++) {
        if (labels[mark])
            diagram_draw_swatch(app, legend_add(app, &legend, labels[mark]), (WgMark)mark, solving);
    }
}
