/* One thing to watch: a maze being made or solved, or a floor being laid out. */
#ifndef VIEW_WATCH_LESSON_H
#define VIEW_WATCH_LESSON_H

#include "sim/game.h"
#include "view/watch/transport.h"

#include <warren-gen/trace.h>

/* The most cells that can be told apart on the screen. This also bounds a trace's memory. */
enum { LESSON_MAX_WIDTH = 120, LESSON_MAX_HEIGHT = 80 };

typedef enum { TOPIC_MAKING, TOPIC_SOLVING, TOPIC_FLOOR } Topic;

/* Set the first three fields, and zero the rest. */
typedef struct {
    Topic topic;
    Setup setup; /* playing it gives the very maze or floor that is watched */
    WgSolver solver;

    bool shrunk;    /* the setup asked for a maze larger than the most that can be watched */
    WgTrace *trace; /* NULL when it could not be made; `error` says why */
    WrError error;
    const WgStep *step; /* the one on show */
    Transport transport;
} Lesson;

/* Records the trace, in place of any earlier one, and starts playing it. */
void lesson_start(Lesson *lesson);
void lesson_close(Lesson *lesson);

/* Starts the next algorithm, solver or style. */
void lesson_next(Lesson *lesson);

/* Brings `step` to where the transport is. Returns whether it moved. */
bool lesson_follow(Lesson *lesson);

/* Of the algorithm, solver or style. */
const WgInfo *lesson_info(const Lesson *lesson);

#endif
