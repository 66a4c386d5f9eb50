#include "scenes/maze/journey.h"

#include "scenes/maze/levels.h"
#include "scenes/maze/setup.h"
#include "scenes/play/start.h"
#include "scenes/shared/shell.h"
#include "sim/maze/score.h"
#include "view/maze/art.h"
#include "view/maze/screens/journey_map.h"
#include "view/sounds.h"

enum { CLASSIC, FREE_PLAY, PLAYERS, BUTTONS };
enum { MAY_SKIP = 1 }; /* levels in a row, so that a hard one stops nobody */

static const WrRect buttons[BUTTONS] = {{8, 39, 118, 18}, {131, 39, 176, 18}, {312, 39, 100, 18}};

typedef struct {
    JourneyMap map;
    LevelCard card;
    int best_ticks;
    int button; /* under the cursor, while that is not on the stones */
} JourneyScene;

static int *players_of(const WrApp *app) {
    return &shell_of(app)->choices.setups[GAME_MAZE].players;
}

void journey_start(WrApp *app, int index, int players) {
    Setup setup;
    WrError error;
    if (!level_setup(shell_of(app)->content, index, &setup, &error)) {
        shell_notify(app, "%s", error.message);
        return;
    }
    setup.players = players;
    play_start(app, &setup);
}

void journey_return(WrApp *app, int index) {
    play_leave_to_title(app);
    wr_scene_push(app, &journey_scene, &index);
}

static void choose_level(WrApp *app, JourneyScene *scene, int index) {
    const Shell *shell = shell_of(app);
    if (scene->map.journey->count == 0) return;
    Setup setup;
    bool made = level_setup(shell->content, index, &setup, &scene->card.error);
    journey_map_choose(&scene->map, index);
    level_card_show(&scene->card, &scene->map, made ? &setup : NULL);
    scene->best_ticks = store_best_ticks(shell->store, &setup);
}

static void journey_enter(WrApp *app, void *state, const void *args) {
    const Shell *shell = shell_of(app);
    JourneyScene *scene = state;
    JourneyMap *map = &scene->map;
    map->journey = &shell->content->journey;
    map->high_contrast = shell->preferences.view.high_contrast;
    map->on_stones = map->journey->count > 0;
    journey_map_lay_out(map);

    int next = 0;
    for (int i = 0; i < map->journey->count; i++) {
        const JourneyLevel *level = &map->journey->levels[i];
        map->stones[i].stars = ledger_get(&store_profile(shell->store)->stars, level->level.name);
        map->stones[i].open = map->stones[i].stars || level->added || i <= next + MAY_SKIP;
        if (map->stones[i].stars && !level->added) next = i + 1;
    }
    level_card_open(&scene->card, app);
    choose_level(app, scene,
                 wr_clamp(args ? *(const int *)args : next, 0, map->journey->count - 1));
}

static void journey_leave(WrApp *app, void *state) {
    (void)app;
    level_card_close(&((JourneyScene *)state)->card);
}

/* The level in a row that is nearest to a column, or -1 if there is no such row. */
static int level_in_row(const JourneyMap *map, int row, int column) {
    int found = -1;
    for (int i = 0; i < map->journey->count; i++)
        if (map->stones[i].row == row && map->stones[i].column <= column) found = i;
    return found;
}

static void move(WrApp *app, JourneyScene *scene, WrPoint step) {
    JourneyMap *map = &scene->map;
    int count = map->journey->count;
    wr_audio_play(app, sounds_ui(app, SOUND_MENU_MOVE), NULL);
    if (!map->on_stones) {
        scene->button = ui_cycle(scene->button, step.x, BUTTONS);
        map->on_stones = step.y != 0 && count > 0;
        return;
    }
    const struct Stone *stone = &map->stones[map->chosen];
    int next = step.y == 0 ? ui_cycle(map->chosen, step.x, count)
                           : level_in_row(map, stone->row + step.y, stone->column);
    map->on_stones = next >= 0;
    scene->button = CLASSIC;
    if (next >= 0) choose_level(app, scene, next);
}

/* Returns whether the pointer is on something. */
static bool point(WrApp *app, JourneyScene *scene, WrPoint at) {
    for (int i = 0; i < BUTTONS; i++) {
        if (!wr_rect_contains(buttons[i], at)) continue;
        scene->button = i;
        scene->map.on_stones = false;
        return true;
    }
    int index = journey_map_stone_at(&scene->map, at);
    if (index < 0) return false;
    scene->map.on_stones = true;
    if (index != scene->map.chosen) choose_level(app, scene, index);
    return true;
}

static void play_classic(WrApp *app) {
    const Setup *chosen = &shell_of(app)->choices.setups[GAME_MAZE];
    Setup classic = setup_default(GAME_MAZE);
    setup_set_seed(&classic, chosen->seed_text);
    classic.players = chosen->players;
    play_start(app, &classic);
}

static void confirm(WrApp *app, const JourneyScene *scene) {
    const JourneyMap *map = &scene->map;
    if (map->on_stones && !map->stones[map->chosen].open) return;
    wr_audio_play(app, sounds_ui(app, SOUND_MENU_CHOOSE), NULL);
    if (map->on_stones)
        journey_start(app, map->chosen, *players_of(app));
    else if (scene->button == CLASSIC)
        play_classic(app);
    else if (scene->button == FREE_PLAY)
        wr_scene_push(app, &maze_setup_scene, NULL);
    else
        *players_of(app) = *players_of(app) > 1 ? 1 : 2;
}

static void journey_tick(WrApp *app, void *state) {
    JourneyScene *scene = state;
    WrMouse mouse = wr_input_mouse(app);
    WrPoint step = {wr_input_step(app, WR_LEFT, WR_RIGHT),
                    wr_clamp(wr_input_step(app, WR_UP, WR_DOWN) - mouse.wheel, -1, 1)};
    if (step.x != 0 || step.y != 0) move(app, scene, step);
    bool pointed = (mouse.moved || mouse.pressed) && point(app, scene, mouse.at);
    if (wr_input_pressed(app, WR_BACK))
        wr_scene_pop(app);
    else if (wr_input_pressed(app, ACTION_NEXT_MODE))
        play_classic(app);
    else if (wr_input_pressed(app, WR_CONFIRM) || (mouse.pressed && pointed))
        confirm(app, scene);
}

static void draw_buttons(WrApp *app, const JourneyScene *scene) {
    const char *labels[BUTTONS] = {"Classic board", "Free play and lessons",
                                   *players_of(app) > 1 ? "Race for two" : "One player"};
    for (int i = 0; i < BUTTONS; i++) {
        WrRect rect = buttons[i];
        bool chosen = !scene->map.on_stones && scene->button == i;
        ui_panel(app, rect);
        if (chosen)
            wr_draw_rect(app, (WrRect){rect.x + 2, rect.y + 2, rect.w - 4, rect.h - 4},
                         wr_rgb(CLAY));
        WrTextStyle style = ui_text(chosen ? CREAM : MIST, WR_ALIGN_CENTER);
        wr_draw_text(app, labels[i], rect.x + rect.w / 2, rect.y + 3, &style);
    }
}

static void journey_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    const JourneyScene *scene = state;
    const JourneyMap *map = &scene->map;
    ui_screen(app, "Maze");
    draw_buttons(app, scene);
    journey_map_draw(app, map);
    level_card_draw(app, &scene->card, map, scene->best_ticks);

    int stars = 0;
    for (int i = 0; i < map->journey->count; i++) stars += stars_count(map->stones[i].stars);
    WrTextStyle style = ui_text(CREAM, WR_ALIGN_RIGHT);
    wr_draw_textf(app, 612, 42, &style, "The journey: %d of %d", stars,
                  STAR_COUNT * map->journey->count);
    ui_draw_animated(app, ui_sprite(app, "star"), (WrPoint){622, 47}, 1);
    bool shut = map->on_stones && !map->stones[map->chosen].open;
    const Prompt prompts[] = {{WR_UP, "Move", 4},
                              {ACTION_NEXT_MODE, "Classic board"},
                              {WR_BACK, "Back"},
                              {WR_CONFIRM, map->on_stones ? "Play" : "Choose"}};
    ui_prompts(app, prompts, WR_COUNT(prompts) - shut);
}

const WrScene journey_scene = {
    .name = "journey",
    .state_size = sizeof(JourneyScene),
    .args_size = sizeof(int),
    .enter = journey_enter,
    .leave = journey_leave,
    .tick = journey_tick,
    .draw = journey_draw,
};
