/* Entries made at random from the schema's own tables, with numbers at their bounds. Whatever the
 * check lets through must keep the rules' invariants, and give a game that can be saved. */
#include "content/json/schema.h"
#include "mod.h"
#include "unit.h"

#include <stdlib.h>
#include <warren/rng.h>

static void fill(cJSON *object, const Field *fields, WrRng *rng);

static cJSON *any_word(const Field *field, WrRng *rng) {
    uint32_t count = 0;
    while ((field->high == 0 || count < field->high) && field->words[count]) count++;
    return cJSON_CreateString(field->words[wr_rng_below(rng, count)]);
}

static cJSON *any_entry(const Field *field, WrRng *rng) {
    int last = content_count(shipped_entries(), field->kind) - 1;
    const Blurb *entry = content_at(shipped_entries(), field->kind, wr_rng_range(rng, 0, last));
    return cJSON_CreateString(entry->name);
}

static cJSON *any_list(const Field *field, WrRng *rng) {
    cJSON *list = cJSON_CreateArray();
    int count = field->type == FIELD_WORDS ? wr_rng_range(rng, 1, 6) : wr_rng_range(rng, 1, 2);
    for (int i = 0; i < wr_max(count, (int)field->low); i++) {
        cJSON *element = field->type == FIELD_WORDS     ? any_word(field, rng)
                         : field->type == FIELD_ENTRIES ? any_entry(field, rng)
                                                        : cJSON_CreateObject();
        if (field->type == FIELD_OBJECTS) fill(element, field->fields, rng);
        cJSON_AddItemToArray(list, element);
    }
    return list;
}

static cJSON *any_value(const Field *field, WrRng *rng) {
    switch (field->type) {
    case FIELD_BOOL: return cJSON_CreateTrue();
    case FIELD_WORD: return any_word(field, rng);
    case FIELD_ENTRY: return any_entry(field, rng);
    case FIELD_WORDS:
    case FIELD_ENTRIES:
    case FIELD_OBJECTS: return any_list(field, rng);
    default: return cJSON_CreateNumber(wr_rng_chance(rng, 65) ? field->high : field->low);
    }
}

static void fill(cJSON *object, const Field *fields, WrRng *rng) {
    for (const Field *field = fields; field->key || field->fields; field++) {
        bool list = field->type == FIELD_OBJECTS || field->type == FIELD_ENTRY;
        if (field->type == FIELD_GROUP)
            fill(object, field->fields, rng);
        else if (field->type != FIELD_TEXT && field->type != FIELD_COLOUR &&
                 (field->required || wr_rng_chance(rng, list ? 70 : 30)))
            cJSON_AddItemToObject(object, field->key, any_value(field, rng));
    }
}

/* It takes the name of a shipped one, so that it has art and is put to use. */
static cJSON *any_entry_of(EntryKind kind, WrRng *rng) {
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddItemToObject(entry, "name", any_entry(&(Field){.kind = kind}, rng));
    fill(entry, schemas[kind].fields, rng);
    return entry;
}

/* Adds an entry to the mod, and keeps it if the whole passes. */
static bool grow(cJSON *mod, EntryKind kind, WrRng *rng) {
    cJSON_DeleteItemFromObject(mod, schemas[kind].list);
    cJSON_AddItemToArray(cJSON_AddArrayToObject(mod, schemas[kind].list), any_entry_of(kind, rng));
    char *text = cJSON_PrintUnformatted(mod);
    WrError error;
    Content *content = mod_load(text, &error);
    bool accepted = content->mod_count == 1;
    if (accepted && !mod_play(content, 360, &error)) fail_msg("%s, with %s", error.message, text);
    if (!accepted) cJSON_DeleteItemFromObject(mod, schemas[kind].list);
    content_free(content);
    free(text);
    return accepted;
}

TEST(whatever_passes_the_check_can_be_played_and_saved) {
    const char *asked = getenv("WARREN_EXTREMES");
    int tries = asked                    ? (int)strtol(asked, NULL, 10)
                : getenv("WARREN_QUICK") ? 60
                                         : 300,
        accepted = 0;
    WrRng rng = wr_rng_stream(1, 0, 0);
    cJSON *mod = cJSON_CreateObject();
    for (int i = 0; i < tries; i++) accepted += grow(mod, (EntryKind)(i % ENTRY_MILESTONE), &rng);
    cJSON_Delete(mod);
    assert_in_range(accepted, tries / 4, tries - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_passes_the_check_can_be_played_and_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
