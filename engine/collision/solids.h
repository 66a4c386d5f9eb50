/* What moving a body asks of a level's shapes. */
#ifndef WARREN_COLLISION_SOLIDS_H
#define WARREN_COLLISION_SOLIDS_H

#include "collision/geometry.h"

/* Whether something stops `body` from being at `to`, a short way from where it is. A shape that it
 * overlaps already does not, nor a one-way shape that it is not above, nor any such with `drop`. */
bool wr_solids_block(const WrSolids *solids, const WrCollider *body, WrVec to, bool drop);

#endif
