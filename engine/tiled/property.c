/* Custom properties: reading them, and looking them up. */
#include "tiled/read.h"

#include <limits.h>
#include <math.h>
#include <string.h>

static const char *const kind_names[] = {
    [WR_PROPERTY_STRING] = "string", [WR_PROPERTY_INT] = "int",     [WR_PROPERTY_FLOAT] = "float",
    [WR_PROPERTY_BOOL] = "bool",     [WR_PROPERTY_COLOR] = "color", [WR_PROPERTY_FILE] = "file",
    [WR_PROPERTY_OBJECT] = "object", [WR_PROPERTY_CLASS] = "class", [WR_PROPERTY_LIST] = "list",
};

/* A kind from a later version of Tiled is kept as text. */
static WrPropertyKind read_kind(WrLoader *loader, const WrNode *node) {
    const char *name = wr_node_text(node, "type", "");
    for (int kind = 0; kind < WR_COUNT(kind_names); kind++)
        if (strcmp(name, kind_names[kind]) == 0) return (WrPropertyKind)kind;
    if (*name) wr_loader_warn(loader, node, "the property type \"%.40s\" is read as text", name);
    return WR_PROPERTY_STRING;
}

static WrProperties read_all(WrLoader *loader, const WrNode *node, const char *element);

static WrProperty read_property(WrLoader *loader, const WrNode *node) {
    WrProperty property = {
        .name = wr_loader_keep(loader, wr_node_text(node, "name", "")),
        .kind = read_kind(loader, node),
        .type = wr_loader_keep(loader, wr_node_text(node, "propertytype", "")),
        .text = "",
    };
    /* XML puts a value of several lines between the tags. */
    const char *text = wr_node_text(node, "value", node->text);
    switch (property.kind) {
    case WR_PROPERTY_STRING: property.text = wr_loader_keep(loader, text); break;
    case WR_PROPERTY_FILE:
        property.text = wr_loader_keep(loader, wr_node_path(loader, node, text));
        break;
    case WR_PROPERTY_BOOL: property.number = wr_node_bool(loader, node, "value", false); break;
    case WR_PROPERTY_COLOR:
        property.color = wr_node_color(loader, node, "value", (WrColor){0});
        break;
    case WR_PROPERTY_CLASS: property.members = read_all(loader, node, "property"); break;
    case WR_PROPERTY_LIST: property.members = read_all(loader, node, "item"); break;
    default: property.number = wr_node_number(loader, node, "value", 0, -HUGE_VAL, HUGE_VAL);
    }
    return property;
}

static WrProperties read_all(WrLoader *loader, const WrNode *node, const char *element) {
    WrProperties properties = {0};
    for (node = wr_node_child(node, element); node; node = wr_node_again(node)) {
        WrProperty *items =
            wr_loader_extend(loader, properties.items, properties.count, sizeof *items);
        if (!items) break;
        items[properties.count++] = read_property(loader, node);
        properties.items = items;
    }
    return properties;
}

WrProperties wr_read_properties(WrLoader *loader, const WrNode *node) {
    return read_all(loader, node, "property");
}

const WrProperty *wr_property(WrProperties properties, const char *name) {
    for (const WrProperties *list = &properties; list; list = list->inherited)
        for (int i = 0; i < list->count; i++)
            if (strcmp(list->items[i].name, name) == 0) return &list->items[i];
    return NULL;
}

double wr_property_float(WrProperties properties, const char *name, double fallback) {
    const WrProperty *property = wr_property(properties, name);
    switch (property ? property->kind : WR_PROPERTY_STRING) {
    case WR_PROPERTY_INT:
    case WR_PROPERTY_FLOAT:
    case WR_PROPERTY_BOOL:
    case WR_PROPERTY_OBJECT: return property->number;
    default: return fallback;
    }
}

int wr_property_int(WrProperties properties, const char *name, int fallback) {
    return (int)fmax(INT_MIN, fmin(wr_property_float(properties, name, fallback), INT_MAX));
}

bool wr_property_bool(WrProperties properties, const char *name, bool fallback) {
    return wr_property_float(properties, name, fallback) != 0;
}

const char *wr_property_text(WrProperties properties, const char *name, const char *fallback) {
    const WrProperty *property = wr_property(properties, name);
    if (!property) return fallback;
    bool is_text = property->kind == WR_PROPERTY_STRING || property->kind == WR_PROPERTY_FILE;
    return is_text ? property->text : fallback;
}

WrColor wr_property_color(WrProperties properties, const char *name, WrColor fallback) {
    const WrProperty *property = wr_property(properties, name);
    if (property && property->kind == WR_PROPERTY_COLOR) return property->color;

    /* JSON gives the members of a class no types, so there a colour arrives as a string. */
    WrColor color = fallback;
    if (property && property->text[0] == '#') wr_color_parse(property->text, &color);
    return color;
}
