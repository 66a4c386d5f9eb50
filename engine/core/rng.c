#include <warren/rng.h>
#include <warren/stream.h>

#include <string.h>

/* SplitMix64: spreads any difference in `*counter` over all the bits. */
static uint64_t split_mix(uint64_t *counter) {
    uint64_t bits = *counter += 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

WrRng wr_rng_stream(uint64_t seed, uint32_t purpose, uint32_t index) {
    uint64_t stream = (uint64_t)purpose << 32 | index;
    uint64_t counter = split_mix(&seed) ^ stream;
    counter = split_mix(&counter);
    WrRng rng;
    for (int i = 0; i < WR_COUNT(rng.state); i++) rng.state[i] = split_mix(&counter);
    return rng;
}

static bool parse_decimal(const char *text, size_t length, uint64_t *number) {
    *number = 0;
    for (size_t i = 0; i < length; i++) {
        unsigned digit = (unsigned)(text[i] - '0');
        if (digit > 9 || *number > (UINT64_MAX - digit) / 10) return false;
        *number = *number * 10 + digit;
    }
    return length > 0;
}

uint64_t wr_seed_from_text(const char *text) {
    static const char space[] = " \t\r\n\v\f";
    text += strspn(text, space);
    size_t length = strlen(text);
    while (length > 0 && strchr(space, text[length - 1])) length--;

    uint64_t number;
    if (parse_decimal(text, length, &number)) return number;

    WrStream hasher = wr_stream_hasher();
    for (size_t i = 0; i < length; i++) {
        uint8_t byte = (uint8_t)text[i];
        if (byte >= 'A' && byte <= 'Z') byte += 'a' - 'A';
        wr_stream_bytes(&hasher, &byte, 1);
    }
    return hasher.hash;
}
