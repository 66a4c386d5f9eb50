/* Room layouts: the validator, the files, and the rooms that ship. */
#include "rooms.h"

int main(void) {
    int failed = run_check_tests();
    failed += run_file_tests();
    failed += run_shipped_tests();
    return failed != 0;
}
