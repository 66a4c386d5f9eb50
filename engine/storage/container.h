/* The wrapping of every binary file: magic, version, length, payload and checksum. The wrapping
 * itself never changes, so any release can tell a damaged file from a newer one. */
#ifndef WARREN_STORAGE_CONTAINER_H
#define WARREN_STORAGE_CONTAINER_H

#include <warren/storage.h>

/* A writer that holds the whole file. If it is `failed`, `why` says so without naming the file. */
WrStream wr_container_pack(const WrSaveFile *file, void *data, WrError *why);

/* Checks the wrapping of the file at `path`, and gives its payload to `file->stream` unless that
 * is NULL. The error names the file and what is wrong with it. */
WrLoadResult wr_container_read(const WrSaveFile *file, const char *path, void *data,
                               WrError *error);

/* Whether a file begins as one of this kind and of no newer version. Reads only that much. */
bool wr_container_is_current(const WrSaveFile *file, const char *path);

#endif
