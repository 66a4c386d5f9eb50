/* From a generated floor to the chart that a frame holds and a map draws. */
#ifndef SIM_CHART_H
#define SIM_CHART_H

#include "sim/frame.h"

#include <warren-gen/floor.h>

/* Every room is known and every door as it was generated, as far as a chart has space. */
void chart_of_floor(const WgFloor *floor, Chart *chart);

#endif
