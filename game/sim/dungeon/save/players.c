/* The players, and what they share. */
#include "sim/dungeon/save/archive.h"

static void stream_command(WrStream *stream, Command *command) {
    int8_t *axes[] = {&command->move_x, &command->move_y, &command->aim_x, &command->aim_y};
    for (int i = 0; i < WR_COUNT(axes); i++)
        *axes[i] = (int8_t)wr_stream_value(stream, *axes[i], INT8_MIN, INT8_MAX);
    wr_stream_bytes(stream, &command->buttons, 1);
}

static void stream_body(Archive *archive, Player *player) {
    /* One who has left is nowhere, and may have been in a larger room. */
    if (player->present) archive_position(archive, &player->at, archive->run->room);
    if (!player->present) player->at = (WrVec){0, 0};
    archive_vec(archive, &player->velocity, FASTEST);
    archive_vec(archive, &player->push, HARDEST_PUSH);
    stream_command(archive->stream, &player->held);
    archive_int(archive, &player->facing, 0, FACING_COUNT - 1);
    archive_int(archive, &player->max_health, 1, MOST_HEALTH);
    archive_int(archive, &player->health, 0, player->max_health);
}

static void stream_purse(Archive *archive, Purse *purse) {
    archive_int(archive, &purse->coins, 0, MOST_SUPPLIES);
    archive_int(archive, &purse->keys, 0, MOST_SUPPLIES);
    archive_int(archive, &purse->bombs, 0, MOST_SUPPLIES);
    if (!archive->old) archive_int(archive, &purse->oil, 0, MOST_OIL);
}

static void stream_timers(Archive *archive, Player *player) {
    archive_int(archive, &player->reload, -SHOT_RELOAD, SHOT_RELOAD);
    archive_ticks(archive, &player->safety);
    archive_ticks(archive, &player->stride);
}

/* Pairs follow from the rest. */
static void read_items(Archive *archive, Player *player) {
    player->item_count = 0;
    for (int left = wr_stream_value(archive->stream, 0, 0, COUNT_LIMIT); left > 0; left--) {
        const Item *item = archive_entry(archive, NULL, ENTRY_ITEM, ENTRY_BLESSING);
        archive_require(archive, !gifts_hold(player, item));
        if (archive->stream->failed) return;
        gifts_add(archive->run, player, item);
    }
}

static void write_items(Archive *archive, const Player *player) {
    int count = 0;
    for (int i = 0; i < player->item_count; i++)
        count += player->items[i]->blurb.kind != ENTRY_PAIR;
    wr_stream_value(archive->stream, count, 0, COUNT_LIMIT);
    for (int i = 0; i < player->item_count; i++)
        if (player->items[i]->blurb.kind != ENTRY_PAIR)
            archive_name(archive, player->items[i]->blurb.name);
}

static void stream_player(Archive *archive, Player *player) {
    player->character =
        archive_optional(archive, player->character, ENTRY_CHARACTER, ENTRY_CHARACTER);
    archive_bool(archive, &player->present);
    archive_require(archive, player->present ? player->character != NULL : player->seat > 0);
    if (!player->character) return;
    player->weapon = archive_entry(archive, player->weapon, ENTRY_WEAPON, ENTRY_WEAPON);
    player->tool = archive_optional(archive, player->tool, ENTRY_TOOL, ENTRY_TOOL);
    stream_body(archive, player);
    stream_timers(archive, player);
    archive_vec(archive, &player->aim, 2 * WR_FIX_ONE);
    archive_int(archive, &player->shield, 0, MOST_SHIELDS);
    archive_int(archive, &player->hop, 0, HOP_TICKS);
    archive_int(archive, &player->hop_wait, 0, HOP_WAIT);
    archive_int(archive, &player->charge, 0, SHOT_RELOAD);
    int *timers[] = {&player->echo, &player->still, &player->firing, &player->conditions};
    for (int i = 0; i < WR_COUNT(timers); i++) archive_ticks(archive, timers[i]);
    for (int i = 0; i < TRIGGER_COUNT; i++)
        archive_int(archive, &player->counts[i], 0, COUNT_LIMIT);
    archive_bool(archive, &player->revived);
    archive_bool(archive, &player->at_keyhole);
    if (archive->reading)
        read_items(archive, player);
    else
        write_items(archive, player);
}

/* The player is as the setup made them, with the character's tool and oil, but keeps the spark. */
static void read_old_player(Archive *archive, Player *player) {
    const Content *content = archive->run->content;
    bool shell_spent = false;
    stream_body(archive, player);
    stream_purse(archive, &archive->run->purse);
    stream_timers(archive, player);
    archive_bool(archive, &shell_spent);
    archive_bool(archive, &player->at_keyhole);
    read_items(archive, player);

    const Item *spark = content_find(content, ENTRY_WEAPON, "spark");
    const Item *shell = content_find(content, ENTRY_ITEM, "snail-shell");
    if (spark) player->weapon = spark;
    player->shield = shell && gifts_hold(player, shell) && !shell_spent;
}

void archive_players(Archive *archive) {
    Run *run = archive->run;
    if (archive->old) {
        read_old_player(archive, &run->players[0]);
    } else {
        for (int seat = 0; seat < MOST_PLAYERS; seat++) stream_player(archive, &run->players[seat]);
        stream_purse(archive, &run->purse);
    }
    for (int seat = 0; archive->reading && seat < MOST_PLAYERS; seat++)
        if (run->players[seat].character) gifts_add_up(&run->players[seat]);
}
