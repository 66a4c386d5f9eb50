/* What a player can do in a room: where they can walk, and where their shots can land. */
#ifndef CONTENT_ROOMS_SURVEY_H
#define CONTENT_ROOMS_SURVEY_H

#include "content/rooms/layout.h"

enum {
    SURVEY_SAFE = 1 << 0,     /* reached on foot, unhurt */
    SURVEY_ON_FOOT = 1 << 1,  /* reached on foot, over spikes if need be */
    SURVEY_BY_BOMB = 1 << 2,  /* reached through rocks too */
    SURVEY_IN_RANGE = 1 << 3, /* a shot along a row or a column from a safe tile gets here */
};

typedef struct {
    const Layout *layout;
    uint8_t marks[ROOM_TILES];
} Survey;

/* Looks around from `start`, which must be a floor tile inside the ring of wall. */
Survey survey_room(const Layout *layout, WrPoint start);

/* Whether all the doors, whose doorsteps must be floor, can be reached from each other unhurt. */
bool survey_check_doors(const Layout *layout, WrError *error);

bool survey_has(const Survey *survey, WrPoint tile, int mark);

/* Whether whatever stands at `from` can walk to a tile out of range, and which tile that is. */
bool survey_find_refuge(const Survey *survey, WrPoint from, WrPoint *refuge);

#endif
