/* Where the results go, and the line that shows progress.
 *
 * Writers use stdio on `file` without checking each call. They ask output_going now and then, so as
 * to stop early, and output_close has the last word. */
#ifndef CLI_GEN_OUTPUT_H
#define CLI_GEN_OUTPUT_H

#include <warren/file.h>

#include <stdio.h>

typedef struct {
    bool wanted; /* standard error is a terminal */
    bool showing;
    bool measuring;   /* it shows a stage's percentage */
    uint64_t due;     /* when the line may next be drawn, in milliseconds */
    int index, count; /* of the result being made */
} Progress;

Progress progress_begin(int count);

/* A WgProgress. It shows nothing in a job's first half second. `stage` may be NULL. */
void progress_show(void *progress, const char *stage, int percent);

/* The same for a stage that cannot tell how far along it is. */
void progress_announce(Progress *progress, const char *stage);
void progress_hide(Progress *progress);

typedef struct {
    FILE *file;
    WrOutput *named;    /* what `file` belongs to, if there is a path */
    const char *path;   /* NULL for standard output */
    Progress *progress; /* NULL if it would get in the way */
    int failure;        /* the errno of the first write that failed */
} Output;

bool output_open(Output *output, const char *path, Progress *progress, WrError *error);

/* Reports that `done` of the `total` parts of a result are written. False once a write has failed.
 */
bool output_going(Output *output, int done, int total);

/* False if anything was not written. `failure` then tells a closed pipe from the rest. What is not
 * `whole` leaves the file as it was. */
bool output_close(Output *output, bool whole, WrError *error);

/* The part of a path after the last slash, and the part of that from the last dot ("" if none). */
const char *path_name(const char *path);
const char *path_ending(const char *path);

#endif
