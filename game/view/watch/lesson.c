/* Choosing and recording what is watched. */
#include "view/watch/lesson.h"

#include "sim/maze/plan.h"

#include <stdlib.h>

WrPoint lesson_largest(WgGridKind grid) {
    static const WrPoint largest[WG_GRID_COUNT] = {[WG_SQUARE] = {120, 80},
                                                   [WG_HEX] = {90, 66},
                                                   [WG_TRIANGLE] = {108, 40},
                                                   [WG_POLAR] = {30, 30}};
    return largest[grid];
}

WgFloorDesc lesson_floor(const Setup *setup, int keys) {
    WgFloorDesc desc = setup_floor(setup);
    desc.keys = keys;
    if (keys > setup->depth) desc.rooms = 3 * keys + 3;
    return desc;
}

static void shrink_to_fit(Lesson *lesson) {
    WgMazeDesc *maze = &lesson->setup.maze;
    WrPoint cells = setup_maze_cells(&lesson->setup), most = lesson_largest(maze->grid);
    if (cells.x <= most.x && cells.y <= most.y) return;
    maze->width = wr_min(cells.x, most.x);
    maze->height = wr_min(cells.y, most.y);
    lesson->shrunk = true;
}

static bool measure(Track *track) {
    const WgMaze *maze = wg_trace_final_maze(track->trace);
    int count = maze->width * maze->height;
    track->distances = calloc((size_t)count, sizeof *track->distances);
    if (!track->distances) return wr_fail(&track->error, "out of memory");
    if (!wg_maze_distances(maze, maze->entrance, track->distances, &track->error)) return false;
    for (int i = 0; i < count; i++) track->farthest = wr_max(track->farthest, track->distances[i]);
    return wg_maze_stats(maze, &track->stats, &track->error);
}

static void record(const Lesson *lesson, Track *track) {
    Topic topic = lesson->syllabus.topic;
    if (topic == TOPIC_FLOOR) {
        WgFloorDesc floor = lesson_floor(&lesson->setup, lesson->syllabus.keys);
        track->trace = wg_trace_floor(&floor, &track->error);
        return;
    }
    MazeOrder order;
    WgMazeDesc desc = *maze_order(&order, &lesson->setup);
    if (topic == TOPIC_MAKING) desc.algorithm = track->choice;

    /* Only the classic board has its ends in the corners, which would spoil a comparison. */
    if (topic == TOPIC_MAKING && lesson->count > 1 && !desc.ends) desc.ends = WG_ENDS_FARTHEST;
    track->trace = topic == TOPIC_MAKING ? wg_trace_maze(&desc, &track->error)
                                         : wg_trace_solver(&desc, track->choice, &track->error);
    if (!track->trace || measure(track)) return;
    wg_trace_free(track->trace);
    track->trace = NULL;
}

void lesson_start(Lesson *lesson) {
    Syllabus *syllabus = &lesson->syllabus;
    Setup *setup = &lesson->setup;
    lesson_close(lesson);
    lesson->count = wr_max(syllabus->count, 1);
    if (syllabus->topic != TOPIC_FLOOR) shrink_to_fit(lesson);
    if (lesson->count == 1 && syllabus->topic == TOPIC_MAKING)
        syllabus->choices[0] = setup->maze.algorithm;
    if (syllabus->topic == TOPIC_FLOOR) syllabus->choices[0] = setup->style;

    int length = 0;
    for (int i = 0; i < lesson->count; i++) {
        Track *track = &lesson->tracks[i];
        track->choice = syllabus->choices[i];
        record(lesson, track);
        if (!track->trace) continue;
        track->step = wg_trace_seek(track->trace, 0);
        length = wr_max(length, wg_trace_length(track->trace));
    }
    transport_load(&lesson->transport, length);
}

void lesson_close(Lesson *lesson) {
    for (int i = 0; i < MOST_TRACKS; i++) {
        wg_trace_free(lesson->tracks[i].trace);
        free(lesson->tracks[i].distances);
        lesson->tracks[i] = (Track){0};
    }
}

void lesson_next(Lesson *lesson) {
    Setup *setup = &lesson->setup;
    int *solver = &lesson->syllabus.choices[0];
    switch (lesson->syllabus.topic) {
    case TOPIC_MAKING:
        setup->maze.algorithm = maze_next_algorithm(setup, setup->maze.algorithm, 1);
        break;
    case TOPIC_SOLVING: *solver = (*solver + 1) % WG_SOLVER_COUNT; break;
    case TOPIC_FLOOR: setup->style = (setup->style + 1) % WG_STYLE_COUNT; break;
    }
    lesson_start(lesson);
}

bool lesson_follow(Lesson *lesson) {
    bool moved = false;
    for (Track *track = lesson->tracks; track < lesson->tracks + lesson->count; track++) {
        if (!track->trace) continue;
        int before = track->step->index;
        track->step = wg_trace_seek(track->trace, lesson->transport.step);
        moved |= track->step->index != before;
    }
    return moved;
}

const WgInfo *topic_info(Topic topic, int choice) {
    switch (topic) {
    case TOPIC_MAKING: return wg_algorithm_info(choice);
    case TOPIC_SOLVING: return wg_solver_info(choice);
    default: return wg_style_info(choice);
    }
}
