/* Checked writing, and progress on a terminal. */
#include "cli/gen/output.h"

#include <warren/system.h>

#include <errno.h>
#include <string.h>

enum { QUIET_MILLISECONDS = 500, REDRAW_MILLISECONDS = 100, LINE_WIDTH = 60, UNKNOWN = -1 };

Progress progress_begin(int count) {
    return (Progress){
        .wanted = wr_is_terminal(stderr),
        .due = wr_milliseconds() + QUIET_MILLISECONDS,
        .count = count,
    };
}

static bool is_due(const Progress *line) {
    return line && line->wanted && wr_milliseconds() >= line->due;
}

static void draw(Progress *line, const char *stage, int percent) {
    line->due = wr_milliseconds() + REDRAW_MILLISECONDS;
    line->showing = true;
    line->measuring = stage && percent != UNKNOWN;

    fputc('\r', stderr);
    int width = 0;
    if (line->count > 1) {
        int overall = (int)(100 * (int64_t)line->index / line->count);
        width += fprintf(stderr, "%d of %d (%d%%)  ", line->index + 1, line->count, overall);
    }
    if (line->measuring) {
        width += fprintf(stderr, "%s: %d%%", stage, percent);
    } else if (stage) {
        width += fprintf(stderr, "%s...", stage);
    }
    fprintf(stderr, "%*s", wr_max(0, LINE_WIDTH - width), "");
}

void progress_show(void *progress, const char *stage, int percent) {
    if (is_due(progress)) draw(progress, stage, percent);
}

/* No later call comes from this stage, so the percentage of the one before must go at once. */
void progress_announce(Progress *progress, const char *stage) {
    if (progress->measuring || is_due(progress)) draw(progress, stage, UNKNOWN);
}

void progress_hide(Progress *progress) {
    if (progress->showing) fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    progress->showing = progress->measuring = false;
}

static bool cannot_write(const Output *output, WrError *error) {
    return wr_fail(error, "cannot write %s: %s", output->path ? output->path : "to standard output",
                   strerror(output->failure));
}

bool output_open(Output *output, const char *path, Progress *progress, WrError *error) {
    *output = (Output){.named = path ? wr_output_open(path, error) : NULL, .path = path};
    if (path && !output->named) return false;
    output->file = path ? wr_output_stream(output->named) : stdout;
    if (!wr_is_terminal(output->file)) output->progress = progress;
    return true;
}

bool output_going(Output *output, int done, int total) {
    if (!output->failure && ferror(output->file)) output->failure = errno ? errno : EIO;
    if (done < total)
        progress_show(output->progress, "writing", (int)(100 * (int64_t)done / total));
    return !output->failure;
}

bool output_close(Output *output, bool whole, WrError *error) {
    output_going(output, 1, 1);
    bool closed =
        output->named ? wr_output_close(output->named, whole, NULL) : fclose(output->file) == 0;
    if (!closed && !output->failure) output->failure = errno;
    return !output->failure || cannot_write(output, error);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_ending(const char *path) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot ? dot : name + strlen(name);
}
