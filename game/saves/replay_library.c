/* The folder of replays. A file's name says why it is kept, and a file that the game did not name
 * is never removed. */
#include "saves/replay_library.h"

#include "saves/store_state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SHELF "replays"
#define ENDING ".replay"

/* In the order in which they give way to the budget. */
typedef enum { GROUP_MAZES, GROUP_RUNS, GROUP_BEST_MAZES, GROUP_BEST_RUN, GROUP_COUNT } Group;

static const struct {
    const char *prefix;
    bool numbered;
    int most;
} groups[GROUP_COUNT] = {
    [GROUP_MAZES] = {"latest-maze-", true, SHELF_LATEST},
    [GROUP_RUNS] = {"latest-dungeon-", true, SHELF_LATEST},
    [GROUP_BEST_MAZES] = {"best-maze-", false, SHELF_BEST_MAZES},
    [GROUP_BEST_RUN] = {"best-dungeon", false, 1},
};

typedef struct {
    char text[MAX_FILE_NAME];
} FileName;

static FileName on_shelf(const char *file) {
    FileName name;
    snprintf(name.text, sizeof name.text, SHELF "/%s", file);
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
    const Folder *folder;
    uint64_t size;
    struct Census {
        int count;
        int64_t oldest_age, last_number;
        FileName oldest;
    } groups[GROUP_COUNT];
} Survey;

static void survey_file(void *user, const char *file) {
    Survey *survey = user;
    int64_t number = 0;
    Group group = group_of(file, &number);
    if (group == GROUP_COUNT) return;
    struct Census *census = &survey->groups[group];
    if (number > census->last_number) census->last_number = number;

    FileName name = on_shelf(file);
    Path path = folder_path(survey->folder, name.text, "");
    if (!container_is_current(&replay_format, path.text)) return;
    WrFileInfo entry = wr_file_info(path.text);
    int64_t age = groups[group].numbered ? number : entry.changed;
    survey->size += entry.size;
    if (census->count++ > 0 && age >= census->oldest_age) return;
    census->oldest_age = age;
    census->oldest = name;
}

static Survey survey_shelf(const Folder *folder) {
    Survey survey = {.folder = folder};
    wr_disk_list(folder_path(folder, SHELF, "").text, survey_file, &survey);
    return survey;
}

/* The group that must give up its oldest file, or GROUP_COUNT. Each keeps its newest for as long
 * as another can give way. */
static Group crowded_group(const Survey *survey) {
    for (int group = 0; group < GROUP_COUNT; group++)
        if (survey->groups[group].count > groups[group].most) return group;
    for (int spared = 1; spared >= 0 && survey->size > SHELF_BUDGET; spared--)
        for (int group = 0; group < GROUP_COUNT; group++)
            if (survey->groups[group].count > spared) return group;
    return GROUP_COUNT;
}

static void prune(Folder *folder) {
    for (;;) {
        Survey survey = survey_shelf(folder);
        Group group = crowded_group(&survey);
        if (group == GROUP_COUNT) return;
        const char *name = survey.groups[group].oldest.text;
        folder_discard(folder, name, &replay_format);
        if (wr_file_info(folder_path(folder, name, "").text).exists) return;
    }
}

static bool parse_entry(void *result, WrStream *payload) {
    ShelfEntry *entry = result;
    return replay_parse_info(payload, &entry->info, &entry->id);
}

/* The quickest win; short of one, the deepest floor and then the most kills. */
static bool beats(const ReplayInfo *game, const ReplayInfo *best) {
    if (best->outcome == OUTCOME_WON)
        return game->outcome == OUTCOME_WON && game->ticks < best->ticks;
    if (game->outcome == OUTCOME_WON) return true;
    return game->depth != best->depth ? game->depth > best->depth : game->kills > best->kills;
}

typedef struct {
    Folder *folder;
    ReplayInfo info;
    Contents replay;
} ShelfJob;

static void write_best(const ShelfJob *job) {
    bool maze = job->info.setup.kind == GAME_MAZE;
    if (maze && job->info.outcome != OUTCOME_WON) return;
    char name[MAX_FILE_NAME];
    snprintf(name, sizeof name, SHELF "/%s%s" ENDING,
             groups[maze ? GROUP_BEST_MAZES : GROUP_BEST_RUN].prefix,
             maze ? maze_class(&job->info.setup).text : "");
    ShelfEntry best;
    FileState state = folder_load(job->folder, name, &replay_format, parse_entry, &best);
    if (state == FILE_GOOD ? beats(&job->info, &best.info)
                           : state == FILE_MISSING || state == FILE_DAMAGED)
        folder_save(job->folder, name, &replay_format, &job->replay, false);
}

static void write_replay(void *data) {
    ShelfJob *job = data;
    Group group = job->info.setup.kind == GAME_MAZE ? GROUP_MAZES : GROUP_RUNS;
    wr_disk_make_folder(folder_path(job->folder, SHELF, "").text); /* or else the writes complain */

    char name[MAX_FILE_NAME];
    snprintf(name, sizeof name, SHELF "/%s%04d" ENDING, groups[group].prefix,
             (int)survey_shelf(job->folder).groups[group].last_number + 1);
    folder_save(job->folder, name, &replay_format, &job->replay, false);
    write_best(job);
    prune(job->folder);
    wr_stream_free(&job->replay.head);
}

void shelf_add(Store *store, const ReplayInfo *info, Contents replay) {
    worker_add(store->worker, write_replay, &(ShelfJob){&store->folder, *info, replay},
               sizeof(ShelfJob));
}

typedef struct {
    Folder *folder;
    ShelfList list;
} Listing;

static void list_file(void *user, const char *file) {
    Listing *listing = user;
    ShelfList *list = &listing->list;
    int64_t number = 0;
    Group group = group_of(file, &number);
    ShelfEntry entry = {.best = group == GROUP_BEST_MAZES || group == GROUP_BEST_RUN};
    snprintf(entry.name, sizeof entry.name, "%s", on_shelf(file).text);
    if (!is_replay(file) ||
        folder_load(listing->folder, entry.name, &replay_format, parse_entry, &entry) != FILE_GOOD)
        return;

    for (int i = 0; i < list->count; i++) {
        ShelfEntry *twin = &list->entries[i];
        if (twin->id != entry.id || twin->info.ticks != entry.info.ticks) continue;
        bool best = twin->best || entry.best;
        if (twin->best) *twin = entry; /* its number settles the order within a second */
        twin->best = best;
        return;
    }
    ShelfEntry *entries = realloc(list->entries, (list->count + 1) * sizeof *entries);
    if (!entries) return;
    entries[list->count++] = entry;
    list->entries = entries;
}

static int newest_first(const void *left, const void *right) {
    const ShelfEntry *a = left;
    const ShelfEntry *b = right;
    if (a->info.date != b->info.date) return a->info.date < b->info.date ? 1 : -1;
    return strcmp(b->name, a->name);
}

ShelfList shelf_list(Store *store) {
    Listing listing = {.folder = &store->folder};
    worker_wait(store->worker);
    if (store_folder(store))
        wr_disk_list(folder_path(&store->folder, SHELF, "").text, list_file, &listing);
    ShelfList list = listing.list;
    if (list.count > 0) qsort(list.entries, list.count, sizeof *list.entries, newest_first);
    return list;
}

Replay *shelf_open(const Store *store, const ShelfEntry *entry, WrError *error) {
    return replay_open(folder_path(&store->folder, entry->name, "").text, error);
}
