/* Preloaded into a program that uses SDL: once as many frames as LAST_FRAME says have been
 * presented, prints the time and the peak resident memory, and ends it. The program runs as
 * shipped. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int SDL_UpdateWindowSurface(void *window);
void SDL_GL_SwapWindow(void *window);

static long peak_kibibytes(void) {
    static const char key[] = "VmHWM:";
    char line[256];
    long peak = 0;
    FILE *status = fopen("/proc/self/status", "r");
    while (status && fgets(line, sizeof line, status))
        if (strncmp(line, key, strlen(key)) == 0) peak = strtol(line + strlen(key), NULL, 10);
    if (status) fclose(status);
    return peak;
}

static void present_and_end(const char *name, void *argument) {
    void (*present)(void *) = NULL;
    void *address = dlsym(RTLD_NEXT, name);
    memcpy(&present, &address, sizeof address); /* ISO C has no cast for this */
    if (!present) _Exit(EXIT_FAILURE);
    present(argument);

    static long frames;
    const char *last = getenv("LAST_FRAME");
    if (last && ++frames < strtol(last, NULL, 10)) return;

    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    printf("%f %ld\n", now.tv_sec + now.tv_nsec / 1e9, peak_kibibytes());
    fflush(stdout);
    _Exit(EXIT_SUCCESS);
}

int SDL_UpdateWindowSurface(void *window) {
    present_and_end(__func__, window);
    return 0;
}

void SDL_GL_SwapWindow(void *window) {
    present_and_end(__func__, window);
}
