/* Choosing and recording what is watched. */
#include "view/watch/lesson.h"

static void shrink_to_fit(Lesson *lesson) {
    WgMazeDesc *maze = &lesson->setup.maze;
    if (maze->height == 0) maze->height = maze->width;
    if (maze->width <= LESSON_MAX_WIDTH && maze->height <= LESSON_MAX_HEIGHT) return;
    maze->width = wr_min(maze->width, LESSON_MAX_WIDTH);
    maze->height = wr_min(maze->height, LESSON_MAX_HEIGHT);
    lesson->shrunk = true;
}

static WgTrace *record(Lesson *lesson) {
    if (lesson->topic == TOPIC_FLOOR) {
        WgFloorDesc floor = setup_floor(&lesson->setup);
        return wg_trace_floor(&floor, &lesson->error);
    }
    shrink_to_fit(lesson);
    WgMazeDesc maze = setup_maze(&lesson->setup);
    return lesson->topic == TOPIC_MAKING ? wg_trace_maze(&maze, &lesson->error)
                                         : wg_trace_solver(&maze, lesson->solver, &lesson->error);
}

void lesson_start(Lesson *lesson) {
    lesson_close(lesson);
    lesson->trace = record(lesson);
    transport_load(&lesson->transport, lesson->trace ? wg_trace_length(lesson->trace) : 0);
    if (lesson->trace) lesson->step = wg_trace_seek(lesson->trace, 0);
}

void lesson_close(Lesson *lesson) {
    wg_trace_free(lesson->trace);
    lesson->trace = NULL;
    lesson->step = NULL;
}

void lesson_next(Lesson *lesson) {
    Setup *setup = &lesson->setup;
    switch (lesson->topic) {
    case TOPIC_MAKING:
        setup->maze.algorithm = (setup->maze.algorithm + 1) % WG_ALGORITHM_COUNT;
        break;
    case TOPIC_SOLVING: lesson->solver = (lesson->solver + 1) % WG_SOLVER_COUNT; break;
    case TOPIC_FLOOR: setup->style = (setup->style + 1) % WG_STYLE_COUNT; break;
    }
    lesson_start(lesson);
}

bool lesson_follow(Lesson *lesson) {
    if (!lesson->step || lesson->step->index == lesson->transport.step) return false;
    lesson->step = wg_trace_seek(lesson->trace, lesson->transport.step);
    return true;
}

const WgInfo *lesson_info(const Lesson *lesson) {
    switch (lesson->topic) {
    case TOPIC_MAKING: return wg_algorithm_info(lesson->setup.maze.algorithm);
    case TOPIC_SOLVING: return wg_solver_info(lesson->solver);
    default: return wg_style_info(lesson->setup.style);
    }
}
