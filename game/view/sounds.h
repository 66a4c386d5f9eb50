/* What the game sounds like. Like a view, this works from frames alone, so replays sound too. */
#ifndef VIEW_SOUNDS_H
#define VIEW_SOUNDS_H

#include "sim/game.h"

#include <warren/audio.h>

enum { SOUNDS_MAX_CUES = 96 };

/* One game's sound. Zero, but for `kind` and `content`, is its start. */
typedef struct {
    GameKind kind;
    const Content *content; /* a maze needs none */
    bool started;
    int tick;                     /* of the last frame */
    int resting[SOUNDS_MAX_CUES]; /* ticks until each cue may be heard again */
} Sounds;

typedef enum { SOUND_MENU_MOVE, SOUND_MENU_CHOOSE, SOUND_UNLOCK, UI_SOUND_COUNT } UiSound;

/* Loads the menus' effects; a game's first frame loads the rest. False when that has failed the
 * app. */
bool sounds_load(WrApp *app);

/* Follows a frame with the music and, if `effects`, plays its events. A tick that comes again
 * plays nothing again. */
void sounds_tick(Sounds *sounds, WrApp *app, const Frame *frame, bool effects);

/* The music of the title and the menus. */
void sounds_menu_music(WrApp *app);

/* The music of the climb home, after a win. */
void sounds_ending_music(WrApp *app);

const WrSound *sounds_ui(WrApp *app, UiSound sound);

#endif
