/* The run as a whole: its floor, its rooms, and its record. */
#include "sim/dungeon/save/save.h"

#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/actors/party.h"
#include "sim/dungeon/save/archive.h"
#include "sim/dungeon/world/floors.h"
#include "sim/dungeon/world/layouts.h"

#include <string.h>

enum { FORMAT = 2 };

static void stream_rng(Archive *archive, WrRng *rng) {
    uint64_t any = 0;
    for (int i = 0; i < WR_COUNT(rng->state); i++) {
        wr_stream_u64(archive->stream, &rng->state[i]);
        any |= rng->state[i];
    }
    archive_require(archive, any != 0); /* a state of zeroes would give zeroes for ever */
}

/* The ring of wall and doors is the plan's, so only what lies within it is stored. */
static void stream_tiles(Archive *archive, Layout *layout) {
    for (int y = 1; y < layout->height - 1; y++) {
        uint8_t *row = &layout->tiles[y * layout->width + 1];
        wr_stream_bytes(archive->stream, row, (size_t)layout->width - 2);
        for (int x = 0; archive->reading && x < layout->width - 2; x++) {
            archive_require(archive, row[x] <= TILE_STAIRS);
            if (archive->stream->failed) row[x] = TILE_FLOOR;
        }
    }
}

static void stream_room(Archive *archive, int index) {
    WrStream *stream = archive->stream;
    Room *room = &archive->run->rooms[index];
    Layout *layout = &room->layout;
    if (archive->reading) *room = (Room){.layout = layouts_bare(archive->run, index)};
    wr_stream_text(stream, layout->name, sizeof layout->name);
    archive_bool(archive, &room->visited);
    stream_tiles(archive, layout);
    archive_int(archive, &layout->spawn_count, 0, LAYOUT_SPAWNS);
    for (Spawn *mark = layout->spawns; mark < layout->spawns + layout->spawn_count; mark++) {
        mark->kind = (SpawnKind)wr_stream_value(stream, (int)mark->kind, 0, SPAWN_COUNT - 1);
        archive_int(archive, &mark->tile.x, 1, layout->width - 2);
        archive_int(archive, &mark->tile.y, 1, layout->height - 2);
    }
    if (archive->reading) terrain_refresh(archive->run, index);
    if (archive->old) {
        room->cleared = room->visited;
        return;
    }
    archive_bool(archive, &room->cleared);
    room->feature = (Feature)wr_stream_value(stream, (int)room->feature, 0, FEATURE_COUNT - 1);
}

static void stream_floor(Archive *archive) {
    Run *run = archive->run;
    WrStream *stream = archive->stream;
    int depth = wr_stream_value(stream, run->depth, 1, LAST_DEPTH);
    const FloorKind *kind = archive->old
                                ? content_floor(run->content, depth)
                                : archive_entry(archive, run->floor, ENTRY_FLOOR, ENTRY_FLOOR);
    if (archive->reading)
        floors_set(run, kind->depth == depth ? kind : content_floor(run->content, depth));

    const WgFloor *floor = run->plan.floor;
    wr_stream_value(stream, floor->room_count, floor->room_count, floor->room_count);
    for (int i = 0; i < floor->door_count; i++)
        run->doors[i] = (uint8_t)wr_stream_value(stream, run->doors[i], 0, WG_DOOR_STATE_COUNT - 1);
    for (int i = 0; i < floor->room_count; i++) stream_room(archive, i);
    archive_int(archive, &run->fights, 0, MOST_ROOMS);
    if (archive->old) return;

    archive_bool(archive, &run->revealed);
    archive_int(archive, &run->stairway_count, 0, MOST_STAIRWAYS);
    for (Stairway *way = run->stairways; way < run->stairways + run->stairway_count; way++) {
        archive_int(archive, &way->tile.x, 0, CELL_WIDTH - 1);
        archive_int(archive, &way->tile.y, 0, CELL_HEIGHT - 1);
        way->to = archive_entry(archive, way->to, ENTRY_FLOOR, ENTRY_FLOOR);
    }
}

static void stream_present_room(Archive *archive) {
    Run *run = archive->run;
    archive_int(archive, &run->room, 0, run->plan.floor->room_count - 1);
    archive_int(archive, &run->room_ticks, 0, COUNT_LIMIT);
    archive_int(archive, &run->slide, 0, SLIDE_TICKS);
    archive_int(archive, &run->slide_facing, 0, FACING_COUNT - 1);
    archive_bool(archive, &run->fighting);
    stream_rng(archive, &run->behaviour);
    stream_rng(archive, &run->kill_luck);
    if (archive->old) {
        run->rooms[run->room].cleared = !run->fighting;
        run->wounded = true; /* for all that is known */
        return;
    }
    archive_int(archive, &run->wave, 0, WAVES);
    archive_bool(archive, &run->hazardous);
    archive_bool(archive, &run->wounded);
}

/* A figure that this version does not keep is passed over. */
static void stream_tally(Archive *archive, Tally *tally) {
    enum { MOST_FIGURES = 256 };
    if (archive->reading) *tally = (Tally){0};
    int count = wr_stream_value(archive->stream, STAT_COUNT, 0, MOST_FIGURES);
    for (int i = 0; i < count; i++) {
        SavedName name = archive_name(archive, stat_name((Stat)(i % STAT_COUNT)));
        int figure =
            wr_stream_value(archive->stream, tally->counts[i % STAT_COUNT], 0, COUNT_LIMIT);
        for (int stat = 0; archive->reading && stat < STAT_COUNT; stat++)
            if (strcmp(stat_name((Stat)stat), name.text) == 0) tally->counts[stat] = figure;
    }
}

static void stream_outcome(Archive *archive) {
    Run *run = archive->run;
    archive_int(archive, &run->ticks, 0, COUNT_LIMIT);
    archive_ticks(archive, &run->victory);
    run->outcome = (Outcome)wr_stream_value(archive->stream, (int)run->outcome, 0, OUTCOME_LOST);
    archive_require(archive, (party_count_standing(run) == 0) == (run->outcome == OUTCOME_LOST));

    SavedName cause = archive_name(archive, run->cause);
    if (archive->reading) {
        const char *known = content_describe(run->content, cause.text).name;
        run->cause = known == cause.text ? NULL : known;
    }
    stream_tally(archive, &run->tally);
}

/* What the content no longer has is forgotten. */
static void stream_record(Archive *archive) {
    Run *run = archive->run;
    int count = wr_stream_value(archive->stream, run->met_count, 0, COUNT_LIMIT);
    if (archive->reading) run->met_count = 0;
    for (int i = 0; i < count && !archive->stream->failed; i++) {
        SavedName name = archive_name(archive, archive->reading ? NULL : run->met[i]->name);
        const Blurb *entry = archive->reading ? content_entry(run->content, name.text) : NULL;
        if (entry && entry->kind < ENTRY_PATCH) run_meet(run, entry);
    }
    archive_int(archive, &run->entered_count, 0, WR_COUNT(run->entered));
    for (int i = 0; i < run->entered_count; i++)
        wr_stream_text(archive->stream, run->entered[i], LAYOUT_NAME);
}

/* Format 1 kept no record, so it starts from what can be seen. */
static void begin_record(Run *run) {
    const Player *player = &run->players[0];
    const Enemy *enemies = run->enemies.items;
    run->met_count = run->entered_count = 0;
    for (int i = 0; i < gifts_count(player); i++)
        if (gifts_at(player, i).blurb) run_meet(run, gifts_at(player, i).blurb);
    run_meet(run, &run->floor->blurb);
    for (int i = 0; i < run->enemies.count; i++) run_meet(run, &enemies[i].kind->blurb);
    for (int i = 0; i < run->plan.floor->room_count; i++)
        if (run->rooms[i].visited && run_room_kind(run, i) == WG_ROOM_NORMAL)
            memcpy(run->entered[run->entered_count++], run->rooms[i].layout.name, LAYOUT_NAME);
}

/* A later version may have made a creature larger than the gap that it was saved in. */
static void free_from_walls(Run *run) {
    party_free_from_walls(run);
    Enemy *enemies = run->enemies.items;
    for (int i = 0; i < run->enemies.count; i++) {
        WrVec *at = enemy_is_away(&enemies[i]) ? &enemies[i].landing : &enemies[i].at;
        WrBody body = enemy_body(enemies[i].kind, *at);
        if (!wr_grid_fits(run_grid(run), &body)) *at = terrain_free_spot(run, *at, body.half, 0);
    }
}

void run_save_or_load(Run *run, WrStream *stream) {
    int format = wr_stream_value(stream, FORMAT, 1, FORMAT);
    Archive archive = {stream, run, wr_stream_reading(stream), format == 1};
    stream_floor(&archive);
    stream_present_room(&archive);
    archive_players(&archive);
    if (stream->failed) return;
    archive_things(&archive);
    stream_outcome(&archive);
    if (!archive.old) stream_record(&archive);
    if (!archive.reading || stream->failed) return;
    if (archive.old) begin_record(run);
    run->event_count = 0;
    free_from_walls(run);
}
