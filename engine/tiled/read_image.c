/* The list of images that a map uses. */
#include "tiled/read.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One that cannot be opened is only a warning, until something turns out to use it. */
static void open_image(WrLoader *loader, const WrNode *node, WrMapImage *image) {
    int64_t room = wr_loader_room(loader), most = WR_MAP_MAX_IMAGE_PIXELS - loader->pixels;
    WrError cause;
    if (loader->source.open_image(loader->source.user, image, room < most ? room : most, &cause)) {
        wr_loader_spend(loader, node, &loader->pixels, (int64_t)image->width * image->height,
                        room < most ? INT64_MAX : WR_MAP_MAX_IMAGE_PIXELS, "pixels in all images");
        wr_loader_within_memory(loader, node);
        return;
    }
    wr_loader_fail(loader, node, "%s", cause.message);
    if (!wr_loader_forgive(loader, "nothing uses it")) return;
    image->fault = wr_loader_keep(loader, loader->error.message);
    loader->lacks_image = true;
}

void wr_require_image(WrLoader *loader, const WrMapImage *image) {
    if (image && image->fault) wr_loader_fail(loader, NULL, "%s", image->fault);
}

/* The map's own copy of `image`. Many tiles may be cut from one, which is then listed once. */
static const WrMapImage *list_image(WrLoader *loader, const WrNode *node, WrMapImage image) {
    WrMap *map = loader->map;
    for (int i = map->image_count - 1; i >= 0 && !image.data; i--) {
        const WrMapImage *known = map->images[i];
        bool same_key = memcmp(&known->key, &image.key, sizeof image.key) == 0;
        bool same_size = loader->source.open_image ||
                         (known->width == image.width && known->height == image.height);
        if (same_key && same_size && strcmp(known->path, image.path) == 0) return known;
    }

    if (!wr_loader_within(loader, node, map->image_count + 1, WR_MAP_MAX_IMAGES, "images"))
        return NULL;
    const WrMapImage **images =
        wr_loader_extend(loader, map->images, map->image_count, sizeof(const WrMapImage *));
    WrMapImage *copy = wr_loader_take(loader, sizeof *copy);
    if (!images || !copy) return NULL;

    char place[512];
    snprintf(place, sizeof place, "%s:%d", node->file, node->line);
    *copy = image;
    copy->path = wr_loader_keep(loader, image.path);
    copy->named_at = wr_loader_keep(loader, place);
    copy->index = map->image_count++;
    images[copy->index] = copy;
    map->images = images;
    if (loader->source.open_image && !loader->failed) open_image(loader, node, copy);
    return copy;
}

static void read_stored_image(WrLoader *loader, const WrNode *data, WrMapImage *image) {
    uint8_t *bytes = wr_read_base64(loader, data, data->text, &image->size);
    void *kept = bytes ? wr_loader_take(loader, image->size) : NULL;
    if (kept) image->data = memcpy(kept, bytes, image->size);
    free(bytes);
}

const WrMapImage *wr_read_image(WrLoader *loader, const WrNode *node) {
    /* XML has an element for the image, and JSON longer names in the holder itself. */
    const WrNode *element = wr_node_child(node, "image");
    if (element) node = element;
    WrMapImage image = {
        .path = wr_node_path(loader, node, wr_node_text(node, element ? "source" : "image", "")),
        .width =
            wr_node_int(loader, node, element ? "width" : "imagewidth", 0, -1, WR_MAP_MAX_TILE),
        .height =
            wr_node_int(loader, node, element ? "height" : "imageheight", 0, -1, WR_MAP_MAX_TILE),
        .key = wr_node_color(loader, node, element ? "trans" : "transparentcolor", (WrColor){0}),
    };
    /* Tiled writes -1 for the size of an image that it could not open. */
    image.width = wr_max(image.width, 0);
    image.height = wr_max(image.height, 0);

    const WrNode *data = element && !*image.path ? wr_node_child(element, "data") : NULL;
    if (data) read_stored_image(loader, data, &image);
    return *image.path || image.data ? list_image(loader, node, image) : NULL;
}
