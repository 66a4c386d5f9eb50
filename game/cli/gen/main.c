/* warren-gen: makes mazes and floors, and writes them in one of several formats. */
#include "cli/gen/formats.h"

#include <warren/system.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static MazeWriter *const maze_writers[FORMAT_COUNT] = {
    [FORMAT_TEXT] = maze_write_text, [FORMAT_JSON] = maze_write_json, [FORMAT_PNG] = maze_write_png,
    [FORMAT_SVG] = maze_write_svg,   [FORMAT_TMX] = maze_write_tmx,
};

static MazeWriter *const shaped_writers[FORMAT_COUNT] = {
    [FORMAT_TEXT] = maze_write_text, [FORMAT_JSON] = shaped_write_json,
    [FORMAT_PNG] = shaped_write_png, [FORMAT_SVG] = shaped_write_svg,
    [FORMAT_TMX] = maze_write_tmx,
};

static FloorWriter *const floor_writers[FORMAT_COUNT] = {
    [FORMAT_TEXT] = floor_write_text,
    [FORMAT_JSON] = floor_write_json,
    [FORMAT_PNG] = floor_write_png,
    [FORMAT_SVG] = floor_write_svg,
};

typedef struct {
    Request request;
    Output output;
    Progress progress;
    Totals totals[WG_ALGORITHM_COUNT]; /* the first alone, without --algo all */
    WrError error;
} Job;

/* Results that go to the terminal must not land on the progress line. */
static void make_way(Job *job) {
    if (!job->output.progress && job->request.format != FORMAT_STATS) progress_hide(&job->progress);
}

static bool make_maze(Job *job, const WgMazeDesc *desc, Totals *totals) {
    const Request *request = &job->request;
    WgProgress *report = job->progress.wanted ? progress_show : NULL;
    WgMaze *maze = wg_maze_new_reporting(desc, report, &job->progress, &job->error);
    if (!maze) return false;

    MazeWriter *write = (request->shaped ? shaped_writers : maze_writers)[request->format];
    bool solve = request->solve || write == shaped_write_json, done;
    if (!write || solve) progress_announce(&job->progress, "solving");
    if (!write) {
        done = totals_add_maze(totals, maze, &job->error);
    } else {
        Puzzle puzzle;
        done = puzzle_open(&puzzle, maze, solve, &job->error);
        make_way(job);
        done = done && write(&job->output, &puzzle, &job->error);
        puzzle_close(&puzzle);
    }
    wg_maze_free(maze);
    return done;
}

/* With --algo all, one by each algorithm that can. */
static bool make_mazes(Job *job, uint64_t seed) {
    WgMazeDesc desc = job->request.maze;
    desc.seed = seed;
    if (!job->request.all) return make_maze(job, &desc, job->totals);
    for (desc.algorithm = 0; desc.algorithm < WG_ALGORITHM_COUNT; desc.algorithm++) {
        if (!wg_maze_check(&desc, NULL)) continue;
        if (!make_maze(job, &desc, &job->totals[desc.algorithm])) return false;
    }
    return true;
}

static void name_those_left_out(const Job *job) {
    WgMazeDesc desc = job->request.maze;
    for (desc.algorithm = 0; desc.algorithm < WG_ALGORITHM_COUNT; desc.algorithm++) {
        WrError why;
        if (job->totals[desc.algorithm].cells > 0 || wg_maze_check(&desc, &why)) continue;
        fprintf(stderr, "left out: %.*s\n", (int)strcspn(why.message, ";"), why.message);
    }
}

static bool make_floor(Job *job, uint64_t seed) {
    WgFloorDesc desc = job->request.floor;
    desc.seed = seed;
    WgFloor *floor = wg_floor_new(&desc, &job->error);
    if (!floor) return false;

    bool done = true;
    make_way(job);
    if (job->request.format == FORMAT_STATS) {
        totals_add_floor(job->totals, floor);
    } else {
        done = floor_writers[job->request.format](&job->output, floor, &job->error);
    }
    wg_floor_free(floor);
    return done;
}

/* Those from `first` up to `end`. */
static bool write_results(Job *job, int first, int end) {
    const Request *request = &job->request;
    Output *output = &job->output;
    bool made = true;
    for (int i = first; made && i < end && output_going(output, 1, 1); i++) {
        job->progress.index = i;
        if (output->progress || request->format == FORMAT_STATS) {
            progress_show(&job->progress, NULL, 0);
        }
        if (i > first && request->format == FORMAT_TEXT) fputc('\n', output->file);
        uint64_t seed = request->seed + (uint64_t)i;
        made = request->subject == SUBJECT_MAZE ? make_mazes(job, seed) : make_floor(job, seed);
    }
    if (made && request->format == FORMAT_STATS) {
        progress_hide(&job->progress);
        (request->all ? totals_write_table : totals_write)(output, job->totals, request);
        if (request->all) name_those_left_out(job);
    }
    return made;
}

static bool write_file(Job *job, const char *path, int first, int end) {
    Output *output = &job->output;
    if (!output_open(output, path, &job->progress, &job->error)) return false;
    bool made = job->request.subject == SUBJECT_SHEET
                    ? sheet_write(output, &job->request, &job->error)
                    : write_results(job, first, end);
    return output_close(output, made, made ? &job->error : NULL) && made;
}

/* maze.png becomes maze-01.png, maze-02.png and so on, with as many digits as the count has. */
static bool write_numbered_files(Job *job) {
    const char *path = job->request.path, *ending = path_ending(path);
    size_t size = strlen(path) + sizeof "-2147483647";
    char *numbered = malloc(size);
    if (!numbered) return wr_fail(&job->error, "there is not enough memory");

    int digits = snprintf(NULL, 0, "%d", job->request.count);
    bool written = true;
    for (int i = 0; written && i < job->request.count; i++) {
        snprintf(numbered, size, "%.*s-%0*d%s", (int)(ending - path), path, digits, i + 1, ending);
        written = write_file(job, numbered, i, i + 1);
    }
    free(numbered);
    return written;
}

static int run(Job *job) {
    const Request *request = &job->request;
    job->progress = progress_begin(request->subject == SUBJECT_SHEET ? 1 : request->count);
    bool numbered = request->count > 1 && format_is_picture(request->format);
    bool written =
        numbered ? write_numbered_files(job) : write_file(job, request->path, 0, request->count);
    progress_hide(&job->progress);
    bool had_enough = job->output.failure == EPIPE; /* the reader of a pipe */
    if (written || had_enough) return EXIT_SUCCESS;
    fprintf(stderr, PROGRAM ": %s\n", job->error.message);
    return EXIT_FAILURE;
}

int main(int argc, char **argv) {
    wr_console_start();
    Job job = {0};
    int status;
    if (request_parse(argc, argv, &job.request, &status)) status = run(&job);
    free(job.request.mask);
    return status;
}
