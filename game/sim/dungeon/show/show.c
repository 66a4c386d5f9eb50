/* All of a frame but its sprites. */
#include "sim/dungeon/show/show.h"

#include "sim/chart.h"
#include "sim/dungeon/actors/deeds.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/loot/pickups.h"
#include "sim/dungeon/run.h"
#include "sim/dungeon/world/travel.h"

#include <string.h>

_Static_assert((int)MOST_PLAYERS == FRAME_PLAYERS, "a frame shows every seat");

static void show_chart(const Run *run, Chart *chart) {
    chart_of_floor(run->plan.floor, chart);
    for (int i = 0; i < chart->room_count; i++) {
        chart->rooms[i].known = (int)travel_known(run, i);
        if (chart->rooms[i].known != KNOWN_NOT)
            chart->rooms[i].feature = (int)run->rooms[i].feature;
    }
    for (int i = 0; i < chart->door_count; i++)
        chart->doors[i].tile = ROOM_TILE_NUMBERS.doors[run->doors[i]];
    const Pickup *pickups = run->pickups.items;
    for (int i = 0; i < run->pickups.count; i++)
        chart->rooms[pickups[i].room].loot += pickups[i].kind < PICKUP_OPEN_CHEST;
}

static void show_player(const Run *run, const Player *player, Frame *frame) {
    const Stats *stats = &player->stats;
    bool can_hop = player->hop == 0 && !(stats->perks & PERK_NO_HOP);
    int first_item = frame->item_count;
    for (int i = 0; i < player->item_count && frame->item_count < FRAME_ITEMS; i++)
        if (player->items[i]->blurb.kind != ENTRY_PAIR)
            frame->items[frame->item_count++] = player->items[i]->blurb.name;
    frame->players[frame->player_count++] = (FramePlayer){
        .character = player->character->blurb.name,
        .weapon = player->weapon->blurb.name,
        .tool = player->tool ? player->tool->blurb.name : NULL,
        .health = player->health,
        .max_health = player->max_health,
        .shield = player->shield,
        .item_count = frame->item_count - first_item,
        .tool_cost = deeds_tool_cost(run, player),
        .charge = player->charge * 100 / SHOT_RELOAD,
        .hop = can_hop ? (HOP_WAIT - player->hop_wait) * 100 / HOP_WAIT : 0,
        .damage = stats->damage * 100 / SHOT_DAMAGE,
        .rate = stats->rate,
        .speed = (stats->speed * 100 + WALK_SPEED / 2) / WALK_SPEED,
    };
}

static WrFix light_of(const Run *run, const Enemy *boss) {
    WrFix light = 0;
    FOR_PRESENT(player, run) light = wr_max(light, player->stats.light);
    int full = party_lantern(run), gloom = boss ? boss->kind->gloom * (1 + boss->enraged) : 0;
    int fed = DRY_LIGHT_PERCENT + (100 - DRY_LIGHT_PERCENT) * wr_min(run->purse.oil, full) / full;
    return percent_of(light, wr_min(fed, 100 - gloom));
}

static void show_values(const Run *run, Frame *frame) {
    const Enemy *boss = enemies_boss(run);
    const int values[VALUE_COUNT] = {
        [VALUE_OUTCOME] = (int)run->outcome,
        [VALUE_DEPTH] = run->depth,
        [VALUE_ROOM] = run->room,
        [VALUE_SLIDE] = run->slide,
        [VALUE_SLIDE_FACING] = run->slide_facing,
        [VALUE_HEALTH] = run->players[0].health,
        [VALUE_MAX_HEALTH] = run->players[0].max_health,
        [VALUE_COINS] = run->purse.coins,
        [VALUE_KEYS] = run->purse.keys,
        [VALUE_BOMBS] = run->purse.bombs,
        [VALUE_BOSS_HEALTH] = boss ? boss->health : 0,
        [VALUE_BOSS_MAX_HEALTH] = boss ? boss->max_health : 0,
        [VALUE_KILLS] = run->tally.counts[STAT_KILLS],
        [VALUE_ROOMS_CLEARED] = run->tally.counts[STAT_ROOMS],
        [VALUE_LIGHT] = frame_units(light_of(run, boss)),
        [VALUE_OIL] = wr_min(run->purse.oil, party_lantern(run)),
        [VALUE_MAX_OIL] = party_lantern(run),
        [VALUE_LAMPS] = run->tally.counts[STAT_LAMPS],
        [VALUE_TIER] = run->setup.tier,
        [VALUE_WAVE] = run->wave,
        [VALUE_WAVES] = run->wave > 0 ? WAVES : 0,
    };
    memcpy(frame->values, values, sizeof values);
    memset((void *)frame->labels, 0, sizeof frame->labels);
    frame->labels[LABEL_BOSS] = boss ? boss->kind->blurb.name : NULL;
    frame->labels[LABEL_CAUSE] = run->cause;
    frame->labels[LABEL_FLOOR] = run->floor->blurb.name;
}

void run_show(const Run *run, Frame *frame) {
    const Layout *layout = &run_room(run)->layout;
    frame->width = layout->width;
    frame->height = layout->height;
    frame->tiles = layout->tiles;
    frame->event_count = run->event_count;
    memcpy(frame->events, run->events, (size_t)run->event_count * sizeof run->events[0]);

    frame->item_count = frame->player_count = 0;
    FOR_PRESENT(player, run) show_player(run, player, frame);
    show_values(run, frame);
    show_sprites(run, frame);
    show_chart(run, &frame->chart);
}
