#include "content/room_names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBER_SIZE = 16 };

bool room_names_take(RoomNames *names, const char *file, char name[LAYOUT_NAME]) {
    int length = wr_min((int)(strrchr(file, '.') - file), LAYOUT_NAME - NUMBER_SIZE);
    while (length > 0 && (file[length] & 0xC0) == 0x80) length--; /* whole UTF-8 characters */
    snprintf(name, LAYOUT_NAME, "%.*s", length, file);

    int *last_number = wr_table_find(&names->taken, name, 0);
    while (last_number && wr_table_find(&names->taken, name, 0))
        snprintf(name + length, NUMBER_SIZE, " (%d)", ++*last_number);

    int *number = malloc(sizeof *number);
    if (number) *number = 1;
    if (number && wr_table_add(&names->taken, name, 0, number)) return true;
    free(number);
    return false;
}

void room_names_free(RoomNames *names) {
    wr_table_free(&names->taken, free);
}
