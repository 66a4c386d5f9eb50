#include <warren/base.h>

#include <stdarg.h>
#include <stdio.h>

bool wr_fail(WrError *error, const char *format, ...) {
    if (!error) return false;
    WrError result; /* apart from `error`, whose message may be among the arguments */
    va_list args;
    va_start(args, format);
    vsnprintf(result.message, sizeof result.message, format, args);
    va_end(args);
    *error = result;
    return false;
}
