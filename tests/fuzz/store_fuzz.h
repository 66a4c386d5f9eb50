/* What the fuzzers of the store's formats share. */
#ifndef TESTS_STORE_FUZZ_H
#define TESTS_STORE_FUZZ_H

#include "store/games.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* An input is a whole file, so that real ones serve as seeds, but its wrapping is not looked at. */
static inline WrStream payload_of(const uint8_t *data, size_t size) {
    enum { HEAD = MAGIC_SIZE + 8, TAIL = 4 };
    if (size < HEAD + TAIL) return wr_stream_reader(data, 0);
    WrStream payload = wr_stream_reader(data + HEAD, size - HEAD - TAIL);
    payload.version = data[MAGIC_SIZE] == 1 ? 1 : GAME_FORMAT_VERSION;
    return payload;
}

static inline void require(bool truth) {
    if (!truth) abort();
}

#endif
