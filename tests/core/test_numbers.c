/* Random numbers, seeds, fixed-point maths and byte streams. */
#include "unit.h"

#include <warren/fixed.h>
#include <warren/name.h>
#include <warren/rng.h>
#include <warren/stream.h>

#include <limits.h>
#include <math.h>
#include <stdlib.h>

TEST(xoshiro_gives_its_published_numbers) {
    WrRng rng = {{1, 2, 3, 4}};
    assert_int_equal(wr_rng_next(&rng), 41943041);
    assert_int_equal(wr_rng_next(&rng), 58720359);
    assert_int_equal(wr_rng_next(&rng), 3588806011781223);
    assert_int_equal(wr_rng_next(&rng), 3591011842654386);
}

TEST(neighbouring_streams_differ) {
    uint64_t firsts[64];
    for (int i = 0; i < 64; i++) {
        WrRng rng = wr_rng_stream((uint64_t)i % 4, (uint32_t)i / 4 % 4, (uint32_t)i / 16);
        firsts[i] = wr_rng_next(&rng);
        for (int j = 0; j < i; j++) assert_int_not_equal(firsts[i], firsts[j]);
    }
}

TEST(a_large_bound_is_not_biased) {
    /* Without rejection, multiples of three would come up half of the time. */
    WrRng rng = wr_rng_stream(1, 0, 0);
    int multiples = 0;
    for (int i = 0; i < 30000; i++) multiples += wr_rng_below(&rng, 3U << 30) % 3 == 0;
    assert_in_range(multiples, 9600, 10400);
}

TEST(a_range_includes_both_ends) {
    WrRng rng = wr_rng_stream(2, 0, 0);
    int counts[5] = {0};
    for (int i = 0; i < 5000; i++) {
        int value = wr_rng_range(&rng, -2, 2);
        assert_in_range(value + 2, 0, 4);
        counts[value + 2]++;
    }
    for (int i = 0; i < 5; i++) assert_in_range(counts[i], 880, 1120);
}

TEST(seeds_are_numbers_or_hashed_text) {
    assert_int_equal(wr_seed_from_text(" 007\n"), 7);
    assert_int_equal(wr_seed_from_text("18446744073709551615"), UINT64_MAX);
    assert_int_not_equal(wr_seed_from_text("18446744073709551616"), 0);
    assert_int_equal(wr_seed_from_text("  FooBar\t"),
                     0x85944171f73967e8U); /* FNV-1a's own vector */
    assert_int_not_equal(wr_seed_from_text("-1"), UINT64_MAX);
}

TEST(floors_round_down_and_products_toward_zero) {
    assert_true(wr_fix_floor(-1) == -1 && wr_fix_floor(-WR_FIX_ONE) == -1);
    assert_true(wr_fix_floor(WR_FIX_ONE - 1) == 0);
    assert_true(wr_fix_mul(-3, WR_FIX(1, 2)) == -wr_fix_mul(3, WR_FIX(1, 2)));
    assert_int_equal(wr_fix_div(WR_FIX(3, 1), WR_FIX(2, 1)), WR_FIX(3, 2));
}

TEST(lengths_match_floating_point) {
    WrRng rng = wr_rng_stream(3, 0, 0);
    for (int i = 0; i < 20000; i++) {
        int size = 1 << wr_rng_range(&rng, 0, 29);
        WrVec vec;
        vec.x = wr_rng_range(&rng, -size, size);
        vec.y = wr_rng_range(&rng, -size, size);
        assert_int_equal(wr_vec_length(vec), (int)hypotl(vec.x, vec.y));
    }
    assert_int_equal(wr_vec_length((WrVec){INT_MIN, INT_MIN}), INT_MAX);
    assert_int_equal(wr_vec_resize((WrVec){0, 0}, WR_FIX_ONE).x, 0);
    assert_int_equal(wr_vec_limit((WrVec){3000, 4000}, 500).y, 400);
    assert_int_equal(wr_vec_limit((WrVec){3, 4}, 500).y, 4);
}

TEST(turns_match_floating_point) {
    for (int degrees = -720; degrees <= 720; degrees++) {
        WrVec vec = wr_vec_turn((WrVec){WR_FIX_ONE, 0}, degrees);
        double radians = degrees * acos(-1) / 180;
        assert_true(fabs(vec.x - cos(radians) * WR_FIX_ONE) < 1);
        assert_true(fabs(vec.y - sin(radians) * WR_FIX_ONE) < 1);
    }
}

typedef struct {
    int low, high;
    uint64_t wide;
    bool flag;
    char name[8];
} Sample;

static void stream_sample(WrStream *stream, Sample *sample) {
    wr_stream_int(stream, &sample->low, INT_MIN, 0);
    wr_stream_int(stream, &sample->high, 1, 300);
    wr_stream_u64(stream, &sample->wide);
    wr_stream_bool(stream, &sample->flag);
    wr_stream_text(stream, sample->name, sizeof sample->name);
}

static const uint8_t sample_bytes[] = {0xff, 0xff, 0xff, 0xff, 0x0f, 0xd8, 0x04,
                                       0x80, 0x01, 0x02, 0x02, 'h',  'i'};

TEST(one_function_writes_reads_and_hashes) {
    Sample sample = {INT_MIN, 300, 128, true, "hi"}, copy = {0};
    WrStream writer = wr_stream_writer(0);
    stream_sample(&writer, &sample);
    assert_int_equal(writer.size, sizeof sample_bytes);
    assert_memory_equal(writer.data, sample_bytes, sizeof sample_bytes);

    WrStream reader = wr_stream_reader(writer.data, writer.size);
    stream_sample(&reader, &copy);
    assert_false(reader.failed);
    assert_true(copy.low == INT_MIN && copy.high == 300 && copy.wide == 128 && copy.flag);
    assert_string_equal(copy.name, "hi");

    WrStream of_fields = wr_stream_hasher(), of_bytes = wr_stream_hasher();
    stream_sample(&of_fields, &copy);
    wr_stream_bytes(&of_bytes, writer.data, writer.size);
    assert_int_equal(of_fields.hash, of_bytes.hash);
    wr_stream_free(&writer);
}

TEST(short_data_fails_and_stays_in_bounds) {
    for (size_t size = 0; size < sizeof sample_bytes; size++) {
        Sample sample = {0};
        WrStream reader = wr_stream_reader(sample_bytes, size);
        stream_sample(&reader, &sample);
        assert_true(reader.failed);
        assert_in_range(sample.high, 1, 300);
    }
}

TEST(values_and_text_past_their_bounds_fail) {
    WrStream reader = wr_stream_reader("\x0a", 1);
    assert_int_equal(wr_stream_value(&reader, 0, 0, 4), 0);
    assert_true(reader.failed);

    char text[3];
    reader = wr_stream_reader("\003abc", 4);
    wr_stream_text(&reader, text, sizeof text);
    assert_true(reader.failed);
    assert_string_equal(text, "");
}

TEST(names_match_loosely) {
    assert_true(wr_name_matches("Hunt and_KILL", "hunt-and-kill"));
    assert_true(wr_name_matches("\tMax\xC2\xA0"
                                "Depth ",
                                "maxdepth"));
    assert_true(wr_name_matches(" - ", ""));
    assert_false(wr_name_matches("prim", "prime"));
    assert_false(wr_name_matches("prime", "prim"));
    assert_false(wr_name_matches("[", "{")); /* they differ as a capital and its letter do */
    assert_false(wr_name_matches("É", "é"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xoshiro_gives_its_published_numbers),
        cmocka_unit_test(neighbouring_streams_differ),
        cmocka_unit_test(a_large_bound_is_not_biased),
        cmocka_unit_test(a_range_includes_both_ends),
        cmocka_unit_test(seeds_are_numbers_or_hashed_text),
        cmocka_unit_test(names_match_loosely),
        cmocka_unit_test(floors_round_down_and_products_toward_zero),
        cmocka_unit_test(lengths_match_floating_point),
        cmocka_unit_test(turns_match_floating_point),
        cmocka_unit_test(one_function_writes_reads_and_hashes),
        cmocka_unit_test(short_data_fails_and_stays_in_bounds),
        cmocka_unit_test(values_and_text_past_their_bounds_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
