#include "mod.h"

#include "dungeon/invariants.h"
#include "sim/dungeon/actors/enemies.h"
#include "sim/dungeon/world/fights.h"
#include "sim/dungeon/world/floors.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warren/file.h>

#define MOD_FILE "content/wasps.json"

static const char *stand_in;

const char *mod_example(void) {
    static ContentPath path;
    snprintf(path.text, sizeof path.text, "%s/../mods/wasps", shipped_assets());
    return path.text;
}

static char *read_text(const char *path, size_t limit, WrError *error) {
    if (!strstr(path, MOD_FILE)) return wr_file_read(path, limit, NULL, error);
    char *copy = malloc(strlen(stand_in) + 1);
    return copy ? memcpy(copy, stand_in, strlen(stand_in) + 1) : NULL;
}

static void keep_report(void *report, const char *message) {
    wr_fail(report, "%s", message);
}

Content *mod_load(const char *text, WrError *report) {
    const char *folder = mod_example();
    stand_in = text;
    report->message[0] = '\0';
    Content *content =
        content_load(&(ContentDesc){shipped_assets(), &folder, 1, .report = keep_report,
                                    .user = report, .read_text = read_text},
                     NULL);
    if (!content) abort();
    return content;
}

/* The mod's last of a kind, or NULL. */
static const void *modded(const Content *content, EntryKind kind) {
    for (int i = content_count(content, kind) - 1; i >= 0; i--)
        if (strstr(((const Blurb *)content_at(content, kind, i))->file, MOD_FILE))
            return content_at(content, kind, i);
    return NULL;
}

static void set_scene(Run *run) {
    const Content *content = run->content;
    if (modded(content, ENTRY_FLOOR)) floors_start(run, modded(content, ENTRY_FLOOR));
    for (EntryKind kind = ENTRY_ITEM; kind <= ENTRY_TOOL; kind++) {
        const Item *item = modded(content, kind);
        for (int part = 0; item && part < item->part_count; part++)
            gifts_take(run, run->players, item->parts[part]);
        if (item && kind != ENTRY_PAIR) gifts_take(run, run->players, item);
    }
    enemy_spawn(run, content_at(content, ENTRY_ENEMY, 0), wr_tile_center((WrPoint){2, 2}), false);
    for (EntryKind kind = ENTRY_ENEMY; kind <= ENTRY_BOSS; kind++)
        if (modded(content, kind))
            enemy_spawn(run, modded(content, kind), wr_tile_center((WrPoint){12, 4}),
                        kind == ENTRY_ENEMY);
    fights_start(run);
}

static bool resumes(Run *run, WrError *error) {
    WrStream writer = wr_stream_writer(0);
    dungeon_rules.stream(run, &writer);
    WrStream reader = wr_stream_reader(writer.data, writer.size);
    Run *loaded = dungeon_rules.create(&run->setup, run->content, NULL);
    dungeon_rules.stream(loaded, &reader);
    bool good = !writer.failed && !reader.failed;
    dungeon_rules.destroy(loaded);
    wr_stream_free(&writer);
    return good || wr_fail(error, "tick %d cannot be saved and loaded", run->ticks);
}

bool mod_play(const Content *content, int ticks, WrError *error) {
    static Frame frame;
    Setup setup = {.kind = GAME_DUNGEON, .depth = 1, .tier = content_count(content, ENTRY_TIER)};
    const Blurb *character = modded(content, ENTRY_CHARACTER);
    if (character) snprintf(setup.character, sizeof setup.character, "%s", character->name);
    Run *run = dungeon_rules.create(&setup, content, error);
    if (!run) return false;
    set_scene(run);

    Watch watch = {.since_door = SECOND};
    bool good = true;
    for (int tick = 1; good && tick <= ticks; tick++) {
        Commands commands = dungeon_rules.autoplay(run);
        if (tick % 50 == 0) commands.seats[0].buttons = BUTTON_TOOL | BUTTON_HOP | BUTTON_BOMB;
        dungeon_rules.step(run, commands);
        dungeon_rules.show(run, &frame);
        good = invariants_hold(run, &watch, error) && (tick % 60 != 0 || resumes(run, error));
    }
    dungeon_rules.destroy(run);
    return good;
}
