#include "view/maze/effects.h"

#include "view/palette.h"

#include <warren/seat.h>

enum { MOTE_TICKS = 5, MOTE_LIFE = 150 };

static void burst(const MazeWorld *world, WrPoint at, int count, float speed, uint32_t rgb) {
    WrEmitter sparks = {.count = (float)count,
                        .life = 36,
                        .speed = speed,
                        .vary = 0.6F,
                        .drag = 0.07F,
                        .gravity = 0.01F,
                        .color = wr_rgb(rgb),
                        .shrink = true};
    wr_particles_emit(world->particles, &sparks, at.x, at.y);
}

static void throw_confetti(const MazeWorld *world, WrPoint at) {
    static const uint32_t colors[] = {GOLD, ICE, WHITE, SKY, CREAM, LIME};
    for (int i = 0; i < WR_COUNT(colors); i++) {
        WrEmitter scraps = {.count = 9,
                            .life = 80,
                            .speed = 5,
                            .vary = 0.7F,
                            .drag = 0.05F,
                            .gravity = 0.03F,
                            .size = 3,
                            .color = wr_rgb(colors[i]),
                            .shrink = true};
        wr_particles_emit(world->particles, &scraps, at.x, at.y);
    }
}

void maze_effects_play(const MazeWorld *world, Pane *pane, WrApp *app, const Event *event,
                       const ViewOptions *options) {
    const Sight *sight = &pane->sight;
    WrPoint at = sight->self.at;
    float rumble = 0;
    switch (event->kind) {
    case EVENT_PICKED_UP: burst(world, at, 16, 2, GOLD); break;
    case EVENT_LAMP_LIT: burst(world, (WrPoint){at.x, at.y - 6}, 28, 2.6F, AMBER); break;
    case EVENT_ROOM_CLEARED: burst(world, sight->exit.at, 40, 3.5F, ICE); break;
    case EVENT_DOOR_UNLOCKED: burst(world, at, 14, 2, BONE); break;
    case EVENT_BOMB_PLACED: burst(world, at, 5, 0.8F, WHITE); break;
    case EVENT_HOPPED: burst(world, at, 6, 0.9F, SAND); break;
    case EVENT_PLAYER_HURT:
        burst(world, at, 24, 2.4F, WHITE);
        if (options->shake) wr_camera_shake(app, &pane->camera, 4, 14);
        rumble = 0.8F;
        break;
    case EVENT_WON:
        throw_confetti(world, at);
        rumble = 0.4F;
        break;
    default: break;
    }
    if (rumble > 0 && options->rumble) wr_seat_rumble(app, sight->seat, rumble, 150);
}

void maze_effects_drift(const MazeWorld *world, const Pane *pane, WrApp *app) {
    int tick = (int)(wr_app_ticks(app) % (1 << 24));
    const WrSprite *mote = world->ground ? maze_look_sprite(app, world->look, "mote") : NULL;
    WrRect seen = pane_seen(pane);
    if (!mote || tick % MOTE_TICKS != 0 || seen.w <= 0 || seen.h <= 0) return;
    WrEmitter drift = {.life = MOTE_LIFE,
                       .speed = world->look->mote_speed,
                       .spread = 70,
                       .angle = world->look->mote_angle,
                       .vary = 0.4F,
                       .sprite = mote,
                       .fade = true};
    wr_particles_emit(world->particles, &drift, seen.x + (int)(luck_at(tick, 1) % (unsigned)seen.w),
                      seen.y + (int)(luck_at(tick, 2) % (unsigned)seen.h));
}
