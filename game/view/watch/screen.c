/* Laying watch mode out. */
#include "view/watch/screen.h"

#include "view/maze/art.h"
#include "view/watch/controls.h"
#include "view/watch/picture.h"

#include <string.h>

enum { PADDING = 7, INDENT = 6 }; /* the pixels of one space before a line of pseudocode */

static const WrRect picture_panel = {8, 38, 396, 253};
static const WrRect picture_area = {12, 42, 388, 245};
static const WrRect code_panel = {409, 38, 223, 124};
static const WrRect notes_panel = {409, 167, 223, 124};
static const WrRect caption_panel = {8, 296, 624, 23};

bool watch_screen_open(WatchScreen *screen, WrApp *app) {
    screen->painted = false;
    return diagram_open(&screen->diagram, app, picture_area);
}

void watch_screen_close(WatchScreen *screen) {
    diagram_close(&screen->diagram);
}

static void draw_code(WrApp *app, const WgStep *step) {
    if (!step->code) return;
    int left = code_panel.x + PADDING, y = code_panel.y + 5;
    WrTextStyle title = ui_text(GOLD, WR_ALIGN_LEFT);
    wr_draw_text(app, step->code->title, left, y, &title);
    y += UI_LINE + 2;
    wr_draw_rect(app, (WrRect){left, y, code_panel.w - 2 * PADDING, 1}, wr_rgb(DUSK));
    y += 3;

    for (int i = 0; i < WG_CODE_LINES && step->code->lines[i]; i++, y += UI_LINE) {
        const char *line = step->code->lines[i];
        int spaces = (int)strspn(line, " ");
        if (i == step->line) {
            wr_draw_rect(app, (WrRect){code_panel.x + 3, y, code_panel.w - 6, UI_LINE + 1},
                         wr_rgb(CLAY));
            maze_sprite_draw(app, "pointer", (WrPoint){left, y + UI_LINE / 2}, 1);
        }
        WrTextStyle style = ui_text(i == step->line ? CREAM : MIST, WR_ALIGN_LEFT);
        wr_draw_text(app, line + spaces, left + 6 + spaces * INDENT, y, &style);
    }
}

static void draw_subject(WrApp *app, const Lesson *lesson, WrRect area) {
    const Setup *setup = &lesson->setup;
    WrTextStyle style = ui_text(SAND, WR_ALIGN_LEFT);
    style.max_width = area.w;
    if (lesson->topic == TOPIC_FLOOR) {
        wr_draw_textf(app, area.x, area.y, &style, "Depth %d, rooms placed: %d", setup->depth,
                      lesson->step->rooms);
    } else {
        const WgMaze *maze = wg_trace_final_maze(lesson->trace);
        wr_draw_textf(app, area.x, area.y, &style, "%d × %d, %s, %d%% loops", maze->width,
                      maze->height, wg_algorithm_info(setup->maze.algorithm)->name,
                      setup->maze.braid);
    }
    wr_draw_textf(app, area.x, area.y + UI_LINE, &style, "Seed %s", setup->seed_text);
    style.color = wr_rgb(CORAL);
    if (lesson->shrunk)
        wr_draw_textf(app, area.x, area.y + 2 * UI_LINE, &style, "Cut to the limit of %d × %d",
                      LESSON_MAX_WIDTH, LESSON_MAX_HEIGHT);
}

static void draw_lesson(WatchScreen *screen, WrApp *app, const Lesson *lesson) {
    WrRect notes = {notes_panel.x + PADDING, notes_panel.y + 5, notes_panel.w - 2 * PADDING, 0};
    if (lesson->topic == TOPIC_FLOOR) {
        picture_draw_floor(app, lesson, picture_area);
        picture_draw_floor_legend(app, lesson, notes);
    } else {
        if (!screen->painted) picture_paint_maze(lesson, &screen->diagram);
        screen->painted = true;
        picture_draw_maze(app, lesson, &screen->diagram);
        picture_draw_maze_legend(app, lesson, &screen->diagram, notes);
    }
    notes.y += 3 * (UI_LINE + 1) + 3;
    draw_subject(app, lesson, notes);
    draw_code(app, lesson->step);

    WrTextStyle caption =
        ui_text(lesson->step->kind == WG_STEP_REJECT ? CORAL : WHITE, WR_ALIGN_LEFT);
    caption.max_width = caption_panel.w - 2 * PADDING;
    wr_draw_text(app, lesson->step->caption, caption_panel.x + PADDING, caption_panel.y + 5,
                 &caption);
}

void watch_screen_draw(WatchScreen *screen, WrApp *app, const Lesson *lesson) {
    ui_screen(app, lesson_info(lesson)->title);
    ui_panel(app, picture_panel);
    ui_panel(app, code_panel);
    ui_panel(app, notes_panel);
    ui_panel(app, caption_panel);
    watch_controls_draw(app, lesson);
    if (lesson->trace) {
        draw_lesson(screen, app, lesson);
        return;
    }
    WrTextStyle style = ui_text(CORAL, WR_ALIGN_CENTER);
    style.wrap = picture_area.w - 4 * PADDING;
    WrPoint middle = ui_middle(picture_area);
    wr_draw_textf(app, middle.x, middle.y - UI_LINE, &style, "This cannot be watched: %s",
                  lesson->error.message);
}
