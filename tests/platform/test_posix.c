/* What only POSIX has: links, pipes, limits, signals and the XDG variables. */
#include "platform/place.h"
#include "platform/platform.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

PLACE_TEST(a_failed_write_leaves_the_file_that_was_there) {
    static const char large[100000];
    PlacePath path = place_write(place, "file", "old");
    wr_console_start();
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);

    /* The first fails only as the buffer is flushed, and the second in the write itself. */
    for (size_t size = 100; size <= sizeof large; size *= 1000) {
        WrError error;
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
        bool written = wr_file_write(path.text, large, size, &error);
        setrlimit(RLIMIT_FSIZE, &usual);
        assert_false(written);
        assert_contains(error.message, "file: File too large");
        assert_file_holds(path.text, "old");
        assert_int_equal(place_count(place), 1);
    }
}

PLACE_TEST(a_replaced_file_keeps_its_permissions_and_its_links) {
    PlacePath file = place_path(place, "file"), link = place_path(place, "link");
    assert_int_equal(symlink("file", link.text), 0);
    place_write(place, "link", "old");
    assert_int_equal(chmod(file.text, 0640), 0);
    place_write(place, "link", "new");
    assert_true(wr_file_info(link.text).link);
    assert_file_holds(file.text, "new");
    struct stat status;
    assert_int_equal(stat(file.text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

PLACE_TEST(the_longest_name_can_be_written) {
    char name[256] = "";
    memset(name, 'n', sizeof name - 1);
    assert_file_holds(place_write(place, name, "text").text, "text");
}

PLACE_TEST(devices_pipes_and_descriptors_are_written_in_place) {
    assert_true(wr_file_write("/dev/null", "x", 1, NULL));
    assert_false(wr_file_info("/dev/null").regular);
    assert_file_holds("/dev/null", "");

    PlacePath pipe = place_path(place, "pipe");
    assert_int_equal(mkfifo(pipe.text, 0600), 0);
    int ends[] = {open(pipe.text, O_RDONLY | O_NONBLOCK),
                  open(place_write(place, "file", "").text, O_RDONLY)};
    char descriptor[32];
    snprintf(descriptor, sizeof descriptor, "/dev/fd/%d", ends[1]);
    const char *names[] = {pipe.text, descriptor};
    for (int i = 0; i < WR_COUNT(ends); i++) {
        assert_true(wr_file_write(names[i], "text", 4, NULL));
        char text[8] = "";
        assert_int_equal(read(ends[i], text, sizeof text), 4);
        assert_string_equal(text, "text");
        close(ends[i]);
    }
}

static void assert_user_folder(const Place *place, const char *name) {
    char *found = wr_user_folder("game", NULL);
    assert_string_equal(found, place_path(place, name).text);
    assert_true(wr_file_info(found).folder);
    free(found);
}

PLACE_TEST(an_empty_variable_counts_as_unset) {
#ifdef __APPLE__
    skip();
#endif
    setenv("HOME", place->folder, true);
    setenv("XDG_DATA_HOME", place_path(place, "data/").text, true);
    assert_user_folder(place, "data/game");
    setenv("XDG_DATA_HOME", "", true);
    assert_user_folder(place, ".local/share/game");
    unsetenv("XDG_DATA_HOME");
    assert_user_folder(place, ".local/share/game");

    setenv("HOME", "", true);
    WrError error;
    assert_null(wr_user_folder("game", &error));
    assert_contains(error.message, "no home");
}

PLACE_TEST(the_lock_is_on_a_writable_descriptor_as_nfs_needs) {
    WrLock lock = wr_disk_lock(place->folder);
    assert_int_equal(fcntl(lock.file, F_GETFL) & O_ACCMODE, O_RDWR);
    flock(lock.folder, LOCK_UN); /* another machine would not see this one */
    assert_true(wr_disk_lock(place->folder).taken);
    wr_disk_unlock(&lock);
}

PLACE_TEST(the_lock_of_warren_1_0_is_respected) {
    int folder = open(place->folder, O_RDONLY);
    assert_int_equal(flock(folder, LOCK_EX), 0);
    assert_true(wr_disk_lock(place->folder).taken);
    close(folder);
}

TEST(a_hangup_is_noted_unless_the_program_ignores_it) {
    signal(SIGHUP, SIG_IGN);
    wr_platform_watch_hangup(true);
    raise(SIGHUP);
    assert_false(wr_platform_hung_up());
    wr_platform_watch_hangup(false);
    assert_true(signal(SIGHUP, SIG_DFL) == SIG_IGN);

    wr_platform_watch_hangup(true);
    raise(SIGHUP);
    assert_true(wr_platform_hung_up());
    wr_platform_watch_hangup(false);
    raise(SIGHUP); /* the shell's, while the game is saving */

    wr_platform_watch_hangup(true);
    assert_false(wr_platform_hung_up());
    wr_platform_watch_hangup(false);
    assert_true(signal(SIGHUP, SIG_DFL) == SIG_DFL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLACE_CASE(a_failed_write_leaves_the_file_that_was_there),
        PLACE_CASE(a_replaced_file_keeps_its_permissions_and_its_links),
        PLACE_CASE(the_longest_name_can_be_written),
        PLACE_CASE(devices_pipes_and_descriptors_are_written_in_place),
        PLACE_CASE(an_empty_variable_counts_as_unset),
        PLACE_CASE(the_lock_is_on_a_writable_descriptor_as_nfs_needs),
        PLACE_CASE(the_lock_of_warren_1_0_is_respected),
        cmocka_unit_test(a_hangup_is_noted_unless_the_program_ignores_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
