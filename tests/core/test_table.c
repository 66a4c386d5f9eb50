/* The hash table. */
#include "unit.h"

#include <warren/table.h>

#include <stdio.h>

enum { KEYS = 1000, LONGEST = 8 };

static void fill(WrTable *table, int *values) {
    for (int i = 0; i < KEYS; i++) {
        char name[LONGEST];
        snprintf(name, sizeof name, "k%d", i / 2);
        assert_null(wr_table_find(table, name, i % 2));
        assert_true(wr_table_add(table, name, i % 2, &values[i]));
    }
}

static void count_release(void *value) {
    ++*(int *)value;
}

TEST(keys_are_found_by_name_and_number_and_released_once) {
    WrTable table = {0};
    int values[KEYS] = {0};
    fill(&table, values);
    assert_int_equal(table.count, KEYS);
    assert_ptr_equal(wr_table_find(&table, "k0", 0), &values[0]);
    assert_ptr_equal(wr_table_find(&table, "k499", 1), &values[999]);
    assert_null(wr_table_find(&table, "k499", 2));
    wr_table_free(&table, count_release);
    for (int i = 0; i < KEYS; i++) assert_int_equal(values[i], 1);
    assert_null(wr_table_find(&table, "k0", 0));
}

TEST(what_was_reserved_does_not_move) {
    WrTable table = {0};
    int values[KEYS];
    assert_true(wr_table_reserve(&table, KEYS, KEYS * LONGEST));
    WrTable reserved = table;
    fill(&table, values);
    assert_int_equal(table.capacity, reserved.capacity);
    assert_int_equal(table.names_capacity, reserved.names_capacity);
    wr_table_free(&table, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_found_by_name_and_number_and_released_once),
        cmocka_unit_test(what_was_reserved_does_not_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
