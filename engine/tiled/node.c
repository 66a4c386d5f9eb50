/* Reading typed values out of a document's tree. */
#include "tiled/document.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const WrNode *first_named(const WrNode *node, const char *name) {
    while (node && strcmp(node->name, name) != 0) node = node->next;
    return node;
}

const WrNode *wr_node_child(const WrNode *node, const char *name) {
    return first_named(node->first_child, name);
}

const WrNode *wr_node_again(const WrNode *node) {
    return first_named(node->next, node->name);
}

const char *wr_node_text(const WrNode *node, const char *name, const char *fallback) {
    for (const WrAttribute *attribute = node->attributes; attribute; attribute = attribute->next)
        if (strcmp(attribute->name, name) == 0) return attribute->value;
    return fallback;
}

static void reject(WrLoader *loader, const WrNode *node, const char *name, const char *expected) {
    wr_loader_fail(loader, node, "%s \"%.40s\" is not %s", name, wr_node_text(node, name, ""),
                   expected);
}

/* wr_map_read has set the "C" locale, so strtod takes a decimal point. */
double wr_node_number(WrLoader *loader, const WrNode *node, const char *name, double fallback,
                      double low, double high) {
    const char *text = wr_node_text(node, name, "");
    if (!*text) return fallback;
    char *end = NULL;
    double value = strtod(text, &end);
    if (end == text || end[strspn(end, " ")] || isnan(value)) {
        reject(loader, node, name, "a number");
    } else if (value < low || value > high) {
        wr_loader_fail(loader, node, "%s %.40s is outside the limits of %.10g to %.10g", name, text,
                       low, high);
    } else {
        return value;
    }
    return fallback;
}

int wr_node_int(WrLoader *loader, const WrNode *node, const char *name, int fallback, int low,
                int high) {
    double value = wr_node_number(loader, node, name, fallback, low, high);
    if (value != floor(value)) reject(loader, node, name, "a whole number");
    return (int)value;
}

double wr_node_pixels(WrLoader *loader, const WrNode *node, const char *name, double fallback) {
    return wr_node_number(loader, node, name, fallback, -WR_MAP_MAX_PIXELS, WR_MAP_MAX_PIXELS);
}

double wr_node_opacity(WrLoader *loader, const WrNode *node, double fallback) {
    return fmax(0, fmin(wr_node_number(loader, node, "opacity", fallback, -HUGE_VAL, HUGE_VAL), 1));
}

int wr_node_size(WrLoader *loader, const WrNode *node, const char *name, int high) {
    if (!*wr_node_text(node, name, "")) wr_loader_fail(loader, node, "%s is missing", name);
    return wr_node_int(loader, node, name, 1, 1, high);
}

bool wr_node_bool(WrLoader *loader, const WrNode *node, const char *name, bool fallback) {
    const char *text = wr_node_text(node, name, "");
    if (strcmp(text, "1") == 0 || strcmp(text, "true") == 0) return true;
    if (strcmp(text, "0") == 0 || strcmp(text, "false") == 0) return false;
    if (*text) reject(loader, node, name, "true or false");
    return fallback;
}

bool wr_color_parse(const char *text, WrColor *color) {
    if (*text == '#') text++;
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 6 && digits != 8)) return false;
    uint32_t argb = (uint32_t)strtoul(text, NULL, 16);
    *color = wr_rgba(argb, digits == 8 ? (uint8_t)(argb >> 24) : 255);
    return true;
}

WrColor wr_node_color(WrLoader *loader, const WrNode *node, const char *name, WrColor fallback) {
    const char *text = wr_node_text(node, name, "");
    WrColor color = fallback;
    if (*text && !wr_color_parse(text, &color))
        reject(loader, node, name, "a colour like #RRGGBB or #AARRGGBB");
    return color;
}

int wr_node_choice(WrLoader *loader, const WrNode *node, const char *name,
                   const char *const *choices) {
    const char *text = wr_node_text(node, name, "");
    for (int i = 0; choices[i]; i++)
        if (strcmp(text, choices[i]) == 0) return i;
    if (*text) reject(loader, node, name, "one that Tiled writes");
    return 0;
}
