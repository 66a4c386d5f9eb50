/* Whole files, by UTF-8 paths. Errors name the file and the cause. None of this needs an app. */
#ifndef WARREN_FILE_H
#define WARREN_FILE_H

#include <warren/base.h>

WR_BEGIN

/* The file's bytes and a zero after them, to be released with free(). A file of more than `limit`
 * bytes is refused. `size` may be NULL. */
WR_API void *wr_file_read(const char *path, size_t limit, size_t *size, WrError *error);

/* Checks every write and the close. */
WR_API bool wr_file_write(const char *path, const void *data, size_t size, WrError *error);

WR_END

#endif
