#include "view/watch/compare.h"

#include "view/maze/screens/words.h"
#include "view/ui.h"

#include <stdio.h>

enum { GAP = 5, PADDING = 6, FIGURES = 4, COLUMN = 122 };

static const WrRect all = {8, 38, 624, 253};

/* Two or three stand in a row, with their figures below. Four make a square, with theirs beside. */
static WrRect panel_of(int count, int index) {
    int columns = count == MOST_TRACKS ? 2 : count, rows = count / columns;
    int width = (all.w + GAP) / columns, height = (all.h + GAP) / rows;
    return (WrRect){all.x + index % columns * width, all.y + index / columns * height, width - GAP,
                    height - GAP};
}

static WrRect figures_area(int count, int index) {
    WrRect panel = panel_of(count, index);
    int height = (FIGURES + 1) * UI_LINE + 4;
    if (count == MOST_TRACKS)
        return (WrRect){panel.x + panel.w - COLUMN - PADDING, panel.y + PADDING, COLUMN, height};
    int width = wr_min(panel.w - 2 * PADDING, 190);
    return (WrRect){panel.x + (panel.w - width) / 2, panel.y + panel.h - height - 4, width, height};
}

WrRect compare_picture_area(int count, int index) {
    WrRect panel = panel_of(count, index), figures = figures_area(count, index);
    WrRect area = {panel.x + 4, panel.y + 4, panel.w - 8, panel.h - 8};
    if (count == MOST_TRACKS)
        area.w = figures.x - area.x - PADDING;
    else
        area.h = figures.y - area.y - 2;
    return area;
}

/* A figure that is not known yet is a dash. */
static void draw_figure(WrApp *app, WrRect *area, const char *label, bool known, int value,
                        const char *unit) {
    WrTextStyle left = ui_text(MIST, WR_ALIGN_LEFT),
                right = ui_text(known ? CREAM : STONE, WR_ALIGN_RIGHT);
    wr_draw_text(app, label, area->x, area->y, &left);
    if (known)
        wr_draw_textf(app, area->x + area->w, area->y, &right, "%d%s", value, unit);
    else
        wr_draw_text(app, "-", area->x + area->w, area->y, &right);
    area->y += UI_LINE;
}

static int percent(int part, int whole) {
    return (100 * part + whole / 2) / whole;
}

static void draw_figures(WrApp *app, Topic topic, const Track *track, const MazePicture *picture,
                         WrRect area) {
    int cells = wg_trace_final_maze(track->trace)->cell_count,
        way = picture->counts[WG_MARK_PATH] - 1;
    bool done = track_is_done(track);
    draw_figure(app, &area, done ? "Done in" : "Steps", true, track->step->index, "");
    if (topic == TOPIC_MAKING) {
        draw_figure(app, &area, "Dead ends", done, percent(track->stats.dead_ends, cells), "%");
        draw_figure(app, &area, "Junctions", done, percent(track->stats.junctions, cells), "%");
        draw_figure(app, &area, "Way out", done, track->stats.solution, "");
        return;
    }
    int touched = 0;
    for (WgMark mark = WG_MARK_DONE; mark <= WG_MARK_PATH; mark++) touched += picture->counts[mark];
    draw_figure(app, &area, "Cells visited", true, percent(touched, cells), "%");
    draw_figure(app, &area, "Its way", done && way >= 0, way, "");
    draw_figure(app, &area, "Shortest way", done, track->stats.solution, "");
}

static void draw_track(WrApp *app, const Lesson *lesson, int index, const MazePicture *picture) {
    const Track *track = &lesson->tracks[index];
    Topic topic = lesson->syllabus.topic;
    WrRect area = figures_area(lesson->count, index);
    ui_panel(app, panel_of(lesson->count, index));
    WrTextStyle style = ui_text(GOLD, WR_ALIGN_CENTER);
    style.wrap = area.w;
    area.y += wr_draw_text(app, topic_info(topic, track->choice)->title, area.x + area.w / 2,
                           area.y, &style)
                  .y +
              2;
    if (track->trace) {
        picture_draw_maze(app, picture, topic, track);
        draw_figures(app, topic, track, picture, area);
        return;
    }
    area = picture->diagram.area;
    style.color = wr_rgb(CORAL);
    style.wrap = area.w - PADDING;
    wr_draw_text(app, track->error.message, area.x + area.w / 2, area.y + area.h / 2 - 3 * UI_LINE,
                 &style);
}

void compare_draw(WrApp *app, const Lesson *lesson, const MazePicture *pictures) {
    const Setup *setup = &lesson->setup;
    bool making = lesson->syllabus.topic == TOPIC_MAKING;
    for (int i = 0; i < lesson->count; i++) draw_track(app, lesson, i, &pictures[i]);

    WrTextStyle style = ui_text(SAND, WR_ALIGN_LEFT);
    style.max_width = making ? 150 : 290;
    int y = all.y + all.h + 10;
    MazeWords subject = making ? maze_size_words(setup) : maze_name_words(setup);
    wr_draw_textf(app, all.x + PADDING, y, &style, "%s, seed %s", subject.text, setup->seed_text);
    if (!making) return;
    style = ui_text(MIST, WR_ALIGN_RIGHT);
    wr_draw_text(app, "near", 204, y, &style);
    picture_draw_heat_scale(app, (WrRect){208, y + 2, 64, 9});
    wr_draw_text(app, "far", 294, y, &style);
}
