/* Writes one file of each format into a folder, and beside each game a digest of the frames that
 * the rules showed as it was played. */
#include "store/games.h"

#include "saves/last_used.h"
#include "settings/settings.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <warren/file.h>

enum { RUN_TICKS = 1500, MAZE_TICKS = 200 };

static void check(bool good, const WrError *error) {
    if (good) return;
    fprintf(stderr, "%s\n", error->message);
    exit(1);
}

static Path file_in(const Store *store, const char *name, const char *ending) {
    char file[64];
    snprintf(file, sizeof file, "%s%s", name, ending);
    return path_in(wr_storage_folder(store_storage(store)), file);
}

/* Leaves NAME.replay, NAME.digest and the game's save. */
static void play(Store *store, const Content *content, Setup setup, int ticks, const char *name) {
    WrError error;
    Session *session = session_start(store, &setup, content, true, &error);
    check(session, &error);
    WrStream hasher = wr_stream_hasher();
    for (int tick = 0; tick <= ticks; tick++) {
        if (tick > 0) autoplay(session, 1);
        hash_frame(&hasher, game_frame(session_game(session)));
    }
    char digest[32];
    snprintf(digest, sizeof digest, "%016" PRIx64 "\n", hasher.hash);
    check(session_write_replay(session, file_in(store, name, ".replay").text, &error) &&
              wr_file_write(file_in(store, name, ".digest").text, digest, strlen(digest), &error),
          &error);
    session_close(session);
    remove(file_in(store, name, ".save.bak").text);
}

static void finish(Store *store, const Content *content, Setup setup) {
    WrError error;
    Session *session = session_start(store, &setup, content, false, &error);
    check(session, &error);
    play_to_lose(session);
    session_close(session);
}

int main(int argc, char **argv) {
    if (argc != 2 || wr_file_info(argv[1]).exists) {
        fprintf(stderr, "usage: %s NEW-FOLDER\n", argv[0]);
        return 2;
    }
    const Content *content = shipped_content();
    Store *store = store_open(argv[1]);
    check(store && store_can_save(store), &(WrError){"the folder cannot be made"});

    static const char rebound[] = "[keyboard]\nbomb = Left Shift, E\n";
    wr_file_write(file_in(store, "settings", ".ini").text, rebound, strlen(rebound), NULL);
    Settings settings;
    check(settings_open(&settings, store_storage(store)), &(WrError){"out of memory"});
    settings.music_volume = 30;
    settings.swap_hands = true;
    wr_settings_save(settings.file);
    settings_close(&settings);

    finish(store, content, maze_of("first", 5));
    finish(store, content, run_of("first"));
    empty_folder(file_in(store, "replays", "").text);
    remove(file_in(store, "replays", "").text);
    remove(file_in(store, "player.profile", ".bak").text);

    Setup hexagons = maze_of("sample", 12);
    hexagons.maze.grid = WG_HEX;
    last_used_save(store,
                   &(LastUsed){.window_size = {1000, 600}, .setups = {hexagons, run_of("sample")}});
    play(store, content, hexagons, MAZE_TICKS, "maze");
    Setup for_two = run_of("sample");
    for_two.players = 2;
    for_two.tier = 1;
    play(store, content, for_two, RUN_TICKS, "dungeon");
    store_close(store);
    return 0;
}
