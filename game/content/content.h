/* All that the dungeon is made of, read from a folder of assets and from mods, and checked.
 *
 * A mod is a folder laid out as assets/ is. Each file in content/ is a JSON object of lists, and an
 * entry replaces an earlier one of the same name. docs/content.md describes every field. */
#ifndef CONTENT_CONTENT_H
#define CONTENT_CONTENT_H

#include "content/creatures.h"
#include "content/journey.h"
#include "content/stats.h"
#include "content/tiles.h"

#include <warren/table.h>

enum { MOST_MILESTONES = 1024, CONTENT_PATH_SIZE = 4096 };

/* Its name is that of the item, weapon, tool or character that it unlocks, and its text the task.
 */
typedef struct {
    Blurb blurb;
    Stat stat;
    int goal;
} Milestone;

typedef struct {
    const char *name; /* the last part of the folder's path */
    const char *folder;
} Mod;

typedef struct Content {
    /* Each entry is the first member of its kind's struct. They are in the order of the files. */
    struct EntryList {
        int count;
        const Blurb **entries;
    } lists[ENTRY_KINDS];
    const LootTable *loot[LOOT_COUNT];
    LayoutSet rooms; /* empty until content_load_rooms, in room_files.h */

    Journey journey;

    const char *assets;
    int mod_count; /* those that passed the check, in the order given */
    const Mod *mods;
    char mod_names[MOD_NAMES_SIZE]; /* with '/' between them */
    int sheet_count; /* paths of sprite sheets: the last mod's first, and the dungeon's own last */
    const char **sheets;

    /* Private. */
    uint64_t hash;
    WrTable names;
    struct ContentBlock *blocks;
} Content;

typedef struct {
    const char *assets;
    const char *const *mods; /* folders; a later one goes over an earlier */
    int mod_count;
    bool check_art; /* of the shipped content too; a mod's always is */

    /* Told of each mod that is left out, with the file, the entry and the cause. May be NULL. */
    void (*report)(void *user, const char *message);
    void *user;

    /* Gives a file's text as UTF-8, for free(). Without it, files must be UTF-8. */
    char *(*read_text)(const char *path, size_t limit, WrError *error);
} ContentDesc;

/* A fault in the shipped content is an error. */
Content *content_load(const ContentDesc *desc, WrError *error);
void content_free(Content *content);

static inline int content_count(const Content *content, EntryKind kind) {
    return content->lists[kind].count;
}

/* An entry as its kind's struct, or as a Blurb: `const Item *item = content_at(...)`. */
static inline const void *content_at(const Content *content, EntryKind kind, int index) {
    return content->lists[kind].entries[index];
}

/* NULL when there is none. */
const void *content_find(const Content *content, EntryKind kind, const char *name);

/* The same for a name that a person typed, by wr_name_matches. */
const void *content_match(const Content *content, EntryKind kind, const char *typed);

/* What a name in a frame stands for, of whatever kind, or NULL. */
const Blurb *content_entry(const Content *content, const char *name);

/* The same for showing, with pick-ups and other causes of death too. A name that this content does
 * not have is its own title and sprite. */
Blurb content_describe(const Content *content, const char *name);

/* The first kind of floor of a depth from 1 to LAST_DEPTH. */
const FloorKind *content_floor(const Content *content, int depth);

typedef struct {
    char text[CONTENT_PATH_SIZE];
} ContentPath;

/* Where a file such as "sounds/hit.ogg" is: in the last mod that has it, or else in the assets. */
ContentPath content_path(const Content *content, const char *file);

/* Differs when an entry's file or a room does. */
uint64_t content_hash(const Content *content);

#endif
