/* The folder of replays. A file's name says why it is kept, and a file that the game did not name
 * is never removed. */
#include "saves/replay_library.h"

#include "saves/profile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FOLDER "replays"
#define ENDING ".replay"

/* In the order in which they give way to the budget. */
typedef enum { GROUP_MAZES, GROUP_RUNS, GROUP_BEST_MAZES, GROUP_BEST_RUN, GROUP_COUNT } Group;

static const struct {
    const char *prefix;
    bool numbered;
    int most;
} groups[GROUP_COUNT] = {
    [GROUP_MAZES] = {"latest-maze-", true, LIBRARY_LATEST},
    [GROUP_RUNS] = {"latest-dungeon-", true, LIBRARY_LATEST},
    [GROUP_BEST_MAZES] = {"best-maze-", false, LIBRARY_BEST_MAZES},
    [GROUP_BEST_RUN] = {"best-dungeon", false, 1},
};

typedef struct {
    char text[LIBRARY_NAME];
} FileName;

static FileName in_library(const char *file) {
    FileName name;
    snprintf(name.text, sizeof name.text, FOLDER "/%s", file);
    return name;
}

static bool is_replay(const char *file) {
    size_t length = strlen(file);
    return length > strlen(ENDING) && strcmp(file + length - strlen(ENDING), ENDING) == 0;
}

/* GROUP_COUNT for a file of the player's own. */
static Group group_of(const char *file, int64_t *number) {
    enum { MAX_DIGITS = 9 };
    for (int group = 0; group < GROUP_COUNT && is_replay(file); group++) {
        if (strncmp(file, groups[group].prefix, strlen(groups[group].prefix)) != 0) continue;
        const char *rest = file + strlen(groups[group].prefix);
        size_t digits = groups[group].numbered ? strspn(rest, "0123456789") : 0;
        *number = strtol(rest, NULL, 10);
        if (group == GROUP_BEST_MAZES ||
            (digits <= MAX_DIGITS && strcmp(rest + digits, ENDING) == 0))
            return group;
    }
    return GROUP_COUNT;
}

/* What the game's own files come to. */
typedef struct {
    uint64_t size;
    struct Census {
        int count;
        int64_t oldest_age, last_number;
        FileName oldest;
    } groups[GROUP_COUNT];
} Survey;

static void survey_file(void *user, const WrStoredFile *file) {
    Survey *survey = user;
    int64_t number = 0;
    Group group = group_of(file->name, &number);
    if (group == GROUP_COUNT) return;
    struct Census *census = &survey->groups[group];
    if (number > census->last_number) census->last_number = number;

    if (!file->readable) return;
    int64_t age = groups[group].numbered ? number : file->changed;
    survey->size += file->size;
    if (census->count++ > 0 && age >= census->oldest_age) return;
    census->oldest_age = age;
    census->oldest = in_library(file->name);
}

static Survey survey_library(WrStorage *storage) {
    Survey survey = {0};
    WrSaveFile kind = replay_file(FOLDER);
    wr_storage_list(storage, &kind, survey_file, &survey);
    return survey;
}

/* The group that must give up its oldest file, or GROUP_COUNT. Each keeps its newest for as long
 * as another can give way. */
static Group crowded_group(const Survey *survey) {
    for (int group = 0; group < GROUP_COUNT; group++)
        if (survey->groups[group].count > groups[group].most) return group;
    for (int spared = 1; spared >= 0 && survey->size > LIBRARY_BUDGET; spared--)
        for (int group = 0; group < GROUP_COUNT; group++)
            if (survey->groups[group].count > spared) return group;
    return GROUP_COUNT;
}

static void prune(WrStorage *storage) {
    for (;;) {
        Survey survey = survey_library(storage);
        Group group = crowded_group(&survey);
        if (group == GROUP_COUNT) return;
        WrSaveFile oldest = replay_file(survey.groups[group].oldest.text);
        if (!wr_storage_remove(storage, &oldest)) return;
    }
}

static void read_entry(WrStream *payload, void *data) {
    LibraryEntry *entry = data;
    replay_parse_info(payload, &entry->info, &entry->id);
}

static WrLoadResult load_entry(WrStorage *storage, LibraryEntry *entry) {
    WrSaveFile file = replay_file(entry->name);
    file.stream = read_entry;
    return wr_storage_load(storage, &file, entry);
}

/* The quickest win; short of one, the deepest floor and then the most kills. The first release kept
 * practice runs as the best too. */
static bool beats(const ReplayInfo *game, const ReplayInfo *best) {
    if (best->marks) return true;
    if (best->outcome == OUTCOME_WON)
        return game->outcome == OUTCOME_WON && game->ticks < best->ticks;
    if (game->outcome == OUTCOME_WON) return true;
    return game->depth != best->depth ? game->depth > best->depth : game->kills > best->kills;
}

typedef struct {
    WrStorage *storage;
    ReplayInfo info;
    Contents replay;
} ReplayJob;

static void write_as(ReplayJob *job, const char *name) {
    WrSaveFile file = replay_file(name);
    file.stream = contents_stream;
    file.routine = true;
    wr_storage_save(job->storage, &file, &job->replay);
}

static void write_best(ReplayJob *job) {
    bool maze = job->info.setup.kind == GAME_MAZE;
    if (job->info.marks ||
        (maze && (job->info.outcome != OUTCOME_WON || job->info.setup.players > 1)))
        return;
    LibraryEntry best;
    snprintf(best.name, sizeof best.name, FOLDER "/%s%s" ENDING,
             groups[maze ? GROUP_BEST_MAZES : GROUP_BEST_RUN].prefix,
             maze ? maze_class(&job->info.setup).text : "");
    WrLoadResult result = load_entry(job->storage, &best);
    if (result == WR_LOADED ? beats(&job->info, &best.info)
                            : result == WR_LOAD_MISSING || result == WR_LOAD_DAMAGED)
        write_as(job, best.name);
}

static void write_replay(void *data) {
    ReplayJob *job = data;
    Group group = job->info.setup.kind == GAME_MAZE ? GROUP_MAZES : GROUP_RUNS;
    char name[LIBRARY_NAME];
    snprintf(name, sizeof name, FOLDER "/%s%04d" ENDING, groups[group].prefix,
             (int)survey_library(job->storage).groups[group].last_number + 1);
    write_as(job, name);
    write_best(job);
    prune(job->storage);
    wr_stream_free(&job->replay.head);
}

void replay_library_add(WrStorage *storage, const ReplayInfo *info, Contents replay) {
    ReplayJob job = {storage, *info, replay};
    wr_storage_later(storage, write_replay, &job, sizeof job);
}

typedef struct {
    WrStorage *storage;
    ReplayLibrary list;
} Listing;

static void list_file(void *user, const WrStoredFile *file) {
    Listing *listing = user;
    ReplayLibrary *list = &listing->list;
    int64_t number = 0;
    Group group = group_of(file->name, &number);
    LibraryEntry entry = {.best = group == GROUP_BEST_MAZES || group == GROUP_BEST_RUN};
    snprintf(entry.name, sizeof entry.name, "%s", in_library(file->name).text);
    if (!is_replay(file->name) || load_entry(listing->storage, &entry) != WR_LOADED) return;
    if (entry.info.marks) entry.best = false;

    for (int i = 0; i < list->count; i++) {
        LibraryEntry *twin = &list->entries[i];
        if (twin->id != entry.id || twin->info.ticks != entry.info.ticks) continue;
        bool best = twin->best || entry.best;
        if (twin->best) *twin = entry; /* its number settles the order within a second */
        twin->best = best;
        return;
    }
    LibraryEntry *entries = realloc(list->entries, (list->count + 1) * sizeof *entries);
    if (!entries) return;
    entries[list->count++] = entry;
    list->entries = entries;
}

static int newest_first(const void *left, const void *right) {
    const LibraryEntry *a = left;
    const LibraryEntry *b = right;
    if (a->info.date != b->info.date) return a->info.date < b->info.date ? 1 : -1;
    return strcmp(b->name, a->name);
}

ReplayLibrary replay_library_list(WrStorage *storage) {
    Listing listing = {storage};
    WrSaveFile kind = replay_file(FOLDER);
    wr_storage_list(storage, &kind, list_file, &listing);
    ReplayLibrary list = listing.list;
    if (list.count > 0) qsort(list.entries, list.count, sizeof *list.entries, newest_first);
    return list;
}

Replay *replay_library_open(const WrStorage *storage, const LibraryEntry *entry, WrError *error) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", wr_storage_folder(storage), entry->name);
    return replay_open(path, error);
}
