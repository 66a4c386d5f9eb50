/* Tilemaps, sprites and particles on a canvas of 1280 by 720. love/draw/main.lua draws the same
 * pictures.
 *
 * A sample is the mean of some frames, each drawn to completion. The answer is the last frame. */
#include "bench.h"

#include "app/app.h"
#include "app/gpu.h"
#include "graphics/batch.h"
#include "tilemap/parts.h"

#include <warren/particles.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    TILE = 16,
    KINDS = 16, /* of tile, in each row of the atlas */
    LAYERS = 3,
    SPRITE_ROW = LAYERS,
    SPRITES = 10000,
    PARTICLE_LIFE = 50, /* frames, in each of which a fiftieth of them is made */
    SCROLL_X = 4,       /* pixels a frame */
    SCROLL_Y = 3,
    SCROLL_FRAMES = 700, /* then back again, which keeps within the smallest map */
    SOFTWARE_FRAMES = 256,
    OPENGL_FRAMES = 16,
};

typedef struct {
    WrApp *app;
    WrImage *atlas;
    WrTilemap *tilemap;
    WrParticles *particles;
    WrSprite spark;
    SDL_Surface *surface; /* the canvas's pixels, for SDL's own software renderer to draw on */
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    WrRect sprites[SPRITES]; /* where each starts, and its step */
    int frame;
} Scene;

typedef void Draw(Scene *scene);

/* A row of opaque tiles, two of discs, and one of discs that fade toward the edge. */
static WrColor atlas_pixel(int x, int y) {
    int across = 2 * (x % TILE) - 15, down = 2 * (y % TILE) - 15, row = y / TILE;
    int inside = wr_max(255 - across * across - down * down, 0);
    int alpha = row == SPRITE_ROW ? inside : row == 0 || inside > 0 ? 255 : 0;
    return (WrColor){(uint8_t)x, (uint8_t)(y * 4), (uint8_t)(x * y), (uint8_t)alpha};
}

static WrImage *atlas_new(WrApp *app) {
    enum { COLUMNS = KINDS * TILE, ROWS = (SPRITE_ROW + 1) * TILE };
    WrColor pixels[ROWS * COLUMNS];
    for (int i = 0; i < ROWS * COLUMNS; i++) pixels[i] = atlas_pixel(i % COLUMNS, i / COLUMNS);
    WrImage *atlas = wr_image_new(app, COLUMNS, ROWS);
    if (!atlas) fail("out of memory");
    wr_image_update(atlas, pixels);
    return atlas;
}

static Scene *scene_new(WrRenderer renderer) {
    static const WrScene idle = {.name = "idle"};
    if (renderer == WR_RENDERER_GPU) SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    WrAppDesc desc = {
        .first_scene = &idle, .width = WIDTH, .height = HEIGHT, .scale = 1, .renderer = renderer};
    WrError error;
    Scene *scene = allocate(1, sizeof *scene);
    scene->app = wr_app_open(&desc, &error);
    if (!scene->app) skip(error.message);
    scene->atlas = atlas_new(scene->app);
    return scene;
}

static void scene_free(Scene *scene) {
    if (scene->renderer) SDL_DestroyRenderer(scene->renderer);
    SDL_FreeSurface(scene->surface);
    wr_tilemap_free(scene->tilemap);
    wr_particles_free(scene->particles);
    wr_image_free(scene->atlas);
    WrError error;
    if (!wr_app_close(scene->app, &error)) fail(error.message);
    free(scene);
}

/* Each row has a seed of its own, so that a small map is the corner of a large one. */
static void add_map(Scene *scene, int side) {
    static const int percent_full[LAYERS] = {100, 20, 10};
    WrTilemapDesc desc = {.width = side, .height = side, .layers = LAYERS, .image = scene->atlas};
    scene->tilemap = wr_tilemap_new(scene->app, &desc);
    for (int layer = 0; layer < LAYERS; layer++) {
        for (int y = 0; y < side; y++) {
            uint32_t random = (uint32_t)(1 + layer + y * LAYERS) * 7919;
            for (int x = 0; x < side; x++) {
                if (lehmer(&random, 100) >= percent_full[layer]) continue;
                WrGid tile = (WrGid)(1 + layer * KINDS + lehmer(&random, KINDS));
                wr_tilemap_set(scene->tilemap, layer, x, y, tile);
            }
        }
    }
}

static WrPoint camera_at(int frame) {
    int travelled = SCROLL_FRAMES - abs(frame % (2 * SCROLL_FRAMES) - SCROLL_FRAMES);
    return (WrPoint){travelled * SCROLL_X, travelled * SCROLL_Y};
}

static void draw_tilemap(Scene *scene) {
    WrPoint camera = camera_at(scene->frame);
    wr_draw_tilemap(scene->app, scene->tilemap, &(WrCamera){.x = camera.x, .y = camera.y});
}

/* As the engine's loop does it: clear the canvas, draw, and copy the canvas to the window. */
static void draw_tilemap_in_window(Scene *scene) {
    wr_canvas_begin(&scene->app->canvas);
    draw_tilemap(scene);
    wr_window_show(&scene->app->window, &scene->app->canvas);
}

static void start_sdl(Scene *scene, Uint32 format, const uint32_t *pixels, WrPoint size) {
    scene->surface = SDL_CreateRGBSurfaceWithFormatFrom(scene->app->canvas.pixels, WIDTH, HEIGHT,
                                                        32, WIDTH * 4, SDL_PIXELFORMAT_RGB888);
    scene->renderer = SDL_CreateSoftwareRenderer(scene->surface);
    scene->texture =
        SDL_CreateTexture(scene->renderer, format, SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
    if (SDL_UpdateTexture(scene->texture, NULL, pixels, size.x * 4) != 0) fail(SDL_GetError());
}

/* SDL_RenderCopy for each tile in view, with no blending for the opaque layer. */
static void draw_each_tile(Scene *scene) {
    WrPoint camera = camera_at(scene->frame);
    if (!scene->texture)
        start_sdl(scene, SDL_PIXELFORMAT_ARGB8888, scene->atlas->pixels,
                  wr_image_size(scene->atlas));
    SDL_Texture *texture = scene->texture;
    for (int layer = 0; layer < LAYERS; layer++) {
        SDL_SetTextureBlendMode(texture, layer == 0 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        for (int y = camera.y / TILE; y * TILE < camera.y + HEIGHT; y++) {
            for (int x = camera.x / TILE; x * TILE < camera.x + WIDTH; x++) {
                int tile = (int)wr_tilemap_get(scene->tilemap, layer, x, y) - 1;
                if (tile < 0) continue;
                SDL_RenderCopy(scene->renderer, texture,
                               &(SDL_Rect){tile % KINDS * TILE, tile / KINDS * TILE, TILE, TILE},
                               &(SDL_Rect){x * TILE - camera.x, y * TILE - camera.y, TILE, TILE});
            }
        }
    }
}

static void draw_one_copy(Scene *scene) {
    if (!scene->texture)
        start_sdl(scene, SDL_PIXELFORMAT_RGB888, scene->app->canvas.pixels,
                  (WrPoint){WIDTH, HEIGHT});
    SDL_RenderCopy(scene->renderer, scene->texture, NULL, NULL);
}

static void draw_sprites(Scene *scene) {
    WrSprite sprite = {scene->atlas, {0, SPRITE_ROW * TILE, TILE, TILE}, .frames = KINDS};
    wr_draw_clear(scene->app, wr_rgb(0));
    for (int i = 0; i < SPRITES; i++) {
        WrRect start = scene->sprites[i];
        wr_draw_sprite(scene->app, &sprite, (start.x + start.w * scene->frame) % (WIDTH - TILE),
                       (start.y + start.h * scene->frame) % (HEIGHT - TILE),
                       &(WrDrawStyle){.frame = i});
    }
}

static void draw_particles(Scene *scene) {
    WrEmitter fountain = {.count = (float)SPRITES / PARTICLE_LIFE,
                          .life = PARTICLE_LIFE + 1,
                          .radius = 100,
                          .speed = 8,
                          .gravity = 0.05F,
                          .drag = 0.01F,
                          .sprite = &scene->spark,
                          .end_color = wr_rgb(0xff4000),
                          .fade = true};
    wr_particles_emit(scene->particles, &fountain, WIDTH / 2.0F, HEIGHT / 2.0F);
    wr_particles_tick(scene->particles);
    wr_draw_clear(scene->app, wr_rgb(0));
    wr_draw_particles(scene->app, scene->particles, 0);
}

static void finish_frame(Scene *scene) {
    WrCanvas *canvas = &scene->app->canvas;
    if (scene->renderer) SDL_RenderFlush(scene->renderer);
    if (canvas->software) return;
    wr_batch_flush(canvas);
    SDL_RenderFlush(canvas->renderer);
    void (*gl_finish)(void) = NULL;
    void *address = SDL_GL_GetProcAddress("glFinish");
    memcpy(&gl_finish, &address, sizeof address); /* ISO C has no cast for this */
    if (!gl_finish) fail("OpenGL has no glFinish");
    gl_finish();
}

static void print_canvas(WrCanvas *canvas) {
    uint32_t *pixels = allocate(WIDTH * HEIGHT, sizeof *pixels);
    if (!wr_canvas_read(canvas, pixels)) fail(SDL_GetError());
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        WrColor color = wr_rgb(pixels[i]);
        fwrite(&color, sizeof color, 1, stdout);
    }
    free(pixels);
}

/* The memory that a sample reports is that of the cached chunks. */
static void measure(Scene *scene, Draw *draw) {
    WrCanvas *canvas = &scene->app->canvas;
    int frames = canvas->software ? SOFTWARE_FRAMES : OPENGL_FRAMES;
    wr_canvas_begin(canvas);
    while (sample_wanted()) {
        double start = now_ms();
        for (int i = 0; i < frames; i++) {
            scene->app->context.ticks = (uint64_t)++scene->frame;
            draw(scene);
            finish_frame(scene);
        }
        int chunks = scene->tilemap ? scene->tilemap->chunk_count : 0;
        sample_done((now_ms() - start) / frames, chunks * 4e-6 * WR_CHUNK_SIDE * WR_CHUNK_SIDE);
    }
    if (scene->particles)
        printf("%d particles", wr_particles_count(scene->particles));
    else
        print_canvas(canvas);
    scene_free(scene);
}

static void measure_map(const Job *job, WrRenderer renderer, Draw *ours) {
    Scene *scene = scene_new(renderer);
    add_map(scene, job->size);
    if (job_is(job, "one-copy"))
        measure(scene, draw_one_copy);
    else
        measure(scene, job_is(job, "each-tile") ? draw_each_tile : ours);
}

void bench_tiles_software(const Job *job) {
    measure_map(job, WR_RENDERER_SOFTWARE, draw_tilemap);
}

void bench_tiles_opengl(const Job *job) {
    measure_map(job, WR_RENDERER_GPU, draw_tilemap);
}

void bench_tiles_window(const Job *job) {
    measure_map(job, WR_RENDERER_GPU, draw_tilemap_in_window);
}

void bench_sprites(const Job *job) {
    (void)job;
    Scene *scene = scene_new(WR_RENDERER_GPU);
    uint32_t random = 1;
    for (int i = 0; i < SPRITES; i++) {
        scene->sprites[i].x = lehmer(&random, WIDTH);
        scene->sprites[i].y = lehmer(&random, HEIGHT);
        scene->sprites[i].w = 1 + lehmer(&random, 3);
        scene->sprites[i].h = 1 + lehmer(&random, 3);
    }
    measure(scene, draw_sprites);
}

void bench_particles(const Job *job) {
    Scene *scene = scene_new(job_is(job, "software") ? WR_RENDERER_SOFTWARE : WR_RENDERER_GPU);
    scene->particles = wr_particles_new(scene->app, 2 * SPRITES);
    scene->spark = (WrSprite){scene->atlas, {6, SPRITE_ROW * TILE + 6, 4, 4}, {2, 2}, 1, 1};
    for (int i = 0; i < PARTICLE_LIFE; i++) draw_particles(scene);
    measure(scene, draw_particles);
}

void bench_gl_name(const Job *job) {
    (void)job;
    Scene *scene = scene_new(WR_RENDERER_GPU);
    SDL_Renderer *renderer = scene->app->canvas.renderer;
    printf("%s %s", wr_gpu_is_emulated(renderer) ? "emulated" : "gpu", wr_gpu_name(renderer));
    scene_free(scene);
}
