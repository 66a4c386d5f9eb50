/* The ground, the marks on it, the light, the fog and the figures, in that order. */
#include "view/maze/pane.h"

#include "view/maze/art.h"
#include "view/maze/figures.h"

#include <warren/light.h>

#include <math.h>
#include <stdlib.h>

enum {
    LARGEST_SCALE = 3,
    DAWN_TICKS = 40,
    HOP_TICKS = 24,
    RING_TICKS = 50,
    MOST_WALL_LAMPS = 96,
    LAMP_REACH = 56, /* in pixels, as the next are */
    LANTERN_REACH = 100,
    EDGE = 11, /* from the edge of the pane to a pin */
};

static bool is_foggy(const Pane *pane, const MazeWorld *world) {
    return pane->sight.values[VALUE_LIGHT] > 0 && world->won_ticks < DAWN_TICKS;
}

void pane_aim(Pane *pane, WrApp *app, WrRect viewport, float blend) {
    const Sight *sight = &pane->sight;
    WrRect board = {0, 0, wr_max(sight->size.x, 1) * MAZE_TILE,
                    wr_max(sight->size.y, 1) * MAZE_TILE};
    int fit = wr_min(viewport.w / board.w, viewport.h / board.h);
    WrCamera *camera = &pane->camera;
    camera->viewport = viewport;
    camera->scale = wr_clamp(fit, 1, LARGEST_SCALE);

    /* In the fog there is no edge to keep in view, so the lantern stays in the middle. */
    camera->bounds = fit == 0 && sight->values[VALUE_LIGHT] > 0 ? (WrRect){0} : board;
    WrPoint at = figure_place(&sight->self, blend);
    wr_camera_follow(app, camera, at.x, at.y);
    camera->x = floor(camera->x);
    camera->y = floor(camera->y);
}

WrRect pane_seen(const Pane *pane) {
    const WrCamera *camera = &pane->camera;
    int scale = wr_max((int)camera->scale, 1);
    return (WrRect){(int)camera->x, (int)camera->y, (camera->viewport.w + scale - 1) / scale,
                    (camera->viewport.h + scale - 1) / scale};
}

static WrRect grown(WrRect rect, int by) {
    return (WrRect){rect.x - by, rect.y - by, rect.w + 2 * by, rect.h + 2 * by};
}

static WrRect tiles_seen(const Pane *pane) {
    WrRect seen = grown(pane_seen(pane), MAZE_TILE / 2), tiles;
    tiles.x = wr_max(seen.x / MAZE_TILE, 0);
    tiles.y = wr_max(seen.y / MAZE_TILE, 0);
    tiles.w = wr_min((seen.x + seen.w) / MAZE_TILE + 1, pane->sight.size.x) - tiles.x;
    tiles.h = wr_min((seen.y + seen.h) / MAZE_TILE + 1, pane->sight.size.y) - tiles.y;
    return tiles;
}

static void draw_ground(const Pane *pane, WrApp *app, const MazeWorld *world) {
    WrRect board = {0, 0, pane->sight.size.x * MAZE_TILE, pane->sight.size.y * MAZE_TILE};
    if (world->ground) {
        ground_draw(world->ground, app, grown(pane_seen(pane), 2));
        return;
    }
    bool follows = pane->camera.bounds.w == 0;
    wr_draw_rect(app, follows ? grown(pane_seen(pane), MAZE_TILE) : grown(board, 2), wr_rgb(INK));
    if (!follows) wr_draw_outline(app, grown(board, 2), wr_rgb(DUSK));
    wr_draw_tilemap(app, world->board, NULL);
}

static void add_light(WrApp *app, WrPoint at, int radius, uint32_t rgb) {
    wr_light_add(app, &(WrLight){.x = at.x, .y = at.y, .radius = radius, .color = wr_rgb(rgb)});
}

static void draw_halo(WrApp *app, WrPoint at, uint32_t rgb, uint8_t alpha) {
    wr_draw_sprite(app, maze_sprite(app, "halo"), at.x, at.y,
                   &(WrDrawStyle){.tint = wr_rgba(rgb, alpha), .blend = WR_BLEND_ADD});
}

static void draw_light(const Pane *pane, WrApp *app, const MazeWorld *world, float blend) {
    const MazeLook *look = world->look;
    const Sight *sight = &pane->sight;
    if (!world->ground || look->ambient == 0xffffff) return;

    /* The walls have no lamps where there are some to be lit, so that none is mistaken. */
    WrPoint lamps[MOST_WALL_LAMPS];
    int lit, room = sight_count(sight, FIGURE_LAMP, &lit) > 0 ? 0 : WR_COUNT(lamps);
    int count = ground_lamps(world->ground, grown(pane_seen(pane), LAMP_REACH), lamps, room);

    /* Fog dims what is far off already, and both at once would leave the walls too faint. */
    bool has_fog = sight->values[VALUE_LIGHT] > 0;
    wr_light_begin(app,
                   wr_rgb(has_fog ? (look->ambient >> 2 & 0x3f3f3f) | 0xc0c0c0 : look->ambient));
    for (int i = 0; i < count; i++) add_light(app, lamps[i], LAMP_REACH, look->lamplight);
    for (const Figure *figure = sight->figures; figure < sight->figures + sight->count; figure++)
        if (figure->kind == FIGURE_RACER || (figure->kind == FIGURE_LAMP && figure->done))
            add_light(app, figure_place(figure, blend), LANTERN_REACH, CREAM);
    wr_light_end(app);

    const WrSprite *lamp = maze_look_sprite(app, look, "light");
    for (int i = 0; lamp && i < count; i++) {
        int frame = (int)(wr_app_ticks(app) / (uint64_t)lamp->ticks % 720) + lamps[i].x;
        draw_halo(app, lamps[i], look->lamplight, 60);
        wr_draw_sprite(app, lamp, lamps[i].x, lamps[i].y + 1, &(WrDrawStyle){.frame = frame});
    }
    draw_halo(app, figure_place(&sight->self, blend), AMBER, 70);
}

/* The veil covers the board, and plain ink all that is around it. */
static void draw_fog(Pane *pane, WrApp *app, const MazeWorld *world, float blend) {
    WrRect tiles = tiles_seen(pane), all = grown(pane_seen(pane), MAZE_TILE);
    int dawn = 255 * world->won_ticks / DAWN_TICKS;
    WrSprite veil = fog_paint(&pane->fog, &pane->sight, tiles,
                              figure_place(&pane->sight.self, blend), dawn, world->high_contrast);
    WrRect in = {tiles.x * MAZE_TILE, tiles.y * MAZE_TILE, tiles.w * MAZE_TILE,
                 tiles.h * MAZE_TILE};
    wr_draw_sprite(app, &veil, in.x, in.y, &(WrDrawStyle){.scale = FOG_GRAIN});
    const WrRect around[] = {{all.x, all.y, all.w, in.y - all.y},
                             {all.x, in.y + in.h, all.w, all.y + all.h - in.y - in.h},
                             {all.x, in.y, in.x - all.x, in.h},
                             {in.x + in.w, in.y, all.x + all.w - in.x - in.w, in.h}};
    for (int i = 0; world->ground && i < WR_COUNT(around); i++)
        if (around[i].w > 0 && around[i].h > 0)
            wr_draw_rect(app, around[i], wr_rgba(INK, (uint8_t)(255 - dawn)));
}

/* Fog hides what has not been seen, but for the racers, the stoat and what glimmers. */
static bool shows(const Sight *sight, const Figure *figure, bool foggy) {
    WrPoint tile = sight_tile_of(figure->at);
    if (figure->kind == FIGURE_GOAL) return figure->seat == sight->seat;
    return !foggy || sight_tile(sight, tile.x, tile.y) & MAZE_SEEN ||
           figure->kind == FIGURE_RACER || figure->kind == FIGURE_STOAT ||
           figure->kind == FIGURE_EXIT || sight_is_goal(sight, figure);
}

static void draw_glimmers(const Sight *sight, WrApp *app, const MazeWorld *world, bool foggy) {
    int pulse = abs((int)(wr_app_ticks(app) % 80) - 40);
    for (const Figure *figure = sight->figures; figure < sight->figures + sight->count; figure++) {
        if (figure->kind == FIGURE_LAMP && figure->done) draw_halo(app, figure->at, AMBER, 130);
        if (!world->ground || !sight_is_goal(sight, figure)) continue;
        uint32_t rgb = figure->kind == FIGURE_KEY   ? figure_key_rgb(figure->number)
                       : figure->kind == FIGURE_OIL ? AMBER
                                                    : SKY;
        wr_draw_sprite(
            app, maze_sprite(app, "halo"), figure->at.x, figure->at.y - 2,
            &(WrDrawStyle){.scale = 0.5F,
                           .tint = wr_rgba(rgb, (uint8_t)((foggy ? 130 : 150) + 2 * pulse)),
                           .blend = WR_BLEND_ADD});
    }
}

/* An arrow bobs over each goal, and until the first step a ring closes on the player. */
static void draw_beacons(const Sight *sight, WrApp *app, const MazeWorld *world) {
    for (const Figure *figure = sight->figures; figure < sight->figures + sight->count; figure++) {
        WrPoint at = {figure->at.x, figure->at.y - (figure->kind == FIGURE_LAMP ? 6 : 0)};
        if (figure->kind != FIGURE_OIL && sight_is_goal(sight, figure))
            maze_sprite_draw(app, "beacon", at, 1);
    }
    int age = (int)(wr_app_ticks(app) % RING_TICKS);
    if (world->ground && sight->values[VALUE_STEPS] == 0)
        wr_draw_ring(app, sight->self.at.x, sight->self.at.y - 2, 12 + (RING_TICKS - age) / 2.0F, 2,
                     wr_rgba(WHITE, (uint8_t)(255 * age / RING_TICKS)));
}

static int passage_width(const MazeWorld *world) {
    static const int widths[WG_GRID_COUNT] = {
        [WG_SQUARE] = 16, [WG_HEX] = 12, [WG_TRIANGLE] = 32, [WG_POLAR] = 16};
    return widths[world->plan->desc.grid];
}

/* Of those who stand level, the pane's own racer is in front. What lies flat is behind them all. */
static void draw_sorted(WrApp *app, const Sight *sight, Figure figure, float blend,
                        WrDrawStyle style) {
    bool flat = figure.kind == FIGURE_ENTRANCE || figure.kind == FIGURE_EXIT ||
                figure.kind == FIGURE_DROP || figure.kind == FIGURE_GOAL;
    bool own = figure.kind == FIGURE_RACER && figure.seat == sight->seat;
    WrPoint at = figure_place(&figure, blend);
    wr_sort_at(app, (float)at.y + (flat ? -2 * MAZE_TILE : own ? 0.5F : 0));
    figure_draw(app, &figure, at, sight->tick, style);
}

static void draw_figures(const Pane *pane, WrApp *app, const MazeWorld *world, float blend) {
    const Sight *sight = &pane->sight;
    bool foggy = is_foggy(pane, world);
    draw_glimmers(sight, app, world, foggy);
    WrPoint self = figure_place(&sight->self, blend);
    if (world->ground) wr_draw_ring(app, self.x, self.y - 1, 11, 1, wr_rgba(WHITE, 170));

    wr_sort_begin(app);
    for (int flash = 1; world->has_ghost && flash >= 0; flash--)
        draw_sorted(app, sight, world->ghost, blend,
                    (WrDrawStyle){.tint = wr_rgba(ICE, flash ? 130 : 70), .flash = flash});
    for (int i = 0; i < sight->count; i++) {
        Figure figure = sight->figures[i];
        figure.span = passage_width(world);
        if (figure.kind == FIGURE_RACER && world->won_ticks > 0 &&
            sight->values[VALUE_WINNER] != !figure.seat) {
            int hop = world->won_ticks % HOP_TICKS;
            figure.height = hop * (HOP_TICKS - hop) / HOP_TICKS;
            figure.facing = FACING_DOWN;
        }
        if (shows(sight, &figure, foggy)) draw_sorted(app, sight, figure, blend, (WrDrawStyle){0});
    }
    wr_sort_end(app);
    if (world->won_ticks == 0) draw_beacons(sight, app, world);
}

/* Goals and the stoat, where they are out of view, are pinned to the edge that lies toward them. */
static void draw_pointers(const Pane *pane, WrApp *app) {
    const Sight *sight = &pane->sight;
    WrRect port = pane->camera.viewport, inner = grown(port, -EDGE);
    for (const Figure *figure = sight->figures; figure < sight->figures + sight->count; figure++) {
        WrPoint at = wr_camera_to_canvas(&pane->camera, figure->at.x, figure->at.y);
        bool matters = figure->kind == FIGURE_STOAT ||
                       (figure->kind != FIGURE_OIL && sight_is_goal(sight, figure));
        if (!matters || wr_rect_contains(port, at)) continue;
        at = (WrPoint){wr_clamp(at.x, inner.x, inner.x + inner.w),
                       wr_clamp(at.y, inner.y, inner.y + inner.h)};
        wr_draw_circle(app, at.x + 0.5F, at.y + 0.5F, 9, wr_rgba(INK, 220));
        wr_draw_ring(app, at.x + 0.5F, at.y + 0.5F, 9, 1,
                     wr_rgb(figure->kind == FIGURE_STOAT ? RED : SAND));
        figure_draw_pin(app, figure, at, figure->kind == FIGURE_EXIT ? 1 : 2);
    }
}

void pane_draw(Pane *pane, WrApp *app, const MazeWorld *world, float blend) {
    const WgMaze *cells = world->ground ? world->plan : NULL;
    wr_draw_camera(app, &pane->camera);
    draw_ground(pane, app, world);
    figures_draw_marks(app, &pane->sight, cells, tiles_seen(pane));
    draw_light(pane, app, world, blend);
    if (is_foggy(pane, world)) draw_fog(pane, app, world, blend);
    figures_draw_hint(app, &pane->sight, cells, tiles_seen(pane));
    draw_figures(pane, app, world, blend);
    wr_draw_particles(app, world->particles, blend);
    wr_draw_camera(app, NULL);
    if (world->won_ticks == 0) draw_pointers(pane, app);
}
