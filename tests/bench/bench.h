/* The contenders that are written in C. run.py says how a contender is driven. Each has this shape:
 *
 *     set up;
 *     while (sample_wanted()) { do the work once; sample_done(milliseconds, megabytes); }
 *     write the answer to standard output; */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <warren/grid.h>

/* From the command line: warren-bench WORK SIDE [SIZE]. */
typedef struct {
    const char *side; /* whose code does the work, or which variant of ours */
    int size;
} Job;

bool job_is(const Job *job, const char *side);

/* Waits for the driver. False when it wants the answer. */
bool sample_wanted(void);
void sample_done(double milliseconds, double megabytes);

/* For a sample with other figures: `members` formats the inside of a JSON object. */
void sample_print(const char *members, ...) WR_PRINTF(1, 2);

double now_ms(void);

/* The driver reports the row as skipped, with this reason. */
_Noreturn void skip(const char *reason);
_Noreturn void fail(const char *reason);

/* Zeroed memory, or else the program fails. */
void *allocate(size_t count, size_t size);

/* The most that our own code has had allocated at once, since the call before. */
double heap_peak_megabytes(void);

/* Lehmer's generator, which Lua's doubles can follow exactly. `state` starts above zero. */
static inline int lehmer(uint32_t *state, int bound) {
    *state = (uint32_t)((uint64_t)*state * 48271 % 2147483647);
    return (int)(*state % (uint32_t)bound);
}

enum { WALL = 1 };

WrGrid grid_new(int side);

typedef void Work(const Job *job);
Work bench_pool_pass, bench_pool_lookup;
Work bench_maze, bench_maze_farthest, bench_maze_hex, bench_maze_classic, bench_floor;
Work bench_path_maze, bench_path_cave, bench_route, bench_sight, bench_pairs;
Work bench_tiles_software, bench_tiles_opengl, bench_tiles_window, bench_sprites, bench_gl_name;
Work bench_tiles_tiled, bench_particles;
Work bench_pacing, bench_busiest_fight, bench_boss, bench_boss_counted;

#endif
