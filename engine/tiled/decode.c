/* Layer data: CSV, or base64 of little-endian ids that may be compressed.
 *
 * The number of cells is known beforehand and nothing is ever expanded beyond it, so a small file
 * cannot claim much memory by compressing well. */
#include "tiled/read.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

enum { CSV, BASE64 };
enum { RAW, ZLIB, GZIP, ZSTD };
static const char *const encodings[] = {"csv", "base64", NULL};
static const char *const compressions[] = {"", "zlib", "gzip", "zstd", NULL};

enum { EITHER_HEADER = 32 }; /* tells zlib to take gzip as well */

/* What a decoder returns instead of a size. */
#define TOO_LONG SIZE_MAX
#define DAMAGED (SIZE_MAX - 1)

static bool is_space(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

static int base64_digit(char letter) {
    if (letter >= 'A' && letter <= 'Z') return letter - 'A';
    if (letter >= 'a' && letter <= 'z') return letter - 'a' + 26;
    if (letter >= '0' && letter <= '9') return letter - '0' + 52;
    return letter == '+' ? 62 : letter == '/' ? 63 : -1;
}

uint8_t *wr_read_base64(WrLoader *loader, const WrNode *where, const char *text, size_t *size) {
    uint8_t *bytes = wr_loader_check(loader, malloc(strlen(text) / 4 * 3 + 3));
    if (!bytes) return NULL;
    uint32_t bits = 0;
    int bit_count = 0;
    for (*size = 0; *text; text++) {
        if (is_space(*text) || *text == '=') continue;
        int digit = base64_digit(*text);
        if (digit < 0) {
            wr_loader_fail(loader, where, "the data is not valid base64");
            free(bytes);
            return NULL;
        }
        bits = bits << 6 | (uint32_t)digit;
        bit_count += 6;
        if (bit_count >= 8) bytes[(*size)++] = (uint8_t)(bits >> (bit_count -= 8));
    }
    return bytes;
}

static const char *skip_space(const char *text) {
    while (is_space(*text)) text++;
    return text;
}

static size_t decode_csv(const char *text, WrGid *gids, size_t room) {
    size_t count = 0;
    for (text = skip_space(text); *text; text = skip_space(text + (*text == ','))) {
        const char *start = text;
        uint64_t gid = 0;
        while (*text >= '0' && *text <= '9' && gid <= UINT32_MAX) gid = gid * 10 + (*text++ - '0');
        if (text == start || gid > UINT32_MAX) return DAMAGED;
        if (text[0] == '.' && text[1] == '0') text += 2; /* JSON that a script has rewritten */
        text = skip_space(text);
        if (*text && *text != ',') return DAMAGED;
        if (count == room) return TOO_LONG;
        gids[count++] = (WrGid)gid;
    }
    return count * sizeof *gids;
}

static size_t expand_zlib(uint8_t *bytes, size_t size, void *out, size_t room) {
    z_stream stream = {
        .next_in = bytes, .avail_in = (uInt)size, .next_out = out, .avail_out = (uInt)room};
    if (inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) != Z_OK) return DAMAGED;
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END) return room - stream.avail_out;
    return status == Z_BUF_ERROR && stream.avail_in > 0 ? TOO_LONG : DAMAGED;
}

static size_t expand(int compression, uint8_t *bytes, size_t size, void *out, size_t room) {
    if (compression == ZLIB || compression == GZIP) return expand_zlib(bytes, size, out, room);
    if (compression == ZSTD) {
        size_t result = ZSTD_decompress(out, room, bytes, size);
        if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) return TOO_LONG;
        return ZSTD_isError(result) ? DAMAGED : result;
    }
    if (size > room) return TOO_LONG;
    memcpy(out, bytes, size);
    return size;
}

static void from_little_endian(WrGid *gids, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uint8_t *b = (const uint8_t *)&gids[i];
        gids[i] = (WrGid)b[0] | (WrGid)b[1] << 8 | (WrGid)b[2] << 16 | (WrGid)b[3] << 24;
    }
}

void wr_read_gids(WrLoader *loader, const WrNode *format, const WrNode *where, const char *text,
                  WrGid *gids, size_t count) {
    int encoding = wr_node_choice(loader, format, "encoding", encodings);
    int compression = wr_node_choice(loader, format, "compression", compressions);
    size_t wanted = count * sizeof *gids, size = 0;
    if (encoding == CSV) {
        size = decode_csv(text, gids, count);
    } else {
        uint8_t *bytes = wr_read_base64(loader, where, text, &size);
        size = bytes ? expand(compression, bytes, size, gids, wanted) : DAMAGED;
        free(bytes);
        if (size == wanted) from_little_endian(gids, count);
    }

    if (size == DAMAGED) {
        wr_loader_fail(loader, where, "layer data is not valid %s",
                       encoding == CSV ? "as a list of tile ids" : compressions[compression]);
    } else if (size == TOO_LONG) {
        wr_loader_fail(loader, where, "layer data is too long: more than %zu tiles", count);
    } else if (size < wanted) {
        wr_loader_fail(loader, where, "layer data is too short: %zu of %zu tiles",
                       size / sizeof *gids, count);
    }
}
