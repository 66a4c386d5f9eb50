/* The dungeon's controls in the real game: for one hand, and for two players on each mix of pads
 * and keys. */
#include "e2e/player.h"

#include <warren/seat.h>

static void set_key(Player *player, SDL_Scancode key, bool down) {
    SDL_Event event = {.type = down ? SDL_KEYDOWN : SDL_KEYUP};
    event.key.keysym.scancode = key;
    SDL_PushEvent(&event);
    player_wait(player, 1);
}

/* A pad, or else keys. */
typedef struct {
    VirtualPad *pad;
    SDL_Scancode left, right, join;
} Hand;

static void set_button(Player *player, Hand hand, SDL_GameControllerButton button, SDL_Scancode key,
                       bool down) {
    if (hand.pad) {
        virtual_pad_button(hand.pad, button, down);
        player_wait(player, 1);
    } else {
        set_key(player, key, down);
    }
}

static void join(Player *player, Hand hand) {
    set_button(player, hand, SDL_CONTROLLER_BUTTON_START, hand.join, true);
    set_button(player, hand, SDL_CONTROLLER_BUTTON_START, hand.join, false);
}

static int x_of(const Player *player, int seat) {
    const Frame *frame = player_sees(player);
    for (const Sprite *it = frame->sprites; it < frame->sprites + frame->sprite_count; it++)
        if (it->role == SPRITE_PLAYER && it->owner == seat) return it->x;
    fail_msg("seat %d has no sprite", seat);
    return 0;
}

/* The first seat's goes left, and the second's right. */
static void walk(Player *player, Hand hand, int seat) {
    for (int down = 1; down >= 0; down--) {
        set_button(player, hand, SDL_CONTROLLER_BUTTON_DPAD_LEFT + seat,
                   seat ? hand.right : hand.left, down);
        player_wait(player, 10);
    }
}

static void assert_walks_alone(Player *player, Hand hand, int seat) {
    int own = x_of(player, seat), other = x_of(player, !seat);
    walk(player, hand, seat);
    assert_true(seat ? x_of(player, seat) > own : x_of(player, seat) < own);
    assert_int_equal(x_of(player, !seat), other);
}

static const Hand keys = {NULL, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN};
static const Hand second_keys = {NULL, SDL_SCANCODE_J, SDL_SCANCODE_L, SDL_SCANCODE_2};

TEST(a_second_player_drops_in_on_any_device) {
    for (int mix = 0; mix < 4; mix++) {
        Player *player = player_launch("--scene dungeon --seed 7");
        VirtualPad spare;
        assert_true(virtual_pad_plug(&spare));
        const Hand pad = {&player->pad}, second_pad = {&spare};
        const Hand mixes[][2] = {{pad, second_pad}, {pad, keys}, {keys, pad}, {keys, second_keys}};
        walk(player, mixes[mix][0], 0);
        assert_int_equal(player_sees(player)->player_count, 1);

        join(player, mixes[mix][1]);
        assert_string_equal(player_scene(player), "dungeon");
        assert_int_equal(player_sees(player)->player_count, 2);
        for (int seat = 0; seat < 2; seat++) assert_walks_alone(player, mixes[mix][seat], seat);
        virtual_pad_unplug(&spare);
        player_quit(player);
    }
}

TEST(a_run_for_two_is_continued_for_two_and_the_second_may_leave) {
    Player *player = player_launch("--scene dungeon --seed 7");
    walk(player, (Hand){&player->pad}, 0);
    join(player, keys);
    player_relaunch(player, "--continue");
    tap(player, "a", "dungeon");
    assert_true(wr_seat_waiting(player->program.app, 1));
    player_shoot(player, "waiting");
    assert_walks_alone(player, keys, 1);
    assert_walks_alone(player, (Hand){&player->pad}, 0);

    tap(player, "Svvva", "dungeon");
    player_wait(player, 2);
    assert_int_equal(player_sees(player)->player_count, 1);
    tap(player, "Svvva", "dungeon");
    player_wait(player, 2);
    assert_int_equal(player_sees(player)->player_count, 2);
    assert_walks_alone(player, second_keys, 1);
    player_quit(player);
}

TEST(an_unplugged_pad_pauses_and_comes_back_to_its_seat) {
    Player *player = player_launch("--scene dungeon --seed 7 --players 2");
    walk(player, keys, 0);
    assert_walks_alone(player, (Hand){&player->pad}, 1);
    virtual_pad_unplug(&player->pad);
    player_wait(player, 2);
    assert_string_equal(player_scene(player), "pause");
    assert_true(virtual_pad_plug(&player->pad));
    player_wait(player, 2);
    tap(player, "a", "dungeon");
    assert_walks_alone(player, (Hand){&player->pad}, 1);
    assert_walks_alone(player, keys, 0);
    player_quit(player);
}

TEST(the_first_room_offers_the_other_layout_and_it_is_kept) {
    Player *player = player_launch("--scene dungeon --seed 7");
    set_key(player, SDL_SCANCODE_X, true);
    set_key(player, SDL_SCANCODE_X, false);
    for (int launch = 0; launch < 2; launch++) {
        int start = x_of(player, 0);
        walk(player, keys, 0);
        assert_int_equal(x_of(player, 0), start);
        walk(player, (Hand){.left = SDL_SCANCODE_A}, 0);
        assert_true(x_of(player, 0) < start);
        player_relaunch(player, "--scene dungeon --seed 7");
    }
    player_quit(player);
}

static bool is_in_a_fight(const Player *player) {
    const Frame *frame = player_sees(player);
    return memchr(frame->tiles, TILE_DOOR_SHUT, (size_t)frame->width * frame->height);
}

static void autoplay_to_a_fight(Player *player) {
    Session *session = player->program.shell.current.session;
    for (int i = 0; i < 5000 && !is_in_a_fight(player); i++)
        session_step(session, game_autoplay(session_game(session)));
    assert_true(is_in_a_fight(player));
}

/* The autoplayer shows the way, and only the left stick follows it. */
static int kills_with_one_hand(bool automatic) {
    Player *player = player_launch("--scene dungeon --seed 7");
    Shell *shell = &player->program.shell;
    shell->preferences.settings.auto_fire = automatic;
    autoplay_to_a_fight(player);
    for (int i = 0; i < 600 && !player_sees(player)->values[VALUE_KILLS]; i++) {
        Command advice = game_autoplay(current_game(&shell->current)).seats[0];
        virtual_pad_axis(&player->pad, SDL_CONTROLLER_AXIS_LEFTX, advice.move_x * 256);
        virtual_pad_axis(&player->pad, SDL_CONTROLLER_AXIS_LEFTY, advice.move_y * 256);
        player_wait(player, 1);
    }
    int kills = player_sees(player)->values[VALUE_KILLS];
    player_quit(player);
    return kills;
}

TEST(automatic_fire_lets_one_hand_play) {
    assert_int_equal(kills_with_one_hand(false), 0);
    assert_true(kills_with_one_hand(true) > 0);
}

static bool happens(Player *player, EventKind kind) {
    for (int i = 0; i < player_sees(player)->event_count; i++)
        if (player_sees(player)->events[i].kind == (int)kind) return true;
    return false;
}

/* The blows that land in the first fights, from a player whose aim is always some degrees off. */
static int hits_with_poor_aim(bool assisted) {
    Player *player = player_launch("--scene dungeon --seed 7");
    Shell *shell = &player->program.shell;
    shell->preferences.settings.aim_assist = assisted;
    int hits = 0, shots = 0;
    for (int tick = 0; tick < 1200 && shots < 20; tick++) {
        autoplay_to_a_fight(player);
        Command advice = game_autoplay(current_game(&shell->current)).seats[0];
        WrVec aim = wr_vec_turn((WrVec){advice.aim_x * 256, advice.aim_y * 256}, 16);
        aim = wr_vec_resize(aim, 30000);
        const int axes[] = {advice.move_x * 256, advice.move_y * 256, aim.x, aim.y};
        for (int i = 0; i < WR_COUNT(axes); i++)
            virtual_pad_axis(&player->pad, (SDL_GameControllerAxis)i, axes[i]);
        player_wait(player, 1);
        hits += happens(player, EVENT_ENEMY_HIT) || happens(player, EVENT_ENEMY_DIED);
        shots += happens(player, EVENT_SHOT);
    }
    player_quit(player);
    return hits;
}

TEST(aim_assistance_lands_more_shots) {
    int plain = hits_with_poor_aim(false), assisted = hits_with_poor_aim(true);
    print_message("%d hits without, %d with\n", plain, assisted);
    assert_true(assisted > plain);
}

TEST(the_hop_and_the_tool_have_keys_and_buttons) {
    for (int on_pad = 0; on_pad < 2; on_pad++) {
        Player *player = player_launch("--scene dungeon --seed 7 --character tallow");
        Hand hand = {on_pad ? &player->pad : NULL};
        set_button(player, hand, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, SDL_SCANCODE_E, true);
        assert_true(happens(player, EVENT_TOOL_USED));
        if (on_pad) virtual_pad_axis(&player->pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MAX);
        set_key(player, on_pad ? SDL_SCANCODE_F9 : SDL_SCANCODE_LSHIFT, true);
        assert_true(happens(player, EVENT_HOPPED));
        player_quit(player);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_player_drops_in_on_any_device),
        cmocka_unit_test(a_run_for_two_is_continued_for_two_and_the_second_may_leave),
        cmocka_unit_test(an_unplugged_pad_pauses_and_comes_back_to_its_seat),
        cmocka_unit_test(automatic_fire_lets_one_hand_play),
        cmocka_unit_test(aim_assistance_lands_more_shots),
        cmocka_unit_test(the_hop_and_the_tool_have_keys_and_buttons),
        cmocka_unit_test(the_first_room_offers_the_other_layout_and_it_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
