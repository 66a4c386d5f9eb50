#include <warren/stream.h>

#include <stdlib.h>
#include <string.h>

static const uint64_t FNV_OFFSET = 0xcbf29ce484222325U, FNV_PRIME = 0x100000001b3U;

static bool reserve(WrStream *stream, size_t size) {
    if (size <= stream->capacity) return true;
    size_t capacity = size > 2 * stream->capacity ? size : 2 * stream->capacity;
    uint8_t *data = realloc(stream->data, capacity);
    if (!data) {
        stream->failed = true;
        return false;
    }
    stream->data = data;
    stream->capacity = capacity;
    return true;
}

WrStream wr_stream_writer(size_t capacity) {
    WrStream stream = {.mode = WR_STREAM_WRITE};
    reserve(&stream, capacity);
    return stream;
}

WrStream wr_stream_reader(const void *data, size_t size) {
    return (WrStream){.mode = WR_STREAM_READ, .data = (uint8_t *)data, .size = size};
}

WrStream wr_stream_hasher(void) {
    return (WrStream){.mode = WR_STREAM_HASH, .hash = FNV_OFFSET};
}

void wr_stream_free(WrStream *stream) {
    if (!stream || stream->mode != WR_STREAM_WRITE) return;
    free(stream->data);
    *stream = (WrStream){.mode = WR_STREAM_WRITE};
}

void wr_stream_bytes(WrStream *stream, void *bytes, size_t size) {
    if (size == 0) return;
    switch (stream->mode) {
    case WR_STREAM_WRITE:
        if (!reserve(stream, stream->size + size)) return;
        memcpy(stream->data + stream->size, bytes, size);
        stream->size += size;
        return;
    case WR_STREAM_READ:
        if (stream->failed || size > stream->size - stream->position) {
            stream->failed = true;
            memset(bytes, 0, size);
            return;
        }
        memcpy(bytes, stream->data + stream->position, size);
        stream->position += size;
        return;
    case WR_STREAM_HASH:
        for (size_t i = 0; i < size; i++)
            stream->hash = (stream->hash ^ ((const uint8_t *)bytes)[i]) * FNV_PRIME;
        return;
    }
}

/* Seven bits a byte, lowest first; the top bit says that more follow. */
static void put_number(WrStream *stream, uint64_t value) {
    uint8_t bytes[10];
    size_t size = 0;
    for (; value >= 0x80; value >>= 7) bytes[size++] = (uint8_t)(value | 0x80);
    bytes[size++] = (uint8_t)value;
    wr_stream_bytes(stream, bytes, size);
}

static uint64_t take_number(WrStream *stream) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        if (stream->failed || stream->position == stream->size) break;
        uint8_t byte = stream->data[stream->position++];
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return value;
    }
    stream->failed = true;
    return 0;
}

void wr_stream_u64(WrStream *stream, uint64_t *value) {
    if (wr_stream_reading(stream))
        *value = take_number(stream);
    else
        put_number(stream, *value);
}

int wr_stream_value(WrStream *stream, int value, int low, int high) {
    if (!wr_stream_reading(stream)) {
        if (stream->mode == WR_STREAM_WRITE && (value < low || value > high)) stream->failed = true;
        put_number(stream, value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1);
        return value;
    }
    uint64_t zigzag = take_number(stream);
    int64_t half = (int64_t)(zigzag >> 1), number = zigzag & 1 ? -half - 1 : half;
    if (number < low || number > high) stream->failed = true;
    return stream->failed ? wr_clamp(0, low, high) : (int)number;
}

void wr_stream_int(WrStream *stream, int *value, int low, int high) {
    if (wr_stream_reading(stream))
        *value = wr_stream_value(stream, 0, low, high);
    else
        wr_stream_value(stream, *value, low, high);
}

void wr_stream_bool(WrStream *stream, bool *value) {
    if (wr_stream_reading(stream))
        *value = wr_stream_value(stream, 0, 0, 1);
    else
        wr_stream_value(stream, *value, 0, 1);
}

void wr_stream_text(WrStream *stream, char *text, size_t capacity) {
    bool reading = wr_stream_reading(stream);
    uint64_t length = reading ? 0 : strlen(text);
    wr_stream_u64(stream, &length);
    if (stream->mode != WR_STREAM_HASH && length >= capacity) stream->failed = true;
    if (reading && stream->failed) length = 0;
    wr_stream_bytes(stream, text, (size_t)length);
    if (reading) text[length] = '\0';
}
