/* The console, clocks, the locale and the display, on Windows. */
#include "platform/platform.h"
#include "platform/windows_convert.h"

#include <fcntl.h>
#include <io.h>
#include <locale.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static atomic_bool hung_up; /* the console's handler can be given no pointer */

static bool leads_somewhere(FILE *stream) {
    int file = _fileno(stream);
    return file >= 0 && GetFileType((HANDLE)_get_osfhandle(file)) != FILE_TYPE_UNKNOWN;
}

/* A program that opens no console of its own borrows that of the terminal it was started from, for
 * the streams that were not redirected. */
void wr_console_start(void) {
    FILE *streams[] = {stdout, stderr};
    bool given[] = {leads_somewhere(stdout), leads_somewhere(stderr)};
    bool borrowed = !(given[0] && given[1]) && AttachConsole(ATTACH_PARENT_PROCESS);
    for (int i = 0; i < WR_COUNT(streams); i++) {
        if (borrowed && !given[i] && freopen("CONOUT$", "w", streams[i]))
            setvbuf(streams[i], NULL, i == 0 ? _IOFBF : _IONBF, BUFSIZ);
        if (given[i] && !wr_is_terminal(streams[i])) _setmode(_fileno(streams[i]), _O_BINARY);
    }
    SetConsoleOutputCP(CP_UTF8);
}

void wr_console_complain(const char *program, const char *message) {
    wr_console_start();
    if (leads_somewhere(stderr))
        fprintf(stderr, "%s: %s\n", program, message);
    else
        MessageBoxW(NULL, wr_wide(message).text, wr_wide(program).text, MB_ICONERROR);
}

/* _isatty would take NUL for one. */
bool wr_is_terminal(FILE *stream) {
    DWORD mode;
    return leads_somewhere(stream) &&
           GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

uint64_t wr_milliseconds(void) {
    LARGE_INTEGER now, frequency;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&frequency);
    return (uint64_t)(now.QuadPart / (frequency.QuadPart / 1000));
}

uint64_t wr_platform_date(void) {
    FILETIME now;
    GetSystemTimePreciseAsFileTime(&now);
    return wr_windows_date(now);
}

/* With the oldest C library, MSVCRT, the change is the whole process's while it lasts. */
bool wr_platform_plain_locale(void (*work)(void *user), void *user) {
    char *previous = strdup(setlocale(LC_NUMERIC, NULL));
    if (!previous) return false;
    int sharing = _configthreadlocale(_ENABLE_PER_THREAD_LOCALE);
    setlocale(LC_NUMERIC, "C");
    work(user);
    setlocale(LC_NUMERIC, previous);
    if (sharing != -1) _configthreadlocale(sharing);
    free(previous);
    return true;
}

/* This has a thread of its own, and the process is ended when it returns. So it leaves the app the
 * time that the system allows. */
static BOOL WINAPI note_hangup(DWORD event) {
    if (event != CTRL_CLOSE_EVENT) return FALSE;
    hung_up = true;
    Sleep(INFINITE);
    return TRUE;
}

void wr_platform_watch_hangup(bool watch) {
    if (!hung_up) SetConsoleCtrlHandler(note_hangup, watch);
}

bool wr_platform_hung_up(void) {
    return hung_up;
}

bool wr_platform_guard_display(void (*work)(void *user), void *user) {
    work(user);
    return true;
}

const char *wr_platform_video_drivers(void) {
    return NULL;
}

bool wr_platform_gpu_possible(void) {
    return true;
}
