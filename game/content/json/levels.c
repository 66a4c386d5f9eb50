#include "content/json/levels.h"

#include "content/json/files.h"

#include <warren/rng.h>

#include <stddef.h>
#include <stdio.h>
#include <string.h>

/* A level as its file has it. */
typedef struct {
    const char *name, *title, *chapter, *advice, *seed, *mask;
    MazeScenery scenery;
    WgMazeDesc maze;
    Twists twists;
    bool fog;
} LevelFile;

#define AT(key, member, type) key, type, offsetof(LevelFile, member)
#define TEXT(member, most) AT(#member, member, FIELD_TEXT), 0, most
#define FITTING(member) TEXT(member, sizeof((Level *)0)->member - 1), .required = true

static bool read_fields(Content *content, const cJSON *json, LevelFile *file, WrError *error) {
    const char *algorithms[WG_ALGORITHM_COUNT + 1] = {0}, *grids[WG_GRID_COUNT + 1] = {0};
    const char *picks[WG_PICK_COUNT + 1] = {0}, *sceneries[SCENERY_COUNT + 1] = {0};
    for (int i = 0; i < WG_ALGORITHM_COUNT; i++) algorithms[i] = wg_algorithm_info(i)->name;
    for (int i = 0; i < WG_GRID_COUNT; i++) grids[i] = wg_grid_info(i)->name;
    for (int i = 0; i < WG_PICK_COUNT; i++) picks[i] = wg_pick_info(i)->name;
    for (int i = 0; i < SCENERY_COUNT; i++) sceneries[i] = scenery_name(i);
    const Field fields[] = {
        {FITTING(name)},
        {FITTING(title)},
        {FITTING(advice)},
        {TEXT(chapter, 31), .required = true},
        {TEXT(seed, 63), .required = true},
        {TEXT(mask, sizeof((Mask *)0)->name - 1)},
        {AT("scenery", scenery, FIELD_WORD), .usual = SCENERY_GARDEN, .words = sceneries},
        {AT("algorithm", maze.algorithm, FIELD_WORD), .required = true, .words = algorithms},
        {AT("pick", maze.pick, FIELD_WORD), .words = picks},
        {AT("grid", maze.grid, FIELD_WORD), .words = grids},
        {AT("ends", maze.ends, FIELD_WORD), .usual = WG_ENDS_FARTHEST, .words = ends_names()},
        {AT("width", maze.width, FIELD_INT), 2, LEVEL_MAX_SIDE, .required = true},
        {AT("height", maze.height, FIELD_INT), 2, LEVEL_MAX_SIDE},
        {AT("braid", maze.braid, FIELD_INT), 0, 100},
        {AT("weave", maze.weave, FIELD_INT), 0, 100},
        {AT("fog", fog, FIELD_BOOL)},
        {AT("keys", twists.keys, FIELD_INT), 0, MOST_KEYS},
        {AT("lamps", twists.lamps, FIELD_INT), 0, MOST_LAMPS},
        {AT("flasks", twists.flasks, FIELD_INT), 0, MOST_FLASKS},
        {AT("drops", twists.drops, FIELD_INT), 0, MOST_ONE_WAYS},
        {AT("stoat", twists.stoat, FIELD_INT), 0, FASTEST_STOAT},
        {0}};
    return fields_read(content, fields, json, file, error);
}

/* A level's name becomes part of its best replay's, and a mask's is a file's. */
static bool is_plain(const char *name) {
    return name[0] && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-")];
}

static bool check(const LevelFile *file, WrError *error) {
    if (!is_plain(file->name) || (file->mask && !is_plain(file->mask)))
        return wr_fail(error, "\"%s\" must be made of small letters, digits and hyphens",
                       is_plain(file->name) ? "mask" : "name");
    if (file->mask && wg_algorithm_needs_rows(file->maze.algorithm))
        return wr_fail(error, "%s needs whole rows, and so can have no \"mask\"",
                       wg_algorithm_info(file->maze.algorithm)->name);
    if (file->twists.flasks && !file->fog)
        return wr_fail(error, "\"flasks\" of oil are of no use without \"fog\"");
    if ((file->twists.drops || file->twists.stoat) && file->maze.braid == 0)
        return wr_fail(error, "\"%s\" needs loops: give \"braid\", up to 100",
                       file->twists.drops ? "drops" : "stoat");
    return wg_maze_check(&file->maze, error);
}

int journey_find(const Journey *journey, const char *name) {
    for (int i = 0; i < journey->count; i++)
        if (strcmp(journey->levels[i].level.name, name) == 0) return i;
    return -1;
}

static bool add_level(Content *content, const JsonFile *source, bool modded, WrError *error) {
    Journey *journey = &content->journey;
    LevelFile file = {0};
    if (!read_fields(content, source->json, &file, error) || !check(&file, error)) return false;
    int index = journey_find(journey, file.name);
    if (index < 0 && journey->count == MOST_LEVELS)
        return wr_fail(error, "the journey can have %d levels at most", MOST_LEVELS);
    bool added = index < 0 ? modded : journey->levels[index].added;
    if (index < 0) index = journey->count++;

    JourneyLevel *entry = &journey->levels[index];
    *entry = (JourneyLevel){
        .level = {index + 1, .scenery = file.scenery, .twists = file.twists, .modded = modded},
        .file = source->path,
        .chapter = file.chapter,
        .mask = file.mask,
        .maze = wg_maze_with_defaults(file.maze),
        .fog = file.fog,
        .added = added};
    entry->maze.seed = wr_seed_from_text(file.seed);
    snprintf(entry->level.name, sizeof entry->level.name, "%s", file.name);
    snprintf(entry->level.title, sizeof entry->level.title, "%s", file.title);
    snprintf(entry->level.advice, sizeof entry->level.advice, "%s", file.advice);
    return true;
}

bool levels_read(Content *content, const ContentDesc *desc, WrError *error) {
    content->journey.levels = content_allocate(content, MOST_LEVELS, sizeof(JourneyLevel));
    if (!content->journey.levels) return wr_fail(error, "out of memory");
    for (int mod = -1; mod < content->mod_count; mod++) {
        JsonFiles files;
        const char *folder = mod < 0 ? content->assets : content->mods[mod].folder;
        if (!json_files_read(content, desc, folder, "levels", &files, error)) return false;
        for (int i = 0; i < files.count; i++)
            if (!add_level(content, &files.files[i], mod >= 0, error))
                return wr_fail(error, "%s: %s", files.files[i].path, error->message);
    }
    return true;
}
