/* The dungeon's view: hands each frame to the parts in this folder, and draws them in order. The
 * rooms go under the darkness, all that moves goes over it, and the HUD goes round them. */
#include "view/dungeon/captions.h"
#include "view/dungeon/effects.h"
#include "view/dungeon/figures.h"
#include "view/dungeon/hud.h"

#include <warren/app.h>

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    CLOCK_PERIOD = 1 << 24,
    ARRIVAL_TICKS = 36, /* for the light to come up on a new floor */
    ENDING_TICKS = 50,  /* for it to die, or to fill the room */
    USUAL_LANTERN = 6 * TILE_PIXELS,
    DOORWAY = 48, /* from a door to where the player stands in the next room */
    LANTERN_RGB = 0xffd890,
};

typedef struct {
    const ViewOptions *options;
    const WrSheet *sheet;
    uint64_t seed;
    int first_depth;

    bool started;
    Frame frame; /* the latest, without its tiles */
    int clock, floor_age, ending_age;
    float lantern; /* its radius, which follows the frame's gently */

    Scenery sceneries[2];
    Scenery *room, *room_left;
    Spot camera_left; /* in the room that is sliding away */
    bool slides;      /* `room_left` is the room that the player came from */

    Cast cast;
    Effects effects;
    Lighting lighting;
    Captions captions;
    Hud hud;
} DungeonView;

static const Spot ways[FACING_COUNT] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};

static void dungeon_destroy(void *state) {
    DungeonView *view = state;
    if (!view) return;
    for (int i = 0; i < WR_COUNT(view->sceneries); i++) wr_tilemap_free(view->sceneries[i].tilemap);
    lighting_close(&view->lighting);
    free(view);
}

static void *dungeon_create(WrApp *app, const Setup *setup, const ViewOptions *options) {
    DungeonView *view = calloc(1, sizeof *view);
    if (!view) {
        wr_app_fail(app, "out of memory for the dungeon's view");
        return NULL;
    }
    view->options = options;
    view->captions.content = options->content;
    view->sheet = wr_sheet(app, DUNGEON_SHEET);
    view->seed = setup->seed;
    view->first_depth = setup->depth;
    view->effects.particles.rng = wr_rng_stream(setup->seed, 0, 0);
    view->room = &view->sceneries[0];
    view->room_left = &view->sceneries[1];
    view->room->tilemap = tiling_new(app);
    view->room_left->tilemap = tiling_new(app);
    if (view->sheet && view->room->tilemap && view->room_left->tilemap &&
        lighting_open(&view->lighting, app))
        return view;
    dungeon_destroy(view);
    return NULL;
}

static int value_of(const DungeonView *view, Value value) {
    return view->frame.values[value];
}

static Spot player_spot(const DungeonView *view, float blend) {
    const Figure *player = cast_find(&view->cast, 0);
    return player ? figure_ground(player, blend) : (Spot){0, 0};
}

/* The share of the slide between rooms that is still to come. It starts and ends gently. */
static float slide_left(const DungeonView *view, float blend) {
    int ticks = value_of(view, VALUE_SLIDE);
    float left = ticks ? ((float)ticks - blend) / SLIDE_TICKS : 0;
    return left * left * (3 - 2 * left);
}

static void leave_room(DungeonView *view, bool by_door) {
    Scenery *left = view->room;
    view->camera_left = scenery_camera(left, player_spot(view, 1));
    view->room = view->room_left;
    view->room_left = left;
    view->slides = by_door;
    particles_clear(&view->effects.particles);
}

static void leave_floor(DungeonView *view, bool arriving) {
    memset(view->effects.debris, 0, sizeof view->effects.debris);
    view->captions = (Captions){view->options->content};
    view->floor_age = arriving ? 0 : ARRIVAL_TICKS;
    if (arriving) captions_announce_floor(&view->captions, value_of(view, VALUE_DEPTH));
}

/* The rules put the player down in one step. Here it walks through the doorway, drops in from the
 * floor above, leaps for joy, or gives way to a grave. */
static void direct_player(DungeonView *view) {
    Frame *frame = &view->frame;
    Sprite *player = &frame->sprites[0];
    float behind = slide_left(view, 1) * DOORWAY * FRAME_UNIT / TILE_PIXELS;
    player->x -= (int)(ways[value_of(view, VALUE_SLIDE_FACING)].x * behind);
    player->y -= (int)(ways[value_of(view, VALUE_SLIDE_FACING)].y * behind);

    int fall = ARRIVAL_TICKS / 2;
    if (view->floor_age < fall && value_of(view, VALUE_DEPTH) != view->first_depth)
        player->height += fall * fall - view->floor_age * view->floor_age;

    if (value_of(view, VALUE_OUTCOME) == OUTCOME_PLAYING) return;
    *player = (Sprite){.name = player->name, .x = player->x, .y = player->y};
    if (value_of(view, VALUE_OUTCOME) == OUTCOME_LOST)
        player->name = "grave";
    else
        player->height = (int)(FRAME_UNIT * fabsf(sinf((float)view->clock / 9)) / 2);
}

static void play_effects(DungeonView *view, WrApp *app, bool with_events) {
    const Frame *frame = &view->frame;
    Surroundings around = {app, view->sheet, view->options, &view->cast, view->room, view->clock};
    for (int i = 0; with_events && i < frame->event_count; i++) {
        effects_react(&view->effects, &around, &frame->events[i]);
        captions_react(&view->captions, &frame->events[i]);
    }
    effects_tick(&view->effects, &around);
    if (value_of(view, VALUE_OUTCOME) == OUTCOME_WON)
        effects_celebrate(&view->effects, &around, player_spot(view, 1));
    captions_tick(&view->captions, &view->cast);
}

static void advance_clocks(DungeonView *view, bool jump) {
    view->clock = (view->clock + 1) % CLOCK_PERIOD;
    view->floor_age = wr_min(view->floor_age + 1, ARRIVAL_TICKS);
    bool ended = value_of(view, VALUE_OUTCOME) != OUTCOME_PLAYING;
    view->ending_age = ended ? wr_min(view->ending_age + 1, ENDING_TICKS) : 0;
    float radius = pixels_of(value_of(view, VALUE_LIGHT));
    view->lantern = jump ? radius : view->lantern + (radius - view->lantern) / 16;
}

static void dungeon_tick(void *state, WrApp *app, const Frame *latest) {
    DungeonView *view = state;
    const Frame *frame = &view->frame;
    int tick = frame->tick, depth = value_of(view, VALUE_DEPTH), room = value_of(view, VALUE_ROOM);
    assert(latest->sprite_count >= 1);
    view->frame = *latest;
    view->frame.tiles = NULL;

    bool repeat = view->started && frame->tick == tick;
    bool jump = !view->started || (!repeat && frame->tick != tick + 1);
    bool new_floor = !view->started || value_of(view, VALUE_DEPTH) != depth;
    bool cut = jump || new_floor || value_of(view, VALUE_ROOM) != room;
    view->started = true;

    advance_clocks(view, jump);
    if (jump) view->captions = (Captions){view->options->content};
    if (new_floor || frame->tick < tick)
        leave_floor(view, new_floor && (!jump || frame->tick <= 1));
    if (cut) leave_room(view, !jump && !new_floor);
    scenery_update(view->room, view->sheet, latest, view->seed);
    direct_player(view);
    cast_update(&view->cast, view->sheet, frame, cut);
    play_effects(view, app, !repeat);
    hud_tick(&view->hud, frame, jump);
}

/* Where a room's top left corner is on the canvas, `screens` of the way along the slide. */
static WrPoint corner_of(const DungeonView *view, Spot camera, float screens) {
    Spot way = ways[value_of(view, VALUE_SLIDE_FACING)];
    WrRect viewport = viewport_of(view->options);
    WrPoint jolt = view->options->shake ? view->effects.jolt : (WrPoint){0, 0};
    return (WrPoint){viewport.x + jolt.x - (int)lroundf(camera.x) +
                         (int)floorf(way.x * screens * viewport.w + 0.25F),
                     viewport.y + jolt.y - (int)lroundf(camera.y) +
                         (int)floorf(way.y * screens * viewport.h + 0.25F)};
}

static WrPoint room_corner(const DungeonView *view, float blend) {
    Spot camera = scenery_camera(view->room, player_spot(view, blend));
    return corner_of(view, camera, slide_left(view, blend));
}

/* The rooms in sight, each with a painter of its own: the player's, and the one sliding away. */
typedef struct {
    int count;
    const Scenery *rooms[2];
    Painter painters[2];
} Sight;

static Sight sight_of(const DungeonView *view, Painter painter) {
    Sight sight = {1, {view->room, view->room_left}, {painter, painter}};
    sight.painters[0].corner = room_corner(view, painter.blend);
    float left = slide_left(view, painter.blend);
    if (left > 0 && view->slides)
        sight.painters[sight.count++].corner = corner_of(view, view->camera_left, left - 1);
    return sight;
}

static void draw_darkness(DungeonView *view, const Sight *sight) {
    const Painter *painter = &sight->painters[0];
    Lighting *lighting = &view->lighting;
    float ending = (float)view->ending_age / ENDING_TICKS;
    bool won = value_of(view, VALUE_OUTCOME) == OUTCOME_WON;
    float flame = won ? 1 + 2 * ending : 1 - ending;
    float arrival = 0.3F + 0.7F * (float)view->floor_age / ARRIVAL_TICKS;

    /* Whatever eats the lantern's light dims the room too. */
    float level = arrival * (0.35F + 0.65F * fminf(view->lantern * flame / USUAL_LANTERN, 1.5F));
    lighting_begin(lighting, view->room->plan.theme->ambient, level);
    for (int i = 0; i < sight->count; i++)
        scenery_light(sight->rooms[i], &sight->painters[i], lighting, level);

    float flicker = painter_wave(painter, 71, 0) + painter_wave(painter, 17, 0) / 3;
    Spot player = player_spot(view, painter->blend);
    float radius = view->lantern * flame * arrival * (1 + flicker / 60);
    lighting_add(lighting, painter, (Light){player, radius, LANTERN_RGB, 1});
    float glare = view->options->flashes ? (float)view->effects.hurt_ticks / HURT_TICKS : 0;
    lighting_add(lighting, painter, (Light){player, 2 * VIEWPORT_WIDTH, 0xff0000, glare * 0.7F});
    figures_light(&view->cast, painter, lighting);
    particles_light(&view->effects.particles, painter, lighting);
    lighting_draw(lighting, painter);
    painter_halo(painter, "halo-lantern", player, flame);
}

static bool is_first_room(const DungeonView *view, const Scenery *scenery) {
    return value_of(view, VALUE_DEPTH) == view->first_depth && scenery->plan.kind == WG_ROOM_START;
}

static void draw_world(DungeonView *view, Painter painter) {
    Sight sight = sight_of(view, painter);
    const Painter *here = &sight.painters[0];
    for (int i = 0; i < sight.count; i++) {
        scenery_draw(sight.rooms[i], &sight.painters[i]);
        debris_draw(&view->effects.debris[sight.rooms[i]->room], &sight.painters[i]);
    }
    figures_draw_shadows(&view->cast, here);
    draw_darkness(view, &sight);
    for (int i = 0; i < sight.count; i++) {
        scenery_draw_bright(sight.rooms[i], &sight.painters[i]);
        if (view->options->teach && view->options->hud && is_first_room(view, sight.rooms[i]))
            captions_draw_lesson(&sight.painters[i]);
    }
    particles_draw(&view->effects.particles, here, true);
    figures_draw(&view->cast, here);
    particles_draw(&view->effects.particles, here, false);
    figures_draw_foremost(&view->cast, here);
}

static WrPoint dungeon_player_at(const void *state) {
    const DungeonView *view = state;
    return painter_point(&(Painter){.corner = room_corner(view, 1)}, player_spot(view, 1));
}

static void dungeon_draw(void *state, WrApp *app, float blend) {
    DungeonView *view = state;
    WrRect viewport = viewport_of(view->options), canvas = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};
    wr_draw_rect(app, view->options->hud ? canvas : viewport, wr_rgb(INK));
    if (!view->started) return;
    Painter painter = {app, view->sheet, view->options, .clock = view->clock, .blend = blend};
    wr_draw_clip(app, &viewport);
    draw_world(view, painter);
    wr_draw_clip(app, NULL);
    if (!view->options->hud) return;
    hud_draw(&view->hud, &view->frame, &painter);
    captions_draw(&view->captions, app, dungeon_player_at(view),
                  value_of(view, VALUE_BOSS_MAX_HEALTH) == 0);
}

const ViewKind dungeon_view = {
    .create = dungeon_create,
    .destroy = dungeon_destroy,
    .tick = dungeon_tick,
    .draw = dungeon_draw,
    .player_at = dungeon_player_at,
};
