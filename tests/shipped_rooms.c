#include "content/room_files.h"
#include "shipped.h"

#include <stdio.h>
#include <stdlib.h>

const Content *shipped_content(void) {
    static Content content;
    if (content.assets) return &content;
    content = *shipped_entries();
    WrError error;
    if (content_load_rooms(&content, &(RoomFolders){0}, &error)) return &content;
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}
