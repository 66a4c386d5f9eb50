/* The bounds here are those within which the rules cannot overflow, and a save can hold the result.
 * What takes more than one field to judge is in content/check.c. */
#include "content/json/schema.h"

#include <stddef.h>

/* clang-format off */

/* Each of these makes a field of the struct that T stands for. Its key is its member's name. */
#define AT(member, type) #member, type, offsetof(T, member)
#define NAMED(key, member, type) key, type, offsetof(T, member)
#define PERCENT_MORE(member) {AT(member, FIELD_INT), -90, 400}
#define GROUP(member, table) {NULL, FIELD_GROUP, offsetof(T, member), .fields = (table)}
#define LIST(member, count, Element, table) \
    AT(member, FIELD_OBJECTS), .fields = (table), .size = sizeof(Element), .count_offset = offsetof(T, count)
#define WORDS(...) .words = (const char *const[]){__VA_ARGS__, NULL}
#define EFFECTS {AT(effects, FIELD_WORDS), .words = effect_names, .first_flag = EFFECT_FIRST}

enum { LONGEST_LIST = 1000 };

const char *const stat_names[STAT_COUNT + 1] = {
    "runs", "wins", "deepest", "kills", "bosses", "rooms", "secrets", "items", "coins", "purchases",
    "rocks", "mazes", "seconds", "hops", "tools", "lamps", "pairs", "sacrifices", "challenges",
    "flawless", "tiers"};

const char *const pickup_names[PICKUP_COUNT] = {
    "coin", "key", "bomb", "heart", "half-heart", "oil", "chest", "locked-chest", "item",
    "open-chest", "dead-lamp", "lit-lamp", "altar", "gong", "reroll"};

const char *const loot_names[LOOT_COUNT] = {
    "find", "fight", "kill", "champion", "rock", "chest", "locked-chest", "boss", "flawless",
    "challenge", "shop"};

static const char *const effect_names[] = {
    "burn", "freeze", "poison", "pierce", "bounce", "home", "split", "explode", "spark", "ghost",
    "heavy", "wave", "return", "stun", "fear", "pull", "grow", "parry", "linger", "mark", "skip",
    "shove", NULL};

#define T Blurb
static const Field blurb_fields[] = {
    {AT(name, FIELD_TEXT), 0, ENTRY_NAME_SIZE - 1, .required = true},
    {AT(title, FIELD_TEXT), 0, 48},
    {AT(text, FIELD_TEXT), 0, 120},
    {AT(sprite, FIELD_TEXT), 0, 40},
    {AT(sound, FIELD_TEXT), 0, 40},
    {AT(voice, FIELD_TEXT), 0, 40},
    {NAMED("colour", rgb, FIELD_COLOUR), .usual = 0xffffff},
    {AT(pitch, FIELD_INT), 25, 400, 100},
    {AT(hovers, FIELD_BOOL)},
    {0}};
#undef T

#define T Deed
static const Field deed_fields[] = {
    {AT(on, FIELD_WORD),
     WORDS("use", "fire", "hit", "kill", "hop", "land", "hurt", "bomb", "fight", "clear", "floor")},
    {AT(every, FIELD_INT), 1, 100, 1},
    {AT(chance, FIELD_INT), 1, 100, 100},
    {NAMED("do", action, FIELD_WORD), .required = true,
     WORDS("blast", "ring", "shoot", "sweep", "stun", "scare", "patch", "decoy", "drop", "heal",
           "shield", "reveal", "burrow", "reroll")},
    {AT(damage, FIELD_INT), 0, 2000, 100},
    EFFECTS,
    {AT(count, FIELD_INT), 1, 24, 1},
    {AT(spread, FIELD_INT), 0, 180},
    {NAMED("seconds", ticks, FIELD_SECONDS), 0.1, 30, 2},
    {AT(radius, FIELD_TILES), 0.1, 40, 1.5},
    {AT(patch, FIELD_ENTRY), .kind = ENTRY_PATCH},
    {AT(loot, FIELD_ENTRY), .kind = ENTRY_LOOT},
    {0}};
#undef T

#define T Gift
static const Field gift_fields[] = {
    {NAMED("while", condition, FIELD_WORD),
     WORDS("always", "still", "firing", "close", "wounded", "rich", "bright")},
    PERCENT_MORE(damage), PERCENT_MORE(rate), PERCENT_MORE(speed), PERCENT_MORE(range),
    PERCENT_MORE(shot_speed), PERCENT_MORE(light), PERCENT_MORE(hop_rate), PERCENT_MORE(lantern),
    PERCENT_MORE(prices), PERCENT_MORE(tool_cost), PERCENT_MORE(luck),
    EFFECTS,
    {AT(perks, FIELD_WORDS),
     WORDS("twin", "mirror", "triple", "cross", "echo", "lively", "map", "helmet", "loaded-bombs",
           "oil-bombs", "thorns", "revive", "lockpick", "no-hop", "frail", "champions")},
    {AT(pet, FIELD_WORD), WORDS("none", "follower", "shooter", "guard", "biter")},
    {LIST(deeds, deed_count, Deed, deed_fields), .high = 8},
    {AT(max_health, FIELD_INT), -20, 20},
    {AT(health, FIELD_INT), 0, 20},
    {AT(shield, FIELD_INT), 0, 9},
    {AT(coins, FIELD_INT), 0, 99},
    {AT(keys, FIELD_INT), 0, 99},
    {AT(bombs, FIELD_INT), 0, 99},
    {AT(oil, FIELD_INT), 0, 400},
    {0}};
#undef T

#define T Item
static const Field held_fields[] = {GROUP(blurb, blurb_fields), GROUP(gift, gift_fields), {0}};

static const Field item_fields[] = {
    GROUP(blurb, held_fields),
    {NAMED("from", sources, FIELD_WORDS), .usual = FROM_TREASURE,
     WORDS("treasure", "boss", "shop", "altar", "secret")},
    {AT(price, FIELD_INT), 1, 99, 28},
    {AT(cursed, FIELD_BOOL)},
    {0}};

static const Field pair_fields[] = {
    GROUP(blurb, held_fields),
    {NAMED("of", parts, FIELD_ENTRIES), 2, 2, .required = true, .kind = ENTRY_ITEM,
     .count_offset = offsetof(T, part_count)},
    {0}};

static const Field weapon_fields[] = {
    GROUP(blurb, item_fields),
    {AT(form, FIELD_WORD), WORDS("shot", "beam", "charge", "swing", "orbit", "scatter")},
    {AT(count, FIELD_INT), 1, 9, 1},
    {AT(spread, FIELD_INT), 0, 180},
    {0}};

static const Field tool_fields[] = {
    GROUP(blurb, item_fields),
    {AT(cost, FIELD_INT), 1, 100, .required = true},
    {0}};
#undef T

#define T Character
static const Field character_fields[] = {
    GROUP(blurb, blurb_fields),
    GROUP(gift, gift_fields),
    {AT(weapon, FIELD_ENTRY), .required = true, .kind = ENTRY_WEAPON},
    {AT(tool, FIELD_ENTRY), .kind = ENTRY_TOOL},
    {0}};
#undef T

#define T Attack
static const Field attack_fields[] = {
    {AT(pattern, FIELD_WORD), .required = true,
     WORDS("fan", "stream", "ring", "rain", "lines", "slam", "burst", "charge", "dash", "leap",
           "burrow", "summon", "hatch", "lay", "mend")},
    {AT(windup, FIELD_SECONDS), 0, 20, 0.5},
    {AT(duration, FIELD_SECONDS), 0.05, 10, 0.5},
    {AT(recovery, FIELD_SECONDS), 0, 10},
    {AT(count, FIELD_INT), 0, 50},
    {AT(spread, FIELD_INT), 0, 180},
    {AT(repeats, FIELD_INT), 0, 20},
    {AT(more_count, FIELD_INT), 0, 16},
    {AT(more_repeats, FIELD_INT), 0, 20},
    {AT(shot_speed, FIELD_SPEED), 0, 30, 4.5},
    {AT(rush, FIELD_SPEED), 1, 12, 8},
    {AT(reach, FIELD_TILES), 1, 15, 3},
    {AT(radius, FIELD_TILES), 0.3, 2, 0.75},
    {AT(minion, FIELD_ENTRY), .kind = ENTRY_ENEMY},
    {AT(patch, FIELD_ENTRY), .kind = ENTRY_PATCH},
    {0}};
#undef T

#define T EnemyKind
static const Field creature_fields[] = {
    GROUP(blurb, blurb_fields),
    {AT(min_depth, FIELD_INT), 1, LAST_DEPTH, 1},
    {AT(max_depth, FIELD_INT), 1, LAST_DEPTH, LAST_DEPTH},
    {AT(floors, FIELD_ENTRIES), 0, LONGEST_LIST, .kind = ENTRY_FLOOR,
     .count_offset = offsetof(T, floor_count)},
    {AT(health, FIELD_INT), 1, 50000, .required = true},
    {AT(radius, FIELD_TILES), 0.2, 1, 0.4},
    {AT(gait, FIELD_WORD),
     WORDS("rooted", "chase", "flutter", "wander", "circle", "flee", "sidle", "rebound")},
    {AT(speed, FIELD_SPEED), 0, 30},
    {AT(traits, FIELD_WORDS), WORDS("flies", "shield", "armour", "curls", "nimble", "shy", "thief")},
    {AT(rest, FIELD_SECONDS), 0, 20, 1.5},
    {LIST(attacks, attack_count, Attack, attack_fields), .high = LONGEST_LIST},
    {AT(trail, FIELD_ENTRY), .kind = ENTRY_PATCH},
    {0}};

static const Field enemy_fields[] = {
    GROUP(blurb, creature_fields),
    {AT(roles, FIELD_WORDS), WORDS("walker", "flyer", "shooter")},
    {AT(weight, FIELD_INT), 0, 1000, 8},
    {AT(most, FIELD_INT), 0, 20},
    {AT(splits_into, FIELD_ENTRY), .kind = ENTRY_ENEMY},
    {AT(pieces, FIELD_INT), 1, 4, 2},
    {AT(last_shots, FIELD_INT), 0, 12},
    {0}};

static const Field boss_fields[] = {GROUP(blurb, creature_fields), {AT(gloom, FIELD_INT), 0, 20}, {0}};
#undef T

#define T FloorLook
static const Field floor_look_fields[] = {
    {AT(tiles, FIELD_TEXT), 0, 200},
    {AT(music, FIELD_TEXT), 0, 200},
    {AT(lamp, FIELD_TEXT), 0, 40},
    {AT(ambient, FIELD_COLOUR), .usual = 0x70689c},
    {NAMED("lamp_colour", lamp_rgb, FIELD_COLOUR), .usual = 0xd08c38},
    {AT(pit_glow, FIELD_COLOUR)},
    {AT(dust, FIELD_COLOUR), .usual = 0xb08850},
    {AT(mote, FIELD_COLOUR), .usual = 0xe0c890},
    {AT(mote_rise, FIELD_INT), -100, 100},
    {0}};
#undef T

#define T FloorKind
static const Field floor_fields[] = {
    GROUP(blurb, blurb_fields),
    GROUP(look, floor_look_fields),
    {AT(depth, FIELD_INT), 1, LAST_DEPTH, .required = true},
    {AT(health, FIELD_INT), 10, 2000, 100},
    {AT(boss_health, FIELD_INT), 10, 2000, 100},
    {AT(eagerness, FIELD_INT), 30, 400, 100},
    {AT(boss_eagerness, FIELD_INT), 30, 400, 100},
    {AT(pace, FIELD_INT), 50, 150, 100},
    {AT(champions, FIELD_INT), 0, 100},
    {AT(wound, FIELD_INT), 1, 4, 1},
    {AT(heavy_wound, FIELD_INT), 1, 4, 1},
    {AT(mercy, FIELD_BOOL)},
    {AT(oil, FIELD_INT), 0, 100, 70},
    {AT(altar, FIELD_INT), 0, 100, 50},
    {AT(challenge, FIELD_INT), 0, 100, 50},
    {AT(hazard, FIELD_ENTRY), .kind = ENTRY_PATCH},
    {NAMED("hazard_comes", placing, FIELD_WORD), WORDS("at-start", "nearby", "underfoot")},
    {AT(hazard_rooms, FIELD_INT), 0, 100, 50},
    {AT(hazard_count, FIELD_INT), 1, 4, 2},
    {AT(hazard_every, FIELD_SECONDS), 0.5, 30, 3},
    {0}};
#undef T

#define T PatchKind
static const Field patch_fields[] = {
    GROUP(blurb, blurb_fields),
    {AT(radius, FIELD_TILES), 0.3, 2, 0.8},
    {AT(warning, FIELD_SECONDS), 0, 10, 0.5},
    {AT(duration, FIELD_SECONDS), 0, 30},
    {AT(rest, FIELD_SECONDS), 0, 30},
    {AT(damage, FIELD_INT), 0, 2000},
    EFFECTS,
    {AT(slows, FIELD_INT), 0, 70},
    {AT(drift, FIELD_SPEED), 0, 3},
    {AT(roams, FIELD_SPEED), 0, 4},
    {AT(slippery, FIELD_BOOL)}, {AT(deflects, FIELD_BOOL)}, {AT(burns, FIELD_BOOL)},
    {AT(springs, FIELD_BOOL)},
    {0}};
#undef T

#define T Drop
static const Field drop_fields[] = {
    {NAMED("gives", kind, FIELD_WORD), .high = PICKUP_OPEN_CHEST, .required = true,
     .words = pickup_names},
    {AT(weight, FIELD_INT), 1, 1000, 1},
    {AT(count, FIELD_INT), 1, 10, 1},
    {AT(price, FIELD_INT), 1, 99, 5},
    {0}};
#undef T

#define T LootTable
static const Field loot_fields[] = {
    GROUP(blurb, blurb_fields),
    {AT(chance, FIELD_INT), 0, 100, 100},
    {AT(draws, FIELD_INT), 1, 8, 1},
    {LIST(drops, drop_count, Drop, drop_fields), .low = 1, .high = LONGEST_LIST, .required = true},
    {0}};
#undef T

#define T Tier
static const Field tier_fields[] = {
    GROUP(blurb, blurb_fields),
    PERCENT_MORE(health), PERCENT_MORE(boss_health), PERCENT_MORE(eagerness),
    PERCENT_MORE(boss_eagerness), PERCENT_MORE(pace), PERCENT_MORE(champions),
    PERCENT_MORE(hazards), PERCENT_MORE(prices), PERCENT_MORE(oil), PERCENT_MORE(hearts),
    {AT(heavy_wound, FIELD_INT), 0, 2},
    {AT(no_mercy, FIELD_BOOL)},
    {0}};
#undef T

#define T Milestone
static const Field milestone_fields[] = {
    GROUP(blurb, blurb_fields),
    {AT(stat, FIELD_WORD), .required = true, .words = stat_names},
    {AT(goal, FIELD_INT), 1, 1000000, .required = true},
    {0}};
#undef T

/* clang-format on */

const Schema schemas[ENTRY_KINDS] = {
    [ENTRY_ITEM] = {"items", sizeof(Item), item_fields},
    [ENTRY_BLESSING] = {"blessings", sizeof(Item), held_fields},
    [ENTRY_PAIR] = {"pairs", sizeof(Item), pair_fields},
    [ENTRY_WEAPON] = {"weapons", sizeof(Item), weapon_fields},
    [ENTRY_TOOL] = {"tools", sizeof(Item), tool_fields},
    [ENTRY_CHARACTER] = {"characters", sizeof(Character), character_fields},
    [ENTRY_ENEMY] = {"enemies", sizeof(EnemyKind), enemy_fields},
    [ENTRY_BOSS] = {"bosses", sizeof(EnemyKind), boss_fields},
    [ENTRY_FLOOR] = {"floors", sizeof(FloorKind), floor_fields},
    [ENTRY_PATCH] = {"patches", sizeof(PatchKind), patch_fields},
    [ENTRY_LOOT] = {"loot", sizeof(LootTable), loot_fields},
    [ENTRY_TIER] = {"tiers", sizeof(Tier), tier_fields},
    [ENTRY_MILESTONE] = {"milestones", sizeof(Milestone), milestone_fields},
};

const char *entry_kind_name(EntryKind kind) {
    return schemas[kind].list;
}
