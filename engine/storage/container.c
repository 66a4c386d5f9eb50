/* Wraps and unwraps payloads. docs/storage.md gives the layout. */
#include "storage/container.h"

#include "platform/disk.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <warren/file.h>
#include <zlib.h>

enum {
    MAGIC_SIZE = 8,
    WORD = 4, /* the numbers are 32 bits, least significant byte first */
    VERSION_AT = MAGIC_SIZE,
    LENGTH_AT = VERSION_AT + WORD,
    PAYLOAD_AT = LENGTH_AT + WORD,
    WRAPPING = PAYLOAD_AT + WORD,
    USUAL_LIMIT = 16 << 20,
};

static WrSaveFile with_defaults(WrSaveFile file) {
    if (!file.version) file.version = 1;
    if (!file.magic) file.magic = "WRSTORED";
    if (!file.noun) file.noun = "save";
    if (!file.limit) file.limit = USUAL_LIMIT;
    assert(strlen(file.magic) == MAGIC_SIZE && file.limit <= UINT32_MAX);
    return file;
}

static void put_word(uint8_t *bytes, uint32_t word) {
    for (int i = 0; i < WORD; i++) bytes[i] = (uint8_t)(word >> (8 * i));
}

static uint32_t word_at(const uint8_t *bytes) {
    uint32_t word = 0;
    for (int i = 0; i < WORD; i++) word |= (uint32_t)bytes[i] << (8 * i);
    return word;
}

static uint32_t checksum(const uint8_t *bytes, size_t size) {
    return (uint32_t)crc32(0, bytes, (uInt)size);
}

WrStream wr_container_pack(const WrSaveFile *file, void *data, WrError *why) {
    WrSaveFile kind = with_defaults(*file);
    uint8_t room[PAYLOAD_AT] = {0};
    WrStream writer = wr_stream_writer(0);
    wr_stream_bytes(&writer, room, PAYLOAD_AT);
    kind.stream(&writer, data);
    wr_stream_bytes(&writer, room, WORD);
    if (writer.failed) {
        wr_fail(why, "a value is outside the bounds that loading accepts, or memory is short");
    } else if (writer.size > kind.limit) {
        writer.failed = !wr_fail(why, "it would be larger than %zu bytes", kind.limit);
    } else {
        memcpy(writer.data, kind.magic, MAGIC_SIZE);
        put_word(writer.data + VERSION_AT, kind.version);
        put_word(writer.data + LENGTH_AT, (uint32_t)(writer.size - WRAPPING));
        put_word(writer.data + writer.size - WORD, checksum(writer.data, writer.size - WORD));
    }
    return writer;
}

/* NULL when nothing is wrong. */
static const char *damage(const uint8_t *bytes, size_t size) {
    if (size < WRAPPING || word_at(bytes + LENGTH_AT) > size - WRAPPING) return "it is cut short";
    if (word_at(bytes + LENGTH_AT) < size - WRAPPING) return "it is too long";
    if (word_at(bytes + size - WORD) != checksum(bytes, size - WORD))
        return "its checksum is wrong";
    return word_at(bytes + VERSION_AT) == 0 ? "it has no version" : NULL;
}

/* The checksum comes before the version, or a flipped bit could pass for a newer release. */
static WrLoadResult judge(const WrSaveFile *kind, const char *path, const uint8_t *bytes,
                          size_t size, WrError *error) {
    if (size < MAGIC_SIZE || memcmp(bytes, kind->magic, MAGIC_SIZE) != 0) {
        wr_fail(error, "%s is not a %s", path, kind->noun);
        return WR_LOAD_DAMAGED;
    }
    const char *cause = damage(bytes, size);
    if (cause) {
        wr_fail(error, "%s is damaged: %s", path, cause);
        return WR_LOAD_DAMAGED;
    }
    if (word_at(bytes + VERSION_AT) > kind->version) {
        wr_fail(error, "%s is from a newer version of the game", path);
        return WR_LOAD_NEWER;
    }
    return WR_LOADED;
}

static WrLoadResult unpack(const WrSaveFile *kind, const char *path, WrStream payload, void *data,
                           WrError *error) {
    void *before = kind->size ? malloc(kind->size) : NULL;
    if (kind->size && !before) {
        wr_fail(error, "cannot read %s: out of memory", path);
        return WR_LOAD_UNREADABLE;
    }
    if (before) memcpy(before, data, kind->size);
    kind->stream(&payload, data);
    if (before && payload.failed) memcpy(data, before, kind->size);
    free(before);
    if (payload.failed) wr_fail(error, "%s is damaged: what it holds makes no sense", path);
    return payload.failed ? WR_LOAD_DAMAGED : WR_LOADED;
}

WrLoadResult wr_container_read(const WrSaveFile *file, const char *path, void *data,
                               WrError *error) {
    WrSaveFile kind = with_defaults(*file);
    size_t size = 0;
    uint8_t *bytes = wr_file_read(path, kind.limit, &size, error);
    if (!bytes) return wr_file_info(path).exists ? WR_LOAD_UNREADABLE : WR_LOAD_MISSING;
    WrLoadResult result = judge(&kind, path, bytes, size, error);
    if (result == WR_LOADED && kind.stream) {
        WrStream payload = wr_stream_reader(bytes + PAYLOAD_AT, size - WRAPPING);
        payload.version = word_at(bytes + VERSION_AT);
        result = unpack(&kind, path, payload, data, error);
    }
    free(bytes);
    return result;
}

bool wr_container_is_current(const WrSaveFile *file, const char *path) {
    WrSaveFile kind = with_defaults(*file);
    uint8_t start[PAYLOAD_AT];
    return wr_disk_peek(path, start, sizeof start) && memcmp(start, kind.magic, MAGIC_SIZE) == 0 &&
           word_at(start + VERSION_AT) <= kind.version;
}

bool wr_save_file_read(const WrSaveFile *file, void *data, WrError *error) {
    assert(file->stream);
    return wr_container_read(file, file->name, data, error) == WR_LOADED;
}

bool wr_save_file_write(const WrSaveFile *file, void *data, WrError *error) {
    WrError why;
    WrStream bytes = wr_container_pack(file, data, &why);
    bool written = bytes.failed ? wr_fail(error, "cannot write %s: %s", file->name, why.message)
                                : wr_file_write(file->name, bytes.data, bytes.size, error);
    wr_stream_free(&bytes);
    return written;
}
