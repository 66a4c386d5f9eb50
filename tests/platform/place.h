/* The fixture of the platform's tests: an empty folder with a Korean name. */
#ifndef TESTS_PLATFORM_PLACE_H
#define TESTS_PLATFORM_PLACE_H

#include "scratch.h"
#include "unit.h"

typedef struct {
    char folder[256];
} Place;

typedef struct {
    char text[700];
} PlacePath;

#define PLACE_TEST(name) FIXTURE_TEST(name, Place *place)
#define PLACE_CASE(name) cmocka_unit_test_setup_teardown(name, place_set_up, place_tear_down)

static inline int place_set_up(void **state) {
    Place *place = *state = calloc(1, sizeof *place);
    return place && scratch_make(place->folder, sizeof place->folder, "warren 토끼굴") ? 0 : -1;
}

static inline int place_tear_down(void **state) {
    Place *place = *state;
    bool removed = scratch_remove(place->folder);
    free(place);
    return removed ? 0 : -1;
}

static inline PlacePath place_path(const Place *place, const char *name) {
    PlacePath path;
    snprintf(path.text, sizeof path.text, "%s/%s", place->folder, name);
    return path;
}

static inline PlacePath place_write(const Place *place, const char *name, const char *text) {
    PlacePath path = place_path(place, name);
    assert_true(wr_file_write(path.text, text, strlen(text), NULL));
    return path;
}

static inline void assert_file_holds(const char *path, const char *text) {
    char *found = wr_file_read(path, 1000, NULL, NULL);
    assert_non_null(found);
    assert_string_equal(found, text);
    free(found);
}

static inline int place_count(const Place *place) {
    int count;
    free(wr_folder_list(place->folder, &count, NULL));
    return count;
}

#endif
