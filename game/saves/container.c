/* Wraps and unwraps payloads. docs/files.md gives the layout. */
#include "saves/container.h"

#include "platform/disk.h"

#include <stdlib.h>
#include <string.h>
#include <warren/file.h>
#include <zlib.h>

/* Saves and replays share a version, as a save holds a replay and both hold a setup. */
enum { GAME_VERSION = 1, PROFILE_VERSION = 1 };

const Format save_format = {"save", "WARRENSV", GAME_VERSION, (size_t)48 * MEGABYTE};
const Format profile_format = {"profile", "WARRENPF", PROFILE_VERSION, MEGABYTE};
const Format replay_format = {"replay", "WARRENRP", GAME_VERSION, (size_t)48 * MEGABYTE};

enum {
    WORD = 4, /* the numbers are 32 bits, least significant byte first */
    VERSION_AT = MAGIC_SIZE,
    LENGTH_AT = VERSION_AT + WORD,
    PAYLOAD_AT = LENGTH_AT + WORD,
    WRAPPING = PAYLOAD_AT + WORD,
};

static void put_word(WrStream *file, uint32_t word) {
    uint8_t bytes[WORD];
    for (int i = 0; i < WORD; i++) bytes[i] = (uint8_t)(word >> (8 * i));
    wr_stream_bytes(file, bytes, WORD);
}

static uint32_t word_at(const uint8_t *bytes) {
    uint32_t word = 0;
    for (int i = 0; i < WORD; i++) word |= (uint32_t)bytes[i] << (8 * i);
    return word;
}

static uint32_t checksum(const uint8_t *bytes, size_t size) {
    return (uint32_t)crc32(0, bytes, (uInt)size);
}

WrStream container_pack(const Format *format, const Contents *contents) {
    size_t length = contents->head.size + contents->tail_size;
    WrStream file = wr_stream_writer(length + WRAPPING);
    wr_stream_bytes(&file, (void *)format->magic, MAGIC_SIZE);
    put_word(&file, format->version);
    put_word(&file, (uint32_t)length);
    wr_stream_bytes(&file, contents->head.data, contents->head.size);
    wr_stream_bytes(&file, (void *)contents->tail, contents->tail_size);
    put_word(&file, checksum(file.data, file.size));
    if (contents->head.failed) file.failed = true;
    return file;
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
static FileState judge(const Format *format, const char *path, const uint8_t *bytes, size_t size,
                       WrError *error) {
    if (size < MAGIC_SIZE || memcmp(bytes, format->magic, MAGIC_SIZE) != 0) {
        wr_fail(error, "%s is not a Warren %s", path, format->noun);
        return FILE_DAMAGED;
    }
    const char *cause = damage(bytes, size);
    if (cause) {
        wr_fail(error, "%s is damaged: %s", path, cause);
        return FILE_DAMAGED;
    }
    if (word_at(bytes + VERSION_AT) > format->version) {
        wr_fail(error, "%s is from a newer version of Warren", path);
        return FILE_NEWER;
    }
    return FILE_GOOD;
}

Container container_read(const Format *format, const char *path) {
    Container file = {0};
    size_t size = 0;
    uint8_t *bytes = wr_file_read(path, format->limit, &size, &file.error);
    if (!bytes) {
        file.state = wr_file_info(path).exists ? FILE_UNREADABLE : FILE_MISSING;
        return file;
    }
    file.state = judge(format, path, bytes, size, &file.error);
    if (file.state != FILE_GOOD) {
        free(bytes);
        return file;
    }
    file.bytes = bytes;
    file.payload = wr_stream_reader(bytes + PAYLOAD_AT, size - WRAPPING);
    file.payload.version = word_at(bytes + VERSION_AT);
    return file;
}

bool container_is_current(const Format *format, const char *path) {
    uint8_t start[PAYLOAD_AT];
    return wr_disk_peek(path, start, sizeof start) &&
           memcmp(start, format->magic, MAGIC_SIZE) == 0 &&
           word_at(start + VERSION_AT) <= format->version;
}
