/* Byte streams that are the same on every platform.
 *
 * One function of yours lists a struct's fields, and serves to save, load and hash it:
 *
 *     static void stream_hero(WrStream *stream, Hero *hero) {
 *         wr_stream_int(stream, &hero->health, 0, MAX_HEALTH);
 *         wr_stream_text(stream, hero->name, sizeof hero->name);
 *     }
 *
 * Only a reader changes the values. After its first fault a reader is `failed` and gives values
 * that are within their bounds but mean nothing, so it is enough to check once, at the end.
 * Integers are stored as LEB128, signed ones in zigzag form. */
#ifndef WARREN_STREAM_H
#define WARREN_STREAM_H

#include <warren/base.h>

WR_BEGIN

typedef enum { WR_STREAM_WRITE, WR_STREAM_READ, WR_STREAM_HASH } WrStreamMode;

typedef struct {
    WrStreamMode mode;
    bool failed;      /* short or invalid data, or no memory; set it yourself to reject a value */
    uint8_t *data;    /* the bytes written, or to be read */
    size_t size;      /* how many there are; set a writer's to 0 to use its memory again */
    size_t position;  /* a reader's next byte */
    size_t capacity;  /* a writer's allocation */
    uint64_t hash;    /* a hasher's result: FNV-1a of the bytes that a writer would hold */
    uint32_t version; /* of your format, for a reader of old data; 0 stands for the latest */
} WrStream;

/* A writer grows as needed, from `capacity` bytes. Release it with wr_stream_free. */
WR_API WrStream wr_stream_writer(size_t capacity);
WR_API WrStream wr_stream_reader(const void *data, size_t size);
WR_API WrStream wr_stream_hasher(void);
WR_API void wr_stream_free(WrStream *stream);

static inline bool wr_stream_reading(const WrStream *stream) {
    return stream->mode == WR_STREAM_READ;
}

/* Whether the data has what a version of your format added:
 *
 *     if (wr_stream_since(stream, 2)) wr_stream_int(stream, &hero->mana, 0, MAX_MANA); */
static inline bool wr_stream_since(const WrStream *stream, uint32_t version) {
    return stream->version == 0 || stream->version >= version;
}

WR_API void wr_stream_bytes(WrStream *stream, void *bytes, size_t size);
WR_API void wr_stream_u64(WrStream *stream, uint64_t *value);
WR_API void wr_stream_bool(WrStream *stream, bool *value);

/* A reader fails on a value outside `low` to `high`, and so does a writer: what it holds could not
 * be read back. */
WR_API void wr_stream_int(WrStream *stream, int *value, int low, int high);

/* The same for enums and narrow fields: `kind = wr_stream_value(stream, kind, 0, KINDS - 1)`. */
WR_API int wr_stream_value(WrStream *stream, int value, int low, int high);

/* A string in a buffer of `capacity` bytes. Reader and writer fail on one that does not fit. */
WR_API void wr_stream_text(WrStream *stream, char *text, size_t capacity);

WR_END

#endif
