#include "cli/play/report.h"

#include "scenes/menus/title.h"

#include <cJSON.h>

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void add_game(cJSON *report, const Setup *setup, const Frame *frame, uint64_t hash) {
    static const char *const outcomes[] = {"playing", "won", "lost"};
    char text[24];
    snprintf(text, sizeof text, "%" PRIu64, setup->seed);
    cJSON_AddStringToObject(report, "seed", text);
    cJSON_AddNumberToObject(report, "tick", frame->tick);
    cJSON_AddStringToObject(report, "outcome",
                            outcomes[wr_clamp(frame->values[VALUE_OUTCOME], 0, OUTCOME_LOST)]);

    cJSON *player = cJSON_AddObjectToObject(report, "player");
    cJSON_AddNumberToObject(player, "x", (double)frame->sprites[0].x / FRAME_UNIT);
    cJSON_AddNumberToObject(player, "y", (double)frame->sprites[0].y / FRAME_UNIT);
    if (setup->kind == GAME_DUNGEON) {
        cJSON_AddNumberToObject(report, "floor", frame->values[VALUE_DEPTH]);
        cJSON_AddNumberToObject(report, "room", frame->values[VALUE_ROOM]);
    }
    snprintf(text, sizeof text, "%016" PRIx64, hash);
    cJSON_AddStringToObject(report, "hash", text);
}

bool report_print(const Current *current, const WrScene *top, WrError *error) {
    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "scene", top ? top->name : title_scene.name);
    if (current->session) {
        Game *game = session_game(current->session);
        add_game(report, game_setup(game), game_frame(game), game_hash(game));
    } else if (current->playback.frame) {
        const Replay *replay = current->playback.replay;
        add_game(report, &replay_info(replay)->setup, current->playback.frame, replay_hash(replay));
    }

    char *line = cJSON_PrintUnformatted(report);
    bool printed = line && puts(line) >= 0 && fflush(stdout) == 0;
    if (!printed) wr_fail(error, "cannot print the report: %s", strerror(errno));
    cJSON_free(line);
    cJSON_Delete(report);
    return printed;
}
