#include "cli/play/program.h"

#include "cli/play/report.h"
#include "content/room_files.h"
#include "scenes/dungeon/floor.h"
#include "scenes/menus/replay.h"
#include "scenes/menus/title.h"
#include "scenes/play/mode.h"
#include "scenes/play/play.h"

#include <limits.h>
#include <stdio.h>
#include <warren/file.h>

static void warn(void *user, const char *message) {
    shell_warn(user, message);
}

static bool load_content(Program *program, WrError *error) {
    if (!folders_find_assets(&program->assets, error)) return false;
    program->shell.content = content_load(
        &(ContentDesc){.assets = program->assets.text, .read_text = wr_file_read_text}, error);
    program->shell.preferences.view.content = program->shell.content;
    return program->shell.content;
}

static bool load_rooms(Program *program, WrError *error) {
    RoomFolders folders = {
        .added = program->options.room_dirs,
        .added_count = program->options.room_dir_count,
        .report = warn,
        .user = &program->shell,
    };
    return content_load_rooms(program->shell.content, &folders, error);
}

static bool open_store(Program *program, WrError *error) {
    const PlayOptions *options = &program->options;
    Shell *shell = &program->shell;
    Settings *settings = &shell->preferences.settings;
    WrStorageDesc place = {options->launch.unattended ? NULL : "warren", options->data_dir};
    shell->store = store_open_on(wr_storage_open(&place));
    if (!shell->store || !settings_open(settings, store_storage(shell->store)))
        return wr_fail(error, "out of memory");

    if (options->renderer != NOT_GIVEN) settings->renderer = options->renderer;
    if (options->fullscreen != NOT_GIVEN) settings->fullscreen = options->fullscreen;
    wr_settings_skip(settings->file);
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

/* Runs once the window is open, so that a launch which fails before then changes no save. The
 * title lies under the minimap and a replay, as their way back. */
static void start(WrApp *app) {
    Program *program = wr_app_user(app);
    const PlayOptions *options = &program->options;
    program->app = app;
    if (!shell_start(app)) return;

    WrError error;
    bool started = true;
    if (options->resume || options->scene == START_MAZE || options->scene == START_DUNGEON) {
        started = start_game(program, &error);
    } else {
        wr_scene_push(app, &title_scene, NULL);
        if (options->replay) started = start_replay(program, &error);
        if (options->scene == START_MINIMAP) wr_scene_push(app, &floor_scene, NULL);
    }
    if (!started) wr_app_fail(app, "%s", error.message);
}

/* The title's first frame needs no rooms, so a player's plain launch shows it before reading them.
 * Any other launch hears of a bad room before a window opens. */
static bool rooms_can_wait(const PlayOptions *options) {
    return options->scene == START_TITLE && !options->resume && !options->launch.unattended &&
           options->room_dir_count == 0;
}

static void tick_and_load_rooms(WrApp *app) {
    Program *program = wr_app_user(app);
    WrError error;
    if (wr_app_ticks(app) == 1 && !load_rooms(program, &error))
        wr_app_fail(app, "%s", error.message);
    shell_app_desc(&program->shell).tick(app);
}

bool program_open(Program *program, WrError *error) {
    const PlayOptions *options = &program->options;
    Shell *shell = &program->shell;
    shell->launch = options->launch;
    shell->choices.seed_fixed = options->seed_given;
    for (int kind = 0; kind < GAME_KINDS; kind++)
        shell->choices.setups[kind] = options->setups[kind];
    bool rooms_later = rooms_can_wait(options);
    if (!load_content(program, error)) return false;
    if (!rooms_later && !load_rooms(program, error)) return false;
    if (!open_store(program, error)) return false;
    choices_recall(&shell->choices, shell->store, shell->content, options->setup_given);

    WrAppDesc desc = shell_app_desc(shell);
    desc.assets = program->assets.text;
    desc.mute = options->mute;
    desc.start = start;
    if (rooms_later) desc.tick = tick_and_load_rooms;
    program->app = wr_app_open(&desc, error);
    return program->app != NULL;
}

static void write_last_words(const Program *program) {
    const PlayOptions *options = &program->options;
    WrError error;
    if (options->screenshot && !wr_app_screenshot(program->app, options->screenshot, &error))
        wr_app_fail(program->app, "%s", error.message);
    if (options->report &&
        !report_print(&program->shell.current, wr_scene_top(program->app), &error))
        wr_app_fail(program->app, "%s", error.message);
}

bool program_close(Program *program, WrError *error) {
    Shell *shell = &program->shell;
    if (program->app) write_last_words(program);
    bool succeeded = program->app && wr_app_close(program->app, error);
    current_end_game(&shell->current, shell->launch.record);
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

bool program_verify(Program *program, WrError *error) {
    Replay *replay = replay_open(program->options.verify, error);
    bool same = replay && load_content(program, error) && load_rooms(program, error);
    if (same) {
        Verdict verdict = replay_verify(replay, program->shell.content);
        same = verdict.matched || wr_fail(error, "%s", verdict.text);
        /* A report has standard output to itself. */
        if (same) fprintf(program->options.report ? stderr : stdout, "%s\n", verdict.text);
    }
    if (same && program->options.report) {
        program->shell.current.playback = (Playback){replay, replay_frame(replay, INT_MAX, NULL)};
        same = report_print(&program->shell.current, &replay_scene, error);
    }
    replay_close(replay);
    content_free(program->shell.content);
    return same;
}
