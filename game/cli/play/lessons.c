#include "cli/play/lessons.h"

#include <stdio.h>
#include <string.h>

static bool read_name(Topic topic, const char *text, int *choice, WrError *error) {
    const char *names[WG_ALGORITHM_COUNT + WG_SOLVER_COUNT + 1] = {NULL};
    for (int i = 0; topic_info(topic, i); i++) names[i] = topic_info(topic, i)->name;
    return option_choice(&(Option){.field = choice, .choices = names}, text, error);
}

bool option_solver(const Option *option, const char *text, WrError *error) {
    Syllabus *syllabus = option->field;
    syllabus->topic = TOPIC_SOLVING;
    syllabus->count = 1;
    return read_name(TOPIC_SOLVING, text, &syllabus->choices[0], error);
}

/* The first name says which of the two the list is of. */
bool option_compare(const Option *option, const char *text, WrError *error) {
    Syllabus *syllabus = option->field;
    syllabus->count = 0;
    for (const char *rest = text; rest && syllabus->count < MOST_TRACKS;) {
        char name[128];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(rest, ","), rest);
        int *choice = &syllabus->choices[syllabus->count];
        if (syllabus->count++ == 0)
            syllabus->topic =
                read_name(TOPIC_SOLVING, name, choice, NULL) ? TOPIC_SOLVING : TOPIC_MAKING;
        if (!read_name(syllabus->topic, name, choice, error)) return false;
        rest = strchr(rest, ',');
        if (!rest && syllabus->count > 1) return true;
        if (rest) rest++;
    }
    return wr_fail(error,
                   "give two to four algorithms, or as many solvers, with commas between them");
}
