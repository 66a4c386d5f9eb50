/* Between our text, dates and errno values, and those of Windows. */
#ifndef WARREN_PLATFORM_WINDOWS_CONVERT_H
#define WARREN_PLATFORM_WINDOWS_CONVERT_H

#include <stdint.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef struct {
    wchar_t text[4096];
} WrWide;

/* Text that does not fit becomes empty, which names no file. */
WrWide wr_wide(const char *text);

/* To be freed. NULL if there is no memory. */
char *wr_narrow(const wchar_t *text);

/* In nanoseconds since 1970. */
uint64_t wr_windows_date(FILETIME time);

/* GetLastError, as an errno value. */
int wr_windows_fault(void);

#endif
