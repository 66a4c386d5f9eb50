/* The maze as it is played: the board, those on it, the fog and the panel, in that order. */
#include "view/view.h"

#include "actions.h"
#include "view/maze/art.h"
#include "view/maze/board.h"
#include "view/maze/fog.h"
#include "view/maze/hud.h"
#include "view/ui.h"

#include <warren/app.h>

#include <math.h>
#include <stdlib.h>

enum { LARGEST_SCALE = 3, DAWN_TICKS = 40, HOP_TICKS = 24, BURST_TICKS = 70, CONFETTI = 48 };

typedef struct {
    const ViewOptions *options;
    Sight sight;
    WrPoint player_before; /* a tick ago */
    int won_ticks;         /* since the exit was reached */
    WrTilemap *board;
    Fog fog;
    MazeHud hud;
} MazeView;

/* Where the board lies on the canvas in one picture. */
typedef struct {
    WrCamera camera;
    int scale;
    bool follows;   /* the player is in the middle, wherever the board's edge is */
    WrPoint corner; /* the board's top left */
    WrPoint player; /* in pixels of the board */
    WrRect tiles;   /* those in view */
} Framing;

static void view_destroy(void *state) {
    MazeView *view = state;
    if (!view) return;
    wr_tilemap_free(view->board);
    fog_close(&view->fog);
    maze_hud_close(&view->hud);
    free(view);
}

static void *view_create(WrApp *app, const Setup *setup, const ViewOptions *options) {
    MazeView *view = calloc(1, sizeof *view);
    if (!view) {
        wr_app_fail(app, "out of memory");
        return NULL;
    }
    view->options = options;
    if (fog_open(&view->fog, app) && maze_hud_open(&view->hud, app, setup)) return view;
    view_destroy(view);
    return NULL;
}

static void view_tick(void *state, WrApp *app, const Frame *frame) {
    MazeView *view = state;
    Sight *sight = &view->sight;
    WrPoint size_before = sight->size;
    int tick_before = sight->tick;
    view->player_before = sight->player;
    sight_take(sight, frame);

    bool resized = sight->size.x != size_before.x || sight->size.y != size_before.y;
    if (resized) {
        wr_tilemap_free(view->board);
        view->board = sight->size.x > 0 ? board_new(app, frame->tiles, sight->size) : NULL;
    }
    bool jump = resized || sight->tick < tick_before || sight->tick - tick_before > 1;
    if (jump) view->player_before = sight->player;

    bool won = sight->values[VALUE_OUTCOME] == OUTCOME_WON;
    view->won_ticks = won ? view->won_ticks + 1 : 0;
    if (view->won_ticks == 1 && view->options->rumble) wr_input_rumble(app, 0.4F, 150);
    if (sight->values[VALUE_LIGHT] > 0) fog_tick(&view->fog, sight, jump);
    maze_hud_tick(&view->hud, sight, jump);
}

static int between(int from, int to, float blend) {
    return from + (int)lroundf((float)(to - from) * blend);
}

static Framing framing_of(const MazeView *view, float blend) {
    const Sight *sight = &view->sight;
    WrRect port = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};
    if (view->options->hud) port = (WrRect){0, 0, CANVAS_WIDTH - MAZE_HUD_WIDTH, UI_BOTTOM};
    int fit = wr_min(port.w / (sight->size.x * MAZE_TILE), port.h / (sight->size.y * MAZE_TILE));

    Framing framing = {.scale = wr_clamp(fit, 1, LARGEST_SCALE),
                       .player = {between(view->player_before.x, sight->player.x, blend),
                                  between(view->player_before.y, sight->player.y, blend)}};
    framing.camera = (WrCamera){.viewport = port, .scale = framing.scale};
    wr_tilemap_follow(view->board, &framing.camera, framing.player.x, framing.player.y);
    /* In the fog there is no edge to keep in view, so the lantern stays in the middle. */
    framing.follows = fit == 0 && sight->values[VALUE_LIGHT] > 0;
    if (framing.follows) {
        framing.camera.x = framing.player.x - port.w / 2.0;
        framing.camera.y = framing.player.y - port.h / 2.0;
    }
    framing.camera.x = floor(framing.camera.x);
    framing.camera.y = floor(framing.camera.y);
    framing.corner =
        (WrPoint){-(int)framing.camera.x * framing.scale, -(int)framing.camera.y * framing.scale};

    int tile = MAZE_TILE * framing.scale;
    WrRect *tiles = &framing.tiles;
    tiles->x = wr_max(-framing.corner.x / tile, 0);
    tiles->y = wr_max(-framing.corner.y / tile, 0);
    tiles->w = wr_min((port.w - framing.corner.x + tile - 1) / tile, sight->size.x) - tiles->x;
    tiles->h = wr_min((port.h - framing.corner.y + tile - 1) / tile, sight->size.y) - tiles->y;
    return framing;
}

static WrPoint on_canvas(const Framing *framing, WrPoint pixel) {
    return (WrPoint){framing->corner.x + pixel.x * framing->scale,
                     framing->corner.y + pixel.y * framing->scale};
}

static void draw_at(WrApp *app, const Framing *framing, const WrSprite *sprite, WrPoint pixel,
                    WrDrawStyle style) {
    WrPoint at = on_canvas(framing, pixel);
    style.scale = style.scale > 0 ? style.scale * framing->scale : framing->scale;
    wr_draw_sprite(app, sprite, at.x, at.y, &style);
}

static WrPoint tile_center(int x, int y) {
    return (WrPoint){x * MAZE_TILE + MAZE_TILE / 2, y * MAZE_TILE + MAZE_TILE / 2};
}

static void draw_surround(WrApp *app, const Framing *framing, WrPoint size) {
    if (framing->follows || (framing->corner.x <= 0 && framing->corner.y <= 0)) {
        wr_draw_clear(app, wr_rgb(INK));
        return;
    }
    ui_screen(app, "");
    int tile = MAZE_TILE * framing->scale;
    WrRect rim = {framing->corner.x - 2, framing->corner.y - 2, size.x * tile + 4,
                  size.y * tile + 4};
    wr_draw_clip(app, &framing->camera.viewport);
    wr_draw_rect(app, rim, wr_rgb(INK));
    wr_draw_outline(app, rim, wr_rgb(DUSK));
}

static void draw_footprints(WrApp *app, const Framing *framing, const Sight *sight) {
    const WrSprite *across = maze_sprite(app, "prints-across");
    const WrSprite *along = maze_sprite(app, "prints-along");
    for (int y = framing->tiles.y; y < framing->tiles.y + framing->tiles.h; y++) {
        for (int x = framing->tiles.x; x < framing->tiles.x + framing->tiles.w; x++) {
            if (!(sight_tile(sight, x, y) & MAZE_TRODDEN)) continue;
            int beside = sight_tile(sight, x - 1, y) | sight_tile(sight, x + 1, y);
            draw_at(app, framing, beside & MAZE_TRODDEN ? across : along, tile_center(x, y),
                    (WrDrawStyle){0});
        }
    }
}

/* The twinkle runs outward from the player, which shows the way to follow it. */
static void draw_hint(WrApp *app, const Framing *framing, const Sight *sight) {
    const WrSprite *sparkle = maze_sprite(app, "sparkle");
    WrPoint player = sight_tile_of(sight->player);
    for (int y = framing->tiles.y; sparkle && y < framing->tiles.y + framing->tiles.h; y++) {
        for (int x = framing->tiles.x; x < framing->tiles.x + framing->tiles.w; x++) {
            if (!(sight_tile(sight, x, y) & MAZE_HINTED)) continue;
            int frame = sight->tick / sparkle->ticks - abs(x - player.x) - abs(y - player.y);
            draw_at(app, framing, sparkle, tile_center(x, y), (WrDrawStyle){.frame = frame});
        }
    }
}

static void draw_fog(MazeView *view, WrApp *app, const Framing *framing) {
    if (view->sight.values[VALUE_LIGHT] == 0 || view->won_ticks >= DAWN_TICKS) return;
    WrSprite veil = fog_paint(&view->fog, &view->sight, framing->tiles, framing->player,
                              255 * view->won_ticks / DAWN_TICKS);
    draw_at(app, framing, &veil,
            (WrPoint){framing->tiles.x * MAZE_TILE, framing->tiles.y * MAZE_TILE},
            (WrDrawStyle){.scale = FOG_GRAIN});
}

static void draw_player(const MazeView *view, WrApp *app, const Framing *framing) {
    WrPoint at = framing->player;
    draw_at(app, framing, maze_sprite(app, "shadow"), at, (WrDrawStyle){0});

    int hop = view->won_ticks % HOP_TICKS;
    at.y -= hop * (HOP_TICKS - hop) / HOP_TICKS;
    WrDrawStyle style;
    const WrSprite *explorer = sight_explorer(app, &view->sight, &style);
    draw_at(app, framing, explorer, at, style);
}

/* Each scrap flies out at its own angle and speed, slows, and falls. */
static void draw_confetti(WrApp *app, const Framing *framing, WrPoint from, int age) {
    static const uint32_t colors[] = {GOLD, ICE, WHITE, SKY, CREAM, LIME};
    if (age == 0 || age >= BURST_TICKS) return;
    int left = BURST_TICKS - age;
    for (int i = 0; i < CONFETTI; i++) {
        int reach = 30 + i * 37 % 70;
        int flown = reach - reach * left * left * left / (BURST_TICKS * BURST_TICKS * BURST_TICKS);
        WrVec way = wr_vec_turn((WrVec){flown * WR_FIX_ONE, 0}, i * 137);
        WrPoint at = on_canvas(framing, (WrPoint){from.x + wr_fix_floor(way.x),
                                                  from.y + wr_fix_floor(way.y) + age * age / 160});
        int size = wr_min(2 + i % 2, 1 + left / 10) * framing->scale;
        wr_draw_rect(app, (WrRect){at.x, at.y, size, size}, wr_rgb(colors[i % WR_COUNT(colors)]));
    }
}

static void draw_prompts(WrApp *app) {
    static const Prompt prompts[] = {{ACTION_MOVE_UP, "Walk", 4},
                                     {ACTION_HINT, "Hint"},
                                     {ACTION_MAP, "Map"},
                                     {ACTION_PAUSE, "Pause"}};
    ui_prompts(app, prompts, WR_COUNT(prompts));
}

static void view_draw(void *state, WrApp *app, float blend) {
    MazeView *view = state;
    const Sight *sight = &view->sight;
    if (!view->board) {
        wr_draw_clear(app, wr_rgb(INK));
        return;
    }
    Framing framing = framing_of(view, blend);
    draw_surround(app, &framing, sight->size);
    wr_draw_tilemap(app, view->board, &framing.camera);
    wr_draw_clip(app, &framing.camera.viewport);
    draw_footprints(app, &framing, sight);
    maze_sprite_draw(app, "entrance", on_canvas(&framing, sight->entrance), framing.scale);
    draw_fog(view, app, &framing);

    /* These shine through the fog. */
    draw_hint(app, &framing, sight);
    WrPoint exit_at = on_canvas(&framing, sight->exit);
    maze_sprite_draw(app, "exit", exit_at, framing.scale);
    if (view->won_ticks == 0) maze_sprite_draw(app, "beacon", exit_at, framing.scale);
    draw_player(view, app, &framing);
    draw_confetti(app, &framing, sight->exit, view->won_ticks);
    wr_draw_clip(app, NULL);

    if (!view->options->hud) return;
    bool scrolls = sight->size.x * MAZE_TILE > framing.camera.viewport.w ||
                   sight->size.y * MAZE_TILE > framing.camera.viewport.h;
    maze_hud_draw(&view->hud, app, sight, scrolls);
    if (view->options->teach && view->won_ticks == 0) draw_prompts(app);
}

static WrPoint view_player_at(const void *state) {
    const MazeView *view = state;
    if (!view->board) return (WrPoint){0, 0};
    Framing framing = framing_of(view, 1);
    return on_canvas(&framing, framing.player);
}

const ViewKind maze_view = {
    .create = view_create,
    .destroy = view_destroy,
    .tick = view_tick,
    .draw = view_draw,
    .player_at = view_player_at,
};
