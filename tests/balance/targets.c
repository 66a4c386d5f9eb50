/* What makes one run differ from the next, each measured against its target. */
#include "figures.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct {
    const Trial *trial;
    int runs, failures;
    bool all_met;
} Table;

static Figures play(Table *table, const Trial *trial) {
    Figures figures = figures_play(trial);
    table->runs += figures.runs;
    table->failures += figures.failures;
    return figures;
}

WR_PRINTF(5, 6)
static void row(Table *table, const char *what, const char *target, bool met, const char *format,
                ...) {
    va_list args;
    va_start(args, format);
    printf("| %s | ", what);
    vprintf(format, args);
    printf(" | %s%s |\n", target, met ? "" : ": MISSED");
    va_end(args);
    fflush(stdout);
    table->all_met &= met;
}

static double win_rate(const Figures *figures) {
    return 100 * ratio(figures->wins, figures->runs);
}

/* The items that two wins have in common, over every pair of wins, against those that one holds. */
static double shared_percent(const Figures *figures) {
    int64_t common = 0;
    for (int i = 0; i < MOST_ITEMS; i++)
        common += (int64_t)figures->holders[i] * (figures->holders[i] - 1);
    return 100 * ratio(common, figures->items.total * (figures->wins - 1));
}

static void measure_wins(Table *table, const Figures *alone) {
    const Content *content = table->trial->content;
    int kinds = content_count(content, ENTRY_ENEMY) + content_count(content, ENTRY_BOSS);
    double shared = shared_percent(alone), items = mean_of(alone->items, 1);
    double keys = mean_of(alone->keys, 1), bombs = mean_of(alone->bombs, 1);
    row(table, "Items that two wins share", "at most 35%", shared <= 35, "%.0f%%", shared);
    row(table, "Items held at a win", "9 to 13", items >= 9 && items <= 13, "%.1f", items);
    row(table, "Kinds of enemy and boss that a win meets", "at most 70%",
        100 * alone->most_kinds <= 70 * kinds, "%.0f%%, and %.0f%% at most",
        100 * mean_of(alone->kinds, kinds), 100 * ratio(alone->most_kinds, kinds));
    row(table, "Runs with a layout twice", "0", alone->repeats == 0, "%d", alone->repeats);
    row(table, "Keys / bombs left at a win", "at most 2 / 4", keys <= 2 && bombs <= 4,
        "%.1f / %.1f", keys, bombs);
}

/* Each player starts afresh, and plays five runs with what the ones before have unlocked. */
static void measure_unlocks(Table *table) {
    enum { RUNS = 5 };
    Trial trial = *table->trial;
    int milestones = content_count(trial.content, ENTRY_MILESTONE), most = 0;
    Mean earned = {wr_max(trial.seeds / RUNS, 1)};
    trial.seeds = 1;
    for (int player = 0; player < earned.count; player++) {
        Tally totals = {0};
        trial.setup.unlocks = (Unlocks){0};
        for (int run = 0; run < RUNS; run++, trial.setup.seed++) {
            Figures figures = play(table, &trial);
            tally_add(&totals, &figures.tally);
            unlocks_earn(&trial.setup.unlocks, trial.content, &totals);
        }
        earned.total += trial.setup.unlocks.count;
        most = wr_max(most, trial.setup.unlocks.count);
    }
    row(table, "Unlocks earned after five runs", "at most half, of 30 or more",
        2 * most <= milestones && milestones >= 30, "%.1f of %d, and %d at most",
        mean_of(earned, 1), milestones, most);
}

static void measure_party(Table *table, const Figures *alone) {
    Trial trial = *table->trial;
    trial.setup.players = 2;
    Figures two = play(table, &trial);
    double rates[] = {win_rate(alone), win_rate(&two)};
    row(table, "Wins at tier 0, alone / as two", "30 to 60%",
        rates[0] >= 30 && rates[0] <= 60 && rates[1] >= 30 && rates[1] <= 60, "%.0f%% / %.0f%%",
        rates[0], rates[1]);
}

static void measure_tiers(Table *table, const Figures *alone) {
    Trial trial = *table->trial;
    char text[512] = "";
    int before = alone->wins, length = 0;
    bool falling = true;
    while (trial.setup.tier++ < content_count(trial.content, ENTRY_TIER) && length < 500) {
        Figures figures = play(table, &trial);
        length += snprintf(text + length, sizeof text - (size_t)length, "%s%.1f",
                           length ? ", " : "", win_rate(&figures));
        falling &= figures.wins < before;
        before = figures.wins;
    }
    row(table, "Wins at each tier from 1, %", "falling", falling, "%s", text);
}

static void measure_weapons(Table *table) {
    Trial trial = *table->trial;
    char text[512] = "";
    int least = trial.seeds, most = 0, length = 0;
    for (int i = 0; i < content_count(trial.content, ENTRY_WEAPON) && length < 450; i++) {
        trial.weapon = content_at(trial.content, ENTRY_WEAPON, i);
        Figures figures = play(table, &trial);
        length += snprintf(text + length, sizeof text - (size_t)length, "%s%s %.0f%%",
                           i ? ", " : "", trial.weapon->blurb.name, win_rate(&figures));
        least = wr_min(least, figures.wins);
        most = wr_max(most, figures.wins);
    }
    row(table, "Wins with one weapon throughout", "none twice another", most < 2 * least, "%s",
        text);
}

bool targets_measure(const Trial *trial) {
    Table table = {trial, .all_met = true};
    printf("| Over %d seeds | Measured | Target |\n|---|---|---|\n", trial->seeds);
    Figures alone = play(&table, trial);
    measure_wins(&table, &alone);
    measure_unlocks(&table);
    measure_party(&table, &alone);
    measure_tiers(&table, &alone);
    measure_weapons(&table);
    row(&table, trial->unchecked ? "Runs that stall" : "Runs that stall or break an invariant", "0",
        table.failures == 0, "%d of %d", table.failures, table.runs);
    return table.all_met;
}
