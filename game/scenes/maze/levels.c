#include "scenes/maze/levels.h"

#include "pictures/mask.h"
#include "sim/maze/plan.h"

#include <warren/file.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_SIZE = sizeof((Mask *)0)->name };

static const char *const endings[] = {".png", ".txt"};

bool mask_find(const Content *content, const char *name, ContentPath *path) {
    for (int i = 0; i < WR_COUNT(endings); i++) {
        char file[NAME_SIZE + 16];
        snprintf(file, sizeof file, "masks/%.*s%s", NAME_SIZE, name, endings[i]);
        *path = content_path(content, file);
        if (wr_file_info(path->text).regular) return true;
    }
    return false;
}

bool mask_choose(const Content *content, const char *name, Setup *setup, WrError *error) {
    ContentPath path;
    if (!name[0]) {
        setup->mask = (Mask){0};
        return true;
    }
    if (!mask_find(content, name, &path))
        return wr_fail(error, "there is no masks/%s.txt or masks/%s.png", name, name);
    WrGrid *mask = mask_read(path.text, (WrPoint){0, 0}, error);
    bool chosen = mask && maze_set_mask(setup, mask, name, error);
    free(mask);
    return chosen;
}

static bool is_beyond(const char *a, const char *b, int step) {
    return step > 0 ? strcmp(a, b) > 0 : strcmp(a, b) < 0;
}

/* Whether `a` comes before `b`, going by `step` from `from` and round again. */
static bool is_sooner(const char *a, const char *b, const char *from, int step) {
    bool ahead = is_beyond(a, from, step);
    return ahead != is_beyond(b, from, step) ? ahead : is_beyond(b, a, step);
}

void mask_cycle(const Content *content, char name[NAME_SIZE], int step) {
    char next[NAME_SIZE] = "";
    for (int mod = -1; mod < content->mod_count; mod++) {
        ContentPath path;
        snprintf(path.text, sizeof path.text, "%s/masks",
                 mod < 0 ? content->assets : content->mods[mod].folder);
        char **files = wr_folder_list(path.text, NULL, NULL);
        for (char **file = files; file && *file; file++) {
            (*file)[strcspn(*file, ".")] = '\0';
            if (strlen(*file) < NAME_SIZE && mask_find(content, *file, &path) &&
                is_sooner(*file, next, name, step))
                snprintf(next, sizeof next, "%s", *file);
        }
        free((void *)files);
    }
    memcpy(name, next, NAME_SIZE);
}

bool level_setup(const Content *content, int index, Setup *setup, WrError *error) {
    const JourneyLevel *level = &content->journey.levels[index];
    *setup = setup_default(GAME_MAZE);
    setup->seed = level->maze.seed;
    setup->maze = level->maze;
    setup->level = level->level;
    setup->fog = level->fog;
    snprintf(setup->seed_text, sizeof setup->seed_text, "%" PRIu64, setup->seed);
    return !level->mask || mask_choose(content, level->mask, setup, error) ||
           wr_fail(error, "%s: %s", level->file, error->message);
}

bool level_check(const Content *content, int index, WrError *error) {
    Setup setup;
    if (!level_setup(content, index, &setup, error)) return false;
    Game *game = game_new(&setup, content, error);
    if (!game) return wr_fail(error, "%s: %s", content->journey.levels[index].file, error->message);
    game_free(game);
    return true;
}
