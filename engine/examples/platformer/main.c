/* A small platformer: gather the gems and reach the flag. Down drops through a plank. */
#include <warren/warren.h>

#include <stdlib.h>
#include <string.h>

enum { TILE = 16, MAX_GEMS = 128, JUMP = WR_FIRST_ACTION };

/* In tiles and ticks. A jump is still taken for a few ticks before landing, or after an edge. */
enum {
    RUN = WR_FIX(7, 60),
    GRIP = WR_FIX(1, 70),
    GRAVITY = WR_FIX(1, 80),
    LEAP = WR_FIX(3, 10),
    FASTEST_FALL = WR_FIX(4, 10),
    GRACE = 6,
};

typedef struct {
    WrTilemap *tilemap;
    const WrMap *map;
    WrSolids *solids;
    const WrSheet *sheet;
    WrParticles *particles;
    WrCamera camera;
    WrCollider hero, gems[MAX_GEMS]; /* those not yet taken */
    WrVec before, speed, checkpoint;
    WrAnim anim;
    int gem_count, taken, ticks;
    int grounded, wants_jump; /* each counts down its grace */
    int won;                  /* the ticks since then */
    bool faces_left;
} Game;

static void respawn(WrApp *app, void *state) {
    (void)app;
    Game *game = state;
    game->hero.at = game->before = game->checkpoint;
    game->speed = (WrVec){0, 0};
}

static void play_enter(WrApp *app, void *state, const void *args) {
    (void)args;
    Game *game = state;
    WrError error;
    game->tilemap = wr_tilemap_load(app, "assets/level.tmx", NULL);
    game->map = wr_tilemap_map(game->tilemap);
    game->solids = wr_map_solids(game->map, "solid", &error);
    if (!game->solids) wr_app_fail(app, "%s", error.message);
    game->sheet = wr_sheet(app, "assets/sprites.json");
    game->particles = wr_particles_new(app, 200);
    WrRect cells = game->map ? game->map->bounds : (WrRect){0};
    game->camera = (WrCamera){
        .scale = 2, .bounds = {0, 0, cells.w * TILE, cells.h * TILE}, .dead_zone = {24, 56}};
    for (const WrObject *object = NULL; (object = wr_map_next_object(game->map, object));)
        if (strcmp(object->type, "gem") == 0 && game->gem_count < MAX_GEMS)
            game->gems[game->gem_count++] =
                (WrCollider){wr_object_center(game->map, object), .radius = WR_FIX(4, 10)};
    game->hero.half = (WrVec){WR_FIX(1, 4), WR_FIX(7, 16)};
    game->checkpoint = wr_object_center(game->map, wr_map_object(game->map, "start"));
    respawn(app, game);
}

static void play_leave(WrApp *app, void *state) {
    (void)app;
    Game *game = state;
    wr_particles_free(game->particles);
    wr_solids_free(game->solids);
    wr_tilemap_free(game->tilemap);
}

static void run_and_jump(WrApp *app, Game *game) {
    static const WrEmitter dust = {
        .count = 6, .life = 16, .speed = 0.7F, .angle = -90, .spread = 160, .fade = true};
    WrFix way = game->won ? 0 : wr_input_direction(app, WR_UP).x;
    game->speed.x += wr_clamp(wr_fix_mul(way, RUN) - game->speed.x, -GRIP, GRIP);
    if (way != 0) game->faces_left = way < 0;

    game->wants_jump = wr_input_pressed(app, JUMP) ? GRACE : wr_max(game->wants_jump - 1, 0);
    if (game->wants_jump && game->grounded) {
        game->speed.y = -LEAP;
        game->wants_jump = game->grounded = 0;
        wr_audio_play(app, wr_sound(app, "assets/jump.ogg"), NULL);
    }
    bool cut_short = game->speed.y < 0 && !wr_input_held(app, JUMP);
    game->speed.y = wr_min(game->speed.y + (cut_short ? 3 * GRAVITY : GRAVITY), FASTEST_FALL);

    game->before = game->hero.at;
    int hits = wr_solids_walk(game->solids, &game->hero, game->speed, wr_input_held(app, WR_DOWN));
    WrPair at = wr_vec_pixels(game->hero.at, TILE);
    if (hits & WR_ON_GROUND && !game->grounded)
        wr_particles_emit(game->particles, &dust, at.x, at.y + 7);
    if (hits & WR_HIT_X) game->speed.x = 0;
    if (hits & (WR_HIT_Y | WR_ON_GROUND)) game->speed.y = 0;
    game->grounded = hits & WR_ON_GROUND ? GRACE : wr_max(game->grounded - 1, 0);
    wr_anim_loop(&game->anim, game->sheet, !game->grounded ? "jump" : way != 0 ? "run" : "stand");
    wr_anim_tick(&game->anim);
}

static void take_gems(WrApp *app, Game *game) {
    static const WrEmitter glitter = {.count = 14,
                                      .speed = 1.5F,
                                      .vary = 0.5F,
                                      .drag = 0.06F,
                                      .color = {163, 227, 240, 255},
                                      .shrink = true};
    for (int i = game->gem_count - 1; i >= 0; i--) {
        if (!wr_collider_overlaps(&game->hero, &game->gems[i])) continue;
        WrPair at = wr_vec_pixels(game->gems[i].at, TILE);
        wr_particles_emit(game->particles, &glitter, at.x, at.y);
        wr_audio_play(app, wr_sound(app, "assets/gem.ogg"), NULL);
        game->gems[i] = game->gems[--game->gem_count];
        game->taken++;
    }
}

static void play_tick(WrApp *app, void *state) {
    Game *game = state;
    run_and_jump(app, game);
    take_gems(app, game);
    wr_particles_tick(game->particles);
    for (const WrObject *object = NULL; (object = wr_map_next_object(game->map, object));) {
        if (!wr_object_contains(game->map, object, game->hero.at)) continue;
        if (strcmp(object->type, "checkpoint") == 0)
            game->checkpoint = wr_object_center(game->map, object);
        if (strcmp(object->type, "hazard") == 0) wr_scene_fade_and(app, respawn);
        if (strcmp(object->type, "flag") == 0) game->won += !game->won;
    }
    game->ticks += !game->won;
    game->won += game->won > 0;
    if (game->won > WR_TICKS_PER_SECOND && wr_input_pressed(app, WR_CONFIRM))
        wr_scene_replace(app, wr_scene_top(app), NULL);
}

static void play_draw(WrApp *app, void *state, float blend) {
    Game *game = state;
    WrPair at = wr_vec_pixels(wr_vec_blend(game->before, game->hero.at, blend), TILE);
    wr_draw_clear(app, game->map->background);
    wr_camera_follow(app, &game->camera, at.x, at.y);
    wr_draw_camera(app, &game->camera);
    wr_draw_tilemap(app, game->tilemap, NULL);
    for (int i = 0; i < game->gem_count; i++) {
        WrPair gem = wr_vec_pixels(game->gems[i].at, TILE);
        WrDrawStyle turning = {.frame = (int)(wr_app_ticks(app) / 8) + i};
        wr_draw_sprite(app, wr_sheet_find(game->sheet, "gem"), gem.x, gem.y, &turning);
    }
    wr_draw_anim(app, &game->anim, at.x, at.y, &(WrDrawStyle){.flip_x = game->faces_left});
    wr_draw_particles(app, game->particles, blend);
    wr_draw_camera(app, NULL);

    WrTextStyle text = {.color = wr_rgb(0x17284f), .shadow = wr_rgb(0xfff8e7), .scale = 2};
    wr_draw_textf(app, 10, 6, &text, "Gems %d/%d   %.1f s", game->taken,
                  game->taken + game->gem_count, (double)game->ticks / WR_TICKS_PER_SECOND);
    text.align = WR_ALIGN_CENTER;
    if (game->won)
        wr_draw_textf(app, 320, 90, &text, "You made it!\n%s: again",
                      wr_input_prompt(app, WR_CONFIRM));
    else if (game->ticks < 5 * WR_TICKS_PER_SECOND)
        wr_draw_textf(app, 320, 90, &text, "%s: jump", wr_input_prompt(app, JUMP));
}

static const WrScene play_scene = {.state_size = sizeof(Game),
                                   .enter = play_enter,
                                   .leave = play_leave,
                                   .tick = play_tick,
                                   .draw = play_draw};

int main(void) {
    static const WrBinding jump = {.action = JUMP, .keys = "Space, Up, W", .pad = "a"};
    return wr_app_run(&(WrAppDesc){.title = "Platformer",
                                   .first_scene = &play_scene,
                                   .bindings = &jump,
                                   .binding_count = 1,
                                   .scaling = WR_SCALING_FIT});
}
