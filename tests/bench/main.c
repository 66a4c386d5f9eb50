/* warren-bench: one contender of the benchmark. tools/bench runs it. */
#include "bench.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const struct {
    const char *name;
    Work *run;
} works[] = {
    {"pool-pass", bench_pool_pass},
    {"pool-lookup", bench_pool_lookup},
    {"maze", bench_maze},
    {"maze-farthest", bench_maze_farthest},
    {"maze-hex", bench_maze_hex},
    {"maze-classic", bench_maze_classic},
    {"floor", bench_floor},
    {"path-maze", bench_path_maze},
    {"path-cave", bench_path_cave},
    {"route", bench_route},
    {"pairs", bench_pairs},
    {"sight", bench_sight},
    {"tiles-software", bench_tiles_software},
    {"tiles-opengl", bench_tiles_opengl},
    {"tiles-window", bench_tiles_window},
    {"tiles-tiled", bench_tiles_tiled},
    {"sprites", bench_sprites},
    {"particles", bench_particles},
    {"gl-name", bench_gl_name},
    {"pacing", bench_pacing},
    {"busiest-fight", bench_busiest_fight},
    {"boss", bench_boss},
    {"boss-counted", bench_boss_counted},
};

bool job_is(const Job *job, const char *side) {
    return strcmp(job->side, side) == 0;
}

bool sample_wanted(void) {
    return getchar() == '\n';
}

void sample_print(const char *members, ...) {
    va_list args;
    va_start(args, members);
    printf("{");
    vprintf(members, args);
    printf("}\n");
    va_end(args);
    fflush(stdout);
}

void sample_done(double milliseconds, double megabytes) {
    sample_print("\"ms\": %g, \"mb\": %g", milliseconds, megabytes);
}

double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

void skip(const char *reason) {
    printf("skip %s\n", reason);
    exit(EXIT_SUCCESS);
}

void fail(const char *reason) {
    fprintf(stderr, "warren-bench: %s\n", reason);
    exit(EXIT_FAILURE);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) fail("out of memory");
    return memory;
}

WrGrid grid_new(int side) {
    return (WrGrid){side, side, allocate((size_t)side * side, 1)};
}

int main(int argc, char **argv) {
    for (int i = 0; argc >= 3 && i < WR_COUNT(works); i++) {
        if (strcmp(argv[1], works[i].name) != 0) continue;
        works[i].run(&(Job){argv[2], argc > 3 ? (int)strtol(argv[3], NULL, 10) : 0});
        return EXIT_SUCCESS;
    }
    fprintf(stderr, "usage: warren-bench WORK SIDE [SIZE]; tools/bench runs the benchmark\n");
    return 2;
}
