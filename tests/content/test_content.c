/* The shipped content, the check, and mods. */
#include "content/room_files.h"
#include "mod.h"
#include "scratch.h"
#include "sim/dungeon/run.h"
#include "unit.h"

#include <stdio.h>

static int count_of(EntryKind kind) {
    return content_count(shipped_entries(), kind);
}

TEST(the_shipped_content_has_its_art_and_enough_of_everything) {
    WrError error;
    Content *content = content_load(&(ContentDesc){shipped_assets(), .check_art = true}, &error);
    if (!content) fail_msg("%s", error.message);
    content_free(content);

    static const int least[ENTRY_KINDS] = {
        [ENTRY_ITEM] = 80,  [ENTRY_PAIR] = 12,     [ENTRY_WEAPON] = 6,    [ENTRY_TOOL] = 10,
        [ENTRY_ENEMY] = 24, [ENTRY_BOSS] = 10,     [ENTRY_CHARACTER] = 5, [ENTRY_FLOOR] = 8,
        [ENTRY_TIER] = 10,  [ENTRY_MILESTONE] = 30};
    for (EntryKind kind = 0; kind < ENTRY_KINDS; kind++) assert_true(count_of(kind) >= least[kind]);
}

TEST(at_most_a_quarter_of_the_items_are_plain_numbers) {
    int plain = 0;
    for (int i = 0; i < count_of(ENTRY_ITEM); i++) {
        const Gift *gift = &((const Item *)content_at(shipped_entries(), ENTRY_ITEM, i))->gift;
        plain +=
            !gift->effects && !gift->perks && !gift->deed_count && !gift->pet && !gift->condition;
    }
    assert_in_range(4 * plain, 1, count_of(ENTRY_ITEM));
}

static int first_pattern(const EnemyKind *kind) {
    return kind->attack_count > 0 ? (int)kind->attacks->pattern : -1;
}

static bool behave_alike(const EnemyKind *a, const EnemyKind *b) {
    return a->gait == b->gait && a->traits == b->traits && first_pattern(a) == first_pattern(b) &&
           a->trail == b->trail && a->splits_into == b->splits_into &&
           a->last_shots == b->last_shots;
}

TEST(no_two_enemies_behave_alike_and_each_floor_has_two_of_its_own) {
    const Content *content = shipped_entries();
    for (int i = 0; i < count_of(ENTRY_ENEMY); i++)
        for (int j = 0; j < i; j++)
            assert_false(behave_alike(content_at(content, ENTRY_ENEMY, i),
                                      content_at(content, ENTRY_ENEMY, j)));
    for (int f = 0; f < count_of(ENTRY_FLOOR); f++) {
        int own = 0;
        for (int i = 0; i < count_of(ENTRY_ENEMY); i++) {
            const EnemyKind *kind = content_at(content, ENTRY_ENEMY, i);
            own += kind->floor_count == 1 && kind->floors[0] == content_at(content, ENTRY_FLOOR, f);
        }
        assert_int_equal(own, 2);
    }
}

TEST(each_milestone_unlocks_its_reward_at_its_goal) {
    const Content *content = shipped_entries();
    for (int i = 0; i < count_of(ENTRY_MILESTONE); i++) {
        const Milestone *milestone = content_at(content, ENTRY_MILESTONE, i);
        for (int reached = 0; reached <= 1; reached++) {
            Tally totals = {0};
            Unlocks unlocks = {0};
            totals.counts[milestone->stat] = milestone->goal - 1 + reached;
            unlocks_earn(&unlocks, content, &totals);
            assert_int_equal(unlocks_allow(&unlocks, content, milestone->blurb.name), reached);
        }
    }
}

/* Single quotes stand for double ones. */
static Content *load(const char *text, WrError *report) {
    static char json[1024];
    snprintf(json, sizeof json, "%s", text);
    for (char *quote; (quote = strchr(json, '\''));) *quote = '"';
    return mod_load(json, report);
}

#define ITEM(fields) "{'items': [{'name': 'stinger', " fields "}]}"
#define ENEMY(fields) "{'enemies': [{'name': 'wasp', 'health': 100, " fields "}]}"
#define ATTACK(fields) ENEMY("'attacks': [{" fields "}]")

TEST(a_fault_is_told_by_file_entry_and_cause_and_the_mod_is_left_out) {
    static const char *const cases[][2] = {
        {"{'items': [\n{'name': 'a'},\n]}", "line 3, column 1: this is not JSON"},
        {"[]", "must be one object"},
        {"{'itmes': []}", "\"itmes\" is not one of the lists: items, blessings"},
        {"{'items': {}}", "\"items\" must be a list"},
        {"{'items': [{'name': 'Big Gun'}]}", "items, number 1: it needs a \"name\""},
        {"{'items': [{'name': 'stinger'}, {'name': 'stinger'}]}",
         "number 2: \"stinger\" is already in"},
        {"{'items': [{'name': 'rat'}]}", "\"rat\" is already among the enemies"},
        {ITEM("'damgae': 5"), "items, \"stinger\": \"damgae\" is not a field"},
        {ITEM("'rate': 5, 'rate': 6"), "\"rate\" is given twice"},
        {ITEM("'damage': '5'"), "\"damage\" must be a number"},
        {ITEM("'damage': 1e99"), "must be from -90 to 400"},
        {ITEM("'damage': 1.5"), "must be a whole number"},
        {ITEM("'effects': ['fire']"), "has \"fire\", which is not one of: burn, freeze"},
        {ITEM("'colour': 'red'"), "must be a colour"},
        {ITEM("'deeds': [{'do': 'heal'}]"), "needs \"on\""},
        {ITEM("'deeds': [{'on': 'hit', 'do': 'patch'}]"), "needs \"patch\""},
        {ITEM("'sprite': 'stnger'"), "has the sprite \"stnger\""},
        {ITEM("'sound': 'buzz'"), "there is no file \"sounds/buzz.ogg\""},
        {"{'enemies': [{'name': 'wasp'}]}", "\"health\" is missing"},
        {ENEMY("'splits_into': 'slimlet'"),
         "\"wasp\": \"splits_into\" names \"slimlet\", which is not"},
        {ENEMY("'splits_into': 'wasp'"), "might never end"},
        {ENEMY("'speed': 6"), "must be under the player's"},
        {ENEMY("'traits': ['armour']"), "needs \"attacks\""},
        {ATTACK("'pattern': 'fan', 'count': 1, 'windup': 0.3"),
         "number 1: \"windup\" must be at least 0.4"},
        {ATTACK("'pattern': 'fan', 'count': 1, 'shot_speed': 7"), "4 to 6 tiles a second"},
        {ATTACK("'pattern': 'leap', 'duration': 0.2"), "\"duration\" must be at least 0.4"},
        {ATTACK("'pattern': 'ring', 'count': 40"), "at most 16"},
        {ATTACK("'pattern': 'summon', 'count': 1"), "\"minion\" is missing"},
        {"{'patches': [{'name': 'acid', 'damage': 1, 'warning': 0}]}",
         "\"warning\" must be at least"},
        {"{'pairs': [{'name': 'x', 'of': ['ember', 'ember']}]}", "two different items"},
        {"{'floors': [{'name': 'attic', 'depth': 3}]}", "no boss lives here"},
        {"{'loot': [{'name': 'chest', 'drops': [{'gives': 'chest'}]}]}", "cannot hold a chest"},
        {"{'milestones': [{'name': 'wick', 'stat': 'wins', 'goal': 1}]}", "cannot be locked"},
    };
    for (int i = 0; i < WR_COUNT(cases); i++) {
        WrError report;
        Content *content = load(cases[i][0], &report);
        assert_contains(report.message, "wasps/content/wasps.json: ");
        assert_contains(report.message, cases[i][1]);
        assert_int_equal(content->mod_count, 0);
        assert_int_equal(content_hash(content), content_hash(shipped_entries()));
        content_free(content);
    }
}

TEST(an_entry_is_replaced_in_its_place_and_for_all_who_name_it) {
    WrError report;
    Content *content =
        load("\xef\xbb\xbf{'enemies': [{'name': 'slimelet', 'health': 7}]}\r\n", &report);
    const EnemyKind *slime = content_find(content, ENTRY_ENEMY, "slime");
    assert_int_equal(slime->splits_into->health, 7);
    assert_int_equal(content_count(content, ENTRY_ENEMY), count_of(ENTRY_ENEMY));
    assert_int_not_equal(content_hash(content), content_hash(shipped_entries()));
    content_free(content);
}

TEST(a_thousand_more_items_can_all_be_held_and_saved) {
    enum { MORE = 1000 };
    static char json[MORE * 64];
    int length = snprintf(json, sizeof json, "{\"items\": [");
    for (int i = 0; i < MORE; i++)
        length += snprintf(json + length, sizeof json - (size_t)length,
                           "{\"name\": \"i%d\", \"sprite\": \"ember\", \"damage\": 400}%s", i,
                           i + 1 < MORE ? "," : "]}");
    WrError error;
    Content *content = mod_load(json, &error);
    assert_int_equal(content_count(content, ENTRY_ITEM), count_of(ENTRY_ITEM) + MORE);
    Run *run = dungeon_rules.create(&(Setup){.depth = 1}, content, NULL);
    for (int i = 0; i < content_count(content, ENTRY_ITEM); i++)
        gifts_take(run, run->players, content_at(content, ENTRY_ITEM, i));
    for (int tick = 0; tick < 60; tick++) dungeon_rules.step(run, solo((Command){.aim_x = 1}));
    WrStream writer = wr_stream_writer(0);
    dungeon_rules.stream(run, &writer);
    assert_true(!writer.failed && run->players->item_count > MORE);
    wr_stream_free(&writer);
    dungeon_rules.destroy(run);
    content_free(content);
}

static Content *load_example(void) {
    const char *folder = mod_example();
    Content *content = content_load(&(ContentDesc){shipped_assets(), &folder, 1}, NULL);
    assert_true(content && content->mod_count == 1);
    return content;
}

TEST(the_example_mod_brings_its_entries_art_and_room) {
    Content *content = load_example();
    WrError error;
    assert_non_null(content_find(content, ENTRY_PAIR, "hive-mind"));
    assert_contains(content->sheets[0], "wasps.json");
    assert_contains(content_path(content, "sprites/wasps.png").text, "mods/wasps");
    assert_true(content_load_rooms(content, &(RoomFolders){0}, &error));
    assert_int_equal(content->rooms.count, shipped_content()->rooms.count + 1);
    if (!mod_play(content, 1200, &error)) fail_msg("%s", error.message);
    content_free(content);
}

TEST(a_mods_room_replaces_the_one_of_its_name) {
    char folder[512], path[1024];
    assert_true(scratch_make(folder, sizeof folder, "warren-mod"));
    snprintf(path, sizeof path, "%s/rooms/wasps-nest.tmx", mod_example());
    size_t size;
    void *room = wr_file_read(path, 1 << 16, &size, NULL);
    snprintf(path, sizeof path, "%s/rooms", folder);
    assert_true(wr_folder_make(path, NULL));
    snprintf(path, sizeof path, "%s/rooms/%s.tmx", folder,
             shipped_content()->rooms.layouts[0].name);
    assert_true(wr_file_write(path, room, size, NULL));

    Content *content =
        content_load(&(ContentDesc){shipped_assets(), (const char *[]){folder}, 1}, NULL);
    assert_true(content_load_rooms(content, &(RoomFolders){0}, NULL));
    assert_int_equal(content->rooms.count, shipped_content()->rooms.count);
    assert_true(content->rooms.layouts[0].added && content->rooms.layouts[0].spawn_count == 3);
    content_free(content);
    free(room);
    assert_true(scratch_remove(folder));
}

static void expect_refusal(WrStream *saved, const Content *content, const char *needs) {
    WrStream reader = wr_stream_reader(saved->data, saved->size);
    WrError error;
    assert_null(game_load(&reader, content, &error));
    assert_contains(error.message, needs);
    assert_false(reader.failed);
}

TEST(a_save_that_needs_a_missing_mod_or_entry_says_so_and_is_not_called_damaged) {
    WrError report;
    Content *with = load("{'weapons': [{'name': 'stinger'}], 'characters': "
                         "[{'name': 'wick', 'max_health': 6, 'weapon': 'stinger'}]}",
                         &report);
    Setup setup = setup_default(GAME_DUNGEON);
    Game *game = game_new(&setup, with, NULL);
    assert_string_equal(game_setup(game)->mods, "wasps");
    WrStream saved = wr_stream_writer(0);
    game_save(game, &saved);

    Content *changed = load("{}", &report);
    expect_refusal(&saved, shipped_entries(), "needs the mod \"wasps\"");
    expect_refusal(&saved, changed, "needs \"stinger\"");
    content_free(changed);
    wr_stream_free(&saved);
    game_free(game);
    content_free(with);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_content_has_its_art_and_enough_of_everything),
        cmocka_unit_test(at_most_a_quarter_of_the_items_are_plain_numbers),
        cmocka_unit_test(no_two_enemies_behave_alike_and_each_floor_has_two_of_its_own),
        cmocka_unit_test(each_milestone_unlocks_its_reward_at_its_goal),
        cmocka_unit_test(a_fault_is_told_by_file_entry_and_cause_and_the_mod_is_left_out),
        cmocka_unit_test(an_entry_is_replaced_in_its_place_and_for_all_who_name_it),
        cmocka_unit_test(a_thousand_more_items_can_all_be_held_and_saved),
        cmocka_unit_test(the_example_mod_brings_its_entries_art_and_room),
        cmocka_unit_test(a_mods_room_replaces_the_one_of_its_name),
        cmocka_unit_test(
            a_save_that_needs_a_missing_mod_or_entry_says_so_and_is_not_called_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
