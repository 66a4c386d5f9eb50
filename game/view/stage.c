#include "view/stage.h"

#include <warren/app.h>

Stage stage_open(WrApp *app, const Setup *setup, const ViewOptions *options) {
    const ViewKind *kind = view_kind(setup->kind);
    return (Stage){kind, kind->create(app, setup, options),
                   .sounds = {setup->kind, options->content}};
}

void stage_close(Stage *stage) {
    if (stage->view) stage->kind->destroy(stage->view);
    *stage = (Stage){0};
}

void stage_tick(Stage *stage, WrApp *app, const Frame *frame) {
    if (!stage->view) return;
    stage->kind->tick(stage->view, app, frame);
    if (!stage->backdrop) sounds_tick(&stage->sounds, app, frame, !stage->silent);
    wr_app_set_entity_count(app, frame->sprite_count);
}

void stage_draw(const Stage *stage, WrApp *app, float blend) {
    if (stage->view) stage->kind->draw(stage->view, app, blend);
}

WrPoint stage_player_at(const Stage *stage) {
    return stage->view ? stage->kind->player_at(stage->view) : (WrPoint){0, 0};
}
