/* A maze as a Tiled map, with a tileset of five tiles.
 *
 * The tileset's image is a file beside the map. Where there is no "beside", as on standard output,
 * each tile's image is embedded in the map: Tiled reads no embedded image of several tiles. */
#include "cli/gen/formats.h"
#include "pictures/paint.h"
#include "pictures/png_writer.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define IMAGE_NAME "warren-maze-tiles.png"

enum { TILE = 16, TILE_KINDS = 5 };

/* What the engine's loader reads. Each tile takes two bytes, and all the rest is in OTHER_BYTES. */
enum { MAX_SIDE = 1 << 16, MAX_BYTES = 128 << 20, OTHER_BYTES = 4096 };

bool maze_fits_tmx(const WgMazeDesc *desc, WrError *error) {
    WgMazeDesc full = wg_maze_with_defaults(*desc);
    int width = 2 * full.width + 1, height = 2 * full.height + 1;
    if (wr_max(width, height) > MAX_SIDE) {
        return wr_fail(error, "%dx%d is past the limit for a Tiled map of %d cells a side",
                       full.width, full.height, (MAX_SIDE - 1) / 2);
    }
    return (2 * (int64_t)width + 1) * height + OTHER_BYTES <= MAX_BYTES ||
           wr_fail(error, "%dx%d is past the limit for a Tiled map of %d MiB, which is 4095x4095",
                   full.width, full.height, MAX_BYTES >> 20);
}

/* In the order of the tileset. */
static const char signs[] = {SIGN_WALL, SIGN_FLOOR, SIGN_PATH, SIGN_ENTRANCE, SIGN_EXIT};
static const char *const classes[] = {"solid", "floor", "solution", "entrance", "exit"};

static Paint tile_paint(char sign, int x, int y) {
    enum { BRICK = TILE / 2, LETTER = 4, DOT = 6 };
    bool inset = x > 0 && y > 0 && x < TILE - 2 && y < TILE - 2;
    switch (sign) {
    case SIGN_WALL:
        return y % BRICK == 0 || (x + y / BRICK * BRICK) % TILE == 0 ? PAINT_INK : PAINT_BRICK;
    case SIGN_PATH:
        return wr_rect_contains((WrRect){DOT, DOT, TILE - 2 * DOT, TILE - 2 * DOT}, (WrPoint){x, y})
                   ? PAINT_WAY
                   : PAINT_ROOM;
    case SIGN_ENTRANCE:
        return inset && !icon_dot(ICON_START, x - LETTER, y - LETTER) ? PAINT_START : PAINT_ROOM;
    case SIGN_EXIT:
        return inset && !icon_dot(ICON_EXIT, x - LETTER, y - LETTER) ? PAINT_EXIT : PAINT_ROOM;
    default: return PAINT_ROOM;
    }
}

/* Tiles side by side. */
typedef struct {
    int first, count;
} Strip;

static bool paint_row(void *subject, int y, uint8_t *paints) {
    const Strip *strip = subject;
    for (int x = 0; x < TILE * strip->count; x++) {
        paints[x] = (uint8_t)tile_paint(signs[strip->first + x / TILE], x % TILE, y);
    }
    return true;
}

static Picture picture_of(Strip *strip) {
    return (Picture){{TILE * strip->count, TILE}, paint_row, strip};
}

/* An image that is there already is kept: someone may have repainted it. */
static bool save_image(const char *map_path, WrError *error) {
    int folder = (int)(path_name(map_path) - map_path);
    size_t size = (size_t)folder + sizeof IMAGE_NAME;
    char *path = malloc(size);
    if (!path) return wr_fail(error, "there is not enough memory for the tileset");
    snprintf(path, size, "%.*s" IMAGE_NAME, folder, map_path);

    Output output;
    bool saved = wr_file_info(path).size > 0;
    if (!saved && output_open(&output, path, NULL, error)) {
        Strip tiles = {0, TILE_KINDS};
        Picture picture = picture_of(&tiles);
        saved = picture_write_png(output.file, &picture, error);
        saved = output_close(&output, saved, saved ? error : NULL) && saved;
    }
    free(path);
    return saved;
}

static void write_base64(FILE *file, const uint8_t *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t i = 0; i < size; i += 3) {
        uint32_t group = 0;
        for (size_t j = i; j < i + 3; j++) group = group << 8 | (j < size ? bytes[j] : 0);
        for (size_t j = 0; j < 4; j++) {
            fputc(i + j <= size ? digits[group >> (18 - 6 * j) & 63] : '=', file);
        }
    }
}

typedef struct {
    uint8_t bytes[1024]; /* a tile is 128 bytes before it is packed */
    size_t size;
} TilePng;

static void keep_bytes(void *user, const uint8_t *bytes, size_t size) {
    TilePng *png = user;
    assert(png->size + size <= sizeof png->bytes);
    memcpy(png->bytes + png->size, bytes, size);
    png->size += size;
}

static bool embed_image(FILE *file, int tile, WrError *error) {
    Strip strip = {tile, 1};
    Picture picture = picture_of(&strip);
    TilePng png = {.size = 0};
    if (!picture_encode_png(&picture, keep_bytes, &png, error)) return false;
    fprintf(file, "<image format=\"png\" width=\"%d\" height=\"%d\"><data encoding=\"base64\">",
            TILE, TILE);
    write_base64(file, png.bytes, png.size);
    fputs("</data></image>", file);
    return true;
}

static bool write_tileset(Output *output, WrError *error) {
    FILE *file = output->file;
    WrFileInfo info = wr_file_info(output->path ? output->path : "");
    bool beside = output->path && !info.link && (info.regular || !info.exists);
    fprintf(file,
            " <tileset firstgid=\"1\" name=\"maze\" tilewidth=\"%d\" tileheight=\"%d\" "
            "tilecount=\"%d\" columns=\"%d\">\n",
            TILE, TILE, TILE_KINDS, beside ? TILE_KINDS : 0);
    if (beside) {
        if (!save_image(output->path, error)) return false;
        fprintf(file, "  <image source=\"" IMAGE_NAME "\" width=\"%d\" height=\"%d\"/>\n",
                TILE_KINDS * TILE, TILE);
    }
    for (int i = 0; i < TILE_KINDS; i++) {
        fprintf(file, "  <tile id=\"%d\" type=\"%s\">", i, classes[i]);
        if (!beside && !embed_image(file, i, error)) return false;
        fputs("</tile>\n", file);
    }
    fputs(" </tileset>\n", file);
    return true;
}

static void write_layer(Output *output, const Puzzle *puzzle) {
    FILE *file = output->file;
    WrPoint size = puzzle->size;
    fprintf(file, " <layer id=\"1\" name=\"maze\" width=\"%d\" height=\"%d\">\n", size.x, size.y);
    fputs("  <data encoding=\"csv\">\n", file);
    for (int y = 0; y < size.y && output_going(output, y, size.y); y++) {
        const char *row = puzzle_row(puzzle, y);
        char text[BUFSIZ];
        for (int x = 0, length = 0; x < size.x; x++) {
            int tile = 0;
            while (signs[tile] != row[x]) tile++;
            text[length++] = (char)('1' + tile);
            if (x < size.x - 1 || y < size.y - 1) text[length++] = ',';
            if (length + 2 <= BUFSIZ && x < size.x - 1) continue;
            fwrite(text, 1, (size_t)length, file);
            length = 0;
        }
        fputc('\n', file);
    }
    fputs("</data>\n </layer>\n", file);
}

static void write_point(FILE *file, int id, const char *name, WrPoint cell) {
    WrPoint tile = wg_cell_tile(cell);
    fprintf(file, "  <object id=\"%d\" name=\"%s\" x=\"%d\" y=\"%d\"><point/></object>\n", id, name,
            tile.x * TILE + TILE / 2, tile.y * TILE + TILE / 2);
}

bool maze_write_tmx(Output *output, const Puzzle *puzzle, WrError *error) {
    FILE *file = output->file;
    const WgMaze *maze = puzzle->maze;
    fprintf(file,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" "
            "width=\"%d\" height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
            "nextlayerid=\"3\" nextobjectid=\"3\">\n"
            " <properties>\n"
            "  <property name=\"algorithm\" value=\"%s\"/>\n"
            "  <property name=\"seed\" value=\"%" PRIu64 "\"/>\n"
            " </properties>\n",
            puzzle->size.x, puzzle->size.y, TILE, TILE,
            wg_algorithm_info(maze->desc.algorithm)->name, maze->desc.seed);
    if (!write_tileset(output, error)) return false;
    write_layer(output, puzzle);

    fputs(" <objectgroup id=\"2\" name=\"ends\" visible=\"0\">\n", file);
    write_point(file, 1, "start", maze->entrance);
    write_point(file, 2, "exit", maze->exit);
    fputs(" </objectgroup>\n</map>\n", file);
    return true;
}
