/* A view of either kind, with its state and its sound. */
#ifndef VIEW_STAGE_H
#define VIEW_STAGE_H

#include "view/sounds.h"
#include "view/view.h"

/* Zero is an empty stage, which every function accepts. */
typedef struct {
    const ViewKind *kind;
    void *view;
    Sounds sounds;
    bool silent;   /* no effects, while a replay is wound or hurried */
    bool backdrop; /* behind a menu: no effects, and the music is left alone */
} Stage;

Stage stage_open(WrApp *app, const Setup *setup, const ViewOptions *options);
void stage_close(Stage *stage);
void stage_tick(Stage *stage, WrApp *app, const Frame *frame);
void stage_draw(const Stage *stage, WrApp *app, float blend);
WrPoint stage_player_at(const Stage *stage);

#endif
