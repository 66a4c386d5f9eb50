/* What the autoplayer's runs add up to. */
#ifndef TESTS_BALANCE_FIGURES_H
#define TESTS_BALANCE_FIGURES_H

#include "sim/dungeon/run.h"

enum { MINUTE = 60 * SECOND, MOST_NAMES = 80, MOST_ITEMS = 256 };

/* Which runs to play. */
typedef struct {
    const Content *content;
    Setup setup;        /* with the first seed */
    const Item *weapon; /* unless NULL, the only one that there is */
    int seeds;
    int minutes;    /* unless 0, where each run is cut short */
    bool unchecked; /* leaves out the invariants */
} Trial;

typedef struct {
    int64_t count, total;
} Mean;

typedef struct {
    const char *name;
    int deaths, wounds;
    Mean fight;
} Culprit;

typedef struct {
    int reached, deaths, wounds;
    Mean room, boss, items;
} FloorFigures;

typedef struct {
    int runs, wins, failures;
    int repeats; /* runs in which a layout came twice */
    int64_t ticks;
    Tally tally;
    Mean winning_run, items, kinds, keys, bombs, lamps; /* of a win */
    int most_kinds;
    int holders[MOST_ITEMS]; /* the wins that held each item */
    FloorFigures floors[LAST_DEPTH + 1];
    Culprit culprits[MOST_NAMES];
} Figures;

/* Tells of each stall and broken invariant on standard error. */
Figures figures_play(const Trial *trial);
void figures_print(Figures *figures);

double ratio(int64_t part, int64_t whole);
double mean_of(Mean mean, int unit);

/* targets.c: measures and prints each of the game's targets. False if one is missed. */
bool targets_measure(const Trial *trial);

#endif
