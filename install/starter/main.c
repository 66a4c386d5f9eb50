/* A frog that gathers gems. Change anything. */
#include <warren/warren.h>

enum { TILE = 16, COLUMNS = 20, ROWS = 11 };

typedef struct {
    const WrSheet *sheet;
    WrRng rng;
    WrCollider frog, gem; /* in tiles */
    WrVec before;         /* where the frog was a tick ago, to draw between */
    WrAnim anim;
    bool faces_left;
    int score;
} Game;

static void place_gem(Game *game) {
    int x = wr_rng_range(&game->rng, 1, COLUMNS - 2), y = wr_rng_range(&game->rng, 2, ROWS - 2);
    game->gem = (WrCollider){wr_tile_center((WrPoint){x, y}), .radius = WR_FIX(1, 4)};
}

static void enter(WrApp *app, void *state, const void *args) {
    (void)args;
    Game *game = state;
    game->sheet = wr_sheet(app, "assets/sprites.json");
    game->rng = wr_rng_stream(wr_seed_fresh(), 0, 0);
    game->before = wr_tile_center((WrPoint){COLUMNS / 2, ROWS / 2});
    game->frog = (WrCollider){game->before, .radius = WR_FIX(1, 2)};
    place_gem(game);
}

/* 60 times a second, on every machine. */
static void tick(WrApp *app, void *state) {
    Game *game = state;
    WrVec step = wr_vec_scale(wr_input_direction(app, WR_UP), WR_FIX(6, WR_TICKS_PER_SECOND));
    game->before = game->frog.at;
    game->frog.at.x = wr_clamp(game->frog.at.x + step.x, 0, WR_FIX(COLUMNS, 1));
    game->frog.at.y = wr_clamp(game->frog.at.y + step.y, 0, WR_FIX(ROWS, 1));
    if (step.x != 0) game->faces_left = step.x < 0;
    wr_anim_loop(&game->anim, game->sheet, step.x != 0 || step.y != 0 ? "run" : "stand");
    wr_anim_tick(&game->anim);

    if (wr_collider_overlaps(&game->frog, &game->gem)) {
        game->score++;
        wr_audio_play(app, wr_sound(app, "assets/gem.ogg"), NULL);
        place_gem(game);
    }
    if (wr_input_pressed(app, WR_BACK)) wr_app_quit(app);
}

static void draw(WrApp *app, void *state, float blend) {
    const Game *game = state;
    WrPair frog = wr_vec_pixels(wr_vec_blend(game->before, game->frog.at, blend), TILE);
    WrPair gem = wr_vec_pixels(game->gem.at, TILE);
    wr_draw_clear(app, wr_rgb(0x2a55a0));
    wr_draw_camera(app, &(WrCamera){.scale = 2});
    wr_draw_sprite(app, wr_sheet_find(game->sheet, "gem"), gem.x, gem.y, NULL);
    wr_draw_anim(app, &game->anim, frog.x, frog.y, &(WrDrawStyle){.flip_x = game->faces_left});
    wr_draw_textf(app, 6, 4, NULL, "Gems: %d", game->score);
}

static const WrScene scene = {
    .state_size = sizeof(Game), .enter = enter, .tick = tick, .draw = draw};

int main(void) {
    return wr_app_run(
        &(WrAppDesc){.title = "My game", .first_scene = &scene, .scaling = WR_SCALING_FIT});
}
