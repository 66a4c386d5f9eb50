/* cmocka, with the headers that it needs before it. */
#ifndef TESTS_UNIT_H
#define TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Begins a test that has no fixture. */
#define TEST(name) static void name(void **state __attribute__((unused)))

#endif
