/* A frame allocates nothing. The linker sends the engine's allocations through the counters here,
 * and SDL is told to do the same. */
#include "sdl/rig.h"

#include <stdlib.h>

static int engine_allocations, sdl_allocations;

#ifdef WRAPPED_ALLOCATION
void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
void *counted_malloc(size_t size) __asm__("__wrap_malloc");
void *counted_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *counted_realloc(void *memory, size_t size) __asm__("__wrap_realloc");

void *counted_malloc(size_t size) {
    engine_allocations++;
    return real_malloc(size);
}

void *counted_calloc(size_t count, size_t size) {
    engine_allocations++;
    return real_calloc(count, size);
}

void *counted_realloc(void *memory, size_t size) {
    engine_allocations++;
    return real_realloc(memory, size);
}

static void *SDLCALL sdl_malloc(size_t size) {
    sdl_allocations++;
    return real_malloc(size);
}

static void *SDLCALL sdl_calloc(size_t count, size_t size) {
    sdl_allocations++;
    return real_calloc(count, size);
}

static void *SDLCALL sdl_realloc(void *memory, size_t size) {
    sdl_allocations++;
    return real_realloc(memory, size);
}
#endif

typedef struct {
    WrImage *sprite, *light;
    WrMenu menu;
    bool with_text;
} Show;

static void show_tick(Rig *rig) {
    wr_menu_tick(rig->app, &((Show *)rig->data)->menu);
}

static void show_draw(Rig *rig) {
    Show *show = rig->data;
    for (int i = 0; i < 16; i++) {
        WrDrawStyle style = {.scale = 1 + i % 2, .flip_x = i & 2, .flip_y = i & 4, .flash = i & 8};
        wr_draw_image(rig->app, show->sprite, (float)(rig->ticks % 90 - 20), (float)i, &style);
    }
    wr_image_update(show->light, &(WrColor){200, 200, (uint8_t)rig->ticks, 255});
    wr_draw_image(rig->app, show->light, 0, 0,
                  &(WrDrawStyle){.scale = 8, .blend = WR_BLEND_MULTIPLY});
    if (!show->with_text) return;
    WrTextStyle style = {.font = wr_font(rig->app, "font/warren.ttf", 24)};
    wr_draw_textf(rig->app, 0, 0, &style, "%d", rig->ticks);
    wr_menu_draw(rig->app, &show->menu);
}

static void count_allocations(Rig *rig) {
    engine_allocations = sdl_allocations = 0;
    for (int i = 0; i < 60; i++) rig_tap(rig, SDL_SCANCODE_DOWN);
}

/* None on SDL2 itself. sdl2-compat, whose patch levels start at 50, allocates in every frame and
 * for every event, so there this is what it does for a scene that is empty. */
static int unavoidable_allocations(Rig *rig) {
    SDL_version version;
    SDL_GetVersion(&version);
    if (version.patch < 50) return 0;
    count_allocations(rig);
    count_allocations(rig);
    return sdl_allocations;
}

RIG_TEST(steady_frames_allocate_nothing) {
    WrApp *app = rig_open(rig, (WrAppDesc){.mute = true});
    Show show = {pattern_image(app, false), wr_image_new(app, 1, 1), {.area = {0, 0, 64, 36}}};
    for (int i = 0; i < 4; i++) wr_menu_add(&show.menu, (WrMenuItem){.label = "Row"});
    assert_true(engine_allocations > 0 && sdl_allocations > 0); /* so the counters work */
    int unavoidable = unavoidable_allocations(rig);
    rig->data = &show;
    rig->tick = show_tick;
    rig->draw = show_draw;
    count_allocations(rig);
    count_allocations(rig);
    assert_int_equal(engine_allocations, 0);
    assert_int_equal(sdl_allocations, unavoidable);

    show.with_text = true;
    count_allocations(rig);
    count_allocations(rig);
    assert_int_equal(engine_allocations, 0);
    assert_int_equal(sdl_allocations, unavoidable);
    wr_image_free(show.sprite);
    wr_image_free(show.light);
}

typedef struct {
    WrParticles *particles;
    WrImage *target;
    WrAnim anim;
    WrCamera camera;
    WrDialogue dialogue;
} World;

static void world_tick(Rig *rig) {
    World *world = rig->data;
    wr_anim_loop(&world->anim, wr_sheet(rig->app, "sprites/dungeon.json"), "coin");
    wr_anim_tick(&world->anim);
    wr_particles_emit(world->particles,
                      &(WrEmitter){.count = 9, .speed = 1, .fade = true, .glow = 4}, 9, 9);
    wr_particles_tick(world->particles);
    wr_camera_shake(rig->app, &world->camera, 2, 5);
    if (rig->ticks % 20 == 0) wr_dialogue_say(&world->dialogue, "Elder", "Mind the step.");
    wr_dialogue_tick(rig->app, &world->dialogue);
}

static void world_draw(Rig *rig) {
    World *world = rig->data;
    WrApp *app = rig->app;
    wr_draw_into(app, world->target);
    wr_draw_circle(app, 4, 4, 3, wr_rgba(0xff0000, 9));
    wr_draw_into(app, NULL);
    wr_camera_follow(app, &world->camera, rig->ticks % 20, 9);
    wr_draw_camera(app, &world->camera);
    wr_sort_begin(app);
    wr_draw_anim(app, &world->anim, 9, 9,
                 &(WrDrawStyle){.angle = (float)rig->ticks, .scale = (float)rig->ticks / 99});
    wr_draw_particles(app, world->particles, 0);
    wr_draw_stroke(app, (WrPair){0, 0}, (WrPair){9, 20}, 3, wr_rgb(0xff));
    wr_sort_end(app);
    wr_light_begin(app, wr_rgb(0));
    wr_light_add(app, &(WrLight){9, 9, 30, .walls = &(WrGrid){1, 1, (uint8_t[]){0}}});
    wr_light_add_particles(app, world->particles);
    wr_light_end(app);
    wr_dialogue_draw(app, &world->dialogue);
}

RIG_TEST(a_camera_sorting_effects_and_dialogue_allocate_nothing) {
    WrApp *app = rig_open(
        rig, (WrAppDesc){.mute = true, .scaling = WR_SCALING_FIT, .window.size = {176, 99}});
    int unavoidable = unavoidable_allocations(rig);
    World world = {wr_particles_new(app, 200), wr_image_new(app, 8, 8)};
    rig->data = &world;
    rig->tick = world_tick;
    rig->draw = world_draw;
    count_allocations(rig);
    count_allocations(rig);
    assert_int_equal(engine_allocations, 0);
    assert_int_equal(sdl_allocations, unavoidable);
    wr_particles_free(world.particles);
    wr_image_free(world.target);
}

RIG_TEST(even_a_first_dialogue_allocates_nothing_in_a_tick) {
    WrApp *app = rig->app =
        wr_app_open(&(WrAppDesc){.first_scene = &rig_scene, .headless = true}, NULL);
    WrDialogue dialogue = {0};
    engine_allocations = sdl_allocations = 0;
    wr_dialogue_say(&dialogue, "Elder", "Words that were never drawn, Björn.");
    for (int i = 0; i < 60; i++) assert_true(wr_dialogue_tick(app, &dialogue));
    assert_int_equal(engine_allocations + sdl_allocations, 0);
}

RIG_TEST(playing_and_mixing_allocate_nothing) {
    WrApp *app = rig_open(rig, (WrAppDesc){0});
    const WrSound *sound = wr_sound(app, "sounds/music-title.ogg");
    wr_sound(app, "sounds/coin.ogg");
    SDL_PauseAudioDevice(app->audio->device, 1); /* so that this thread may do the mixing */
    engine_allocations = sdl_allocations = 0;
    WrStereo heard[500];
    for (int i = 0; i < 60; i++) {
        WrPlaying coin = wr_audio_start(app, wr_sound(app, "sounds/coin.ogg"), NULL);
        wr_audio_change(app, coin, &(WrSoundStyle){.loop = true});
        wr_audio_stop(app, coin - 5);
        wr_audio_music(app, i % 2 ? sound : NULL);
        wr_mixer_render(&app->audio->mixer, heard, WR_COUNT(heard));
    }
    assert_true(heard[0].left != 0);
    assert_int_equal(engine_allocations + sdl_allocations, 0);
}

int run_memory_tests(void) {
#ifdef WRAPPED_ALLOCATION
    SDL_SetMemoryFunctions(sdl_malloc, sdl_calloc, sdl_realloc, free);
#endif
    const struct CMUnitTest tests[] = {
        RIG_CASE(steady_frames_allocate_nothing),
        RIG_CASE(a_camera_sorting_effects_and_dialogue_allocate_nothing),
        RIG_CASE(even_a_first_dialogue_allocates_nothing_in_a_tick),
        RIG_CASE(playing_and_mixing_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
