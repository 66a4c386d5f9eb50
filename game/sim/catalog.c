/* Names live in the content tables, beside what they name. This file only looks them up. */
#include "sim/catalog.h"

#include "content/content.h"

#include <string.h>

static const Blurb others[] = {
    {"spikes", "Spikes", ""},
    {"lit-bomb", "Your Own Bomb", ""},
    {"coin", "Coin", "Buys things in shops"},
    {"key", "Key", "Opens a door or a chest"},
    {"bomb", "Bomb", "Breaks rocks and cracked walls"},
    {"heart", "Heart", "Fills one heart"},
    {"half-heart", "Half Heart", "Fills half a heart"},
};

Blurb catalog_find(const char *name) {
    if (!name) name = "";
    const Item *item = item_find(name);
    if (item) return item->blurb;
    const Character *character = character_find(name);
    if (character) return character->blurb;
    const EnemyKind *enemy = enemy_kind_find(name);
    if (enemy) return enemy->blurb;
    for (int i = 0; i < WR_COUNT(others); i++)
        if (strcmp(others[i].name, name) == 0) return others[i];
    return (Blurb){name, name, ""};
}

Blurb catalog_character(int index) {
    return index >= 0 && index < character_count ? characters[index].blurb : (Blurb){NULL, "", ""};
}

const char *catalog_floor_title(int depth) {
    return floor_kind(depth)->title;
}
