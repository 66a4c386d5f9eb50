/* Put before every source of the rules, to stand for another release with another balance. */
#include "content/tuning.h"

#define WALK_SPEED (WALK_SPEED * 9 / 10)
#define SHOT_DAMAGE (SHOT_DAMAGE * 2)
