/* How playing a maze differs from playing the dungeon. The scenes of this folder serve both. */
#ifndef SCENES_PLAY_MODE_H
#define SCENES_PLAY_MODE_H

#include "saves/store.h"
#include "view/stage.h"
#include "view/ui.h"

/* Rows of the pause menu, and then of the end screen's. */
typedef enum {
    PLAY_ROW_RESTART,
    PLAY_ROW_NEW,
    PLAY_ROW_PLAYERS,
    PLAY_ROW_EXTRA,
    PLAY_ROW_AGAIN,
    PLAY_ROW_RETRY,
    PLAY_ROW_DONE,
} PlayRow;

typedef struct {
    const WrScene *scene, *map_scene;
    const WrScene *won_scene; /* optional: shown after a win, before the end screen */

    /* What a seat's keys, pad or mouse ask for. */
    Command (*command)(WrApp *app, Stage *stage, int seat);

    /* Optional. After each tick of play, and over the stage while no overlay is. */
    void (*tick)(WrApp *app, const Frame *frame);
    void (*draw)(WrApp *app, const Frame *frame);

    Prompt touch[8]; /* the sticks and buttons on a touch screen */

    bool resumes_paused; /* a saved game may have been left in the middle of a fight */
    int worth_ticks;     /* a game played for less is replaced without a question */

    const char *give_up_question;
    void (*describe_loss)(const SaveInfo *old, char *text, size_t size);

    const char *new_label, *again_label; /* in the pause menu, and on the end screen */

    /* Optional. A row's label, or NULL for the usual; and whether the mode has done the row's work.
     */
    const char *(*row_label)(WrApp *app, PlayRow row);
    bool (*choose_row)(WrApp *app, PlayRow row);

    WrPoint pause_menu_at;
    void (*draw_pause_page)(WrApp *app, const Frame *frame, int page); /* optional */
} PlayMode;

extern const PlayMode maze_mode, dungeon_mode;

const PlayMode *play_mode(GameKind kind);

/* That of the game in progress. */
const PlayMode *play_current_mode(const WrApp *app);

/* What the game in progress calls a row, which is `usual` unless it says otherwise. */
const char *play_row_label(WrApp *app, PlayRow row, const char *usual);
bool play_row_taken(WrApp *app, PlayRow row);

#endif
