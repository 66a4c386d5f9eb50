/* Lets the autoplayer play many seeds in the shipped rooms, and prints how it went.
 *
 *     balance [--seeds N] [--first SEED] [--style NAME] [--character NAME] [--depth D]
 *             [--minutes M] [--unlocked] [--unchecked]
 *
 * It fails on a stall or a broken invariant. Without --style it plays both. --minutes cuts each run
 * short; --unlocked plays with every item; --unchecked leaves out the invariants, to show the
 * speed of the rules and the autoplayer alone. */
#include "content/room_files.h"
#include "invariants.h"
#include "sim/dungeon/world/terrain.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    MINUTE = 60 * SECOND,
    STALL_TICKS = 4 * MINUTE, /* in one room */
    LONGEST_RUN = 60 * MINUTE,
    MOST_NAMES = 32,
    QUICK_SEEDS = 3,
    QUICK_MINUTES = 6,
};

typedef struct {
    long seeds, first, depth, minutes;
    const char *style, *character;
    bool unlocked, unchecked;
} Options;

typedef struct {
    long count, total;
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
    long ticks;
    Mean winning_run;
    Tally tally;
    FloorFigures floors[LAST_DEPTH + 1];
    Culprit culprits[MOST_NAMES];
} Figures;

static void mean_add(Mean *mean, long value) {
    mean->count++;
    mean->total += value;
}

static double ratio(long part, long whole) {
    return whole > 0 ? (double)part / (double)whole : 0;
}

static double mean_of(Mean mean, int unit) {
    return ratio(mean.total, mean.count * unit);
}

static Culprit *culprit(Figures *figures, const char *name) {
    Culprit *entry = figures->culprits;
    while (entry < figures->culprits + MOST_NAMES - 1 && entry->name &&
           strcmp(entry->name, name) != 0)
        entry++;
    entry->name = name;
    return entry;
}

static void note_event(Figures *figures, const Run *run, const Event *event) {
    FloorFigures *floor = &figures->floors[run->depth];
    switch (event->kind) {
    case EVENT_FLOOR_ENTERED: floor->reached++; break;
    case EVENT_PLAYER_HURT:
        floor->wounds += event->amount;
        culprit(figures, event->name)->wounds += event->amount;
        break;
    case EVENT_ROOM_CLEARED:
        if (run_room_kind(run, run->room) != WG_ROOM_BOSS) mean_add(&floor->room, run->room_ticks);
        break;
    case EVENT_BOSS_APPEARED: mean_add(&floor->items, run->player.item_count); break;
    case EVENT_BOSS_DIED:
        mean_add(&floor->boss, run->room_ticks);
        mean_add(&culprit(figures, event->name)->fight, run->room_ticks);
        break;
    case EVENT_LOST:
        floor->deaths++;
        culprit(figures, event->name)->deaths++;
        break;
    case EVENT_WON:
        figures->wins++;
        mean_add(&figures->winning_run, run->ticks);
        break;
    default: break;
    }
}

static bool play_out(Run *run, const Options *options, Figures *figures, WrError *error) {
    Watch watch = {0};
    for (;;) {
        for (int i = 0; i < run->event_count; i++) note_event(figures, run, &run->events[i]);
        if (run->outcome != OUTCOME_PLAYING) return true;
        if (options->minutes > 0 && run->ticks >= options->minutes * MINUTE) return true;
        if (run->room_ticks > STALL_TICKS || run->ticks > LONGEST_RUN)
            return wr_fail(error, "the run has stalled");
        dungeon_rules.step(run, dungeon_rules.autoplay(run));
        if (!options->unchecked && !invariants_hold(run, &watch, error)) return false;
    }
}

static void play(const Setup *setup, const LayoutSet *layouts, const Options *options,
                 Figures *figures) {
    WrError error;
    Run *run = dungeon_rules.create(setup, with_rooms(layouts), &error);
    if (!run) {
        fprintf(stderr, "balance: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
    if (!play_out(run, options, figures, &error)) {
        fprintf(stderr, "%s seed %llu, tick %d, floor %d, room %s: %s\n",
                wg_style_info(setup->style)->name, (unsigned long long)setup->seed, run->ticks,
                run->depth, run_room(run)->layout.name, error.message);
        figures->failures++;
    }
    Tally tally = dungeon_rules.tally(run);
    tally_add(&figures->tally, &tally);
    figures->runs++;
    figures->ticks += run->ticks;
    dungeon_rules.destroy(run);
}

static void print_floors(const Figures *figures) {
    puts("| Floor | Runs | Deaths | Of those who came | Room, s | Boss, s | Wounds | Items |");
    puts("|---|---|---|---|---|---|---|---|");
    for (int depth = 1; depth <= LAST_DEPTH; depth++) {
        const FloorFigures *floor = &figures->floors[depth];
        printf("| %d | %d | %d | %.0f%% | %.1f | %.0f | %.1f | %.1f |\n", depth, floor->reached,
               floor->deaths, 100 * ratio(floor->deaths, floor->reached),
               mean_of(floor->room, SECOND), mean_of(floor->boss, SECOND),
               ratio(floor->wounds, floor->reached), mean_of(floor->items, 1));
    }
}

static int by_deaths(const void *left, const void *right) {
    const Culprit *a = left, *b = right;
    return a->deaths != b->deaths ? b->deaths - a->deaths : strcmp(a->name, b->name);
}

static void print_culprits(Figures *figures) {
    size_t count = 0;
    while (count < MOST_NAMES && figures->culprits[count].name) count++;
    qsort(figures->culprits, count, sizeof(Culprit), by_deaths);
    puts("\n| Cause | Deaths | Wounds a run | Fight, s |\n|---|---|---|---|");
    for (const Culprit *entry = figures->culprits; entry < figures->culprits + count; entry++) {
        printf("| %s | %d | %.1f |", entry->name, entry->deaths,
               ratio(entry->wounds, figures->runs));
        printf(entry->fight.count > 0 ? " %.0f |\n" : " |\n", mean_of(entry->fight, SECOND));
    }
}

static void print_figures(WgFloorStyle style, Figures *figures, double cpu_seconds) {
    printf("%s: %d runs, %d won (%.0f%%), %d stalled or broken. A win takes %.1f minutes. "
           "%.0f times real time.\n\n",
           wg_style_info(style)->name, figures->runs, figures->wins,
           100 * ratio(figures->wins, figures->runs), figures->failures,
           mean_of(figures->winning_run, MINUTE), ratio(figures->ticks, SECOND) / cpu_seconds);
    print_floors(figures);
    print_culprits(figures);
    printf("\nA run's mean:");
    for (int stat = STAT_DEEPEST + 1; stat < STAT_MAZES; stat++)
        printf(" %s %.1f", stat_name((Stat)stat),
               ratio(figures->tally.counts[stat], figures->runs));
    puts("\n");
    fflush(stdout);
}

static bool play_style(WgFloorStyle style, const LayoutSet *layouts, const Options *options) {
    Setup setup = setup_default(GAME_DUNGEON);
    setup.style = style;
    setup.depth = (int)options->depth;
    setup.unlocks = options->unlocked ? (Unlocks){.all = true} : (Unlocks){0};
    snprintf(setup.character, sizeof setup.character, "%s", options->character);

    Figures figures = {0};
    clock_t start = clock();
    for (long i = 0; i < options->seeds; i++) {
        setup.seed = (uint64_t)(options->first + i);
        play(&setup, layouts, options, &figures);
    }
    print_figures(style, &figures, (double)(clock() - start + 1) / CLOCKS_PER_SEC);
    return figures.failures == 0;
}

static bool parse_number(const char *text, long *number) {
    char *end;
    *number = strtol(text, &end, 10);
    return *text && !*end && *number >= 0 && *number <= INT32_MAX / MINUTE;
}

static bool parse_value(const char *name, const char *value, Options *options) {
    WgFloorStyle style;
    if (strcmp(name, "--seeds") == 0) return parse_number(value, &options->seeds);
    if (strcmp(name, "--first") == 0) return parse_number(value, &options->first);
    if (strcmp(name, "--depth") == 0) return parse_number(value, &options->depth);
    if (strcmp(name, "--minutes") == 0) return parse_number(value, &options->minutes);
    if (strcmp(name, "--style") == 0) return wg_style_find(options->style = value, &style);
    return strcmp(name, "--character") == 0 && character_find(options->character = value);
}

static bool parse(int count, char **words, Options *options) {
    for (int i = 1; i < count; i++) {
        if (strcmp(words[i], "--unlocked") == 0) {
            options->unlocked = true;
        } else if (strcmp(words[i], "--unchecked") == 0) {
            options->unchecked = true;
        } else if (i + 1 < count && parse_value(words[i], words[i + 1], options)) {
            i++;
        } else {
            fprintf(stderr, "balance: %s is unknown, or lacks a good value\n", words[i]);
            return false;
        }
    }
    return true;
}

int main(int count, char **words) {
    Options options = {.seeds = 100, .first = 1, .depth = 1, .character = characters[0].blurb.name};
    if (!parse(count, words, &options)) return 2;
    if (getenv("WARREN_QUICK")) {
        options.seeds = wr_min((int)options.seeds, QUICK_SEEDS);
        options.minutes = QUICK_MINUTES;
    }
    LayoutSet layouts;
    WrError error;
    if (!room_files_load(&(RoomFolders){.shipped = SHIPPED_ROOMS}, &layouts, &error)) {
        fprintf(stderr, "balance: %s\n", error.message);
        return EXIT_FAILURE;
    }
    bool sound = true;
    for (int style = 0; style < WG_STYLE_COUNT; style++)
        if (!options.style ||
            wg_name_matches(options.style, wg_style_info((WgFloorStyle)style)->name))
            sound &= play_style((WgFloorStyle)style, &layouts, &options);
    room_files_free(&layouts);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
