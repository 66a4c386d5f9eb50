/* The options that lead straight to a lesson, so that a teacher can link to one. */
#ifndef CLI_PLAY_LESSONS_H
#define CLI_PLAY_LESSONS_H

#include "cli/options.h"
#include "view/watch/lesson.h"

/* Each fills a Syllabus: with one solver, or with a list of algorithms or of solvers. */
OptionReader option_solver, option_compare;

/* `was` points to the flags `solver`, `compare` and `keys`. */
/* clang-format off */
#define LESSON_OPTIONS(syllabus, was)                                                              \
    {.help = "Lessons"},                                                                           \
    {"solver", "NAME", "watch breadth-first, a-star, wall-follower, dead-end-filling or "          \
     "tremaux solve the maze", option_solver, (syllabus), .given = &(was)->solver},                \
    {"compare", "LIST", "watch two to four algorithms, or solvers, side by side: prim,wilson",     \
     option_compare, (syllabus), .given = &(was)->compare},                                        \
    {"keys", "N", "keys and locks in order, on the minimap or a watched floor",                    \
     option_number, &(syllabus)->keys, .low = 0, .high = WG_MAX_KEYS, .given = &(was)->keys}
/* clang-format on */

#endif
