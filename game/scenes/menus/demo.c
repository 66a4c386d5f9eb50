#include "scenes/menus/demo.h"

#include "scenes/shared/shell.h"
#include "view/dungeon/painter.h"

enum {
    RUN_TICKS = 60 * WR_TICKS_PER_SECOND,
    FADE_TICKS = 30,
    BORDER = 2,
    HEAD_START = 2 * WR_TICKS_PER_SECOND, /* about as far as the first fight */
    DEPTHS_SHOWN = 3,                     /* the deepest floors are the player's to find */
};

static void start_run(Demo *demo, WrApp *app) {
    const Shell *shell = shell_of(app);
    Setup setup = setup_default(GAME_DUNGEON);
    /* Not the seed on offer, whose rooms it would give away; but the same for the same --seed. */
    setup.seed = ~shell->choices.setups[GAME_DUNGEON].seed + (uint64_t)demo->runs;
    setup.depth = 1 + demo->runs++ % DEPTHS_SHOWN;
    demo->game = game_new(&setup, shell->content, NULL);
    if (!demo->game) return;
    for (int i = 0; i < HEAD_START; i++) game_step(demo->game, game_autoplay(demo->game));
    demo->options.content = shell->content;
    demo->stage = stage_open(app, &setup, &demo->options);
    demo->stage.backdrop = true;
}

void demo_tick(Demo *demo, WrApp *app) {
    if (wr_app_ticks(app) == 0) return; /* the first frame need not wait for what is still dark */
    if (demo->age++ == 0) start_run(demo, app);
    if (!demo->game) return;
    game_step(demo->game, game_autoplay(demo->game));
    stage_tick(&demo->stage, app, game_frame(demo->game));

    if (game_outcome(demo->game) != OUTCOME_PLAYING)
        demo->age = wr_max(demo->age, RUN_TICKS - FADE_TICKS);
    if (demo->age >= RUN_TICKS) demo_close(demo);
}

void demo_draw(const Demo *demo, WrApp *app, float blend) {
    WrRect room = viewport_of(&demo->options);
    ui_panel(app,
             (WrRect){room.x - BORDER, room.y - BORDER, room.w + 2 * BORDER, room.h + 2 * BORDER});
    stage_draw(&demo->stage, app, blend);
    int light = wr_min(demo->age, RUN_TICKS - demo->age);
    if (light < FADE_TICKS)
        wr_draw_rect(app, room, wr_rgba(INK, (uint8_t)(255 - 255 * light / FADE_TICKS)));
}

void demo_close(Demo *demo) {
    stage_close(&demo->stage);
    game_free(demo->game);
    demo->game = NULL;
    demo->age = 0;
}
