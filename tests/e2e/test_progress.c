/* The screens around a run, by pad: mods, the ending, tiers, the book and the daily run. */
#include "e2e/player.h"

#include <warren/file.h>

#include <stdio.h>

static void put_file(const Player *player, const char *folder, const char *file, const char *text) {
    char path[512];
    snprintf(path, sizeof path, "%s/%s", player->folder, folder);
    assert_true(wr_folder_make(path, NULL));
    snprintf(path, sizeof path, "%s/%s/%s", player->folder, folder, file);
    assert_true(wr_file_write(path, text, strlen(text), NULL));
}

/* An explorer with whom the autoplayer cannot lose. */
static void put_giant_mod(const Player *player) {
    put_file(
        player, "mods/giant/content", "giant.json",
        "{\"characters\": [{\"name\": \"giant\", \"title\": \"Giant\", \"sprite\": \"bramble\","
        " \"weapon\": \"spark\", \"max_health\": 20, \"damage\": 400, \"rate\": 100}]}");
}

static const Setup *setup_in_play(const Player *player) {
    return game_setup(current_game(&player->program.shell.current));
}

TEST(mods_are_switched_in_a_menu_and_a_run_waits_for_its_own) {
    Player *player = player_launch("");
    const Shell *shell = &player->program.shell;
    put_giant_mod(player);
    put_file(player, "mods/broken/content", "items.json", "{\"items\": [{\"name\": 3}]}");
    tap(player, "^^a^^^a", "mods");
    assert_int_equal(shell->content->mod_count, 0);
    tap(player, "ava", "mods");
    assert_int_equal(shell->content->mod_count, 1);
    assert_contains(shell->mods.mods[0].fault.message, "items.json");
    tap(player, "^", "mods");
    player_shoot(player, "mods");
    tap(player, "abb", "title");

    player_relaunch(player, "");
    tap(player, "vav<^a", "dungeon");
    assert_string_equal(setup_in_play(player)->character, "giant");
    assert_int_equal(session_result(shell->current.session).marks, MARK_MODDED);
    tap(player, "S^^a^^^ava", "mods"); /* not while it is in use */
    assert_int_equal(shell->content->mod_count, 1);
    tap(player, "bbva", "title");

    tap(player, "^^a^^^avabb", "title");
    assert_string_equal(shell->choices.setups[GAME_DUNGEON].character, "wick");
    tap(player, "a_", "title");
    assert_contains(shell->notices.waiting[shell->notices.count - 1], "needs the mod \"giant\"");
    tap(player, "vvaava", "dungeon");
    char kept[512];
    snprintf(kept, sizeof kept, "%s/dungeon.save.kept-1", player->folder);
    assert_true(wr_file_info(kept).regular);
    player_quit(player);
}

static void autoplay_to_the_end(Player *player) {
    Session *session = player->program.shell.current.session;
    const Game *game = session_game(session);
    for (int i = 0; i < 60 * 60 * 60 && game_outcome(game) == OUTCOME_PLAYING; i++)
        session_step(session, game_autoplay(game));
}

TEST(a_win_has_an_ending_and_opens_a_tier_and_fills_the_book) {
    Player *player = player_launch("");
    put_giant_mod(player);
    tap(player, "^^a^^^aabb", "title");
    player_relaunch(player, "--scene dungeon --seed 7 --character giant");
    const Profile *profile = store_profile(player->program.shell.store);
    autoplay_to_the_end(player);
    assert_int_equal(player_sees(player)->values[VALUE_OUTCOME], OUTCOME_WON);
    tap(player, "_a____", "ending"); /* the first press is too soon to count */
    player_shoot(player, "ending-climb");
    tap(player, "a___", "ending");
    player_shoot(player, "ending");
    tap(player, "a_", "end");
    player_shoot(player, "won");
    assert_int_equal(ledger_get(&profile->wins, "giant"), 1);
    assert_int_equal(ledger_get(&profile->wins, "wick"), 0);
    const Frame *last = player_sees(player);
    assert_true(last->item_count > 0);
    for (int i = 0; i < last->item_count; i++)
        assert_true(ledger_get(&profile->met, last->items[i]));
    assert_true(ledger_get(&profile->met, "burrows"));

    player_relaunch(player, "");
    profile = store_profile(player->program.shell.store);
    assert_int_equal(ledger_get(&profile->tiers, "giant"), 1);
    tap(player, "va", "dungeon-setup");
    player_shoot(player, "dungeon-setup");
    tap(player, "^^^av>", "book");
    for (char shot[] = "book-0"; shot[5] < '7'; shot[5]++) {
        player_shoot(player, shot);
        tap(player, "Mv", "book");
    }
    tap(player, "bva", "unlocks");
    player_shoot(player, "unlocks");
    tap(player, "bvvvv>>>", "dungeon-setup"); /* round the two tiers that are open */
    player_shoot(player, "tiers");
    tap(player, "^^a", "dungeon");
    assert_int_equal(setup_in_play(player)->tier, 1);
    assert_false(session_result(player->program.shell.current.session).marks & MARK_PRACTICE);
    player_quit(player);
}

TEST(the_daily_run_keeps_its_result_and_leads_on_to_an_ordinary_one) {
    Player *player = player_launch("");
    tap(player, "va^^^^", "dungeon-setup");
    player_shoot(player, "daily");
    tap(player, "a", "dungeon");
    Date date;
    const Shell *shell = &player->program.shell;
    assert_true(daily_date_of(shell->content, setup_in_play(player), &date));
    tap(player, "S", "pause");
    player_shoot(player, "pause");
    tap(player, "vvava", "dungeon");
    assert_int_equal(ledger_get(&store_profile(shell->store)->dailies, date.text), 1);
    assert_false(setup_in_play(player)->seed_typed);
    assert_string_equal(setup_in_play(player)->character, "wick");
    player_quit(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mods_are_switched_in_a_menu_and_a_run_waits_for_its_own),
        cmocka_unit_test(a_win_has_an_ending_and_opens_a_tier_and_fills_the_book),
        cmocka_unit_test(the_daily_run_keeps_its_result_and_leads_on_to_an_ordinary_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
