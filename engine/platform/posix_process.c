/* Signals, clocks, the terminal and the locale, on Linux, macOS and their like. */
#include "platform/platform.h"

#include <locale.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

static volatile sig_atomic_t hung_up; /* a signal's handler can be given no pointer */

void wr_console_start(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void wr_console_complain(const char *program, const char *message) {
    fprintf(stderr, "%s: %s\n", program, message);
}

bool wr_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

static uint64_t nanoseconds(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

uint64_t wr_milliseconds(void) {
    return nanoseconds(CLOCK_MONOTONIC) / 1000000U;
}

uint64_t wr_platform_date(void) {
    return nanoseconds(CLOCK_REALTIME);
}

bool wr_platform_plain_locale(void (*work)(void *user), void *user) {
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain) return false;
    locale_t previous = uselocale(plain);
    work(user);
    uselocale(previous);
    freelocale(plain);
    return true;
}

static void note_hangup(int number) {
    (void)number;
    hung_up = true;
}

/* A closing terminal hangs up twice, once itself and once through the shell. So after the first,
 * the handler stays for the rest of the process, which may still be saving. */
void wr_platform_watch_hangup(bool watch) {
    if (watch) hung_up = false;
    struct sigaction action;
    if (hung_up || sigaction(SIGHUP, NULL, &action) < 0) return;
    if (action.sa_handler != (watch ? SIG_DFL : note_hangup)) return;
    action.sa_handler = watch ? note_hangup : SIG_DFL;
    action.sa_flags = SA_RESTART;
    sigaction(SIGHUP, &action, NULL);
}

bool wr_platform_hung_up(void) {
    return hung_up;
}
