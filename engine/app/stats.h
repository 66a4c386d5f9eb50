/* The F3 display: what a frame costs. */
#ifndef WARREN_APP_STATS_H
#define WARREN_APP_STATS_H

#include <warren/scene.h>

typedef struct {
    uint64_t began; /* on the performance counter */
    uint64_t total_work, worst_work;
    int frames;
} WrStatsPeriod;

typedef struct {
    bool shown;
    int entities;
    WrStatsPeriod period; /* the one being measured */

    /* Of the period before. */
    int frame_rate, mean_microseconds, worst_microseconds;
} WrStats;

/* Counts a frame whose work began at this reading of SDL_GetPerformanceCounter and ends now. */
void wr_stats_count(WrStats *stats, uint64_t began);
void wr_stats_draw(WrApp *app);

#endif
