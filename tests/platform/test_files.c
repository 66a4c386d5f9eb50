/* Files, folders and the lock, as they are on every system. */
#include "platform/place.h"

#include <time.h>

PLACE_TEST(a_file_keeps_its_old_bytes_until_the_new_are_whole) {
    PlacePath path = place_write(place, "größe", "old\r\n\x1a");
    for (int keep = false; keep <= true; keep++) {
        WrOutput *output = wr_output_open(path.text, NULL);
        fputs("new\n", wr_output_stream(output));
        fflush(wr_output_stream(output));
        assert_file_holds(path.text, "old\r\n\x1a");
        assert_true(wr_output_close(output, keep, NULL));
        assert_file_holds(path.text, keep ? "new\n" : "old\r\n\x1a");
        assert_int_equal(place_count(place), 1);
    }
}

PLACE_TEST(a_folder_is_not_written_over) {
    PlacePath path = place_path(place, "folder");
    assert_true(wr_folder_make(path.text, NULL));
    WrError error;
    assert_false(wr_file_write(path.text, "x", 1, &error));
    assert_contains(error.message, path.text);
    assert_true(wr_file_info(path.text).folder);
    assert_int_equal(place_count(place), 1);
}

PLACE_TEST(a_file_tells_its_kind_size_and_age) {
    int64_t before = time(NULL);
    WrFileInfo info = wr_file_info(place_write(place, "file", "12345").text);
    assert_true(info.exists && info.regular && !info.folder && !info.link);
    assert_int_equal(info.size, 5);
    int64_t changed = info.changed / 1000000000;
    assert_true(changed >= before - 2 && changed <= time(NULL) + 2);
    assert_false(wr_file_info(place_path(place, "absent").text).exists);
    assert_false(wr_file_info(place_path(place, "file/absent").text).exists);
}

PLACE_TEST(folders_are_made_in_depth_and_listed_in_order) {
    assert_true(wr_folder_make(place_path(place, "b/c/d/").text, NULL));
    assert_true(wr_folder_make(place_path(place, "b/c").text, NULL));
    place_write(place, "방", "");
    place_write(place, "a", "");
    place_write(place, "Z", "");
    char **names = wr_folder_list(place->folder, NULL, NULL);
    static const char *const expected[] = {"Z", "a", "b", "방"};
    for (int i = 0; i < WR_COUNT(expected); i++) assert_string_equal(names[i], expected[i]);
    assert_null(names[WR_COUNT(expected)]);
    free(names);

    names = wr_folder_list(place_path(place, "b/c/d").text, NULL, NULL);
    assert_null(names[0]);
    free(names);

    WrError error;
    assert_false(wr_folder_make(place_path(place, "a").text, &error));
    assert_contains(error.message, "/a: Not a directory");
    assert_null(wr_folder_list(place_path(place, "absent").text, NULL, &error));
    assert_contains(error.message, "absent: No such file");
}

PLACE_TEST(a_lock_has_one_holder_at_a_time_and_leaves_no_file) {
    for (int round = 0; round < 2; round++) {
        WrLock first = wr_disk_lock(place->folder);
        assert_true(first.held && !first.taken);
        WrLock second = wr_disk_lock(place->folder);
        assert_true(!second.held && second.taken);
        wr_disk_unlock(&second);
        assert_true(wr_disk_lock(place->folder).taken);
        wr_disk_unlock(&first);
        assert_int_equal(place_count(place), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLACE_CASE(a_file_keeps_its_old_bytes_until_the_new_are_whole),
        PLACE_CASE(a_folder_is_not_written_over),
        PLACE_CASE(a_file_tells_its_kind_size_and_age),
        PLACE_CASE(folders_are_made_in_depth_and_listed_in_order),
        PLACE_CASE(a_lock_has_one_holder_at_a_time_and_leaves_no_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
