/* The maze game: walk from the entrance to the exit, alone or in a race. */
#include "sim/maze/guide.h"
#include "sim/maze/par.h"
#include "sim/maze/plan.h"
#include "sim/maze/score.h"
#include "sim/maze/stoat.h"

#include <stdlib.h>

enum { LAMP_STEPS = 7 }; /* how far a lamp shows the passages, as it is lit */

static bool same_tile(WrPoint a, WrPoint b) {
    return a.x == b.x && a.y == b.y;
}

static void maze_destroy(void *state) {
    Maze *maze = state;
    if (!maze) return;
    paths_close(&maze->paths);
    things_close(&maze->things);
    free(maze->marks.grid.tiles);
    free(maze->to_exit);
    free(maze->search);
    free(maze->second_search);
    free(maze);
}

/* Takes over the plan, and measures it. False when memory is short. */
static bool lay_out(Maze *maze, WgMaze *plan) {
    Paths *paths = &maze->paths;
    if (!paths_open(paths, plan)) return false;
    WrGrid *grid = &maze->marks.grid;
    *grid = (WrGrid){paths->size.x, paths->size.y, calloc(paths->size.x, paths->size.y)};
    maze->to_exit = calloc(paths->count, sizeof *maze->to_exit);
    maze->search = search_new(paths->count);
    maze->second_search = search_new(paths->count);
    if (!grid->tiles || !maze->to_exit || !maze->search || !maze->second_search) return false;

    if (maze->tiled) wg_maze_fill(plan, grid, MAZE_WALL, 0);
    search_start(maze->search, paths->exit);
    search_everywhere(maze->search, paths);
    for (int cell = 0; cell < paths->count; cell++) maze->to_exit[cell] = maze->search->steps[cell];
    return true;
}

static void put_at_entrance(const Maze *maze, Racer *racer) {
    racer->walker = (Walker){.cell = maze->paths.entrance};
    racer->last_cell = maze->paths.entrance;
    racer->came_from = racer->goal = NO_CELL;
    racer->running = false;
}

static bool set_up(Maze *maze, WgMaze *plan, const Setup *setup, WrError *error) {
    static const char no_memory[] = "there is not enough memory for the maze";
    maze->tiled = maze_is_tiled(setup);
    maze->fog = setup->fog;
    maze->racer_count = wr_clamp(setup->players, 1, MOST_PLAYERS);
    maze->winner = NOBODY;
    if (!lay_out(maze, plan)) return wr_fail(error, no_memory);
    if (!things_place(&maze->things, &maze->paths, setup->level.twists, setup->seed, maze->search,
                      error))
        return false;
    if (!par_set(maze, setup)) return wr_fail(error, no_memory);

    for (int seat = 0; seat < maze->racer_count; seat++) {
        put_at_entrance(maze, &maze->racers[seat]);
        maze->racers[seat].pack.oil = maze->things.twists.flasks > 0 ? FULL_OIL : 0;
    }
    stoat_rest(maze);
    maze->hint_from = paths_tile(&maze->paths, maze->paths.entrance);
    marks_set(&maze->marks, maze->hint_from, MAZE_TRODDEN, true);
    maze_look(maze);
    return true;
}

static void *maze_create(const Setup *setup, const Content *content, WrError *error) {
    (void)content;
    WgMaze *plan = maze_plan(setup, error);
    Maze *maze = plan ? calloc(1, sizeof *maze) : NULL;
    if (maze && set_up(maze, plan, setup, error)) return maze;
    if (plan && !maze) wr_fail(error, "out of memory");
    if (!maze) wg_maze_free(plan);
    maze_destroy(maze);
    return NULL;
}

/* Where walls are not tiles, light flows along the passages, and fills each cell to its corners. */
static void light_passages(Maze *maze, int seat, int cell, int steps) {
    WgGridKind grid = maze->paths.plan->desc.grid;
    WrFix radius = grid == WG_SQUARE || grid == WG_HEX ? WR_FIX(16, 10) : WR_FIX(19, 10);
    Search *search = maze->second_search;
    pack_look(&maze->racers[seat].pack, &maze->paths, cell, steps, search);
    for (int i = 0; i < search->count; i++) {
        int lit = search->order[i], parent = search->parent[lit];
        WrVec at = maze->paths.cells[lit].at;
        marks_light_disc(&maze->marks, seat, at, radius);
        const Link *link = paths_link(&maze->paths, lit, parent);
        if (!link || !link->tunnel) continue;
        WrPoint bridge = paths_place(&maze->paths, lit, link, link->strides / 2);
        marks_light_disc(&maze->marks, seat,
                         (WrVec){WR_FIX(bridge.x, FRAME_UNIT), WR_FIX(bridge.y, FRAME_UNIT)},
                         radius);
    }
}

void maze_look(Maze *maze) {
    marks_darken(&maze->marks);
    for (int seat = 0; seat < maze->racer_count; seat++) {
        const Racer *racer = &maze->racers[seat];
        WrPoint tile = walker_tile(&racer->walker, &maze->paths);
        if (!maze->fog)
            marks_see_daylight(&maze->marks, tile);
        else if (maze->tiled)
            marks_light_view(&maze->marks, seat, tile);
        else
            light_passages(maze, seat, walker_nearest(&racer->walker),
                           pack_light(&racer->pack, &maze->things));
    }
}

static void add_hinted(Maze *maze, WrPoint tile) {
    if (maze->hinted_count == HINT_TILES) return;
    maze->hinted[maze->hinted_count++] = tile;
    *marks_at(&maze->marks, tile) |= MAZE_HINTED;
}

/* A hint that is asked for on the tile between two cells starts at the one nearer the exit. */
static int start_hint(Maze *maze) {
    WrPoint tile = maze->hint_from;
    int cell = paths_centred_in(&maze->paths, tile);
    if (cell != NO_CELL || !maze->tiled || *marks_at(&maze->marks, tile) & MAZE_WALL) return cell;
    WgSide side = tile.x % 2 ? WG_UP : WG_LEFT;
    int first = paths_centred_in(&maze->paths, wg_beside(tile, side));
    int second = paths_centred_in(&maze->paths, wg_beside(tile, wg_opposite(side)));
    cell = maze->to_exit[first] < maze->to_exit[second] ? first : second;
    add_hinted(maze, paths_tile(&maze->paths, cell));
    return cell;
}

void maze_mark_hint(Maze *maze) {
    while (maze->hinted_count > 0)
        *marks_at(&maze->marks, maze->hinted[--maze->hinted_count]) &= ~MAZE_HINTED;
    int cell = maze->hint_ticks > 0 ? start_hint(maze) : NO_CELL;
    if (cell == NO_CELL) return;
    int length = guide_route(maze, &maze->racers[maze->hint_seat].pack, cell, HINT_TILES / 2);
    for (int i = 0; i < wr_min(length, HINT_TILES / 2); i++) {
        WrPoint from = paths_tile(&maze->paths, cell);
        cell = maze->search->route[i];
        WrPoint to = paths_tile(&maze->paths, cell);
        if (maze->tiled) add_hinted(maze, (WrPoint){(from.x + to.x) / 2, (from.y + to.y) / 2});
        add_hinted(maze, to);
    }
}

/* Asking again on the same spot only keeps the hint showing, and is not counted. */
static void give_hint(Maze *maze, int seat) {
    const Walker *walker = &maze->racers[seat].walker;
    WrPoint tile = maze->tiled ? walker_tile(walker, &maze->paths)
                               : paths_tile(&maze->paths, walker_nearest(walker));
    if (maze->hint_ticks == 0 || !same_tile(tile, maze->hint_from)) maze->hints++;
    maze->hint_from = tile;
    maze->hint_seat = seat;
    maze->hint_ticks = HINT_TICKS;
    maze_mark_hint(maze);
}

static void chalk(Maze *maze, int seat) {
    WrPoint tile = paths_tile(&maze->paths, walker_nearest(&maze->racers[seat].walker));
    marks_set(&maze->marks, tile, MAZE_CHALK, !(*marks_at(&maze->marks, tile) & MAZE_CHALK));
    maze_emit(maze, seat, EVENT_BOMB_PLACED, "chalk");
}

void maze_emit(Maze *maze, int seat, EventKind kind, const char *name) {
    if (maze->event_count < MAZE_EVENTS)
        maze->events[maze->event_count++] = (Event){.kind = kind, .name = name, .owner = seat};
}

static void take_thing(Maze *maze, int seat, const struct Thing *thing) {
    if (thing->kind == THING_LAMP) {
        bool last = pack_opens_exit(&maze->racers[seat].pack, &maze->things);
        maze_emit(maze, seat, EVENT_LAMP_LIT, "lamp");
        if (last) maze_emit(maze, seat, EVENT_ROOM_CLEARED, "exit");
        if (maze->fog) light_passages(maze, seat, thing->cell, LAMP_STEPS);
    } else {
        maze_emit(maze, seat, EVENT_PICKED_UP, thing->kind == THING_KEY ? "key" : "oil");
    }
    if (thing->kind == THING_FLASK || seat != maze->hint_seat) return;
    maze->hint_ticks = 0;
    maze_mark_hint(maze);
}

static void enter_cell(Maze *maze, int seat) {
    Racer *racer = &maze->racers[seat];
    int cell = racer->walker.cell;
    racer->steps++;
    racer->setting_out = (WrPoint){0, 0};
    racer->last_cell = cell;
    marks_set(&maze->marks, paths_tile(&maze->paths, cell), MAZE_TRODDEN, true);
    maze_emit(maze, seat, EVENT_FOOTSTEP, NULL);
    int found = pack_enter(&racer->pack, &maze->things, cell);
    if (found != NO_THING) take_thing(maze, seat, &maze->things.list[found]);
    if (cell == maze->paths.exit && !pack_opens_exit(&racer->pack, &maze->things))
        maze_emit(maze, seat, EVENT_REFUSED, "lamp");
}

static void enter_passage(Maze *maze, int seat, const Link *link) {
    Racer *racer = &maze->racers[seat];
    if (link->drop) maze_emit(maze, seat, EVENT_HOPPED, NULL);
    if (!link->gate || racer->gates >> (link->gate - 1) & 1) return;
    racer->gates |= 1 << (link->gate - 1);
    maze_emit(maze, seat, EVENT_DOOR_UNLOCKED, "gate");
}

/* The open exit draws in whoever has set foot on its tile. */
static Command drawn_to_exit(const Maze *maze, const Racer *racer, Command command) {
    const Paths *paths = &maze->paths;
    const Walker *walker = &racer->walker;
    if (walker_nearest(walker) != paths->exit || !pack_opens_exit(&racer->pack, &maze->things) ||
        !same_tile(walker_tile(walker, paths), paths_tile(paths, paths->exit)))
        return command;
    return walker_command_via(walker, paths, paths->exit);
}

/* Returns whether it may see something new. */
static bool walk(Maze *maze, int seat, Command command) {
    Racer *racer = &maze->racers[seat];
    Walker *walker = &racer->walker, before = *walker;
    command = drawn_to_exit(maze, racer, guide_steer(maze, racer, command));
    walker_step(walker, &maze->paths, command, racer->pack.taken);

    WrPoint tile = walker_tile(walker, &maze->paths);
    if (maze->tiled) marks_set(&maze->marks, tile, MAZE_TRODDEN, true);
    if (walker->link && !before.link) enter_passage(maze, seat, walker->link);
    if (before.link && !walker->link)
        racer->came_from = walker->cell == before.cell ? before.link->to : before.cell;
    bool stepped = !walker->link && walker->cell != racer->last_cell;
    if (stepped) enter_cell(maze, seat);
    return stepped || walker_nearest(walker) != walker_nearest(&before) ||
           !same_tile(tile, walker_tile(&before, &maze->paths));
}

static bool step_racer(Maze *maze, int seat, Command command) {
    Racer *racer = &maze->racers[seat];
    if (racer->dazed > 0) {
        racer->dazed--;
        return false;
    }
    if (command.buttons & BUTTON_HINT) give_hint(maze, seat);
    if (command.buttons & BUTTON_CHALK) chalk(maze, seat);
    bool moved = walk(maze, seat, command);
    if (command.buttons & BUTTON_HINT) maze_emit(maze, seat, EVENT_HINT, NULL);
    if (!racer->walker.link && racer->walker.cell == maze->paths.exit &&
        pack_opens_exit(&racer->pack, &maze->things)) {
        maze->winner = maze->winner == NOBODY ? seat : DEAD_HEAT;
        maze_emit(maze, seat, EVENT_WON, NULL);
    }
    return moved;
}

static bool chase(Maze *maze) {
    int seat = maze->things.twists.stoat && maze->winner == NOBODY ? stoat_step(maze) : NOBODY;
    if (seat == NOBODY) return false;
    Racer *racer = &maze->racers[seat];
    put_at_entrance(maze, racer);
    racer->caught++;
    racer->dazed = DAZE_TICKS;
    stoat_rest(maze);
    maze_emit(maze, seat, EVENT_PLAYER_HURT, "stoat");
    return true;
}

static void maze_step(void *state, Commands commands) {
    Maze *maze = state;
    maze->ticks++;
    maze->event_count = 0;
    if (maze->hint_ticks > 0 && --maze->hint_ticks == 0) maze_mark_hint(maze);
    bool moved = false;
    for (int seat = 0; seat < maze->racer_count; seat++)
        moved |= step_racer(maze, seat, commands.seats[seat]);
    if (chase(maze) || moved) maze_look(maze);
}

static Outcome maze_outcome(const void *state) {
    const Maze *maze = state;
    return maze->winner == NOBODY ? OUTCOME_PLAYING : OUTCOME_WON;
}

static Commands maze_autoplay(const void *state) {
    const Maze *maze = state;
    Commands commands = {0};
    for (int seat = 0; seat < maze->racer_count; seat++)
        commands.seats[seat] = guide_autoplay(maze, &maze->racers[seat]);
    return commands;
}

static Tally maze_tally(const void *state) {
    const Maze *maze = state;
    return (Tally){.counts = {[STAT_MAZES] = maze->winner != NOBODY,
                              [STAT_SECONDS] = maze->ticks / WR_TICKS_PER_SECOND}};
}

const Rules maze_rules = {
    .name = "maze",
    .version = 1,
    .create = maze_create,
    .destroy = maze_destroy,
    .step = maze_step,
    .outcome = maze_outcome,
    .show = maze_show,
    .autoplay = maze_autoplay,
    .stream = maze_stream,
    .tally = maze_tally,
};
