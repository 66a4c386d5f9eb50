/* Wall against floor is at least 3:1 to all eyes, judged on what reaches the screen. */
#include "desk.h"

#include "colour_vision.h"
#include "scenes/maze/levels.h"
#include "scenes/watch/watch.h"
#include "shipped.h"
#include "sim/maze/plan.h"
#include "view/maze/diagram.h"
#include "view/maze/relief.h"
#include "view/maze/sight.h"
#include "view/watch/compare.h"

/* Pairs of a wall and the floor beside it. A few lie under a sprite, a flower or a lamp. */
typedef struct {
    int count, weak[EYES_COUNT];
    double least; /* what counts as strong */
} Pairs;

static double mean_light(const Desk *desk, Eyes eyes, WrPoint at, int reach) {
    double sum = 0;
    for (int y = at.y - reach; y <= at.y + reach; y++)
        for (int x = at.x - reach; x <= at.x + reach; x++)
            sum += luminance_to(eyes, desk->pixels[y][x]);
    return sum / ((2 * reach + 1) * (2 * reach + 1));
}

/* The floor is what most of its pixels are, and not the footprint on it. */
static double median_light(const Desk *desk, Eyes eyes, WrPoint at, int reach) {
    double sorted[9] = {0};
    int side = 2 * reach + 1;
    for (int count = 0; count < side * side; count++) {
        double light = mean_light(
            desk, eyes, (WrPoint){at.x - reach + count % side, at.y - reach + count / side}, 0);
        int place = count;
        for (; place > 0 && sorted[place - 1] > light; place--) sorted[place] = sorted[place - 1];
        sorted[place] = light;
    }
    return sorted[side * side / 2];
}

static void add_pair(Pairs *pairs, const Desk *desk, WrPoint wall, WrPoint floor, int reach) {
    pairs->count++;
    for (Eyes eyes = 0; eyes < EYES_COUNT; eyes++)
        pairs->weak[eyes] += mean_light(desk, eyes, wall, reach) + 0.05 <
                             pairs->least * (median_light(desk, eyes, floor, reach) + 0.05);
}

static void judge(const Pairs *pairs, const char *what) {
    if (pairs->count < 20) fail_msg("%s: only %d walls are in view", what, pairs->count);
    for (Eyes eyes = 0; eyes < EYES_COUNT; eyes++)
        if (pairs->weak[eyes] * 10 > pairs->count)
            fail_msg("%s: %d of %d walls are faint to eyes %d", what, pairs->weak[eyes],
                     pairs->count, eyes);
}

/* In fog, a cell is judged once all that is around it has been seen: the edge of the dark fades. */
static bool is_well_seen(const Frame *frame, WrPoint tile) {
    for (int y = wr_max(tile.y - 2, 0); y <= wr_min(tile.y + 2, frame->height - 1); y++)
        for (int x = wr_max(tile.x - 2, 0); x <= wr_min(tile.x + 2, frame->width - 1); x++)
            if (!(tile_of(frame, (WrPoint){x, y}) & MAZE_SEEN)) return false;
    return true;
}

static WrPoint pixel_of(Lens lens, WrVec at) {
    WrPair place = lens_place(lens, at);
    return (WrPoint){(int)floor(place.x), (int)floor(place.y)};
}

static void check_play(Setup setup, bool high_contrast, const char *what) {
    Desk *desk = desk_open(&title_scene, NULL);
    desk->shell.preferences.view.high_contrast = high_contrast;
    desk->shell.preferences.view.teach = false;
    Game *game = game_of(&setup);
    if (setup.fog) autoplay(game, 2000);
    const Frame *frame = game_frame(game);
    Stage stage = stage_open(desk->app, &setup, &desk->shell.preferences.view);
    stage_tick(&stage, desk->app, frame);
    desk_show(desk, &stage);

    Lens lens = board_lens();
    WrPoint on_board = sight_figure(&frame->sprites[0], 0).at, on_canvas = stage_player_at(&stage);
    lens.origin = (WrPair){lens.origin.x + on_canvas.x - on_board.x,
                           lens.origin.y + on_canvas.y - on_board.y};
    WgMaze *maze = maze_plan(&setup, NULL);
    Pairs pairs = {.least = high_contrast && !setup.fog ? 12 : 3};
    for (int i = 0; i < maze->width * maze->height; i++) {
        WrPoint cell = {i % maze->width, i / maze->width};
        if (!wg_maze_has(maze, cell) || wg_maze_tunnel(maze, cell)) continue;
        WrVec centre = wg_maze_centre(maze, cell);
        WrPoint floor = pixel_of(lens, centre);
        if (!wr_rect_contains((WrRect){20, 20, 460, 298}, floor) ||
            !is_well_seen(frame, wr_tile_at(maze_in_tiles(centre))))
            continue;
        floor.y += 3;
        for (int side = 0; side < wg_maze_side_count(maze, cell); side++) {
            WrPoint wall = pixel_of(lens, wg_maze_wall(maze, cell, side).middle);
            if (relief_is_wall(maze, cell, side))
                add_pair(&pairs, desk, (WrPoint){wall.x, wall.y - WALL_LIFT}, floor, 1);
        }
    }
    judge(&pairs, what);
    wg_maze_free(maze);
    stage_close(&stage);
    game_free(game);
    desk_close(desk);
}

TEST(walls_stand_out_in_play) {
    static const char *const levels[] = {"two-gates", "honeycomb",        "queens-keys",
                                         "splinters", "dark-of-the-moon", "orbits",
                                         "last-light"};
    for (int high = 0; high <= 1; high++) {
        Setup setup = maze_setup((WgMazeDesc){.seed = 7});
        check_play(setup, high, "the classic board");
        setup = maze_setup((WgMazeDesc){WG_BACKTRACKER, 20, 13, .seed = 7});
        setup.fog = true;
        check_play(setup, high, "tiles in fog");
        setup.maze.weave = 20;
        check_play(setup, high, "hedges in fog");
        for (int i = 0; i < seeds_to_try(WR_COUNT(levels)); i++) {
            int index = journey_find(&shipped_entries()->journey, levels[i]);
            assert_true(level_setup(shipped_entries(), index, &setup, NULL));
            check_play(setup, high, levels[i]);
        }
    }
}

/* A diagram of its own, in the same place, says where the screen's one has its walls. */
static void check_diagram(Desk *desk, WrRect area, const WgMaze *maze, const WgTrace *trace,
                          const char *what) {
    Diagram diagram;
    assert_true(diagram_open(&diagram, desk->app, area));
    diagram_frame(&diagram, maze, (WrVec){0, 0});
    desk_look(desk);
    Pairs pairs = {.least = 3};
    for (int i = 0; i < diagram.count; i++) {
        WrPoint cell = diagram.cells[i].place;
        int open = trace ? wg_trace_cell(trace, cell.x, cell.y).sides
                         : wg_maze_sides(maze, cell.x, cell.y);
        for (int side = 0; open && side < wg_maze_side_count(maze, cell); side++) {
            /* Toward a corner, clear of the marks in the cell's middle. */
            WgCurve wall = wg_maze_wall(maze, cell, side);
            WrVec floor =
                wr_vec_scale(wr_vec_add(wall.from, wg_maze_centre(maze, cell)), WR_FIX(1, 2));
            if (!(open >> side & 1))
                add_pair(&pairs, desk, diagram_place(&diagram, wall.middle),
                         diagram_place(&diagram, floor), 0);
        }
    }
    judge(&pairs, what);
    diagram_close(&diagram);
}

static Setup *chosen_maze(Desk *desk, WgGridKind grid, WgAlgorithm algorithm) {
    Setup *setup = &desk->shell.choices.setups[GAME_MAZE];
    setup->maze =
        (WgMazeDesc){algorithm, grid == WG_POLAR ? 5 : 12, grid == WG_POLAR ? 5 : 7, .grid = grid};
    return setup;
}

TEST(walls_stand_out_in_previews) {
    Desk *desk = desk_open(&title_scene, NULL);
    for (WgGridKind grid = 0; grid < WG_GRID_COUNT; grid++) {
        WgMaze *maze = maze_plan(chosen_maze(desk, grid, WG_PRIM), NULL);
        wr_scene_reset(desk->app, &maze_setup_scene, NULL);
        desk_wait(desk, 30);
        check_diagram(desk, (WrRect){295, 47, 318, 252}, maze, NULL, wg_grid_info(grid)->name);
        wg_maze_free(maze);
    }
    desk_close(desk);
}

/* Some way in, and at the end. A lesson of the test's own keeps step with the scene's. */
static void check_watching(Desk *desk, Syllabus syllabus, const Setup *setup) {
    Lesson lesson = {syllabus, *setup};
    desk->shell.choices.seed_fixed = true;
    lesson_start(&lesson);
    wr_scene_reset(desk->app, &title_scene, NULL);
    watch_start(desk->app, syllabus);
    desk_wait(desk, 20);
    for (int tenths = 7; tenths <= 10; tenths += 3) {
        int along = 291 * tenths / 10;
        desk_click(desk, 96 + along, 330);
        transport_seek(&lesson.transport, lesson.transport.last * along / 291);
        lesson_follow(&lesson);
        for (int i = 0; i < lesson.count; i++) {
            const Track *track = &lesson.tracks[i];
            check_diagram(desk,
                          lesson.count > 1 ? compare_picture_area(lesson.count, i)
                                           : (WrRect){12, 42, 388, 245},
                          wg_trace_final_maze(track->trace), track->trace,
                          topic_info(syllabus.topic, track->choice)->name);
        }
    }
    lesson_close(&lesson);
}

TEST(walls_stand_out_in_watch_mode) {
    Desk *desk = desk_open(&title_scene, NULL);
    for (int i = 0; i < seeds_to_try(WG_ALGORITHM_COUNT); i++)
        check_watching(desk, (Syllabus){TOPIC_MAKING},
                       chosen_maze(desk, wg_algorithm_needs_rows(i) ? 0 : i % WG_GRID_COUNT, i));
    for (int i = 0; i < seeds_to_try(WG_SOLVER_COUNT); i++)
        check_watching(desk, (Syllabus){TOPIC_SOLVING, 1, {i}},
                       chosen_maze(desk, i % WG_GRID_COUNT, WG_WILSON));
    check_watching(desk, (Syllabus){TOPIC_MAKING, 2, {WG_ELLER, WG_PRIM}},
                   chosen_maze(desk, WG_SQUARE, WG_PRIM));
    desk_close(desk);
}

int run_contrast_tests(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_stand_out_in_play),
        cmocka_unit_test(walls_stand_out_in_previews),
        cmocka_unit_test(walls_stand_out_in_watch_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
