/* The process, its clock and its display, for the rest of the engine. WR_API lets libwarren reach
 * these in libwarren-core: they are not public. */
#ifndef WARREN_PLATFORM_PLATFORM_H
#define WARREN_PLATFORM_PLATFORM_H

#include <warren/system.h>

/* The time of day, in nanoseconds since 1970. */
uint64_t wr_platform_date(void);

/* Runs `work` with the decimal point of the "C" locale, in this thread alone. Returns false, with
 * nothing run, if there is no memory for it. */
WR_API bool wr_platform_plain_locale(void (*work)(void *user), void *user);

/* While it is watched, a hang-up (SIGHUP) only makes wr_platform_hung_up true. A program that has
 * its own plans for the signal, as under nohup, keeps them. */
WR_API void wr_platform_watch_hangup(bool watch);
WR_API bool wr_platform_hung_up(void);

/* Runs `work`, which is cut short if the connection to the X server breaks, where Xlib would end
 * the process. It then returns false, and the window must not be touched again, even to close. */
WR_API bool wr_platform_guard_display(void (*work)(void *user), void *user);

/* The video drivers for SDL to try, or NULL for its own choice. */
WR_API const char *wr_platform_video_drivers(void);

/* False when there is surely no GPU. Asking OpenGL itself would load a hundred megabytes. */
WR_API bool wr_platform_gpu_possible(void);

#endif
