#include "scenes/watch/choose.h"

#include "scenes/shared/shell.h"
#include "scenes/watch/watch.h"
#include "sim/maze/plan.h"
#include "view/ui.h"

enum { START, TOPIC, FIRST, BACK = FIRST + MOST_TRACKS, ROWS };
enum { LEAST_TRACKS = 2, NONE = -1 };

typedef struct {
    WrMenu menu;
    Topic topic;
    int choices[TOPIC_SOLVING + 1][MOST_TRACKS]; /* the last two may be NONE */
    bool over_lesson;
} Choosing;

static void fill_menu(Choosing *scene) {
    static const char *const places[MOST_TRACKS] = {"First", "Second", "Third", "Fourth"};
    WrMenu *menu = &scene->menu;
    wr_menu_clear(menu);
    wr_menu_add(menu, (WrMenuItem){START, "Start"});
    wr_menu_add(menu, (WrMenuItem){TOPIC, "Compare",
                                   scene->topic == TOPIC_MAKING ? "Algorithms" : "Solvers", true});
    for (int i = 0; i < MOST_TRACKS; i++) {
        int choice = scene->choices[scene->topic][i];
        wr_menu_add(menu,
                    (WrMenuItem){FIRST + i, places[i],
                                 choice == NONE ? "None" : topic_info(scene->topic, choice)->title,
                                 true});
    }
    wr_menu_add(menu, (WrMenuItem){BACK, "Back"});
}

static void choice_enter(WrApp *app, void *state, const void *args) {
    Choosing *scene = state;
    const Syllabus *before = args;
    *scene = (Choosing){.choices = {{WG_BACKTRACKER, WG_PRIM, WG_KRUSKAL, WG_WILSON},
                                    {WG_BREADTH_FIRST, WG_A_STAR, WG_TREMAUX, WG_DEAD_END_FILLING}},
                        .topic = before ? before->topic : TOPIC_MAKING,
                        .over_lesson = before != NULL};
    for (int i = 0; before && i < MOST_TRACKS; i++)
        scene->choices[before->topic][i] = i < before->count ? before->choices[i] : NONE;
    ui_menu_init(app, &scene->menu, (WrRect){200, 110, 240, ROWS * UI_ROW});
    fill_menu(scene);
}

/* NONE comes between the last choice and the first. */
static void step_choice(const WrApp *app, Choosing *scene, int place, int step) {
    const Setup *setup = &shell_of(app)->choices.setups[GAME_MAZE];
    bool making = scene->topic == TOPIC_MAKING;
    int *choice = &scene->choices[scene->topic][place];
    do
        *choice =
            ui_cycle(*choice + 1, step, 1 + (making ? WG_ALGORITHM_COUNT : WG_SOLVER_COUNT)) - 1;
    while (*choice == NONE ? place < LEAST_TRACKS : making && !maze_suits(setup, *choice));
}

static void start(WrApp *app, const Choosing *scene) {
    Syllabus syllabus = {scene->topic};
    for (int i = 0; i < MOST_TRACKS; i++)
        if (scene->choices[scene->topic][i] != NONE)
            syllabus.choices[syllabus.count++] = scene->choices[scene->topic][i];
    wr_scene_pop(app);
    if (scene->over_lesson) wr_scene_pop(app);
    watch_start(app, syllabus);
}

static void choice_tick(WrApp *app, void *state) {
    Choosing *scene = state;
    WrMenuEvent event = wr_menu_tick(app, &scene->menu);
    if (event.step != 0 && event.id == TOPIC)
        scene->topic = scene->topic == TOPIC_MAKING ? TOPIC_SOLVING : TOPIC_MAKING;
    else if (event.step != 0)
        step_choice(app, scene, event.id - FIRST, event.step);
    else if (event.chosen && event.id == START)
        start(app, scene);
    else if (event.chosen || wr_input_pressed(app, WR_BACK))
        wr_scene_pop(app);
    if (event.step != 0) fill_menu(scene);
}

static void choice_draw(WrApp *app, void *state, float blend) {
    (void)blend;
    static const Prompt prompts[] = {
        {WR_UP, "Move", 2}, {WR_LEFT, "Change", 2}, {WR_CONFIRM, "Choose"}, {WR_BACK, "Back"}};
    ui_overlay(app, "Side by side", GOLD);
    ui_menu_panel(app, &((Choosing *)state)->menu);
    ui_prompts(app, prompts, WR_COUNT(prompts));
}

const WrScene compare_choice_scene = {
    .name = "compare",
    .state_size = sizeof(Choosing),
    .args_size = sizeof(Syllabus),
    .overlay = true,
    .enter = choice_enter,
    .tick = choice_tick,
    .draw = choice_draw,
};
