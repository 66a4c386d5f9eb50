#include "scenes/dungeon/homecoming.h"

#include "scenes/play/play.h"
#include "view/finale.h"
#include "view/ui.h"

/* A player who was firing a moment ago does not mean to skip it. */
enum { DEAF_TICKS = WR_TICKS_PER_SECOND };

static void homecoming_tick(WrApp *app, void *state) {
    int *age = state;
    play_count_tick(app);
    if (*age == 0) sounds_ending_music(app);
    bool pressed = wr_input_pressed(app, WR_CONFIRM) || wr_input_pressed(app, WR_BACK) ||
                   wr_input_mouse(app).pressed;
    if (++*age <= DEAF_TICKS) return;
    if (pressed && *age < FINALE_CLIMB_TICKS) {
        *age = FINALE_CLIMB_TICKS;
    } else if (pressed || *age == FINALE_TICKS) {
        wr_scene_pop(app);
        wr_scene_fade(app);
    }
}

static void homecoming_draw(WrApp *app, void *state, float blend) {
    int age = *(int *)state;
    finale_draw(app, shell_of(app)->content, game_frame(shell_game(app)), (float)age + blend);
    if (age > DEAF_TICKS)
        ui_prompts(app, &(Prompt){WR_CONFIRM, age < FINALE_CLIMB_TICKS ? "Skip" : "Go on"}, 1);
}

const WrScene homecoming_scene = {
    .name = "ending",
    .state_size = sizeof(int),
    .tick = homecoming_tick,
    .draw = homecoming_draw,
};
