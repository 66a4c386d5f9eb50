/* A small adventure: fetch the ember from the cave. docs/tutorial.md builds it step by step. */
#include <warren/warren.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TILE = 16, MAX_THINGS = 64, SWING = WR_FIRST_ACTION, PAUSE };
enum { HERO = 1, SWORD = 2, ENEMY = 4, ELDER = 8, EMBER = 16 };
enum { SEEKING, CARRYING, DONE };

/* An object in a map becomes the kind that its class names. */
static const struct Kind {
    const char *name;
    uint32_t group, mask;     /* what it is, and what it meets */
    int health, speed, light; /* in hits, tiles a second and pixels */
} kinds[] = {
    {"hero", HERO, HERO | ENEMY | ELDER | EMBER, 5, 5, 120},
    {"sword", SWORD, ENEMY, 1},
    {"slime", ENEMY, ENEMY, 2, 2},
    {"bat", ENEMY, ENEMY, 1, 3},
    {"elder", ELDER, 0, 1},
    {"ember", EMBER, 0, 1, .light = 70},
};

typedef struct {
    const struct Kind *kind;
    WrCollider body;
    WrVec before, push; /* where it was a tick ago; how it is being knocked back */
    WrAnim anim;
    int seat, health, hurt, angle; /* `hurt` counts down the ticks in which it is safe */
} Thing;

typedef struct {
    char place[32], from[32]; /* the map, and the object at which it was entered */
    int quest;
} Progress;

typedef struct {
    Progress progress;
    WrStorage *storage;
    WrRebindDesc controls; /* holds the settings */
    const WrSheet *sheet;
    WrTilemap *tilemap;
    const WrMap *map;
    WrSolids *solids;
    WrGrid walls; /* what casts shadows, in a dark map */
    WrPool pool;
    Thing *things; /* the pool's items. The first is the first player */
    WrBroadphase *phase;
    WrParticles *particles;
    WrCamera camera;
    WrDialogue talk;
} Game;

static void stream_progress(WrStream *stream, void *data) {
    Progress *progress = data;
    wr_stream_text(stream, progress->place, sizeof progress->place);
    wr_stream_text(stream, progress->from, sizeof progress->from);
    wr_stream_int(stream, &progress->quest, SEEKING, DONE);
}
static const WrSaveFile slot = {"adventure.save", stream_progress, sizeof(Progress)};

static void spawn(Game *game, const char *name, WrVec at, int seat, int angle) {
    for (const struct Kind *kind = kinds; kind < kinds + WR_COUNT(kinds); kind++) {
        Thing *thing = strcmp(name, kind->name) == 0 ? wr_pool_add(&game->pool, NULL) : NULL;
        if (!thing) continue;
        WrFix radius = kind->group == SWORD ? WR_FIX(8, 10) : WR_FIX(4, 10);
        WrCollider body = {at, .radius = radius, .group = kind->group, .mask = kind->mask};
        *thing = (Thing){kind, body, at, .seat = seat, .health = kind->health, .angle = angle};
        wr_anim_play(&thing->anim, game->sheet, name);
    }
}

static void unload(Game *game) {
    wr_tilemap_free(game->tilemap);
    wr_solids_free(game->solids);
    free(game->walls.tiles);
    game->walls.tiles = NULL;
}

/* Loads the map that the progress names, and fills it. */
static void arrive(WrApp *app, void *state) {
    Game *game = state;
    WrError error;
    char path[48];
    unload(game);
    snprintf(path, sizeof path, "assets/%s.tmx", game->progress.place);
    game->tilemap = wr_tilemap_load(app, path, NULL);
    const WrMap *map = game->map = wr_tilemap_map(game->tilemap);
    game->solids = wr_map_solids(map, "solid", &error);
    bool dark = game->solids && wr_property_bool(map->properties, "dark", false);
    if (!game->solids || (dark && !wr_map_grid(map, "rock", &game->walls, &error))) {
        wr_app_fail(app, "%s", error.message);
        return;
    }
    wr_pool_clear(&game->pool);
    wr_particles_clear(game->particles);
    WrVec start = wr_object_center(map, wr_map_object(map, game->progress.from));
    for (int seat = 0; seat < WR_MAX_SEATS; seat++)
        if (wr_seat_taken(app, seat)) spawn(game, "hero", start, seat, 90);
    for (const WrObject *object = NULL; (object = wr_map_next_object(map, object));)
        if (game->progress.quest == SEEKING || strcmp(object->type, "ember") != 0)
            spawn(game, object->type, wr_object_center(map, object), 0, 0);
    game->camera.bounds = wr_tilemap_extent(game->tilemap);
    wr_audio_music(app, wr_sound(app, wr_property_text(map->properties, "music", "")));
    wr_storage_save(game->storage, &slot, &game->progress);
}

static WrVec steer_hero(WrApp *app, Game *game, Thing *hero) {
    static const char *const walks[] = {"walk-right", "walk-down", "walk-left", "walk-up"};
    WrVec way = wr_seat_direction(app, hero->seat, WR_UP);
    if (abs(way.x) > abs(way.y)) hero->angle = way.x > 0 ? 0 : 180;
    if (abs(way.y) > abs(way.x)) hero->angle = way.y > 0 ? 90 : 270;
    wr_anim_loop(&hero->anim, game->sheet, walks[hero->angle / 90]);
    if (way.x == 0 && way.y == 0) hero->anim.ticks = 0;
    if (wr_seat_pressed(app, hero->seat, SWING)) {
        WrVec reach = wr_vec_turn((WrVec){WR_FIX(6, 10), 0}, hero->angle);
        spawn(game, "sword", wr_vec_add(hero->body.at, reach), 0, hero->angle);
        wr_audio_play(app, wr_sound(app, "assets/swing.ogg"), &(WrSoundStyle){.vary = 0.1F});
    }
    if (!wr_vec_near(hero->body.at, game->things->body.at, WR_FIX(11, 1))) /* left behind */
        hero->before = hero->body.at = game->things->body.at;
    return way;
}

/* The others make for the first player, when near and in sight. */
static WrVec steer_other(Game *game, Thing *other) {
    WrVec from = other->body.at, to = game->things->body.at;
    if (wr_anim_done(&other->anim) && other->body.group == SWORD) other->health = 0;
    if (wr_anim_done(&other->anim)) other->anim.ticks = 0;
    bool sees = wr_vec_near(from, to, WR_FIX(6, 1)) && !wr_solids_ray(game->solids, from, to, NULL);
    return wr_vec_resize(wr_vec_sub(to, from), sees ? WR_FIX_ONE : 0);
}

static void update(WrApp *app, Game *game, Thing *thing) {
    WrVec way = thing->body.group == HERO ? steer_hero(app, game, thing) : steer_other(game, thing);
    WrVec step = wr_vec_scale(way, WR_FIX(thing->kind->speed, WR_TICKS_PER_SECOND));
    wr_solids_move(game->solids, &thing->body, wr_vec_add(step, thing->push));
    thing->push = wr_vec_scale(thing->push, WR_FIX(8, 10));
    thing->hurt -= thing->hurt > 0;
    wr_anim_tick(&thing->anim);
}

static void wound(WrApp *app, Game *game, Thing *victim, const Thing *by) {
    static const WrEmitter sparks = {.count = 12, .speed = 2, .drag = 0.1F, .shrink = true};
    if (victim->hurt > 0) return;
    victim->hurt = victim->body.group == HERO ? 60 : 15;
    victim->push = wr_vec_resize(wr_vec_sub(victim->body.at, by->body.at), WR_FIX(3, 10));
    WrPair at = wr_vec_pixels(victim->body.at, TILE);
    wr_particles_emit(game->particles, &sparks, at.x, at.y - 4);
    wr_camera_shake(app, &game->camera, 3, 10);
    wr_audio_play(app, wr_sound(app, "assets/hit.ogg"), NULL);
    if (--victim->health == 0 && victim->body.group == HERO) wr_scene_fade_and(app, arrive);
}

static void meet(WrApp *app, Game *game, Thing *a, Thing *b) {
    static const char *const sayings[] = {
        "Our hearth is cold. Go east through the wood, and fetch an ember from the cave.",
        "You found it! Now we will all be warm.", "Sit by the fire a while."};
    WrVec apart = wr_vec_scale(wr_collider_separation(&a->body, &b->body), WR_FIX(1, 4));
    if (a->body.group == b->body.group) {
        a->push = wr_vec_add(a->push, apart);
        b->push = wr_vec_sub(b->push, apart);
    } else if (b->body.group == ENEMY) {
        wound(app, game, a->body.group == SWORD ? b : a, a->body.group == SWORD ? a : b);
    } else if (b->body.group == ELDER) {
        a->push = wr_vec_resize(wr_vec_sub(a->body.at, b->body.at), WR_FIX(1, 4));
        wr_dialogue_say(&game->talk, "Elder", sayings[game->progress.quest]);
        if (game->progress.quest == CARRYING) game->progress.quest = DONE;
    } else {
        b->health = 0;
        game->progress.quest = CARRYING;
        wr_dialogue_say(&game->talk, NULL, "You have the ember. Take it home to the elder.");
    }
    if (b->body.group & (ELDER | EMBER)) wr_storage_save(game->storage, &slot, &game->progress);
}

typedef struct {
    WrMenu menu;
    WrRebindDesc controls;
} Pause;

static void pause_enter(WrApp *app, void *state, const void *args) {
    static const char *const labels[] = {"Go on", "Controls", "Quit"};
    (void)app;
    Pause *pause = state;
    *pause = (Pause){{.area = {260, 150, 120, 60}}, *(const WrRebindDesc *)args};
    for (int i = 0; i < WR_COUNT(labels) - (wr_on_page() ? 1 : 0); i++) /* a page has no Quit */
        wr_menu_add(&pause->menu, (WrMenuItem){i, labels[i]});
}

static void pause_tick(WrApp *app, void *state) {
    Pause *pause = state;
    WrMenuEvent event = wr_menu_tick(app, &pause->menu);
    if ((event.chosen && event.id == 0) || wr_input_pressed(app, WR_BACK)) wr_scene_pop(app);
    if (event.chosen && event.id == 1) wr_rebind_push(app, &pause->controls);
    if (event.chosen && event.id == 2) wr_app_quit(app);
}

static void pause_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    wr_draw_rect(app, (WrRect){0, 0, 640, 360}, wr_rgba(0x0d0b1a, 200));
    wr_menu_draw(app, &((Pause *)state)->menu);
}

static const WrScene pause_scene = {.state_size = sizeof(Pause),
                                    .args_size = sizeof(WrRebindDesc),
                                    .overlay = true,
                                    .enter = pause_enter,
                                    .tick = pause_tick,
                                    .draw = pause_draw};

/* A door is named after the map that it leads to; there, an object is named after this one. */
static void visit(WrApp *app, Game *game, const WrObject *object) {
    WrEmitter flames = {
        .radius = 4, .gravity = -0.04F, .size = 4, .color = wr_rgb(0xf0a330), .shrink = true};
    if (strcmp(object->type, "hearth") == 0 && game->progress.quest == DONE)
        wr_particles_emit(game->particles, &flames, object->x, object->y);
    if (strcmp(object->type, "door") != 0) return;
    if (!wr_object_contains(game->map, object, game->things->body.at)) return;
    snprintf(game->progress.from, sizeof game->progress.from, "from %.26s", game->progress.place);
    snprintf(game->progress.place, sizeof game->progress.place, "%s", object->name);
    wr_scene_fade_and(app, arrive);
}

static void play_tick(WrApp *app, void *state) {
    Game *game = state;
    wr_particles_tick(game->particles);
    for (int i = 0; i < game->pool.count; i++) game->things[i].before = game->things[i].body.at;
    if (wr_dialogue_tick(app, &game->talk)) return;
    if (wr_input_pressed(app, PAUSE)) wr_scene_push(app, &pause_scene, &game->controls);
    int seat = wr_seat_join(app, SWING);
    if (seat != WR_NO_SEAT) spawn(game, "hero", game->things->body.at, seat, 90);
    for (int i = 0; i < game->pool.count; i++) update(app, game, &game->things[i]);
    for (const WrObject *object = NULL; (object = wr_map_next_object(game->map, object));)
        visit(app, game, object);
    wr_broadphase_start(game->phase, &game->pool, offsetof(Thing, body));
    for (WrContact contact; wr_broadphase_next(game->phase, &contact);)
        meet(app, game, contact.a, contact.b);
    for (int i = 1; i < game->pool.count; i++)
        if (game->things[i].health <= 0) wr_pool_remove(&game->pool, wr_pool_id(&game->pool, i));
    wr_pool_sweep(&game->pool);
}

static WrPair shown_at(const Thing *thing, float blend) {
    return wr_vec_pixels(wr_vec_blend(thing->before, thing->body.at, blend), TILE);
}

static void play_draw(WrApp *app, void *state, float blend) {
    static const uint32_t tints[WR_MAX_SEATS] = {0xffffff, 0x90c0ff, 0xffa090, 0xffe070};
    Game *game = state;
    const Thing *end = game->things + game->pool.count;
    WrPair at = shown_at(game->things, blend);
    wr_camera_follow(app, &game->camera, at.x, at.y);
    wr_draw_camera(app, &game->camera);
    wr_sort_begin(app);
    wr_draw_tilemap(app, game->tilemap, NULL);
    for (const Thing *thing = game->things; thing < end; thing++) {
        WrDrawStyle style = {.tint = wr_rgb(tints[thing->seat]), .flash = thing->hurt % 12 > 8};
        if (thing->body.group == SWORD) style.angle = (float)thing->angle;
        at = shown_at(thing, blend);
        wr_draw_anim(app, &thing->anim, at.x, at.y, &style);
    }
    wr_sort_end(app);
    wr_light_begin(app, wr_rgb(game->walls.tiles ? 0x201c34 : 0xffffff));
    for (const Thing *thing = game->things; thing < end && game->walls.tiles; thing++) {
        at = shown_at(thing, blend);
        wr_light_add(app, &(WrLight){at.x, at.y, thing->kind->light, .walls = &game->walls});
    }
    wr_light_end(app);
    wr_draw_particles(app, game->particles, blend);
    wr_draw_camera(app, NULL);
    const WrSprite *heart = wr_sheet_find(game->sheet, "heart");
    for (const Thing *hero = game->things; hero < end; hero++)
        for (int i = 0; i < hero->health && hero->body.group == HERO; i++)
            wr_draw_sprite(app, heart, 16 + 20 * i, 16 + 20 * hero->seat, &(WrDrawStyle){2});
    const char *key = wr_seat_prompt(app, 0, SWING);
    WrTextStyle text = {.align = WR_ALIGN_RIGHT, .shadow = wr_rgb(0x0d0b1a), .scale = 2};
    wr_draw_textf(app, 632, 6, &text, game->progress.quest == DONE ? "The end" : "%s: swing", key);
    wr_dialogue_draw(app, &game->talk);
}

static void play_enter(WrApp *app, void *state, const void *args) {
    static const WrActionInfo actions[] = {{WR_UP, "up", "Up", .keys2 = "W"},
                                           {WR_DOWN, "down", "Down", .keys2 = "S"},
                                           {WR_LEFT, "left", "Left", .keys2 = "A"},
                                           {WR_RIGHT, "right", "Right", .keys2 = "D"},
                                           {SWING, "swing", "Swing", "Space", "a", .keys2 = "F"},
                                           {PAUSE, "pause", "Pause", "Escape", "start"}};
    (void)args;
    Game *game = state;
    game->storage = wr_storage_open(&(WrStorageDesc){.game = "warren-adventure"});
    WrSettingsDesc declared = {.actions = actions, .action_count = WR_COUNT(actions)};
    wr_settings_bind(game->controls.settings = wr_settings_open(game->storage, &declared), app);
    wr_storage_load(game->storage, &slot, &game->progress);
    if (!*game->progress.place || game->progress.quest == DONE)
        game->progress = (Progress){"village", "from home"};
    game->sheet = wr_sheet(app, "assets/sprites.json");
    game->particles = wr_particles_new(app, 500);
    game->phase = wr_broadphase_new(MAX_THINGS);
    if (!wr_pool_init(&game->pool, sizeof(Thing), MAX_THINGS)) wr_app_fail(app, "out of memory");
    game->things = game->pool.items;
    game->camera = (WrCamera){.scale = 2, .dead_zone = {32, 24}};
    arrive(app, game);
}

static void play_leave(WrApp *app, void *state) {
    (void)app;
    Game *game = state;
    unload(game);
    wr_pool_free(&game->pool);
    wr_broadphase_free(game->phase);
    wr_particles_free(game->particles);
    wr_settings_close(game->controls.settings);
    wr_storage_close(game->storage);
}

static const WrScene play_scene = {.state_size = sizeof(Game),
                                   .enter = play_enter,
                                   .leave = play_leave,
                                   .tick = play_tick,
                                   .draw = play_draw};

int main(void) {
    WrAppDesc desc = {.title = "Adventure", .first_scene = &play_scene, .scaling = WR_SCALING_FIT};
    return wr_app_run(&desc);
}
