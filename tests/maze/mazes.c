#include "mazes.h"

#include "sim/maze/score.h"

int value_of(Game *game, Value value) {
    return game_frame(game)->values[value];
}

int count_tiles(const Frame *frame, uint8_t flag) {
    int count = 0;
    for (int i = 0; i < frame->width * frame->height; i++) count += (frame->tiles[i] & flag) != 0;
    return count;
}

void autoplay(Game *game, int ticks) {
    for (int i = 0; i < ticks && game_outcome(game) == OUTCOME_PLAYING; i++)
        game_step(game, game_autoplay(game));
}

int count_events(Game *game, EventKind kind) {
    const Frame *frame = game_frame(game);
    int count = 0;
    for (int i = 0; i < frame->event_count; i++) count += frame->events[i].kind == (int)kind;
    return count;
}

static void press_anything(Command *command, WrRng *rng) {
    static const uint8_t buttons[] = {BUTTON_HINT, BUTTON_CHALK, BUTTON_RUN, BUTTON_GO};
    if (wr_rng_chance(rng, 10)) command->move_x = (int8_t)wr_rng_range(rng, -128, 127);
    if (wr_rng_chance(rng, 10)) command->move_y = (int8_t)wr_rng_range(rng, -128, 127);
    command->buttons = wr_rng_chance(rng, 4) ? buttons[wr_rng_below(rng, WR_COUNT(buttons))] : 0;
    if (command->buttons != BUTTON_GO) return;
    *command = (Command){.buttons = BUTTON_GO, .aim_x = (int8_t)wr_rng_range(rng, -128, 127)};
    command->aim_y = (int8_t)wr_rng_range(rng, -9, 9);
}

void stumble(Game *game, WrRng *rng, int ticks) {
    Commands commands = {0};
    for (int i = 0; i < ticks; i++) {
        for (int seat = 0; seat < MOST_PLAYERS; seat++) press_anything(&commands.seats[seat], rng);
        game_step(game, commands);
    }
}

static void assert_same_games(Game *a, Game *b) {
    assert_int_equal(game_hash(a), game_hash(b));
    const Frame *first = game_frame(a), *second = game_frame(b);
    assert_memory_equal(first->tiles, second->tiles, (size_t)(first->width * first->height));
    assert_memory_equal(first->values, second->values, sizeof first->values);
    assert_int_equal(first->sprite_count, second->sprite_count);
    for (int i = 0; i < first->sprite_count; i++) {
        assert_int_equal(first->sprites[i].x, second->sprites[i].x);
        assert_int_equal(first->sprites[i].y, second->sprites[i].y);
        assert_int_equal(first->sprites[i].effects, second->sprites[i].effects);
    }
}

void assert_resumes(Game *game, WrRng *rng) {
    WrStream saved = wr_stream_writer(64);
    game_save(game, &saved);
    WrStream reader = wr_stream_reader(saved.data, saved.size);
    Game *resumed = game_load(&reader, NULL, NULL);
    assert_non_null(resumed);
    assert_same_games(game, resumed);

    WrRng same_rng = *rng;
    stumble(game, rng, 300);
    stumble(resumed, &same_rng, 300);
    assert_same_games(game, resumed);
    wr_stream_free(&saved);
    game_free(resumed);
}
