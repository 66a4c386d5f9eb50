/* The journey as a map: a row of stones for each chapter, and a card for the level that is chosen.
 */
#ifndef VIEW_MAZE_SCREENS_JOURNEY_MAP_H
#define VIEW_MAZE_SCREENS_JOURNEY_MAP_H

#include "content/journey.h"
#include "sim/game.h"
#include "view/maze/diagram.h"

enum { MAP_COLUMNS = 6, MAP_ROWS = 4 }; /* in view at once */

typedef struct {
    const Journey *journey;
    struct Stone {
        int row, column;
        int stars; /* as maze_stars gives them */
        bool open;
    } stones[MOST_LEVELS];
    int top_row;
    int chosen;     /* a level's index */
    bool on_stones; /* else the cursor is elsewhere, and the explorer waits */
    bool high_contrast;
} JourneyMap;

/* Gives each stone its row and column. A chapter starts a row. */
void journey_map_lay_out(JourneyMap *map);

/* Chooses a level, and scrolls to it. */
void journey_map_choose(JourneyMap *map, int index);

/* The level whose stone is at a point of the canvas, or -1. */
int journey_map_stone_at(const JourneyMap *map, WrPoint point);

void journey_map_draw(WrApp *app, const JourneyMap *map);

typedef struct {
    Diagram diagram;
    WgMaze *maze;
    WrError error; /* why there is no maze */
} LevelCard;

/* As sketch_open and sketch_close. */
bool level_card_open(LevelCard *card, WrApp *app);
void level_card_close(LevelCard *card);

/* With no `setup`, it shows the error. Of a level in fog, or a shut one, only the shape shows. */
void level_card_show(LevelCard *card, const JourneyMap *map, const Setup *setup);
void level_card_draw(WrApp *app, const LevelCard *card, const JourneyMap *map, int best_ticks);

#endif
