/* Files and folders, by UTF-8 paths. Errors name the file and the cause. None of this needs an app,
 * or SDL. */
#ifndef WARREN_FILE_H
#define WARREN_FILE_H

#include <warren/base.h>

#include <stdio.h>

WR_BEGIN

/* The file's bytes and a zero after them, to be released with free(). A file of more than `limit`
 * bytes is refused. `size` may be NULL. */
WR_API void *wr_file_read(const char *path, size_t limit, size_t *size, WrError *error);

/* The same as UTF-8 text without a BOM; a BOM may say that the file is UTF-16. This one alone needs
 * SDL, and so libwarren. */
WR_API char *wr_file_read_text(const char *path, size_t limit, WrError *error);

/* Checks every write and the close. A regular file is replaced in one step, so a failure or a crash
 * leaves it as it was; it keeps its permissions, and symbolic links to it. Devices, pipes, and a
 * file in a folder that takes no new ones, are written in place. */
WR_API bool wr_file_write(const char *path, const void *data, size_t size, WrError *error);

/* The same in parts, for what is too large to hold: write to the stream with stdio, then close the
 * output. Closing returns false if any write failed, and leaves the cause in errno too. Without
 * `keep`, it drops what was written, where that can be done. */
typedef struct WrOutput WrOutput;
WR_API WrOutput *wr_output_open(const char *path, WrError *error);
WR_API FILE *wr_output_stream(const WrOutput *output);
WR_API bool wr_output_close(WrOutput *output, bool keep, WrError *error);

typedef struct {
    bool exists;          /* also when the system will not tell */
    bool regular, folder; /* a device or a pipe is neither */
    bool link;            /* the path is a symbolic link, and the rest describes where it leads */
    uint64_t size;
    int64_t changed; /* in nanoseconds since 1970 */
} WrFileInfo;

WR_API WrFileInfo wr_file_info(const char *path);

/* Makes a folder and those above it. One that is there already is no error. */
WR_API bool wr_folder_make(const char *path, WrError *error);

/* The names in a folder, without "." and "..", in the order of strcmp and followed by NULL. They
 * are one block, to be released with free(). `count` may be NULL. */
WR_API char **wr_folder_list(const char *path, int *count, WrError *error);

/* Makes the folder where a game of this name keeps the user's files, and returns its path, to be
 * released with free(). It is where SDL_GetPrefPath would put it, without the last separator. */
WR_API char *wr_user_folder(const char *game, WrError *error);

WR_END

#endif
