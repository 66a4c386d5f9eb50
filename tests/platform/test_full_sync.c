/* The disk as it is compiled for macOS, with that system's two ways of syncing mocked. */
#define _XOPEN_SOURCE 700
#include "unit.h"

#include <fcntl.h>
#include <unistd.h>

#ifndef F_FULLFSYNC
#define F_FULLFSYNC 51
#endif

static int mocked_fcntl(int file, int command) {
    assert_true(file == 3 && command == F_FULLFSYNC);
    return mock_type(int);
}

static int mocked_fsync(int file) {
    assert_int_equal(file, 3);
    return mock_type(int);
}

#define fcntl mocked_fcntl
#define fsync mocked_fsync
#include "platform/posix_disk.c" /* NOLINT(bugprone-suspicious-include) */

TEST(the_drive_is_told_to_empty_its_cache) {
    will_return(mocked_fcntl, 0);
    assert_int_equal(wr_real_disk.sync(&wr_real_disk, 3), 0);
}

TEST(a_file_system_that_cannot_do_that_gets_a_plain_sync) {
    will_return(mocked_fcntl, -1);
    will_return(mocked_fsync, 0);
    assert_int_equal(wr_real_disk.sync(&wr_real_disk, 3), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_drive_is_told_to_empty_its_cache),
        cmocka_unit_test(a_file_system_that_cannot_do_that_gets_a_plain_sync),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
