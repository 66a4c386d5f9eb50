/* Frame times are summed over half a second, so that the figures stand still long enough to read.
 */
#include "app/app.h"

#include <stdio.h>

enum { PERIODS_A_SECOND = 2, MARGIN = 4 };

void wr_stats_count(WrStats *stats, uint64_t began) {
    WrStatsPeriod *period = &stats->period;
    uint64_t now = SDL_GetPerformanceCounter(), second = SDL_GetPerformanceFrequency();
    if (period->frames == 0 && period->began == 0) period->began = began;
    period->frames++;
    period->total_work += now - began;
    if (now - began > period->worst_work) period->worst_work = now - began;

    uint64_t length = now - period->began, frames = (uint64_t)period->frames;
    if (length < second / PERIODS_A_SECOND) return;
    stats->frame_rate = (int)((frames * second + length / 2) / length);
    stats->mean_microseconds = (int)(period->total_work / frames * 1000000 / second);
    stats->worst_microseconds = (int)(period->worst_work * 1000000 / second);
    *period = (WrStatsPeriod){.began = now};
}

void wr_stats_draw(WrApp *app) {
    const WrStats *stats = &app->stats;
    if (!stats->shown) return;
    SDL_RendererInfo renderer = {.name = "software"};
    if (app->canvas.renderer) SDL_GetRendererInfo(app->canvas.renderer, &renderer);

    char text[256];
    int mean = stats->mean_microseconds / 10, worst = stats->worst_microseconds / 10;
    snprintf(text, sizeof text,
             "%d fps, %s\nframe %d.%02d ms, worst %d.%02d\n%d draw calls\n%d entities",
             stats->frame_rate, renderer.name, mean / 100, mean % 100, worst / 100, worst % 100,
             app->canvas.draw_calls, stats->entities);
    WrPoint size = wr_text_size(app, text, NULL);
    wr_draw_rect(app, (WrRect){0, 0, size.x + 2 * MARGIN, size.y + 2 * MARGIN}, wr_rgba(0, 200));
    wr_draw_text(app, text, MARGIN, MARGIN, NULL);
}
