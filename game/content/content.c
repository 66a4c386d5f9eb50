/* The content's memory, and looking things up in it. */
#include "content/content.h"

#include "content/json/fields.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warren/file.h>
#include <warren/name.h>

struct ContentBlock {
    struct ContentBlock *next;
    cJSON *json;
    max_align_t data[];
};

void *content_allocate(Content *content, size_t count, size_t size) {
    struct ContentBlock *block = calloc(1, sizeof *block + count * size);
    if (!block) return NULL;
    block->next = content->blocks;
    content->blocks = block;
    return block->data;
}

bool content_keep_json(Content *content, cJSON *json) {
    if (!content_allocate(content, 0, 0)) {
        cJSON_Delete(json);
        return false;
    }
    content->blocks->json = json;
    return true;
}

void content_free(Content *content) {
    if (!content) return;
    for (struct ContentBlock *block = content->blocks, *next; block; block = next) {
        next = block->next;
        cJSON_Delete(block->json);
        free(block);
    }
    wr_table_free(&content->names, NULL);
    free(content->rooms.layouts);
    free(content);
}

const void *content_find(const Content *content, EntryKind kind, const char *name) {
    return wr_table_find(&content->names, name, kind);
}

const void *content_match(const Content *content, EntryKind kind, const char *typed) {
    const struct EntryList *list = &content->lists[kind];
    for (int i = 0; i < list->count; i++)
        if (wr_name_matches(list->entries[i]->name, typed)) return list->entries[i];
    return NULL;
}

const Blurb *content_entry(const Content *content, const char *name) {
    const Blurb *entry = NULL;
    for (int kind = 0; name && !entry && kind <= ENTRY_PATCH; kind++)
        entry = content_find(content, (EntryKind)kind, name);
    return entry;
}

Blurb content_describe(const Content *content, const char *name) {
    static const Blurb others[] = {
        {"spikes", "Spikes", ""},
        {"lit-bomb", "Your Own Bomb", ""},
        {"coin", "Coin", "Buys things in shops"},
        {"key", "Key", "Opens a door or a chest"},
        {"bomb", "Bomb", "Breaks rocks and cracked walls"},
        {"heart", "Heart", "Fills one heart"},
        {"half-heart", "Half Heart", "Fills half a heart"},
        {"oil", "Oil", "Feeds your tool, or relights a lamp"},
        {"dead-lamp", "Dead Lamp", "A full lantern relights it, for a blessing"},
        {"lit-lamp", "Lamp", "It burns again"},
        {"altar", "Altar", "Takes a heart for good"},
        {"gong", "Gong", "Stand here to fight for a prize"},
        {"reroll", "Wheel", "Stand here to change the wares"},
    };
    const Blurb *entry = content_entry(content, name);
    if (entry) return *entry;
    if (!name) name = "";
    Blurb blurb = {name, name, ""};
    for (int i = 0; i < WR_COUNT(others); i++)
        if (strcmp(others[i].name, name) == 0) blurb = others[i];
    blurb.sprite = blurb.name;
    blurb.rgb = 0xffffff;
    blurb.pitch = 100;
    blurb.kind = ENTRY_KINDS;
    return blurb;
}

const FloorKind *content_floor(const Content *content, int depth) {
    for (int i = 0; i < content_count(content, ENTRY_FLOOR); i++) {
        const FloorKind *floor = content_at(content, ENTRY_FLOOR, i);
        if (floor->depth == wr_clamp(depth, 1, LAST_DEPTH)) return floor;
    }
    return NULL; /* only while the content is being checked */
}

bool enemy_kind_suits(const EnemyKind *kind, const FloorKind *floor) {
    if (kind->weight == 0 && !enemy_kind_is_boss(kind)) return false;
    for (int i = 0; i < kind->floor_count; i++)
        if (kind->floors[i] == floor) return true;
    return kind->floor_count == 0 && floor->depth >= kind->min_depth &&
           floor->depth <= kind->max_depth;
}

ContentPath content_path(const Content *content, const char *file) {
    ContentPath path;
    for (int i = content->mod_count - 1; i >= 0; i--) {
        snprintf(path.text, sizeof path.text, "%s/%s", content->mods[i].folder, file);
        if (wr_file_info(path.text).regular) return path;
    }
    snprintf(path.text, sizeof path.text, "%s/%s", content->assets, file);
    return path;
}

uint64_t content_hash(const Content *content) {
    return content->hash ^ layout_set_hash(&content->rooms);
}
