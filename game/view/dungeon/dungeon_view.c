/* The dungeon's view: hands each frame to the parts in this folder, and draws them in order. The
 * rooms go under the darkness, all that moves goes over it, and the HUD goes round them. */
#include "view/dungeon/captions.h"
#include "view/dungeon/contrast.h"
#include "view/dungeon/figures.h"
#include "view/dungeon/ground.h"
#include "view/dungeon/hud.h"
#include "view/dungeon/shots.h"
#include "view/dungeon/trails.h"
#include "view/summary.h"

#include <warren/app.h>
#include <warren/seat.h>

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    CLOCK_PERIOD = 1 << 24,
    ARRIVAL_TICKS = 36, /* for the light to come up on a new floor */
    ENDING_TICKS = 50,  /* for it to die, or to fill the room */
    USUAL_LANTERN = 6 * TILE_PIXELS,
    DOORWAY = 48, /* from a door to where a player stands in the next room */
    LANTERN_RGB = 0xffd890,
};

typedef struct {
    Painter painter;
    uint64_t seed;
    int first_depth;

    bool started;
    Frame frame; /* the latest, without its tiles */
    int floor_age, ending_age;
    float lantern; /* its radius, which follows the frame's gently */

    Scenery sceneries[2];
    Scenery *room, *room_left;
    WrCamera camera;      /* which holds the shake */
    WrCamera camera_left; /* as it last was in the room that is sliding away */
    bool slides;          /* `room_left` is the room that the players came from */

    Cast cast;
    ShotArt shot_art;
    Effects effects;
    Captions captions;
    Hud hud;
} DungeonView;

static const Spot ways[FACING_COUNT] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};

static void dungeon_destroy(void *state) {
    DungeonView *view = state;
    if (!view) return;
    for (int i = 0; i < WR_COUNT(view->sceneries); i++) wr_tilemap_free(view->sceneries[i].tilemap);
    effects_close(&view->effects);
    free(view);
}

static void *dungeon_create(WrApp *app, const Setup *setup, const ViewOptions *options) {
    DungeonView *view = calloc(1, sizeof *view);
    if (!view) {
        wr_app_fail(app, "out of memory for the dungeon's view");
        return NULL;
    }
    view->painter = (Painter){app, options->content, options};
    view->seed = setup->seed;
    view->first_depth = setup->depth;
    view->room = &view->sceneries[0];
    view->room_left = &view->sceneries[1];
    shot_art_find(&view->shot_art, &view->painter);
    if (effects_open(&view->effects, app, setup->seed)) return view;
    dungeon_destroy(view);
    return NULL;
}

static int value_of(const DungeonView *view, Value value) {
    return view->frame.values[value];
}

/* A seat that is empty has the first player's. */
static Spot player_spot(const DungeonView *view, int seat, float blend) {
    const Figure *player = cast_player(&view->cast, seat < view->frame.player_count ? seat : 0);
    return player ? figure_ground(player, blend) : (Spot){0, 0};
}

static Spot players_middle(const DungeonView *view, float blend) {
    return spot_between(player_spot(view, 0, blend), player_spot(view, 1, blend), 0.5F);
}

/* The share of the slide between rooms that is still to come. It starts and ends gently. */
static float slide_left(const DungeonView *view, float blend) {
    int ticks = value_of(view, VALUE_SLIDE);
    float left = ticks ? ((float)ticks - blend) / SLIDE_TICKS : 0;
    return left * left * (3 - 2 * left);
}

/* On the players, within their room. */
static WrCamera room_camera(const DungeonView *view, float blend) {
    const RoomPlan *plan = &view->room->plan;
    WrCamera camera = view->camera;
    camera.viewport = viewport_of(view->painter.options);
    camera.bounds = (WrRect){0, 0, plan->width * TILE_PIXELS, plan->height * TILE_PIXELS};
    camera.milliseconds = 1 + (uint64_t)view->painter.clock * 1000 / WR_TICKS_PER_SECOND;
    WrPoint middle = spot_pixel(players_middle(view, blend));
    wr_camera_follow(view->painter.app, &camera, middle.x, middle.y);
    return camera;
}

/* A camera that has `screens` of the slide to go. */
static WrCamera slid(const DungeonView *view, WrCamera camera, float screens) {
    Spot way = ways[value_of(view, VALUE_SLIDE_FACING)];
    camera.x -= floorf(way.x * screens * VIEWPORT_WIDTH + 0.25F);
    camera.y -= floorf(way.y * screens * VIEWPORT_HEIGHT + 0.25F);
    return camera;
}

static void leave_room(DungeonView *view, bool by_door) {
    Scenery *left = view->room;
    view->camera_left = room_camera(view, 1);
    view->room = view->room_left;
    view->room_left = left;
    view->slides = by_door;
    wr_particles_clear(view->effects.front);
    wr_particles_clear(view->effects.behind);
}

static void leave_floor(DungeonView *view, bool arriving) {
    memset(view->effects.debris, 0, sizeof view->effects.debris);
    view->captions = (Captions){0};
    view->floor_age = arriving ? 0 : ARRIVAL_TICKS;
    if (arriving)
        captions_announce_floor(&view->captions, floor_title(view->painter.content, &view->frame),
                                value_of(view, VALUE_DEPTH));
}

/* The rules put a player down in one step. Here it walks through the doorway, drops in from the
 * floor above, leaps for joy, or gives way to a grave. */
static void direct_player(const DungeonView *view, Sprite *player) {
    float behind = slide_left(view, 1) * DOORWAY * FRAME_UNIT / TILE_PIXELS;
    player->x -= (int)(ways[value_of(view, VALUE_SLIDE_FACING)].x * behind);
    player->y -= (int)(ways[value_of(view, VALUE_SLIDE_FACING)].y * behind);

    int fall = ARRIVAL_TICKS / 2;
    if (view->floor_age < fall && value_of(view, VALUE_DEPTH) != view->first_depth)
        player->height += fall * fall - view->floor_age * view->floor_age;

    if (value_of(view, VALUE_OUTCOME) == OUTCOME_PLAYING) return;
    bool won = value_of(view, VALUE_OUTCOME) == OUTCOME_WON;
    player->look = 0;
    player->facing = FACING_DOWN;
    player->pose = won ? POSE_IDLE : POSE_FALLEN;
    float leap = fabsf(sinf((float)view->painter.clock / 9 + (float)player->owner));
    player->height = won ? (int)(FRAME_UNIT * leap / 2) : 0;
}

static void play_effects(DungeonView *view, bool with_events) {
    const Frame *frame = &view->frame;
    const Content *content = view->painter.content;
    Surroundings around = {&view->painter, &view->cast, view->room};
    for (int i = 0; with_events && i < frame->event_count; i++) {
        effects_react(&view->effects, &around, &frame->events[i]);
        captions_react(&view->captions, content, frame, &frame->events[i]);
    }
    effects_tick(&view->effects, &around, &view->camera);
    trails_tick(&view->effects, &around);
    if (value_of(view, VALUE_OUTCOME) == OUTCOME_WON)
        effects_celebrate(&view->effects, &around, players_middle(view, 1));
    captions_tick(&view->captions, content, &view->cast, frame);
}

static void advance_clocks(DungeonView *view, bool jump) {
    view->painter.clock = (view->painter.clock + 1) % CLOCK_PERIOD;
    view->floor_age = wr_min(view->floor_age + 1, ARRIVAL_TICKS);
    bool ended = value_of(view, VALUE_OUTCOME) != OUTCOME_PLAYING;
    view->ending_age = ended ? wr_min(view->ending_age + 1, ENDING_TICKS) : 0;
    float radius = pixels_of(value_of(view, VALUE_LIGHT));
    view->lantern = jump ? radius : view->lantern + (radius - view->lantern) / 16;
}

static void dungeon_tick(void *state, WrApp *app, const Frame *latest) {
    (void)app;
    DungeonView *view = state;
    Frame *frame = &view->frame;
    int tick = frame->tick, depth = value_of(view, VALUE_DEPTH), room = value_of(view, VALUE_ROOM);
    assert(latest->sprite_count >= 1);
    *frame = *latest;
    frame->tiles = NULL;

    bool repeat = view->started && frame->tick == tick;
    bool jump = !view->started || (!repeat && frame->tick != tick + 1);
    bool new_floor = !view->started || value_of(view, VALUE_DEPTH) != depth;
    bool cut = jump || new_floor || value_of(view, VALUE_ROOM) != room;
    view->started = true;

    advance_clocks(view, jump);
    if (jump) view->captions = (Captions){0};
    if (new_floor || frame->tick < tick)
        leave_floor(view, new_floor && (!jump || frame->tick <= 1));
    if (cut) leave_room(view, !jump && !new_floor);
    scenery_update(view->room, &view->painter, latest, view->seed);
    for (int i = 0; i < frame->sprite_count && frame->sprites[i].role == SPRITE_PLAYER; i++)
        direct_player(view, &frame->sprites[i]);
    cast_update(&view->cast, &view->painter, frame, cut);
    play_effects(view, !repeat);
    hud_tick(&view->hud, frame, jump);
}

/* The rooms in sight, each with its camera: the players', and the one sliding away. The upper or
 * left one is first, since what lies beyond a room's other two sides is painted over. */
typedef struct {
    int count, here;
    const Scenery *rooms[2];
    WrCamera cameras[2];
} Sight;

static Sight sight_of(const DungeonView *view, float blend) {
    float left = slide_left(view, blend);
    WrCamera camera = room_camera(view, blend);
    if (left <= 0 || !view->slides) return (Sight){1, 0, {view->room}, {slid(view, camera, left)}};

    WrCamera coming = slid(view, camera, left);
    camera.x = view->camera_left.x;
    camera.y = view->camera_left.y;
    WrCamera going = slid(view, camera, left - 1);
    Spot way = ways[value_of(view, VALUE_SLIDE_FACING)];
    if (way.x + way.y > 0) return (Sight){2, 1, {view->room_left, view->room}, {going, coming}};
    return (Sight){2, 0, {view->room, view->room_left}, {coming, going}};
}

static WrColor dimmed(uint32_t rgb, float level) {
    WrColor color = wr_rgb(rgb);
    return (WrColor){(uint8_t)fminf(color.r * level, 255), (uint8_t)fminf(color.g * level, 255),
                     (uint8_t)fminf(color.b * level, 255), 255};
}

static void draw_darkness(const DungeonView *view, const Painter *painter, const Sight *sight) {
    WrApp *app = painter->app;
    float ending = (float)view->ending_age / ENDING_TICKS;
    bool won = value_of(view, VALUE_OUTCOME) == OUTCOME_WON;
    float flame = won ? 1 + 2 * ending : 1 - ending;
    float arrival = 0.3F + 0.7F * (float)view->floor_age / ARRIVAL_TICKS;

    /* Whatever eats the lantern's light dims the room too. */
    float level = arrival * (0.35F + 0.65F * fminf(view->lantern * flame / USUAL_LANTERN, 1.5F));
    wr_light_begin(app, dimmed(view->room->plan.look.ambient, level));
    for (int i = 0; i < sight->count; i++) {
        wr_draw_camera(app, &sight->cameras[i]);
        scenery_light(sight->rooms[i], painter, level);
    }
    wr_draw_camera(app, &sight->cameras[sight->here]);

    float flicker = painter_wave(painter, 71, 0) + painter_wave(painter, 17, 0) / 3;
    float radius = view->lantern * flame * arrival * (1 + flicker / 60);
    int lanterns = wr_max(view->frame.player_count, 1);
    for (int seat = 0; seat < lanterns; seat++)
        painter_light(painter, player_spot(view, seat, painter->blend), radius, LANTERN_RGB,
                      lanterns > 1 ? 0.7F : 1);
    float glare = painter->options->flashes ? (float)view->effects.hurt_ticks / HURT_TICKS : 0;
    painter_light(painter, players_middle(view, painter->blend), 2 * VIEWPORT_WIDTH, 0xff0000,
                  glare * 0.7F);
    figures_light(&view->cast, painter);
    wr_light_add_particles(app, view->effects.front);
    wr_light_end(app);
    for (int seat = 0; seat < lanterns; seat++)
        painter_halo(painter, player_spot(view, seat, painter->blend), lanterns > 1 ? 44 : 96,
                     AMBER, 0.55F * flame);
}

static bool is_first_room(const DungeonView *view, const Scenery *scenery) {
    return value_of(view, VALUE_DEPTH) == view->first_depth && scenery->plan.kind == WG_ROOM_START;
}

static void draw_rooms(const DungeonView *view, const Painter *painter, const Sight *sight) {
    const ViewOptions *options = painter->options;
    for (int i = 0; i < sight->count; i++) {
        scenery_draw(sight->rooms[i], painter, &sight->cameras[i]);
        if (options->high_contrast)
            contrast_draw(&sight->rooms[i]->plan, painter);
        else
            debris_draw(&view->effects.debris[sight->rooms[i]->room], painter);
    }
    wr_draw_camera(painter->app, &sight->cameras[sight->here]);
    figures_draw_shadows(&view->cast, painter);
    if (!options->high_contrast) draw_darkness(view, painter, sight);
    for (int i = 0; i < sight->count; i++) {
        wr_draw_camera(painter->app, &sight->cameras[i]);
        scenery_draw_bright(sight->rooms[i], painter);
        if (options->teach && options->hud && is_first_room(view, sight->rooms[i]))
            captions_draw_lesson(painter, &view->frame);
    }
}

/* The players' shots go under every warning and creature, and the enemies' over everything. */
static void draw_world(const DungeonView *view, const Painter *painter) {
    WrApp *app = painter->app;
    Sight sight = sight_of(view, painter->blend);
    draw_rooms(view, painter, &sight);
    wr_draw_camera(app, &sight.cameras[sight.here]);
    patches_draw(&view->cast, painter, &view->room->plan, &sight.cameras[sight.here]);
    wr_draw_particles(app, view->effects.behind, painter->blend);
    shots_draw(&view->cast, painter, &view->shot_art);
    figures_draw_flat(&view->cast, painter);
    figures_draw_standing(&view->cast, painter);
    wr_draw_particles(app, view->effects.front, painter->blend);
    figures_draw_signs(&view->cast, painter, &view->frame);
    shots_draw_hostile(&view->cast, painter, &view->shot_art);
    wr_draw_camera(app, NULL);
}

static WrPoint on_canvas(const DungeonView *view, Spot at) {
    WrCamera camera = slid(view, room_camera(view, 1), slide_left(view, 1));
    return wr_camera_to_canvas(&camera, at.x, at.y);
}

static WrPoint dungeon_player_at(const void *state) {
    const DungeonView *view = state;
    return on_canvas(view, player_spot(view, wr_seat_with_mouse(view->painter.app), 1));
}

static void dungeon_draw(void *state, WrApp *app, float blend) {
    const DungeonView *view = state;
    Painter painter = view->painter;
    painter.blend = blend;
    WrRect canvas = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};
    wr_draw_rect(app, painter.options->hud ? canvas : viewport_of(painter.options), wr_rgb(INK));
    if (!view->started) return;
    draw_world(view, &painter);
    if (!painter.options->hud) return;
    hud_draw(&view->hud, &view->frame, &painter, floor_title(painter.content, &view->frame));
    captions_draw(&view->captions, app, on_canvas(view, players_middle(view, 1)),
                  !hud_fills_bottom(&view->frame));
}

const ViewKind dungeon_view = {
    .create = dungeon_create,
    .destroy = dungeon_destroy,
    .tick = dungeon_tick,
    .draw = dungeon_draw,
    .player_at = dungeon_player_at,
};
