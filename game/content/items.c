/* The items and the starting characters. Files know them by name, so rows may come in any order. */
#include "content/tables.h"

#include <string.h>

/* What milestones unlock is on the strong side, since it makes every other item rarer. */
/* clang-format off */
const Item items[] = {
    {{"needle", "Brass Needle", "Shots pierce enemies"},
     FROM_TREASURE, 22, {.effects = EFFECT_PIERCE, .damage = 20}},
    {{"rubber-sap", "Rubber Sap", "Shots bounce, and fly farther"},
     FROM_TREASURE, 22, {.effects = EFFECT_BOUNCE, .range = 70, .rate = 10}},
    {{"lodestone", "Lodestone", "Shots seek enemies"},
     FROM_TREASURE, 22, {.effects = EFFECT_HOMING, .rate = 15}},
    {{"forked-twig", "Forked Twig", "Shots split when they hit"},
     FROM_TREASURE, 22, {.effects = EFFECT_SPLIT, .damage = 15}},
    {{"powder-keg", "Powder Keg", "Shots burst, and break rocks"},
     FROM_TREASURE, 22, {.effects = EFFECT_EXPLODE}},
    {{"ember", "Ember", "Shots set enemies alight"},
     FROM_TREASURE, 22, {.effects = EFFECT_BURNING}},
    {{"frost-bell", "Frost Bell", "Shots slow enemies"},
     FROM_TREASURE | FROM_SHOP, 18, {.effects = EFFECT_FROZEN, .rate = 12}},
    {{"nightshade", "Nightshade", "Shots poison, more with each hit"},
     FROM_TREASURE, 22, {.effects = EFFECT_POISON}},
    {{"storm-jar", "Storm Jar", "A spark jumps to a second enemy"},
     FROM_TREASURE, 22, {.effects = EFFECT_SPARK, .damage = 35}},
    {{"ghost-veil", "Ghost Veil", "Shots pass through rocks and pillars"},
     FROM_TREASURE | FROM_SHOP, 18, {.effects = EFFECT_GHOST, .damage = 25}},
    {{"millstone", "Millstone", "Slow, huge, crushing shots"},
     FROM_TREASURE, 22, {.effects = EFFECT_HEAVY, .damage = 100, .rate = -30}},
    {{"eel-tail", "Eel Tail", "Shots weave, and come faster"},
     FROM_TREASURE | FROM_BOSS, 22, {.effects = EFFECT_WAVE, .rate = 30}},
    {{"wishbone", "Wishbone", "Shots come back for another go"},
     FROM_TREASURE, 22, {.effects = EFFECT_RETURN, .rate = 15}},
    {{"twin-wick", "Twin Wick", "Two shots at once"},
     FROM_TREASURE, 25, {.perks = PERK_TWIN, .damage = -20}},
    {{"hand-mirror", "Hand Mirror", "You fire backward too"},
     FROM_TREASURE | FROM_SHOP, 18, {.perks = PERK_MIRROR, .rate = 10}},

    {{"acorn", "Acorn", "One more heart"},
     FROM_BOSS | FROM_SHOP, 18, {.max_health = 2, .health = 2}},
    {{"honeycomb", "Honeycomb", "One more heart, and all are filled"},
     FROM_BOSS, 25, {.max_health = 2, .health = MOST_HEALTH}},
    {{"swift-boots", "Swift Boots", "Walk faster"},
     FROM_BOSS | FROM_SHOP, 15, {.speed = 18, .rate = 5}},
    {{"lamp-oil", "Lamp Oil", "Fire faster, by a brighter light"},
     FROM_BOSS, 22, {.rate = 30, .light = 15}},
    {{"whetstone", "Whetstone", "Shots hit harder"},
     FROM_BOSS, 22, {.damage = 35}},
    {{"spyglass", "Spyglass", "Shots fly farther and faster"},
     FROM_BOSS | FROM_SHOP, 15, {.range = 40, .shot_speed = 35, .damage = 10}},
    {{"old-map", "Old Map", "Shows every floor, secrets and all"},
     FROM_SHOP, 12, {.perks = PERK_MAP}},
    {{"lucky-clover", "Lucky Clover", "More is left after a fight"},
     FROM_SHOP, 15, {.luck = 45}},
    {{"key-ring", "Key Ring", "Four keys"},
     FROM_SHOP, 15, {.keys = 4}},
    {{"bomb-bag", "Bomb Bag", "Six bombs"},
     FROM_SHOP, 15, {.bombs = 6}},
    {{"tin-helmet", "Tin Helmet", "Two bombs, and none can hurt you"},
     FROM_SHOP, 12, {.perks = PERK_HELMET, .bombs = 2}},
    {{"snail-shell", "Snail Shell", "Blocks one hit on each floor"},
     FROM_BOSS | FROM_SHOP, 22, {.perks = PERK_SHELL}},
    {{"coin-purse", "Coin Purse", "Forty coins"},
     FROM_BOSS, 22, {.coins = 40}},
};

const Character characters[] = {
    {{"wick", "Wick", "Three hearts, a bomb and a steady hand"},
     {.max_health = 6, .health = 6, .bombs = 1}},
    {{"bramble", "Bramble", "Slow and sturdy, with bombs that cannot hurt him"},
     {.max_health = 8, .health = 8, .bombs = 4, .perks = PERK_HELMET, .speed = -10, .rate = -20,
      .damage = 15}},
    {{"flick", "Flick", "Quick, lucky and frail"},
     {.max_health = 4, .health = 4, .keys = 1, .speed = 15, .rate = 30, .luck = 15}},
};
/* clang-format on */

const int item_count = WR_COUNT(items), character_count = WR_COUNT(characters);

const Item *item_find(const char *name) {
    for (int i = 0; i < item_count; i++)
        if (strcmp(items[i].blurb.name, name) == 0) return &items[i];
    return NULL;
}

const Character *character_find(const char *name) {
    for (int i = 0; i < character_count; i++)
        if (strcmp(characters[i].blurb.name, name) == 0) return &characters[i];
    return NULL;
}
