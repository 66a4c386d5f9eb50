/* cmocka, with the headers that it needs before it. */
#ifndef TESTS_UNIT_H
#define TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

/* cmocka 2 deprecates the only name that cmocka 1 has for this. */
#ifdef assert_uint_in_range
#undef assert_in_range
#define assert_in_range assert_uint_in_range
#endif

/* Begins a test that has no fixture. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* Begins a test whose fixture arrives as `parameter`. */
#define FIXTURE_TEST(name, parameter)                                                              \
    static void name##_body(parameter);                                                            \
    static void name(void **state) {                                                               \
        name##_body(*state);                                                                       \
    }                                                                                              \
    static void name##_body(parameter)

static inline void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) fail_msg("\"%s\" lacks \"%s\"", text, part);
}

#endif
