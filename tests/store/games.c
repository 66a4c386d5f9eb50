#include "store/games.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Path path_in(const char *folder, const char *name) {
    Path path;
    if (snprintf(path.text, sizeof path.text, "%s/%s", folder, name) >= (int)sizeof path) abort();
    return path;
}

static int skip_sync(const WrDisk *disk, int file) {
    (void)disk;
    (void)file;
    return 0;
}

static int skip_folder_sync(const WrDisk *disk, const char *path) {
    (void)disk;
    (void)path;
    return 0;
}

WrDisk hasty_disk(void) {
    WrDisk disk = wr_real_disk;
    disk.sync = skip_sync;
    disk.sync_folder = skip_folder_sync;
    return disk;
}

static void remove_entry(void *folder, const char *name) {
    Path path = path_in(folder, name);
    empty_folder(path.text);
    remove(path.text);
}

void empty_folder(const char *path) {
    wr_disk_list(path, remove_entry, (void *)path);
}

Setup maze_of(const char *seed, int side) {
    Setup setup = setup_default(GAME_MAZE);
    setup_set_seed(&setup, seed);
    setup.maze = (WgMazeDesc){.algorithm = WG_BACKTRACKER, .width = side, .height = side};
    setup.fog = true;
    return setup;
}

Setup run_of(const char *seed) {
    Setup setup = setup_default(GAME_DUNGEON);
    setup_set_seed(&setup, seed);
    return setup;
}

void autoplay(Session *session, int ticks) {
    const Game *game = session_game(session);
    for (int i = 0; i < ticks && game_outcome(game) == OUTCOME_PLAYING; i++)
        session_step(session, game_autoplay(game));
}

void play_to_lose(Session *session) {
    enum { PATIENCE = 20 * 60, SORTIE = 60 }; /* in case nothing there can reach the player */
    Game *game = session_game(session);
    for (int i = 0; i < TO_THE_END && game_outcome(game) == OUTCOME_PLAYING; i++) {
        const Frame *frame = game_frame(game);
        bool fight = memchr(frame->tiles, TILE_DOOR_SHUT, (size_t)frame->width * frame->height);
        session_step(session,
                     fight && i % PATIENCE >= SORTIE ? (Commands){0} : game_autoplay(game));
    }
}

static void hash_numbers(WrStream *hasher, const int *numbers, int count) {
    for (int i = 0; i < count; i++) wr_stream_value(hasher, numbers[i], INT_MIN, INT_MAX);
}

#define HASH(...) hash_numbers(hasher, (int[]){__VA_ARGS__}, WR_COUNT(((int[]){__VA_ARGS__})))

static void hash_name(WrStream *hasher, const char *name) {
    wr_stream_text(hasher, name ? (char *)name : "(none)", 0);
}

void hash_frame(WrStream *hasher, const Frame *frame) {
    const Chart *chart = &frame->chart;
    HASH(frame->tick, frame->width, frame->height, frame->sprite_count, frame->event_count,
         frame->item_count, chart->room_count, chart->door_count);
    hash_numbers(hasher, frame->values, VALUE_PAR_TICKS + 1);
    wr_stream_bytes(hasher, (void *)frame->tiles, (size_t)frame->width * frame->height);
    for (int i = 0; i <= LABEL_CAUSE; i++) hash_name(hasher, frame->labels[i]);
    for (int i = 0; i < frame->item_count; i++) hash_name(hasher, frame->items[i]);
    for (const Sprite *it = frame->sprites; it < frame->sprites + frame->sprite_count; it++) {
        hash_name(hasher, it->name);
        HASH(it->id, it->x, it->y, it->height, it->pose, it->facing, it->look, it->number);
    }
    for (const Event *it = frame->events; it < frame->events + frame->event_count; it++) {
        hash_name(hasher, it->name);
        HASH(it->kind, it->x, it->y, it->amount);
    }
    for (const struct ChartRoom *it = chart->rooms; it < chart->rooms + chart->room_count; it++)
        HASH(it->x, it->y, it->w, it->h, it->kind, it->known, it->loot);
    for (const struct ChartDoor *it = chart->doors; it < chart->doors + chart->door_count; it++)
        HASH(it->rooms[0], it->rooms[1], it->cells[0].x, it->cells[0].y, it->cells[1].x,
             it->cells[1].y, it->tile);
}

uint64_t replay_digest(Replay *replay) {
    WrStream hasher = wr_stream_hasher();
    for (int tick = 0; tick <= replay_info(replay)->ticks; tick++) {
        const Frame *frame = replay_frame(replay, tick, NULL);
        if (!frame) return 0;
        hash_frame(&hasher, frame);
    }
    return hasher.hash;
}

static bool below(int value, int limit) {
    return value >= 0 && value < limit;
}

static bool chart_is_in_bounds(const Chart *chart) {
    bool good =
        below(chart->room_count, CHART_ROOMS + 1) && below(chart->door_count, CHART_DOORS + 1);
    for (int i = 0; good && i < chart->room_count; i++)
        good = below(chart->rooms[i].kind, WG_ROOM_KIND_COUNT) && below(chart->rooms[i].w - 1, 2) &&
               below(chart->rooms[i].h - 1, 2) && below(chart->rooms[i].known, KNOWN_VISITED + 1);
    for (int i = 0; good && i < chart->door_count; i++)
        good = below(chart->doors[i].rooms[0], chart->room_count) &&
               below(chart->doors[i].rooms[1], chart->room_count) &&
               below(chart->doors[i].tile, TILE_COUNT);
    return good;
}

bool frame_is_in_bounds(const Frame *frame, GameKind kind) {
    bool good = below(frame->sprite_count - 1, FRAME_SPRITES) &&
                below(frame->event_count, FRAME_EVENTS + 1) &&
                below(frame->item_count, FRAME_ITEMS + 1) && chart_is_in_bounds(&frame->chart) &&
                below(frame->values[VALUE_SLIDE_FACING], FACING_COUNT) &&
                below(frame->values[VALUE_ROOM], wr_max(frame->chart.room_count, 1));
    for (int i = 0; good && i < frame->sprite_count; i++)
        good = frame->sprites[i].name && below(frame->sprites[i].pose, POSE_COUNT) &&
               below(frame->sprites[i].facing, FACING_COUNT);
    for (int i = 0; good && i < frame->event_count; i++)
        good = below(frame->events[i].kind, EVENT_COUNT);
    for (int i = 0; good && i < frame->item_count; i++) good = frame->items[i] != NULL;
    if (kind == GAME_MAZE) return good;
    for (int i = 0; good && frame->tiles && i < frame->width * frame->height; i++)
        good = frame->tiles[i] < TILE_COUNT;
    return good && below(frame->values[VALUE_DEPTH] - 1, LAST_DEPTH) &&
           frame->width <= 2 * CELL_WIDTH && frame->height <= 2 * CELL_HEIGHT;
}
