/* What a program asks of the system beyond ISO C and files. None of this needs an app, or SDL. */
#ifndef WARREN_SYSTEM_H
#define WARREN_SYSTEM_H

#include <warren/base.h>

#include <stdio.h>

WR_BEGIN

/* For the start of main, in a program that prints results. A closed pipe or a limit on file size
 * then fails the write, and does not kill the process. On Windows, what is redirected is written
 * byte for byte, and a program with no console prints in the terminal that it was started from. */
WR_API void wr_console_start(void);

/* Prints "program: message" on standard error, or shows it in a box where nobody would see that. */
WR_API void wr_console_complain(const char *program, const char *message);

WR_API bool wr_is_terminal(FILE *stream);

/* A clock that never goes back, from no particular start. It is not for a game's rules. */
WR_API uint64_t wr_milliseconds(void);

WR_END

#endif
