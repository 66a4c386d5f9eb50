/* The options that lead straight to a lesson, so that a teacher can link to one. */
#ifndef CLI_PLAY_LESSONS_H
#define CLI_PLAY_LESSONS_H

#include "cli/options.h"
#include "view/watch/lesson.h"

/* Each fills a Syllabus: with one solver, or with a list of algorithms or of solvers. */
OptionReader option_solver, option_compare;

#endif
