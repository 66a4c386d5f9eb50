#include "cli/play/program.h"

#include "cli/play/listings.h"
#include "cli/play/report.h"
#include "scenes/dungeon/floor.h"
#include "scenes/maze/journey.h"
#include "scenes/maze/levels.h"
#include "scenes/menus/replay.h"
#include "scenes/menus/title.h"
#include "scenes/play/mode.h"
#include "scenes/play/play.h"
#include "scenes/shared/loading.h"
#include "scenes/watch/watch.h"

#include <warren/page.h>

#include <limits.h>
#include <stdio.h>

static bool find_sources(Program *program, WrError *error) {
    const PlayOptions *options = &program->options;
    Shell *shell = &program->shell;
    shell->sources = (Sources){program->assets.text, options->room_dirs, options->room_dir_count,
                               .check_art = options->content};
    for (int i = 0; i < options->mod_count; i++)
        if (!mod_list_give(&shell->mods, options->mods[i], error)) return false;
    return folders_find_assets(&program->assets, error);
}

static bool open_store(Program *program, WrError *error) {
    const PlayOptions *options = &program->options;
    WrStorageDesc place = {options->launch.unattended ? NULL : "warren", options->data_dir};
    program->shell.store = store_open_on(wr_storage_open(&place));
    return program->shell.store || wr_fail(error, "out of memory");
}

static bool open_settings(Program *program, WrError *error) {
    const PlayOptions *options = &program->options;
    Shell *shell = &program->shell;
    Settings *settings = &shell->preferences.settings;
    if (!settings_open(settings, store_storage(shell->store)))
        return wr_fail(error, "out of memory");
    if (options->renderer != NOT_GIVEN) settings->renderer = options->renderer;
    if (options->fullscreen != NOT_GIVEN) settings->fullscreen = options->fullscreen;
    wr_settings_skip(settings->file);
    mod_list_refresh(&shell->mods, store_storage(shell->store), settings);
    return true;
}

static bool start_game(Program *program, WrError *error) {
    const PlayOptions *options = &program->options;
    Shell *shell = &program->shell;
    GameKind kind = options->scene == START_MAZE ? GAME_MAZE : GAME_DUNGEON;
    if (!options->resume)
        store_set_aside(shell->store, kind);
    else if (options->scene == START_TITLE ? !store_saved_last(shell->store, &kind)
                                           : !store_saved(shell->store, kind, NULL))
        return wr_fail(error, "--continue: there is no saved game");

    PlayArgs args = {.resume = options->resume, .setup = shell->choices.setups[kind]};
    if (options->daily.text[0]) {
        args.setup = daily_setup(shell->content, options->daily);
    }
    if (options->level && !level_setup(shell->content, options->level - 1, &args.setup, error))
        return false;
    if (options->level || options->daily.text[0])
        args.setup.players = options->setups[kind].players;
    if (!play_open_session(shell, &args, error)) return false;
    shell->choices.seed_fixed = false;

    /* A replay that cannot be written is better found now than after the game. */
    const char *record = options->launch.record;
    if (record && !session_write_replay(shell->current.session, record, error)) return false;
    wr_scene_reset(program->app, play_mode(kind)->scene, NULL);
    return true;
}

static bool start_replay(Program *program, WrError *error) {
    const Launch *launch = &program->options.launch;
    ReplayArgs args = {replay_open(program->options.replay, error), launch->ticks};
    if (!args.replay) return false;
    if (launch->ticks == NO_TICK_LIMIT) args.quit_at = launch->headless ? INT_MAX : 0;
    wr_scene_push(program->app, &replay_scene, &args);
    return true;
}

/* A game in progress is saved, as on any other way to the title. */
static void watch_dropped_replay(WrApp *app, const char *path) {
    WrError error;
    ReplayArgs args = {.replay = replay_open(path, &error)};
    if (!args.replay) {
        shell_notify(app, "%s", error.message);
        return;
    }
    wr_scene_reset(app, &title_scene, NULL);
    wr_scene_push(app, &replay_scene, &args);
}

/* Runs once the window is open, so that a launch which fails before then changes no save. The
 * title lies under the other screens and a replay, as their way back. */
static void start(WrApp *app) {
    Program *program = wr_app_user(app);
    const PlayOptions *options = &program->options;
    program->app = app;
    if (!shell_start(app)) return;
    choices_fit(&program->shell.choices, program->shell.content); /* a mod may have gone */

    WrError error;
    bool started = true;
    if (options->resume || options->scene == START_MAZE || options->scene == START_DUNGEON) {
        started = start_game(program, &error);
    } else {
        wr_scene_push(app, &title_scene, NULL);
        if (options->replay) started = start_replay(program, &error);
        if (options->scene == START_MINIMAP)
            wr_scene_push(app, &floor_scene, &options->syllabus.keys);
        if (options->scene == START_JOURNEY) wr_scene_push(app, &journey_scene, NULL);
        if (options->scene == START_WATCH) watch_start(app, options->syllabus);
    }
    if (!started) wr_app_fail(app, "%s", error.message);
}

/* The title's first frame needs no rooms, so a player's plain launch shows it before reading them.
 * Any other launch hears of a bad room before a window opens. */
static bool rooms_can_wait(const Program *program) {
    const PlayOptions *options = &program->options;
    const char *mods[MOST_MODS];
    return options->scene == START_TITLE && !options->resume && !options->launch.unattended &&
           options->room_dir_count == 0 && mod_list_folders(&program->shell.mods, mods) == 0;
}

static void tick_and_load_rooms(WrApp *app) {
    Program *program = wr_app_user(app);
    WrError error;
    if (wr_app_ticks(app) == 1 && !loading_rooms(&program->shell, &error))
        wr_app_fail(app, "%s", error.message);
    shell_app_desc(&program->shell).tick(app);
}

bool program_open(Program *program, WrError *error) {
    PlayOptions *options = &program->options;
    Shell *shell = &program->shell;
    shell->launch = options->launch;
    if (!find_sources(program, error) || !open_store(program, error) ||
        !open_settings(program, error))
        return false;
    bool rooms_later = rooms_can_wait(program);
    if (!loading_content(shell, !rooms_later, error)) return false;
    int status = play_options_resolve(options, shell->content, error);
    program->misused = status == EXIT_USAGE;
    if (status != 0) return false;
    shell->choices.seed_fixed = options->seed_given;
    for (int kind = 0; kind < GAME_KINDS; kind++)
        shell->choices.setups[kind] = options->setups[kind];
    choices_recall(&shell->choices, shell->store, shell->content, options->setup_given);

    WrAppDesc desc = shell_app_desc(shell);
    desc.assets = program->assets.text;
    desc.preload = loading_first_assets;
    desc.mute = options->mute;
    desc.start = start;
    desc.drop = watch_dropped_replay;
    if (rooms_later) desc.tick = tick_and_load_rooms;
    program->app = wr_app_open(&desc, error);
    return program->app != NULL;
}

static void write_last_words(const Program *program) {
    const PlayOptions *options = &program->options;
    WrError error;
    if (options->screenshot && !wr_app_screenshot(program->app, options->screenshot, &error))
        wr_app_fail(program->app, "%s", error.message);
    else if (options->screenshot)
        wr_page_download(options->screenshot);
    if (options->report && !report_print(&program->shell, wr_scene_top(program->app), &error))
        wr_app_fail(program->app, "%s", error.message);
}

bool program_close(Program *program, WrError *error) {
    Shell *shell = &program->shell;
    if (program->app) write_last_words(program);
    bool succeeded = program->app && wr_app_close(program->app, error);
    current_end_game(&shell->current, shell->launch.record);
    if (succeeded && shell->launch.record) wr_page_download(shell->launch.record);
    settings_close(&shell->preferences.settings);
    if (shell->store) {
        shell_take_notices(shell);
        store_close(shell->store);
    }
    content_free(shell->content);
    if (succeeded && shell->current.record_failure.message[0])
        return wr_fail(error, "%s", shell->current.record_failure.message);
    return succeeded;
}

static bool print_content(Program *program, WrError *error) {
    if (!listing_print_content(&program->shell, error)) return false;
    int faults = program->shell.sources.faults;
    return faults == 0 || wr_fail(error, "--content: %d fault%s", faults, faults > 1 ? "s" : "");
}

bool program_check_content(Program *program, WrError *error) {
    program->options.launch.headless = true; /* it takes an app to read pictures and sounds */
    bool checked = program_open(program, error) && wr_app_frame(program->app);
    WrError verdict;
    bool good = checked && print_content(program, &verdict);
    return program_close(program, error) &&
           (good || wr_fail(error, "%s", checked ? verdict.message : "interrupted"));
}

bool program_print_profile(Program *program, WrError *error) {
    Shell *shell = &program->shell;
    bool printed = find_sources(program, error) && loading_content(shell, false, error) &&
                   open_store(program, error) && listing_print_profile(shell, error);
    program_close(program, NULL);
    return printed;
}

bool program_verify(Program *program, WrError *error) {
    Replay *replay = replay_open(program->options.verify, error);
    bool same =
        replay && find_sources(program, error) && loading_content(&program->shell, true, error);
    if (same) {
        Verdict verdict = replay_verify(replay, program->shell.content);
        same = verdict.matched || wr_fail(error, "%s", verdict.text);
        /* A report has standard output to itself. */
        if (same) fprintf(program->options.report ? stderr : stdout, "%s\n", verdict.text);
    }
    if (same && program->options.report) {
        program->shell.current.playback = (Playback){replay, replay_frame(replay, INT_MAX, NULL)};
        same = report_print(&program->shell, &replay_scene, error);
    }
    replay_close(replay);
    content_free(program->shell.content);
    return same;
}
