#include "sim/maze/guide.h"

#include "sim/maze/score.h"
#include "sim/maze/stoat.h"

#include <limits.h>

enum {
    FRESH_STEPS = 6,   /* that a click goes beyond the footprints: it must not solve the maze */
    LONGEST_WALK = 80, /* for one click */
    WIDE_BERTH = 14,   /* ticks by which the autoplayer keeps ahead of the stoat */
};

static int downhill(const Maze *maze, int from, int wanted) {
    int count = 0;
    for (int cell = from; count < wanted && maze->to_exit[cell] > 0; count++) {
        const Link *link = maze->paths.links + maze->paths.cells[cell].first_link;
        while (maze->to_exit[link->to] >= maze->to_exit[cell]) link++;
        cell = maze->search->route[count] = link->to;
    }
    return count;
}

/* The nearest cell that the pack wants, or NO_CELL. With `wary`, only by ways on which the stoat
 * cannot come first. */
static int seek(const Maze *maze, const Pack *pack, int from, bool wary) {
    Search *search = maze->search;
    search_start(search, from);
    for (int cell; (cell = search_next(search)) != NO_CELL;) {
        if (pack_wants(pack, &maze->things, &maze->paths, cell)) return cell;
        int ticks = (search->steps[cell] + 1) * CELL_STRIDES + WIDE_BERTH;
        EACH_LINK(link, &maze->paths, cell) {
            if (link_allows(link, pack->taken) && (!wary || stoat_ticks_to(maze, link->to) > ticks))
                search_add(search, cell, link->to);
        }
    }
    return NO_CELL;
}

int guide_route(const Maze *maze, const Pack *pack, int from, int wanted) {
    if (maze->things.count + maze->things.passage_count == 0) return downhill(maze, from, wanted);
    int goal = seek(maze, pack, from, false);
    return goal == NO_CELL ? 0 : search_route(maze->search, goal);
}

/* With no safe way to a goal, it leads the stoat as far off as it safely can. */
static int wary_route(const Maze *maze, const Racer *racer) {
    Search *search = maze->search;
    stoat_measure(maze, &racer->pack);
    int goal = seek(maze, &racer->pack, racer->walker.cell, true);
    for (int i = search->count - 1; goal == NO_CELL; i--)
        if (i == 0 || paths_ways(&maze->paths, search->order[i]) > 2) goal = search->order[i];
    return search_route(search,
                        goal == racer->walker.cell ? search->order[search->count - 1] : goal);
}

static Command going_on(const Walker *walker) {
    return link_command(walker->link, walker->returning);
}

static Command along_route(const Maze *maze, const Walker *walker, int length) {
    return walker_command_via(walker, &maze->paths, length > 0 ? maze->search->route[0] : NO_CELL);
}

Command guide_autoplay(const Maze *maze, const Racer *racer) {
    const Walker *walker = &racer->walker;
    if (walker->link && walker->moving) return going_on(walker);
    return along_route(maze, walker,
                       maze->things.twists.stoat
                           ? wary_route(maze, racer)
                           : guide_route(maze, &racer->pack, walker->cell, 1));
}

static uint8_t marks_of(const Maze *maze, int cell) {
    return *marks_at(&maze->marks, paths_tile(&maze->paths, cell));
}

static int fresh_steps(const Maze *maze, int cell) {
    int count = 0;
    for (; cell != NO_CELL; cell = maze->search->parent[cell])
        count += !(marks_of(maze, cell) & MAZE_TRODDEN);
    return count;
}

/* Searches what has been seen, until it comes to `goal`. With none, it keeps near the footprints.
 */
static void search_seen(const Maze *maze, const Racer *racer, int goal) {
    Search *search = maze->search;
    search_start(search, racer->walker.cell);
    for (int cell; (cell = search_next(search)) != NO_CELL && cell != goal;) {
        if (search->steps[cell] == LONGEST_WALK) break;
        if (goal == NO_CELL && fresh_steps(maze, cell) >= FRESH_STEPS) continue;
        EACH_LINK(link, &maze->paths, cell) {
            if (link_allows(link, racer->pack.taken) && marks_of(maze, link->to) & MAZE_SEEN)
                search_add(search, cell, link->to);
        }
    }
}

/* Of the cells that a click can lead to, the nearest to it. */
static int cell_pointed_at(const Maze *maze, const Racer *racer, Command command) {
    WrPoint tile = walker_tile(&racer->walker, &maze->paths);
    WrVec pointed = wr_tile_center((WrPoint){tile.x + command.aim_x, tile.y + command.aim_y});
    search_seen(maze, racer, NO_CELL);
    int best = NO_CELL;
    WrFix least = INT32_MAX;
    for (int i = 0; i < maze->search->count; i++) {
        int cell = maze->search->order[i];
        WrFix distance = wr_vec_length(wr_vec_sub(maze->paths.cells[cell].at, pointed));
        if (distance >= least) continue;
        least = distance;
        best = cell;
    }
    return best;
}

static Command walk_to_goal(const Maze *maze, Racer *racer, bool new_goal) {
    const Walker *walker = &racer->walker;
    if (walker->link && !new_goal) return going_on(walker);
    search_seen(maze, racer, racer->goal);
    int length = maze->search->steps[racer->goal] > 0 ? search_route(maze->search, racer->goal) : 0;
    if (length == 0 && !walker->link) racer->goal = NO_CELL;
    return along_route(maze, walker, length);
}

/* The only way on, or NULL at a junction or a dead end. */
static const Link *way_on(const Maze *maze, const Racer *racer) {
    int cell = racer->walker.cell;
    const Link *only = NULL;
    EACH_LINK(link, &maze->paths, cell) {
        if (link->to == racer->came_from) continue;
        if (only) return NULL;
        only = link;
    }
    return only && link_allows(only, racer->pack.taken) && !only->drop ? only : NULL;
}

/* A run sets out the way that is pushed; else the only way on, or the way that it faces. */
static void start_run(const Maze *maze, Racer *racer, Command command) {
    static const WrPoint ahead[FACING_COUNT] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
    const Walker *walker = &racer->walker;
    if (racer->held.x == 0 && racer->held.y == 0) {
        const Link *link = walker->link ? NULL : way_on(maze, racer);
        WrPoint faced = ahead[walker->facing];
        command =
            walker->link ? going_on(walker)
            : link       ? link_command(link, false)
                   : (Command){(int8_t)(faced.x * COMMAND_FULL), (int8_t)(faced.y * COMMAND_FULL)};
    }
    racer->running = true;
    racer->goal = NO_CELL;
    racer->setting_out = (WrPoint){command.move_x, command.move_y};
}

/* At its end the racer stands still, until a new direction is pushed. */
static Command run_on(const Maze *maze, const Racer *racer) {
    const Walker *walker = &racer->walker;
    WrPoint first = racer->setting_out;
    if (first.x != 0 || first.y != 0) return (Command){(int8_t)first.x, (int8_t)first.y};
    if (!walker->moving) return (Command){0};
    if (walker->link) return going_on(walker);
    const Link *link = way_on(maze, racer);
    return link ? link_command(link, false) : (Command){0};
}

Command guide_steer(const Maze *maze, Racer *racer, Command command) {
    /* Two keys are never let go at the same moment, so only one that is added is a new wish. */
    WrPoint keys = walker_keys(command);
    if ((keys.x && keys.x != racer->held.x) || (keys.y && keys.y != racer->held.y))
        racer->running = false;
    if (keys.x || keys.y) racer->goal = NO_CELL;
    racer->held = keys;

    if (command.buttons & BUTTON_GO) {
        racer->running = false;
        racer->goal = cell_pointed_at(maze, racer, command);
    }
    if (command.buttons & BUTTON_RUN) start_run(maze, racer, command);
    if (racer->goal != NO_CELL) return walk_to_goal(maze, racer, command.buttons & BUTTON_GO);
    return racer->running ? run_on(maze, racer) : command;
}
