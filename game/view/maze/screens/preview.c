/* Showing a maze before it is played. */
#include "view/maze/screens/preview.h"

#include "sim/maze/plan.h"
#include "view/ui.h"

#include <stdio.h>

enum { MARGIN = 7, FIGURES = 4, FIGURES_HEIGHT = 2 * UI_LINE + 4 };

bool preview_open(Preview *preview, WrApp *app, WrRect panel) {
    *preview = (Preview){.panel = panel};
    return diagram_open(&preview->diagram, app,
                        (WrRect){panel.x + MARGIN, panel.y + MARGIN, panel.w - 2 * MARGIN,
                                 panel.h - 2 * MARGIN - FIGURES_HEIGHT});
}

void preview_close(Preview *preview) {
    diagram_close(&preview->diagram);
    wg_maze_free(preview->maze);
    preview->maze = NULL;
}

void preview_show(Preview *preview, const Setup *setup, bool high_contrast) {
    wg_maze_free(preview->maze);
    preview->maze = maze_plan(setup, &preview->error);
    if (preview->maze && wg_maze_stats(preview->maze, &preview->stats, &preview->error)) {
        diagram_show(&preview->diagram, preview->maze, diagram_floor_rgb(high_contrast),
                     diagram_wall_rgb(high_contrast));
        return;
    }
    wg_maze_free(preview->maze);
    preview->maze = NULL;
}

static void draw_figures(const Preview *preview, WrApp *app, int best_ticks) {
    static const char *const labels[FIGURES] = {"way out", "dead ends", "junctions", "best time"};
    int cells = preview->maze->cell_count;
    char values[FIGURES][sizeof(TimeText)];
    snprintf(values[0], sizeof values[0], "%d steps", preview->stats.solution);
    snprintf(values[1], sizeof values[1], "%d%%",
             (100 * preview->stats.dead_ends + cells / 2) / cells);
    snprintf(values[2], sizeof values[2], "%d%%",
             (100 * preview->stats.junctions + cells / 2) / cells);
    snprintf(values[3], sizeof values[3], "%s",
             best_ticks ? ui_time(best_ticks, true).text : "none");

    WrRect area = preview->diagram.area;
    WrTextStyle value = ui_text(CREAM, WR_ALIGN_CENTER), label = ui_text(MIST, WR_ALIGN_CENTER);
    for (int i = 0; i < FIGURES; i++) {
        int x = area.x + area.w * (2 * i + 1) / (2 * FIGURES), y = area.y + area.h + 5;
        wr_draw_text(app, values[i], x, y, &value);
        wr_draw_text(app, labels[i], x, y + UI_LINE, &label);
    }
}

static void draw_note(WrApp *app, WrRect area, const char *text) {
    WrTextStyle style = ui_text(BONE, WR_ALIGN_CENTER);
    style.wrap = area.w - 4 * MARGIN;
    WrPoint size = wr_text_size(app, text, &style);
    WrRect plate = {area.x + (area.w - size.x) / 2 - MARGIN, area.y + area.h - size.y - 2 * MARGIN,
                    size.x + 2 * MARGIN, size.y + MARGIN};
    wr_draw_rect(app, plate, wr_rgb(NIGHT));
    wr_draw_text(app, text, area.x + area.w / 2, plate.y + MARGIN / 2, &style);
}

void preview_draw(const Preview *preview, WrApp *app, int best_ticks, bool stale) {
    const Diagram *diagram = &preview->diagram;
    const WgMaze *maze = preview->maze;
    ui_panel(app, preview->panel);
    if (!maze) {
        if (!stale) draw_note(app, diagram->area, preview->error.message);
        return;
    }
    diagram_draw(diagram, app);
    diagram_draw_ends(diagram, app);
    if (stale) {
        wr_draw_rect(app, diagram->area, wr_rgba(NIGHT, 170));
        return;
    }
    if (!diagram->whole) draw_note(app, diagram->area, "This is only the part around the entrance");
    draw_figures(preview, app, best_ticks);
}
