#include "content/check.h"

#include "content/json/entries.h"
#include "content/json/schema.h"
#include "content/tuning.h"

enum { DENSEST_VOLLEY = 16, WIDEST_ENEMY = TILES(50), LEAST_OPENING = SECOND / 2 };

#define TOO_SUDDEN "must be at least 0.4 seconds, so that the player sees it coming"

static bool check_deed(const Deed *deed, EntryKind holder, WrError *error) {
    if (deed->on == ON_USE && holder != ENTRY_TOOL)
        return wr_fail(error, "a deed needs \"on\": only a tool is used");
    if (deed->on != ON_USE && (deed->action == DO_BURROW || deed->action == DO_REROLL))
        return wr_fail(error, "only the use of a tool can burrow or reroll");
    if (deed->action == DO_PATCH && !deed->patch)
        return wr_fail(error, "a deed that lays a patch needs \"patch\"");
    return deed->action != DO_DROP || deed->loot ||
           wr_fail(error, "a deed that drops something needs \"loot\"");
}

static bool check_gift(const Gift *gift, EntryKind holder, WrError *error) {
    for (int i = 0; i < gift->deed_count; i++)
        if (!check_deed(&gift->deeds[i], holder, error)) return false;
    return true;
}

static bool check_item(const Item *item, WrError *error) {
    EntryKind kind = item->blurb.kind;
    if (kind == ENTRY_PAIR && item->parts[0] == item->parts[1])
        return wr_fail(error, "\"of\" must name two different items");
    if (kind == ENTRY_TOOL && item->gift.deed_count == 0)
        return wr_fail(error, "a tool needs \"deeds\", or using it would do nothing");
    return check_gift(&item->gift, kind, error);
}

static bool check_character(const Character *character, WrError *error) {
    if (character->gift.max_health < 1) return wr_fail(error, "\"max_health\" must be at least 1");
    return check_gift(&character->gift, ENTRY_CHARACTER, error);
}

static bool brings_others(const EnemyKind *kind) {
    for (int i = 0; i < kind->attack_count; i++)
        if (kind->attacks[i].minion) return true;
    return kind->splits_into;
}

static bool check_brood(const EnemyKind *child, const char *key, WrError *error) {
    return !child || !brings_others(child) ||
           wr_fail(error,
                   "\"%s\" names \"%s\", which brings others too, so the fight might never end",
                   key, child->blurb.name);
}

static bool marks_the_ground(Pattern pattern) {
    return (pattern >= PATTERN_RAIN && pattern <= PATTERN_BURST) || pattern == PATTERN_LEAP ||
           pattern == PATTERN_BURROW;
}

static bool check_attack(const Attack *attack, WrError *error) {
    Pattern pattern = attack->pattern;
    bool brings = pattern == PATTERN_SUMMON || pattern == PATTERN_HATCH;
    int most = brings ? MOST_MINIONS : DENSEST_VOLLEY;
    if (attack->windup < LEAST_WARNING) return wr_fail(error, "\"windup\" " TOO_SUDDEN);
    if (marks_the_ground(pattern) && attack->duration < LEAST_WARNING)
        return wr_fail(error, "\"duration\" " TOO_SUDDEN);
    if (attack->shot_speed < SLOWEST_ENEMY_SHOT || attack->shot_speed > FASTEST_ENEMY_SHOT)
        return wr_fail(error, "\"shot_speed\" must be 4 to 6 tiles a second, to be fair");
    if (pattern != PATTERN_MEND && attack->count + attack->more_count > most)
        return wr_fail(error, "\"count\" and \"more_count\" must come to at most %d, to be fair",
                       most);
    if (attack->count == 0 && (pattern <= PATTERN_LINES || pattern >= PATTERN_SUMMON))
        return wr_fail(error, "\"count\" must be at least 1");
    if (brings && !attack->minion) return wr_fail(error, "\"minion\" is missing");
    if (pattern == PATTERN_LAY && !attack->patch) return wr_fail(error, "\"patch\" is missing");
    return check_brood(attack->minion, "minion", error);
}

static bool check_attacks(const EnemyKind *kind, WrError *error) {
    bool boss = enemy_kind_is_boss(kind);
    for (int i = 0; i < kind->attack_count; i++) {
        const Attack *attack = &kind->attacks[i];
        bool fatal = attack->pattern == PATTERN_BURST || attack->pattern == PATTERN_HATCH;
        if (boss && fatal) return wr_fail(error, "a boss cannot burst or hatch");
        if (kind->traits & (TRAIT_ARMOUR | TRAIT_CURLS) && attack->recovery < LEAST_OPENING)
            return wr_fail(error, "with armour or curls, each \"recovery\" must be at least 0.5 "
                                  "seconds, as that is when it can be hit");
        if (!check_attack(attack, error))
            return wr_fail(error, "\"attacks\" number %d: %s", i + 1, error->message);
    }
    if (kind->attack_count == 0 && (boss || kind->traits & (TRAIT_ARMOUR | TRAIT_CURLS)))
        return wr_fail(error, "a boss, and an enemy with armour or curls, needs \"attacks\"");
    return true;
}

static bool check_enemy(const EnemyKind *kind, WrError *error) {
    if (kind->min_depth > kind->max_depth)
        return wr_fail(error, "\"min_depth\" is more than \"max_depth\"");
    if (kind->speed >= WALK_SPEED)
        return wr_fail(error,
                       "\"speed\" must be under the player's 5.5 tiles a second, to be fair");
    if (!enemy_kind_is_boss(kind) && kind->radius > WIDEST_ENEMY)
        return wr_fail(error, "\"radius\" must be at most 0.5, to fit through a gap of one tile");
    if (kind->roles & ROLE_FLYER && !(kind->traits & TRAIT_FLIES))
        return wr_fail(error, "the role of flyer needs the trait \"flies\"");
    if (kind->trail && kind->trail->duration == 0)
        return wr_fail(error,
                       "\"trail\" must be a patch with a \"duration\", or it fills the room");
    return check_brood(kind->splits_into, "splits_into", error) && check_attacks(kind, error);
}

static bool has_dweller(const Content *content, const FloorKind *floor, EntryKind list, int role) {
    for (int i = 0; i < content_count(content, list); i++) {
        const EnemyKind *kind = content_at(content, list, i);
        if (enemy_kind_suits(kind, floor) && (kind->roles & role) == role) return true;
    }
    return false;
}

static bool check_floor(const Content *content, const FloorKind *floor, WrError *error) {
    if (!has_dweller(content, floor, ENTRY_BOSS, 0)) return wr_fail(error, "no boss lives here");
    for (SpawnKind mark = SPAWN_WALKER; mark <= SPAWN_SHOOTER; mark++)
        if (!has_dweller(content, floor, ENTRY_ENEMY, role_of_mark(mark)))
            return wr_fail(error, "no enemy with the role of %s lives here",
                           layout_spawn_name(mark));
    if (floor->hazard && floor->placing != PLACED_AT_START &&
        (floor->hazard->duration == 0 || floor->hazard->rest > 0))
        return wr_fail(error, "a hazard that keeps coming needs a \"duration\" and no \"rest\"");
    return true;
}

static bool check_loot(const Content *content, const LootTable *table, WrError *error) {
    bool in_chest = table == content->loot[LOOT_CHEST] || table == content->loot[LOOT_LOCKED_CHEST];
    for (int i = 0; i < table->drop_count; i++) {
        PickupKind kind = table->drops[i].kind;
        if (in_chest && (kind == PICKUP_CHEST || kind == PICKUP_LOCKED_CHEST))
            return wr_fail(error, "a chest cannot hold a chest");
        if (table == content->loot[LOOT_SHOP] && kind > PICKUP_OIL)
            return wr_fail(error, "this table holds only supplies; an item says where it is from");
    }
    return true;
}

static bool check_milestone(const Content *content, const Milestone *milestone, WrError *error) {
    const Blurb *reward = content_entry(content, milestone->blurb.name);
    if (!reward || reward->kind > ENTRY_CHARACTER || reward->kind == ENTRY_PAIR)
        return wr_fail(error, "no item, blessing, weapon, tool or character has this name");
    if (reward == content_at(content, ENTRY_CHARACTER, 0))
        return wr_fail(error, "the first character cannot be locked");
    return content_count(content, ENTRY_MILESTONE) <= MOST_MILESTONES ||
           wr_fail(error, "a profile holds at most %d milestones", MOST_MILESTONES);
}

static bool check_entry(const Content *content, const void *entry, WrError *error) {
    switch (((const Blurb *)entry)->kind) {
    case ENTRY_CHARACTER: return check_character(entry, error);
    case ENTRY_ENEMY:
    case ENTRY_BOSS: return check_enemy(entry, error);
    case ENTRY_FLOOR: return check_floor(content, entry, error);
    case ENTRY_PATCH: {
        const PatchKind *patch = entry;
        if (patch->deflects && patch->duration == 0)
            return wr_fail(error, "one that deflects needs a \"duration\", or it might shelter an "
                                  "enemy for good");
        return patch->damage == 0 || patch->warning >= LEAST_WARNING ||
               wr_fail(error, "\"warning\" " TOO_SUDDEN);
    }
    case ENTRY_LOOT: return check_loot(content, entry, error);
    case ENTRY_TIER: return true;
    case ENTRY_MILESTONE: return check_milestone(content, entry, error);
    default: return check_item(entry, error);
    }
}

static bool check_whole(Content *content, WrError *error) {
    if (content_count(content, ENTRY_CHARACTER) == 0)
        return wr_fail(error, "there is no character");
    for (int depth = 1; depth <= LAST_DEPTH; depth++)
        if (!content_floor(content, depth))
            return wr_fail(error, "there is no floor of depth %d", depth);
    for (int i = 0; i < LOOT_COUNT; i++) {
        content->loot[i] = content_find(content, ENTRY_LOOT, loot_names[i]);
        if (!content->loot[i]) return wr_fail(error, "there is no loot \"%s\"", loot_names[i]);
    }
    return true;
}

bool content_check(Content *content, WrError *error) {
    int last = content->mod_count - 1;
    if (!check_whole(content, error))
        return wr_fail(error, "%s/content: %s",
                       last < 0 ? content->assets : content->mods[last].folder, error->message);
    for (int kind = 0; kind < ENTRY_KINDS; kind++)
        for (int i = 0; i < content_count(content, (EntryKind)kind); i++) {
            const Blurb *entry = content_at(content, (EntryKind)kind, i);
            if (!check_entry(content, entry, error)) return entry_blame(entry, error);
        }
    return true;
}
