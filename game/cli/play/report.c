#include "cli/play/report.h"

#include "scenes/menus/title.h"

#include <SDL_stdinc.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void add_place(cJSON *player, const Sprite *sprite) {
    cJSON_AddNumberToObject(player, "x", (double)sprite->x / FRAME_UNIT);
    cJSON_AddNumberToObject(player, "y", (double)sprite->y / FRAME_UNIT);
}

static void add_game(cJSON *report, const Setup *setup, const Frame *frame, uint64_t hash) {
    static const char *const outcomes[] = {"playing", "won", "lost"};
    char text[24];
    snprintf(text, sizeof text, "%" PRIu64, setup->seed);
    cJSON_AddStringToObject(report, "seed", text);
    cJSON_AddNumberToObject(report, "tick", frame->tick);
    cJSON_AddStringToObject(report, "outcome",
                            outcomes[wr_clamp(frame->values[VALUE_OUTCOME], 0, OUTCOME_LOST)]);

    add_place(cJSON_AddObjectToObject(report, "player"), &frame->sprites[0]);
    if (setup->kind == GAME_DUNGEON) {
        cJSON_AddNumberToObject(report, "floor", frame->values[VALUE_DEPTH]);
        cJSON_AddNumberToObject(report, "room", frame->values[VALUE_ROOM]);
    }
    snprintf(text, sizeof text, "%016" PRIx64, hash);
    cJSON_AddStringToObject(report, "hash", text);
}

static void add_name(cJSON *list, const char *name) {
    cJSON_AddItemToArray(list, cJSON_CreateString(name));
}

static void add_players(cJSON *report, const Frame *frame) {
    cJSON *players = cJSON_AddArrayToObject(report, "players");
    for (int seat = 0; seat < frame->player_count; seat++) {
        const FramePlayer *figures = &frame->players[seat];
        cJSON *player = cJSON_CreateObject();
        for (const Sprite *it = frame->sprites; it < frame->sprites + frame->sprite_count; it++)
            if (it->role == SPRITE_PLAYER && it->owner == seat) add_place(player, it);
        cJSON_AddNumberToObject(player, "health", figures->health);
        if (figures->character) cJSON_AddStringToObject(player, "character", figures->character);
        if (figures->weapon) cJSON_AddStringToObject(player, "weapon", figures->weapon);
        if (figures->tool) cJSON_AddStringToObject(player, "tool", figures->tool);
        cJSON_AddItemToArray(players, player);
    }
}

static void add_run(cJSON *report, const Content *content, const Setup *setup, const Frame *frame) {
    static const struct {
        const char *key;
        Value value;
    } supplies[] = {
        {"coins", VALUE_COINS}, {"keys", VALUE_KEYS}, {"bombs", VALUE_BOMBS}, {"oil", VALUE_OIL}};
    cJSON_AddNumberToObject(report, "tier", setup->tier);
    cJSON_AddNumberToObject(report, "health", frame->players[0].health);
    for (int i = 0; i < WR_COUNT(supplies); i++)
        cJSON_AddNumberToObject(report, supplies[i].key, frame->values[supplies[i].value]);
    cJSON *items = cJSON_AddArrayToObject(report, "items");
    for (int i = 0; i < wr_min(frame->players[0].item_count, frame->item_count); i++) {
        const Blurb *entry = content_entry(content, frame->items[i]);
        if (!entry || entry->kind == ENTRY_ITEM) add_name(items, frame->items[i]);
    }
    add_players(report, frame);
}

/* The game's state has these, and its frames do not. */
static void add_history(cJSON *report, const Game *game) {
    cJSON *met = cJSON_AddArrayToObject(report, "met");
    const Blurb *entry;
    for (int i = 0; (entry = game_met(game, i)); i++)
        if (entry->kind == ENTRY_ENEMY || entry->kind == ENTRY_BOSS) add_name(met, entry->name);
    cJSON *layouts = cJSON_AddArrayToObject(report, "layouts");
    for (int i = 0; game_layout(game, i); i++) add_name(layouts, game_layout(game, i));
}

static void add_marks(cJSON *report, int marks) {
    cJSON *list = cJSON_AddArrayToObject(report, "marks");
    if (marks & MARK_PRACTICE) add_name(list, "practice");
    if (marks & MARK_SLOWED) add_name(list, "slowed");
    if (marks & MARK_MODDED) add_name(list, "modded");
}

bool report_print(const Shell *shell, const WrScene *top, WrError *error) {
    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "scene", top ? top->name : title_scene.name);
    const Current *current = &shell->current;
    Replay *replay = current->playback.replay;
    Game *game = current->session ? session_game(current->session) : NULL;
    const Frame *frame = game ? game_frame(game) : current->playback.frame;
    if (!frame) return report_print_line(report, error);

    const Setup *setup = game ? game_setup(game) : &replay_info(replay)->setup;
    add_game(report, setup, frame, game ? game_hash(game) : replay_hash(replay));
    if (setup->kind == GAME_DUNGEON) add_run(report, shell->content, setup, frame);
    if (setup->kind == GAME_DUNGEON) {
        Game *again = game ? NULL : replay_simulate(replay, shell->content, frame->tick);
        if (game || again) add_history(report, game ? game : again);
        game_free(again);
    }
    int marks = game ? session_result(current->session).marks : replay_info(replay)->marks;
    if (marks) add_marks(report, marks);
    return report_print_line(report, error);
}

bool report_print_line(cJSON *json, WrError *error) {
    /* Names come from files, which may hold bytes that are not UTF-8 and so cannot be in JSON. */
    char *bytes = cJSON_PrintUnformatted(json);
    char *line = bytes ? SDL_iconv_string("UTF-8", "UTF-8", bytes, strlen(bytes) + 1) : NULL;
    bool printed = line && puts(line) >= 0 && fflush(stdout) == 0;
    if (!printed) wr_fail(error, "cannot print the report: %s", strerror(errno));
    SDL_free(line);
    cJSON_free(bytes);
    cJSON_Delete(json);
    return printed;
}
