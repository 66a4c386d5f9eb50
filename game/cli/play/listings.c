#include "cli/play/listings.h"

#include "cli/play/report.h"
#include "sim/maze/score.h"

static cJSON *add_named(cJSON *list, const char *name) {
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "name", name);
    cJSON_AddItemToArray(list, entry);
    return entry;
}

bool listing_print_content(const Shell *shell, WrError *error) {
    const Content *content = shell->content;
    cJSON *listing = cJSON_CreateObject();
    for (EntryKind kind = 0; kind < ENTRY_KINDS; kind++) {
        cJSON *list = cJSON_AddArrayToObject(listing, entry_kind_name(kind));
        for (int i = 0; i < content_count(content, kind); i++) {
            const Blurb *blurb = content_at(content, kind, i);
            cJSON *entry = add_named(list, blurb->name);
            cJSON_AddStringToObject(entry, "title", blurb->title);
            cJSON_AddStringToObject(entry, "text", blurb->text);
        }
    }
    cJSON *rooms = cJSON_AddArrayToObject(listing, "rooms");
    for (int i = 0; i < content->rooms.count; i++) {
        const Layout *room = &content->rooms.layouts[i];
        cJSON_AddStringToObject(add_named(rooms, room->name), "kind",
                                wg_room_kind_name((WgRoomKind)room->kind));
    }
    cJSON *levels = cJSON_AddArrayToObject(listing, "levels");
    for (int i = 0; i < content->journey.count; i++) {
        const JourneyLevel *level = &content->journey.levels[i];
        cJSON *entry = add_named(levels, level->level.name);
        cJSON_AddStringToObject(entry, "title", level->level.title);
        cJSON_AddStringToObject(entry, "chapter", level->chapter);
    }
    cJSON *mods = cJSON_AddArrayToObject(listing, "mods");
    for (int i = 0; i < content->mod_count; i++) add_named(mods, content->mods[i].name);
    return report_print_line(listing, error);
}

static cJSON *add_ledger(cJSON *listing, const char *key, const Ledger *ledger) {
    cJSON *numbers = cJSON_AddObjectToObject(listing, key);
    for (int i = 0; i < ledger->count; i++)
        cJSON_AddNumberToObject(numbers, ledger->entries[i].name, ledger->entries[i].value);
    return numbers;
}

static cJSON *add_names(cJSON *listing, const char *key, const Ledger *ledger) {
    cJSON *names = cJSON_AddArrayToObject(listing, key);
    for (int i = 0; i < ledger->count; i++)
        if (ledger->entries[i].value)
            cJSON_AddItemToArray(names, cJSON_CreateString(ledger->entries[i].name));
    return names;
}

bool listing_print_profile(const Shell *shell, WrError *error) {
    if (!store_has_read_profile(shell->store))
        return wr_fail(error, "--profile: it cannot be read");
    const Profile *profile = store_profile(shell->store);
    cJSON *listing = cJSON_CreateObject();
    cJSON *totals = add_ledger(listing, "totals", &profile->totals);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (!cJSON_HasObjectItem(totals, stat_name(stat)))
            cJSON_AddNumberToObject(totals, stat_name(stat), 0);

    /* Totals from an earlier release may have earned what its file does not name yet. */
    cJSON *unlocks = add_names(listing, "unlocks", &profile->unlocks);
    for (int i = 0; i < content_count(shell->content, ENTRY_MILESTONE); i++) {
        const Blurb *milestone = content_at(shell->content, ENTRY_MILESTONE, i);
        if (!ledger_get(&profile->unlocks, milestone->name) &&
            store_allows(shell->store, shell->content, milestone->name))
            cJSON_AddItemToArray(unlocks, cJSON_CreateString(milestone->name));
    }
    add_ledger(listing, "best_ticks", &profile->best_ticks);
    add_ledger(listing, "wins", &profile->wins);
    add_ledger(listing, "tiers", &profile->tiers);
    add_ledger(listing, "dailies", &profile->dailies);
    cJSON *stars = cJSON_AddObjectToObject(listing, "stars");
    for (int i = 0; i < profile->stars.count; i++)
        cJSON_AddNumberToObject(stars, profile->stars.entries[i].name,
                                stars_count(profile->stars.entries[i].value));
    add_names(listing, "met", &profile->met);
    return report_print_line(listing, error);
}
