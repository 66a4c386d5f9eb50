/* The wrapping of every binary file: magic, version, length, payload and checksum. The wrapping
 * itself never changes, so any release can tell a damaged file from a newer one. */
#ifndef SAVES_CONTAINER_H
#define SAVES_CONTAINER_H

#include <warren/stream.h>

enum { MAGIC_SIZE = 8, MEGABYTE = 1 << 20 };

typedef struct {
    const char *noun;  /* for messages */
    const char *magic; /* MAGIC_SIZE characters */
    uint32_t version;  /* the one written; every earlier one is read too */
    size_t limit;      /* a larger file is refused unread */
} Format;

extern const Format save_format, profile_format, replay_format;

/* A payload to be written: its own `head`, then a `tail` that it borrows. The tail's bytes never
 * change or move, so that another thread may read them. */
typedef struct {
    WrStream head;
    const uint8_t *tail;
    size_t tail_size;
} Contents;

/* A writer that holds the whole file, and is `failed` if memory ran short. */
WrStream container_pack(const Format *format, const Contents *contents);

typedef enum { FILE_MISSING, FILE_GOOD, FILE_DAMAGED, FILE_NEWER, FILE_UNREADABLE } FileState;

typedef struct {
    FileState state;
    WrError error;    /* unless it is good: the file and what is wrong with it */
    void *bytes;      /* of a good file, for free() */
    WrStream payload; /* a reader within them, which knows the file's version */
} Container;

Container container_read(const Format *format, const char *path);

/* Whether a file begins as one of this format and of no newer version. Reads only that much. */
bool container_is_current(const Format *format, const char *path);

#endif
