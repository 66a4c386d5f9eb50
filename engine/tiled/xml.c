/* TMX, TSX and TX files into a document's tree, through expat. */
#include "tiled/document.h"

#include "core/utf8.h"

#include <warren/stream.h>

#include <expat.h>
#include <string.h>

enum { SLICE_BYTES = 1 << 20 }; /* expat copies what it is given */

typedef struct {
    WrLoader *loader;
    XML_Parser expat;
    const char *file;
    WrNode *root;
    int depth;
    WrStream text; /* of all the open elements, the innermost last */
    struct Open {
        WrNode *node; /* for an element with no node of its own, its parent's */
        bool has_node;
        size_t text_start;
    } open[WR_MAP_MAX_DEPTH];
} Parser;

static WrNode here(const Parser *parser) {
    return (WrNode){.file = parser->file, .line = (int)XML_GetCurrentLineNumber(parser->expat)};
}

static void refuse(Parser *parser, const char *cause) {
    WrNode where = here(parser);
    wr_loader_fail(parser->loader, &where, "%s", cause);
    XML_StopParser(parser->expat, XML_FALSE);
}

static void add_text(void *user, const char *text, int length) {
    Parser *parser = user;
    wr_stream_bytes(&parser->text, (char *)text, (size_t)length);
}

static bool is_one_of(const char *name, const char *first, const char *second) {
    return strcmp(name, first) == 0 || strcmp(name, second) == 0;
}

/* A node for each cell would take twenty times the memory, so <tile> elements become CSV. */
static void add_cell(Parser *parser, const char **attributes) {
    const char *gid = "0";
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], "gid") == 0) gid = attributes[1];
    add_text(parser, gid, (int)strlen(gid));
    add_text(parser, ",", 1);
}

static void start_element(void *user, const char *name, const char **attributes) {
    Parser *parser = user;
    WrLoader *loader = parser->loader;
    if (parser->depth == WR_MAP_MAX_DEPTH) {
        WrNode where = here(parser);
        wr_loader_fail(loader, &where, "nested deeper than the limit of %d", WR_MAP_MAX_DEPTH);
    }
    if (loader->failed) {
        XML_StopParser(parser->expat, XML_FALSE);
        return;
    }
    WrNode *parent = parser->depth > 0 ? parser->open[parser->depth - 1].node : NULL;
    struct Open *open = &parser->open[parser->depth++];
    *open = (struct Open){parent, false, parser->text.size};

    if (parent && strcmp(name, "tile") == 0 && is_one_of(parent->name, "data", "chunk")) {
        add_cell(parser, attributes);
    } else if (!parent || !is_one_of(name, "properties", "animation")) {
        open->node = wr_node_add(loader, parent, name, parser->file, here(parser).line);
        open->has_node = true;
        if (!parent) parser->root = open->node;
        for (; open->node && *attributes; attributes += 2)
            wr_node_set(loader, open->node, attributes[0], attributes[1]);
    }
}

static void end_element(void *user, const char *name) {
    (void)name;
    Parser *parser = user;
    WrLoader *loader = parser->loader;
    if (parser->text.failed) refuse(parser, "out of memory");
    if (loader->failed) return;
    const struct Open *open = &parser->open[--parser->depth];
    size_t length = parser->text.size - open->text_start;
    if (!open->has_node || length == 0) return;

    char *text = wr_loader_check(loader, wr_arena_take(&loader->scratch, length + 1));
    if (text) open->node->text = memcpy(text, parser->text.data + open->text_start, length);
    parser->text.size = open->text_start;
}

/* Declarations can make a small file expand without end, and Tiled writes none. */
static void start_doctype(void *user, const char *name, const char *system, const char *public,
                          int has_declarations) {
    (void)name, (void)system, (void)public;
    if (has_declarations) refuse(user, "a DOCTYPE with declarations is not allowed");
}

WrNode *wr_xml_parse(WrLoader *loader, const char *file, const char *text, size_t size) {
    Parser parser = {.loader = loader, .file = file};
    /* An editor that saves as UTF-16 leaves the declaration saying UTF-8. */
    const char *encoding = wr_is_utf16(text, size) ? "UTF-16" : NULL;
    parser.expat = wr_loader_check(loader, XML_ParserCreate(encoding));
    if (!parser.expat) return NULL;
    parser.text = wr_stream_writer(1024);
    XML_SetUserData(parser.expat, &parser);
    XML_SetElementHandler(parser.expat, start_element, end_element);
    XML_SetCharacterDataHandler(parser.expat, add_text);
    XML_SetStartDoctypeDeclHandler(parser.expat, start_doctype);

    for (size_t done = 0; done < size && !loader->failed; done += SLICE_BYTES) {
        bool last = size - done <= SLICE_BYTES;
        int length = last ? (int)(size - done) : SLICE_BYTES;
        if (XML_Parse(parser.expat, text + done, length, last) == XML_STATUS_OK) continue;
        WrNode where = here(&parser);
        wr_loader_fail(loader, &where, "not valid XML: %s",
                       XML_ErrorString(XML_GetErrorCode(parser.expat)));
    }
    XML_ParserFree(parser.expat);
    wr_stream_free(&parser.text);
    return loader->failed ? NULL : parser.root;
}
