#include "figures.h"

#include "dungeon/invariants.h"
#include "sim/dungeon/actors/enemies.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STALL_TICKS = 4 * MINUTE /* in one room */, LONGEST_RUN = 60 * MINUTE };

static void mean_add(Mean *mean, int64_t value) {
    mean->count++;
    mean->total += value;
}

double ratio(int64_t part, int64_t whole) {
    return whole > 0 ? (double)part / (double)whole : 0;
}

double mean_of(Mean mean, int unit) {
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

static int count_items(const Run *run) {
    int count = 0;
    for (int i = 0; i < run->players[0].item_count; i++)
        count += run->players[0].items[i]->blurb.kind == ENTRY_ITEM;
    return count;
}

static void note_win(Figures *figures, const Run *run) {
    int kinds = 0;
    for (int i = 0; i < run->met_count; i++)
        kinds += run->met[i]->kind == ENTRY_ENEMY || run->met[i]->kind == ENTRY_BOSS;
    figures->wins++;
    figures->most_kinds = wr_max(figures->most_kinds, kinds);
    mean_add(&figures->winning_run, run->ticks);
    mean_add(&figures->items, count_items(run));
    mean_add(&figures->kinds, kinds);
    mean_add(&figures->keys, run->purse.keys);
    mean_add(&figures->bombs, run->purse.bombs);
    mean_add(&figures->lamps, run->tally.counts[STAT_LAMPS]);
    for (int i = 0; i < wr_min(content_count(run->content, ENTRY_ITEM), MOST_ITEMS); i++)
        figures->holders[i] +=
            gifts_hold(&run->players[0], content_at(run->content, ENTRY_ITEM, i));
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
        if (run_room_kind(run, run->room) != WG_ROOM_BOSS && !run->rooms[run->room].feature)
            mean_add(&floor->room, run->room_ticks);
        break;
    case EVENT_BOSS_APPEARED: mean_add(&floor->items, count_items(run)); break;
    case EVENT_BOSS_DIED:
        mean_add(&floor->boss, run->room_ticks);
        mean_add(&culprit(figures, event->name)->fight, run->room_ticks);
        break;
    case EVENT_LOST:
        floor->deaths++;
        culprit(figures, event->name)->deaths++;
        break;
    case EVENT_WON: note_win(figures, run); break;
    default: break;
    }
}

static bool play_out(Run *run, const Trial *trial, Figures *figures, WrError *error) {
    Watch watch = {.whole = true};
    for (;;) {
        for (int i = 0; i < run->event_count; i++) note_event(figures, run, &run->events[i]);
        if (run->outcome != OUTCOME_PLAYING) return true;
        if (trial->minutes > 0 && run->ticks >= trial->minutes * MINUTE) return true;
        if (run->room_ticks > STALL_TICKS || run->ticks > LONGEST_RUN) {
            const Enemy *enemy = run->enemies.items;
            return wr_fail(error, "the run has stalled, facing %s",
                           run->enemies.count > 0 ? enemy->kind->blurb.name : "nothing");
        }
        dungeon_rules.step(run, dungeon_rules.autoplay(run));
        if (!trial->unchecked && !invariants_hold(run, &watch, error)) return false;
    }
}

/* Of all that it dealt, whether entered or not. */
static bool repeats_a_layout(const Run *run) {
    for (int i = 0; i < LAST_DEPTH * MOST_ROOMS; i++) {
        const Layout *layout = run->dealt[i / MOST_ROOMS][i % MOST_ROOMS];
        for (int earlier = 0; layout && earlier < i; earlier++)
            if (run->dealt[earlier / MOST_ROOMS][earlier % MOST_ROOMS] == layout) return true;
    }
    return false;
}

static void play(const Trial *trial, Figures *figures) {
    const Setup *setup = &trial->setup;
    WrError error;
    Run *run = dungeon_rules.create(setup, trial->content, &error);
    if (!run) {
        fprintf(stderr, "balance: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
    FOR_PRESENT(player, run) {
        if (trial->weapon) gifts_take(run, player, trial->weapon);
    }
    if (!play_out(run, trial, figures, &error)) {
        fprintf(stderr, "%s seed %d, tier %d, %d playing, with the %s; tick %d, %s, room %s: %s\n",
                wg_style_info(setup->style)->name, (int)setup->seed, setup->tier, setup->players,
                run->players[0].weapon->blurb.name, run->ticks, run->floor->blurb.name,
                run_room(run)->layout.name, error.message);
        figures->failures++;
    }
    Tally tally = dungeon_rules.tally(run);
    tally_add(&figures->tally, &tally);
    figures->runs++;
    figures->repeats += repeats_a_layout(run);
    figures->ticks += run->ticks;
    dungeon_rules.destroy(run);
}

Figures figures_play(const Trial *trial) {
    Trial each = *trial;
    Content one_weapon = *trial->content;
    const Blurb *weapon = trial->weapon ? &trial->weapon->blurb : NULL;
    if (weapon) one_weapon.lists[ENTRY_WEAPON] = (struct EntryList){1, &weapon};
    each.content = &one_weapon;
    Figures figures = {0};
    for (int i = 0; i < trial->seeds; i++, each.setup.seed++) play(&each, &figures);
    return figures;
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

void figures_print(Figures *figures) {
    printf(
        "%d runs, %d won (%.0f%%), %d stalled or broken. A win takes %.1f minutes, and ends with "
        "%.1f items, %.1f keys, %.1f bombs and %.1f lamps lit.\n\n",
        figures->runs, figures->wins, 100 * ratio(figures->wins, figures->runs), figures->failures,
        mean_of(figures->winning_run, MINUTE), mean_of(figures->items, 1),
        mean_of(figures->keys, 1), mean_of(figures->bombs, 1), mean_of(figures->lamps, 1));
    if (figures->repeats > 0) printf("In %d runs, a layout came twice.\n\n", figures->repeats);
    print_floors(figures);
    print_culprits(figures);
    printf("\nA run's mean:");
    for (int stat = STAT_KILLS; stat < STAT_TIERS; stat++)
        if (stat != STAT_MAZES)
            printf(" %s %.1f", stat_name((Stat)stat),
                   ratio(figures->tally.counts[stat], figures->runs));
    puts("\n");
}
