/* Particles and lights. */
#include "graphics/scene.h"

static WrRect ink_after(WrApp *app, WrParticles *particles, int ticks, float blend) {
    for (int i = 0; i < ticks; i++) wr_particles_tick(particles);
    scene_wipe(app);
    wr_draw_particles(app, particles, blend);
    return scene_ink(app);
}

RIG_TEST(a_particle_flies_falls_slows_and_ends) {
    WrApp *app = scene_open(rig);
    WrParticles *particles = wr_particles_new(app, 8);
    WrEmitter thrown = {.life = 4, .speed = 16, .spread = wr_exact(0), .gravity = 4, .drag = 0.5F};
    wr_particles_emit(particles, &thrown, 10, 10);
    assert_rect(ink_after(app, particles, 0, 0), 9, 9, 2, 2);
    assert_rect(ink_after(app, particles, 0, 0.5F), 17, 9, 2, 2);
    assert_rect(ink_after(app, particles, 3, 0), 9 + 16 + 8 + 4, 9 + 4 + 6, 2, 2);
    assert_int_equal(ink_after(app, particles, 1, 0).w, 0);
    assert_int_equal(wr_particles_count(particles), 0);
    wr_particles_free(particles);
}

RIG_TEST(a_particle_shrinks_fades_and_changes_colour) {
    WrApp *app = scene_open(rig);
    WrParticles *particles = wr_particles_new(app, 8);
    WrEmitter ember = {.life = 10,
                       .size = 8,
                       .color = wr_rgb(RED),
                       .end_color = wr_rgb(BLUE),
                       .shrink = true,
                       .fade = true};
    wr_particles_emit(particles, &ember, 20, 20);
    assert_rect(ink_after(app, particles, 5, 0), 18, 18, 4, 4);
    assert_int_equal(scene_at(app, 20, 20), 0x400040);
    wr_particles_clear(particles);
    wr_particles_emit(particles, &(WrEmitter){.size = wr_exact(0)}, 20, 20);
    assert_int_equal(ink_after(app, particles, 0, 0).w, 0);
    wr_particles_free(particles);
}

RIG_TEST(a_sprite_plays_once_through_a_life) {
    WrApp *app = scene_open(rig);
    WrImage *image = pattern_image(app, true);
    WrParticles *particles = wr_particles_new(app, 8);
    wr_particles_emit(particles,
                      &(WrEmitter){.sprite = &(WrSprite){image, {0, 0, 1, 1}, {0}, 3, 2}}, 5, 5);
    for (int tick = 0; tick <= 6; tick++) {
        ink_after(app, particles, tick > 0, 0);
        assert_int_equal(scene_at(app, 5, 5), tick < 6 ? pattern_color(tick / 2, 0) : 0);
    }
    wr_particles_free(particles);
    wr_image_free(image);
}

RIG_TEST(a_burst_fills_its_fan_and_a_fraction_is_a_chance) {
    WrApp *app = scene_open(rig);
    WrParticles *particles = wr_particles_new(app, 2000);
    wr_particles_emit(
        particles, &(WrEmitter){.count = 400, .speed = 40, .angle = -90, .spread = 60, .size = 1},
        48, 48);
    assert_rect(ink_after(app, particles, 1, 0), 28, 8, 41, 6);
    wr_particles_clear(particles);
    wr_particles_emit(particles, &(WrEmitter){.count = 2000, .radius = 10, .size = 1}, 48, 48);
    assert_rect(ink_after(app, particles, 0, 0), 38, 38, 21, 21);
    wr_particles_clear(particles);
    for (int i = 0; i < 4000; i++) {
        wr_particles_emit(particles, &(WrEmitter){.count = 0.25F}, 0, 0);
        wr_particles_emit(particles, &(WrEmitter){.count = wr_exact(0)}, 0, 0);
    }
    assert_in_range(wr_particles_count(particles), 900, 1100);
    wr_particles_free(particles);
}

RIG_TEST(the_oldest_give_way_and_the_dead_make_room) {
    WrApp *app = scene_open(rig);
    WrParticles *particles = wr_particles_new(app, 4);
    for (int i = 0; i < 6; i++)
        wr_particles_emit(particles, &(WrEmitter){.life = i == 3 ? 1 : 9, .size = 1}, (float)i, 0);
    assert_rect(ink_after(app, particles, 1, 0), 2, 0, 4, 1);
    assert_int_equal(wr_particles_count(particles), 3);
    wr_particles_emit(particles, &(WrEmitter){.size = 1}, 6, 0);
    assert_rect(ink_after(app, particles, 0, 0), 2, 0, 5, 1);
    wr_particles_emit(particles, &(WrEmitter){.count = 1e30F}, 0, 0);
    assert_int_equal(wr_particles_count(particles), 4);
    wr_particles_free(particles);
}

static void light_white(WrApp *app, uint32_t ambient, const WrLight *lights, int count) {
    wr_draw_clear(app, wr_rgb(WHITE));
    wr_light_begin(app, wr_rgb(ambient));
    for (int i = 0; i < count; i++) wr_light_add(app, &lights[i]);
    wr_light_end(app);
}

RIG_TEST(lights_fade_to_their_radius_and_add_up) {
    WrApp *app = scene_open(rig);
    WrLight lights[] = {{40.5F, 40.5F, 20, wr_rgb(RED)},
                        {40.5F, 40.5F, 10, wr_faded(wr_rgb(GREEN), 0.5F)},
                        {10, 10, 99, wr_faded(wr_rgb(0), 0)}};
    light_white(app, 0x000010, lights, WR_COUNT(lights));
    assert_int_equal(scene_at(app, 40, 40), 0xff8010);
    assert_int_equal(scene_at(app, 50, 40), 0x8f0010); /* three quarters, squared */
    assert_int_equal(scene_at(app, 40, 60), 0x000010);
    assert_int_equal(scene_at(app, 10, 10), 0x000010);
}

RIG_TEST(darkness_keeps_to_the_viewport_and_lights_go_through_the_camera) {
    WrApp *app = scene_open(rig);
    WrParticles *particles = wr_particles_new(app, 1);
    wr_particles_emit(particles, &(WrEmitter){.glow = 5, .color = wr_rgb(BLUE)}, 110.25F, 10.25F);
    wr_draw_clear(app, wr_rgb(WHITE));
    wr_draw_camera(app, &(WrCamera){.x = 100, .viewport = {10, 20, 50, 40}, .scale = 2});
    wr_light_begin(app, wr_rgb(0));
    wr_light_add_particles(app, particles);
    wr_light_end(app);
    assert_int_equal(scene_count(app, WHITE), SIDE * SIDE - 50 * 40);
    assert_int_equal(scene_at(app, 30, 40), BLUE);
    assert_true(scene_at(app, 38, 40) != 0 && scene_at(app, 40, 40) == 0);
    wr_particles_free(particles);
}

RIG_TEST(walls_are_lit_and_cast_shadows) {
    enum { W = 1, GLASS = 2 };
    uint8_t tiles[] = {W, W, W, W, W, W, 0, 0,     0, 0, 0, 0, 0, 0, 0, W, 0, 0,
                       0, 0, 0, 0, 0, 0, 0, GLASS, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    WrGrid grid = {6, 6, tiles};
    WrApp *app = scene_open(rig);
    light_white(app, 0, &(WrLight){24, 40, 200, .walls = &grid, .mask = W}, 1);
    assert_true(scene_at(app, 60, 40) && !scene_at(app, 66, 40) && !scene_at(app, 90, 30));
    assert_true(scene_at(app, 70, 60) && scene_at(app, 24, 90));
    for (int x = 0; x < 64; x++) assert_true(scene_at(app, x, 2));

    light_white(app, 0, &(WrLight){24, 40, 200, .walls = &grid}, 1);
    assert_int_equal(scene_at(app, 24, 90), 0);
    light_white(app, 0, &(WrLight){56, 8, 200, .walls = &grid}, 1); /* a torch on the wall */
    assert_true(scene_at(app, 56, 24) && !scene_at(app, 56, 56));
}

int run_effect_tests(void) {
    const struct CMUnitTest tests[] = {
        RIG_CASE(a_particle_flies_falls_slows_and_ends),
        RIG_CASE(a_particle_shrinks_fades_and_changes_colour),
        RIG_CASE(a_sprite_plays_once_through_a_life),
        RIG_CASE(a_burst_fills_its_fan_and_a_fraction_is_a_chance),
        RIG_CASE(the_oldest_give_way_and_the_dead_make_room),
        RIG_CASE(lights_fade_to_their_radius_and_add_up),
        RIG_CASE(darkness_keeps_to_the_viewport_and_lights_go_through_the_camera),
        RIG_CASE(walls_are_lit_and_cast_shadows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
