/* Laying watch mode out. */
#include "view/watch/screen.h"

#include "view/maze/art.h"
#include "view/maze/screens/words.h"
#include "view/watch/compare.h"
#include "view/watch/controls.h"

#include <string.h>

enum { PADDING = 7, INDENT = 6 }; /* the pixels of one space before a line of pseudocode */

static const WrRect picture_panel = {8, 38, 396, 253};
static const WrRect picture_area = {12, 42, 388, 245};
static const WrRect code_panel = {409, 38, 223, 124};
static const WrRect notes_panel = {409, 167, 223, 124};
static const WrRect caption_panel = {8, 296, 624, 23};

void watch_screen_open(WatchScreen *screen, WrApp *app, const Lesson *lesson, bool high_contrast) {
    watch_screen_close(screen);
    for (int i = 0; i < lesson->count; i++) {
        screen->pictures[i].high_contrast = high_contrast;
        diagram_open(&screen->pictures[i].diagram, app,
                     lesson->count > 1 ? compare_picture_area(lesson->count, i) : picture_area);
    }
}

void watch_screen_close(WatchScreen *screen) {
    for (int i = 0; i < MOST_TRACKS; i++) diagram_close(&screen->pictures[i].diagram);
    screen->painted = false;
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
    if (lesson->syllabus.topic == TOPIC_FLOOR)
        wr_draw_textf(app, area.x, area.y, &style, "Depth %d, rooms placed: %d", setup->depth,
                      lesson->tracks[0].step->rooms);
    else if (lesson->shrunk)
        wr_draw_textf(app, area.x, area.y, &style, "Cut to the limit of %s",
                      maze_size_words(setup).text);
    else
        wr_draw_text(app, maze_name_words(setup).text, area.x, area.y, &style);
    wr_draw_textf(app, area.x, area.y + UI_LINE, &style, "Seed %s", setup->seed_text);
}

static void draw_lesson(WrApp *app, const Lesson *lesson, const MazePicture *picture) {
    const Track *track = &lesson->tracks[0];
    Topic topic = lesson->syllabus.topic;
    WrRect notes = {notes_panel.x + PADDING, notes_panel.y + 5, notes_panel.w - 2 * PADDING, 0};
    if (topic == TOPIC_FLOOR) {
        picture_draw_floor(app, track, picture_area);
        picture_draw_floor_legend(app, track, notes);
    } else {
        picture_draw_maze(app, picture, topic, track);
        picture_draw_maze_legend(app, picture, topic, track, notes);
    }
    notes.y += 3 * (UI_LINE + 1) + 1;
    draw_subject(app, lesson, notes);
    draw_code(app, track->step);

    WrTextStyle caption =
        ui_text(track->step->kind == WG_STEP_REJECT ? CORAL : WHITE, WR_ALIGN_LEFT);
    caption.max_width = caption_panel.w - 2 * PADDING;
    wr_draw_text(app, track->step->caption, caption_panel.x + PADDING, caption_panel.y + 5,
                 &caption);
}

static void draw_single(WrApp *app, const Lesson *lesson, const MazePicture *picture) {
    ui_panel(app, picture_panel);
    ui_panel(app, code_panel);
    ui_panel(app, notes_panel);
    if (lesson->tracks[0].trace) {
        draw_lesson(app, lesson, picture);
        return;
    }
    WrTextStyle style = ui_text(CORAL, WR_ALIGN_CENTER);
    style.wrap = picture_area.w - 4 * PADDING;
    WrPoint middle = ui_middle(picture_area);
    wr_draw_textf(app, middle.x, middle.y - UI_LINE, &style, "This cannot be watched: %s",
                  lesson->tracks[0].error.message);
}

void watch_screen_draw(WatchScreen *screen, WrApp *app, const Lesson *lesson) {
    Topic topic = lesson->syllabus.topic;
    for (int i = 0; i < lesson->count && topic != TOPIC_FLOOR && !screen->painted; i++)
        if (lesson->tracks[i].trace)
            picture_paint_maze(&screen->pictures[i], topic, &lesson->tracks[i]);
    screen->painted = true;

    const char *several = topic == TOPIC_MAKING ? "Algorithms compared" : "Solvers compared";
    ui_screen(app,
              lesson->count > 1 ? several : topic_info(topic, lesson->tracks[0].choice)->title);
    ui_panel(app, caption_panel);
    (lesson->count > 1 ? compare_draw : draw_single)(app, lesson, screen->pictures);
    watch_controls_draw(app, lesson);
}
