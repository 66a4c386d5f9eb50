#include "shipped.h"

#include <stdio.h>
#include <stdlib.h>

const char *shipped_assets(void) {
    const char *assets = getenv("WARREN_ASSETS");
    return assets ? assets : SOURCE_ASSETS;
}

const Content *shipped_entries(void) {
    static Content *content;
    WrError error;
    if (!content) content = content_load(&(ContentDesc){.assets = shipped_assets()}, &error);
    if (content) return content;
    fprintf(stderr, "%s\n", error.message);
    exit(EXIT_FAILURE);
}
