/* A view shows a game from its frames alone, so play, the title's demo and replays look the same.
 */
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "sim/game.h"

#include <warren/scene.h>

/* A view reads these each time, so they may change while it lives. */
typedef struct {
    bool shake, flashes, rumble, high_contrast;
    bool hud;      /* off behind the title */
    bool teach;    /* prompts and lessons for whoever is playing; off in replays */
    WrPoint shift; /* moves a dungeon without a HUD from the middle of the canvas */
    const Content *content;
} ViewOptions;

typedef struct {
    /* Ends the app and returns NULL if it cannot be made. `options` outlives the view. */
    void *(*create)(WrApp *app, const Setup *setup, const ViewOptions *options);
    void (*destroy)(void *view);

    /* Takes each tick's frame, and copies what it needs. A frame whose tick does not follow the
     * last one's is a jump (a seek, a loaded game): nothing is interpolated across it. Once the
     * game has ended, the last frame comes again and again, so that the effects can play out. */
    void (*tick)(void *view, WrApp *app, const Frame *frame);

    /* Draws the whole canvas; a dungeon without its HUD draws only the room. */
    void (*draw)(void *view, WrApp *app, float blend);

    /* Where the player is on the canvas, for aiming with the mouse. */
    WrPoint (*player_at)(const void *view);
} ViewKind;

extern const ViewKind maze_view, dungeon_view;

static inline const ViewKind *view_kind(GameKind kind) {
    return kind == GAME_MAZE ? &maze_view : &dungeon_view;
}

#endif
