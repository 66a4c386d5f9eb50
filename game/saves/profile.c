/* The profile's ledgers, and how a finished game changes them. */
#include "saves/profile.h"

#include "content/content.h"
#include "replay/replay.h"
#include "saves/daily.h"
#include "sim/maze/plan.h"
#include "sim/maze/score.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static int ledger_find(const Ledger *ledger, const char *name) {
    for (int i = 0; i < ledger->count; i++)
        if (strcmp(ledger->entries[i].name, name) == 0) return i;
    return -1;
}

int ledger_get(const Ledger *ledger, const char *name) {
    int index = ledger_find(ledger, name);
    return index < 0 ? 0 : ledger->entries[index].value;
}

/* A full ledger forgets its oldest entry. */
static void ledger_set(Ledger *ledger, const char *name, int value) {
    int index = ledger_find(ledger, name);
    if (index < 0 && ledger->count == LEDGER_ENTRIES) {
        ledger->count--;
        memmove(ledger->entries, ledger->entries + 1, ledger->count * sizeof *ledger->entries);
    }
    if (index < 0) index = ledger->count++;
    snprintf(ledger->entries[index].name, LEDGER_NAME, "%s", name);
    ledger->entries[index].value = value;
}

static void ledger_raise(Ledger *ledger, const char *name, int value) {
    if (value > ledger_get(ledger, name)) ledger_set(ledger, name, value);
}

static void ledger_stream(Ledger *ledger, WrStream *stream) {
    wr_stream_int(stream, &ledger->count, 0, LEDGER_ENTRIES);
    for (int i = 0; i < ledger->count; i++) {
        wr_stream_text(stream, ledger->entries[i].name, LEDGER_NAME);
        wr_stream_int(stream, &ledger->entries[i].value, 0, INT_MAX);
    }
}

void profile_stream(Profile *profile, WrStream *stream) {
    ledger_stream(&profile->totals, stream);
    ledger_stream(&profile->unlocks, stream);
    ledger_stream(&profile->best_ticks, stream);
    int kinds = wr_stream_value(stream, GAME_KINDS, 0, GAME_KINDS);
    for (int kind = 0; kind < kinds; kind++) wr_stream_u64(stream, &profile->ended[kind]);
    if (!wr_stream_since(stream, 2)) return;
    ledger_stream(&profile->met, stream);
    ledger_stream(&profile->wins, stream);
    ledger_stream(&profile->tiers, stream);
    ledger_stream(&profile->dailies, stream);
    ledger_stream(&profile->stars, stream);
}

Tally profile_totals(const Profile *profile) {
    Tally totals;
    for (int stat = 0; stat < STAT_COUNT; stat++)
        totals.counts[stat] = ledger_get(&profile->totals, stat_name(stat));
    return totals;
}

Unlocks profile_unlocks(const Profile *profile, const Content *content) {
    Unlocks unlocks = {0};
    for (int i = 0; i < profile->unlocks.count; i++)
        if (profile->unlocks.entries[i].value)
            unlocks_add(&unlocks, profile->unlocks.entries[i].name);
    Tally totals = profile_totals(profile);
    unlocks_earn(&unlocks, content, &totals);
    return unlocks;
}

/* Of all that a plain square maze does not have; of a level, which a mod may change, of all. */
static uint32_t shape_hash(const Setup *setup) {
    const WgMazeDesc *maze = &setup->maze;
    Setup shape = {.maze = {.grid = maze->grid, .weave = maze->weave, .pick = maze->pick},
                   .mask = setup->mask};
    WrStream hasher = wr_stream_hasher();
    if (setup->level.number > 0) shape = *setup;
    wr_stream_u64(&hasher, &shape.seed);
    maze_setup_stream(&shape, &hasher);
    return (uint32_t)hasher.hash;
}

MazeClass maze_class(const Setup *setup) {
    MazeOrder order;
    WgMazeDesc maze = wg_maze_with_defaults(*maze_order(&order, setup));
    MazeClass class;
    char shape[16] = "";
    if (!maze_is_tiled(setup) || (maze.algorithm == WG_GROWING_TREE && maze.pick != WG_PICK_RANDOM))
        snprintf(shape, sizeof shape, "-%08x", (unsigned)shape_hash(setup));
    if (setup->level.number > 0)
        snprintf(class.text, sizeof class.text, "level-%s%s", setup->level.name, shape);
    else
        snprintf(class.text, sizeof class.text, "%s-%dx%d-loops%d-%s%s%s",
                 wg_algorithm_info(maze.algorithm)->name, maze.width, maze.height, maze.braid,
                 ends_names()[maze.ends], setup->fog ? "-fog" : "", shape);
    return class;
}

int profile_best_ticks(const Profile *profile, const Setup *setup) {
    return ledger_get(&profile->best_ticks, maze_class(setup).text);
}

static void add_win(Profile *profile, const char *explorer, int tier) {
    ledger_set(&profile->wins, explorer,
               wr_min(ledger_get(&profile->wins, explorer), INT_MAX - 1) + 1);
    ledger_raise(&profile->tiers, explorer, wr_min(tier, INT_MAX - 1) + 1);
}

static void add_run(Profile *profile, const Content *content, Game *game, int marks) {
    for (int i = 0; game_met(game, i); i++) ledger_set(&profile->met, game_met(game, i)->name, 1);
    const Frame *frame = game_frame(game);
    bool won = game_outcome(game) == OUTCOME_WON;
    const FramePlayer *players = frame->players;
    for (int seat = 0; seat < frame->player_count && won && !(marks & MARK_PRACTICE); seat++)
        if (seat == 0 || strcmp(players[seat].character, players[0].character) != 0)
            add_win(profile, players[seat].character, game_setup(game)->tier);
    Date date;
    if (!marks && daily_date_of(content, game_setup(game), &date))
        ledger_raise(&profile->dailies, date.text, won ? DAILY_WON : frame->values[VALUE_DEPTH]);
}

/* A marked game still opens the next level, and earns stars. */
static void add_escape(Profile *profile, Game *game, int marks) {
    const Setup *setup = game_setup(game);
    const char *level = setup->level.name;
    int stars = maze_stars(game_frame(game), marks & MARK_SLOWED);
    if (setup->level.number > 0)
        ledger_set(&profile->stars, level, ledger_get(&profile->stars, level) | stars);
    int best = profile_best_ticks(profile, setup);
    if (!marks && setup->players <= 1 && (best == 0 || game_ticks(game) < best))
        ledger_set(&profile->best_ticks, maze_class(setup).text, game_ticks(game));
}

void profile_add(Profile *profile, const Content *content, Game *game, uint64_t id, int marks) {
    const Setup *setup = game_setup(game);
    profile->ended[setup->kind] = id;

    Tally totals = profile_totals(profile);
    Tally tally = game_tally(game);
    if (marks & MARK_PRACTICE) tally.counts[STAT_DEEPEST] = tally.counts[STAT_TIERS] = 0;
    tally_add(&totals, &tally);
    for (int stat = 0; stat < STAT_COUNT; stat++)
        ledger_set(&profile->totals, stat_name(stat), totals.counts[stat]);

    Unlocks unlocks = profile_unlocks(profile, content);
    for (int i = 0; i < content_count(content, ENTRY_MILESTONE); i++) {
        const Blurb *milestone = content_at(content, ENTRY_MILESTONE, i);
        if (unlocks_have(&unlocks, milestone->name))
            ledger_set(&profile->unlocks, milestone->name, 1);
    }

    if (setup->kind == GAME_DUNGEON)
        add_run(profile, content, game, marks);
    else if (game_outcome(game) == OUTCOME_WON)
        add_escape(profile, game, marks);
}
