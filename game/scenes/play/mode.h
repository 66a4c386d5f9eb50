/* How playing a maze differs from playing the dungeon. The scenes of this folder serve both. */
#ifndef SCENES_PLAY_MODE_H
#define SCENES_PLAY_MODE_H

#include "saves/store.h"
#include "view/stage.h"
#include "view/ui.h"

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
    WrPoint pause_menu_at;
    void (*draw_pause_page)(WrApp *app, const Frame *frame, int page); /* optional */
} PlayMode;

extern const PlayMode maze_mode, dungeon_mode;

const PlayMode *play_mode(GameKind kind);

/* That of the game in progress. */
const PlayMode *play_current_mode(const WrApp *app);

#endif
