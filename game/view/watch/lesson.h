/* What is watched: a maze being made or solved, by up to four at once, or a floor being laid out.
 */
#ifndef VIEW_WATCH_LESSON_H
#define VIEW_WATCH_LESSON_H

#include "sim/game.h"
#include "view/watch/transport.h"

#include <warren-gen/trace.h>

enum { MOST_TRACKS = 4 };

typedef enum { TOPIC_MAKING, TOPIC_SOLVING, TOPIC_FLOOR } Topic;

/* With a count below 2, the setup's own algorithm or style is watched, or the first solver here. */
typedef struct {
    Topic topic;
    int count;
    int choices[MOST_TRACKS]; /* algorithms or solvers */
    int keys;                 /* numbered ones, on a floor */
} Syllabus;

/* One algorithm, solver or style at work. */
typedef struct {
    int choice;
    WgTrace *trace; /* NULL when it could not be made; `error` says why */
    WrError error;
    const WgStep *step; /* the one on show */
    WgMazeStats stats;  /* of the finished maze */
    int32_t *distances; /* of its cells from the entrance, as wg_maze_distances gives them */
    int farthest;
} Track;

/* Set the first two fields, and zero the rest. */
typedef struct {
    Syllabus syllabus;
    Setup setup; /* playing it gives the very maze that the first track shows */

    bool shrunk; /* the setup asked for a maze larger than can be watched */
    int count;
    Track tracks[MOST_TRACKS];
    Transport transport;
} Lesson;

/* The most cells of a grid that can be told apart on the screen. This also bounds a trace's memory.
 */
WrPoint lesson_largest(WgGridKind grid);

/* The floor that a setup starts on, with enough rooms for so many keys. */
WgFloorDesc lesson_floor(const Setup *setup, int keys);

/* Records the traces, in place of any earlier ones, and starts playing them. */
void lesson_start(Lesson *lesson);
void lesson_close(Lesson *lesson);

/* Starts the next algorithm that suits the maze, or the next solver or style. */
void lesson_next(Lesson *lesson);

/* Brings each track's `step` to where the transport is. Returns whether any moved. */
bool lesson_follow(Lesson *lesson);

/* Of an algorithm, a solver or a style; NULL past the last. */
const WgInfo *topic_info(Topic topic, int choice);

static inline bool track_is_done(const Track *track) {
    return track->step && track->step->kind == WG_STEP_DONE;
}

#endif
