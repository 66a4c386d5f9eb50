/* The engine's own loop: how evenly it runs when idle, and how fast in the game's busiest fight. */
#include "bench.h"

#include "app/app.h"
#include "cli/play/program.h"
#include "fake_clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifdef HAVE_CALLGRIND
#include <valgrind/callgrind.h>
#endif

enum {
    PACED_FRAMES = 5 * WR_TICKS_PER_SECOND,
    LONGEST_RUN = 60 * 60 * WR_TICKS_PER_SECOND,
    MOST_COUNTED = 15 * WR_TICKS_PER_SECOND,
    LONGEST_FIGHT = 3 * 60 * WR_TICKS_PER_SECOND,
};

static double processor_ms(void) {
    struct timespec used;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    return used.tv_sec * 1e3 + used.tv_nsec / 1e6;
}

/* An empty scene in a tiny window, so that nearly all the processor time is the wait's. */
void bench_pacing(const Job *job) {
    (void)job;
    static const WrScene idle = {.name = "idle"};
    WrAppDesc desc = {.first_scene = &idle,
                      .width = 16,
                      .height = 16,
                      .renderer = WR_RENDERER_SOFTWARE,
                      .mute = true};
    while (sample_wanted()) {
        WrError error;
        WrApp *app = wr_app_open(&desc, &error);
        if (!app) fail(error.message);
        wr_app_frame(app);
        double start = now_ms(), used = processor_ms();
        for (int i = 0; i < PACED_FRAMES; i++) wr_app_frame(app);
        double length = now_ms() - start;
        sample_print("\"hz\": %f, \"percent\": %f", PACED_FRAMES * 1000 / length,
                     (processor_ms() - used) * 100 / length);
        wr_app_close(app, NULL);
    }
}

typedef struct {
    int seed, first_tick, ticks;
    int most_sprites;
} Fight;

static bool in_boss_fight(Game *game) {
    return game_outcome(game) == OUTCOME_PLAYING &&
           game_frame(game)->values[VALUE_BOSS_MAX_HEALTH] > 0;
}

/* Opens the game as `warren` would, with the autoplayer at the controls. */
static Program *program_new(int seed, char *last_option) {
    char seed_option[32];
    snprintf(seed_option, sizeof seed_option, "--seed=%d", seed);
    char *args[] = {"warren",    "--scene=dungeon", "--autoplay", "--mute",
                    seed_option, last_option,       NULL};
    Program *program = allocate(1, sizeof *program);
    int status;
    WrError error;
    if (!play_options_parse(WR_COUNT(args) - 1, args, &program->options, &status)) exit(status);
    if (!program_open(program, &error)) fail(error.message);
    return program;
}

static void program_free(Program *program) {
    WrError error;
    if (!program_close(program, &error)) fail(error.message);
    free(program);
}

/* Of the boss fights in the autoplayer's first `runs` runs, the one with the most sprites. */
static Fight busiest_fight(int runs) {
    Fight busiest = {0};
    for (int seed = 1; seed <= runs; seed++) {
        Program *program = program_new(seed, "--headless");
        Game *game = current_game(&program->shell.current);
        Fight fight = {0};
        while (game_ticks(game) < LONGEST_RUN && wr_app_frame(program->app)) {
            if (!in_boss_fight(game)) {
                fight = (Fight){seed, game_ticks(game)};
                continue;
            }
            fight.ticks++;
            fight.most_sprites = wr_max(fight.most_sprites, game_frame(game)->sprite_count);
            if (fight.most_sprites >= busiest.most_sprites) busiest = fight;
        }
        program_free(program);
    }
    if (busiest.ticks == 0) fail("the autoplayer met no boss");
    return busiest;
}

void bench_busiest_fight(const Job *job) {
    Fight fight = busiest_fight(job->size);
    printf("%d,%d %d", fight.seed, fight.first_tick, fight.most_sprites);
}

static int compare_times(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

/* The game at the start of the fight that bench_busiest_fight printed, in a window of the job's
 * height. Up to the last second before it the window counts as hidden, so that the game gets there
 * without drawing. */
static Program *reach_fight(const Job *job, uint64_t *milliseconds) {
    char *rest;
    int seed = (int)strtol(job->side, &rest, 10), first_tick = (int)strtol(rest + 1, NULL, 10);
    Program *program = program_new(seed, "--renderer=software");
    WrApp *app = program->app;
    Game *game = current_game(&program->shell.current);
    app->time = fake_clock(milliseconds);
    wr_app_set_scaling(app, WR_SCALING_FIT);
    SDL_SetWindowSize(app->window.handle, job->size > 720 ? 1920 : 1280, job->size);
    SDL_SetWindowPosition(app->window.handle, 0, 0);
    while (game_ticks(game) <= first_tick && wr_app_frame(app))
        app->window.unseen = game_ticks(game) < first_tick - WR_TICKS_PER_SECOND;
    if (!in_boss_fight(game)) fail("the fight did not come again");
    if (app->window.viewport.pixels.y != job->size) skip("the window cannot have that size");
    return program;
}

/* Whole frames, from the input to the present, with only the wait left out. */
static void measure_fight(const Job *job, double *times) {
    uint64_t milliseconds = 0;
    Program *program = reach_fight(job, &milliseconds);
    WrApp *app = program->app;
    Game *game = current_game(&program->shell.current);
    int frames = 0;
    while (frames < LONGEST_FIGHT && in_boss_fight(game)) {
        double start = now_ms();
        if (!wr_app_frame(app)) fail("the game ended early");
        times[frames++] = now_ms() - start;
    }
    qsort(times, (size_t)frames, sizeof *times, compare_times);
    sample_print("\"ms\": %f, \"median\": %f, \"frames\": %d", times[frames * 99 / 100],
                 times[frames / 2], frames);
    program_free(program);
}

void bench_boss(const Job *job) {
    double *times = allocate(LONGEST_FIGHT, sizeof *times);
    while (sample_wanted()) measure_fight(job, times);
    free(times);
}

/* For callgrind, which is started with --instr-atstart=no --collect-atstart=no. It is slow, so of a
 * long fight only the start is counted. Prints how many frames that was. */
void bench_boss_counted(const Job *job) {
#ifdef HAVE_CALLGRIND
    uint64_t milliseconds = 0;
    Program *program = reach_fight(job, &milliseconds);
    Game *game = current_game(&program->shell.current);
    int counted = 0;
    CALLGRIND_START_INSTRUMENTATION;
    CALLGRIND_TOGGLE_COLLECT;
    for (; counted < MOST_COUNTED && in_boss_fight(game); counted++)
        if (!wr_app_frame(program->app)) fail("the game ended early");
    CALLGRIND_TOGGLE_COLLECT;
    CALLGRIND_STOP_INSTRUMENTATION;
    printf("%d", counted);
    program_free(program);
#else
    (void)job;
    skip("valgrind's headers are not installed");
#endif
}
