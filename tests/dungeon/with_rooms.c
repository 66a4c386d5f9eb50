#include "shipped.h"

const Content *with_rooms(const LayoutSet *rooms);
const Content *with_rooms(const LayoutSet *rooms) {
    static Content content;
    content = *shipped_entries();
    if (!rooms) return shipped_entries();
    content.rooms = *rooms;
    return &content;
}
