#include "e2e/player.h"

#include "scratch.h"

#include "app/app.h"
#include "fake_clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void launch(Player *player, const char *options) {
    char words[256], *argv[32] = {"warren", "--data-dir", player->folder};
    int argc = 3, status;
    snprintf(words, sizeof words, "%s", options);
    for (char *word = strtok(words, " "); word; word = strtok(NULL, " ")) argv[argc++] = word;
    assert_true(play_options_parse(argc, argv, &player->program.options, &status));

    WrError error;
    if (!program_open(&player->program, &error)) fail_msg("%s", error.message);
    player->program.app->time = fake_clock(&player->now);
    player_wait(player, 1);
    assert_true(virtual_pad_plug(&player->pad));
    player_wait(player, 1);
}

Player *player_launch(const char *options) {
    Player *player = calloc(1, sizeof *player);
    assert_non_null(player);
    assert_true(scratch_make(player->folder, sizeof player->folder, "warren-test"));
    launch(player, options);
    return player;
}

static void close_program(Player *player) {
    WrError error;
    if (player->pad.joystick) virtual_pad_unplug(&player->pad);
    if (!program_close(&player->program, &error)) fail_msg("%s", error.message);
}

void player_relaunch(Player *player, const char *options) {
    close_program(player);
    player->program = (Program){0};
    launch(player, options);
}

void player_free(Player *player) {
    assert_true(scratch_remove(player->folder));
    free(player);
}

void player_quit(Player *player) {
    close_program(player);
    player_free(player);
}

bool player_frame(Player *player) {
    return wr_app_frame(player->program.app);
}

void player_wait(Player *player, int frames) {
    for (int i = 0; i < frames; i++) assert_true(player_frame(player));
}

void player_tap(Player *player, SDL_GameControllerButton button) {
    virtual_pad_button(&player->pad, button, true);
    player_wait(player, 1);
    virtual_pad_button(&player->pad, button, false);
    do player_wait(player, 1);
    while (player->program.app->stack.darkening);
}

void tap(Player *player, const char *buttons, const char *scene_after) {
    static const char letters[] = "abxyM.S....^v<>"; /* in the order of SDL's buttons */
    for (; *buttons; buttons++) {
        if (*buttons == '_')
            player_wait(player, WR_TICKS_PER_SECOND);
        else
            player_tap(player, (SDL_GameControllerButton)(strchr(letters, *buttons) - letters));
    }
    assert_string_equal(player_scene(player), scene_after);
}

void player_shoot(Player *player, const char *name) {
    const char *folder = getenv("WARREN_SHOTS");
    if (!folder) return;
    player_wait(player, 10); /* for any fade */
    char path[1024];
    snprintf(path, sizeof path, "%s/%s.png", folder, name);
    assert_true(wr_app_screenshot(player->program.app, path, NULL));
}

const char *player_scene(const Player *player) {
    return wr_scene_top(player->program.app)->name;
}

const Frame *player_sees(const Player *player) {
    assert_non_null(player->program.shell.current.session);
    return game_frame(current_game(&player->program.shell.current));
}
