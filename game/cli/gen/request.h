/* The command line of `warren-gen`. */
#ifndef CLI_GEN_REQUEST_H
#define CLI_GEN_REQUEST_H

#include <warren-gen/floor.h>
#include <warren-gen/maze.h>

#define PROGRAM "warren-gen"

typedef enum { SUBJECT_MAZE, SUBJECT_FLOOR, SUBJECT_SHEET } Subject;

typedef enum { PAPER_A4, PAPER_LETTER } Paper;

typedef enum {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_PNG,
    FORMAT_SVG,
    FORMAT_TMX,
    FORMAT_STATS,
    FORMAT_COUNT
} Format;

typedef struct {
    Subject subject;
    WgMazeDesc maze; /* the seeds of these two are not used */
    WgFloorDesc floor;
    WrGrid *mask; /* the maze's; to be released with free(), even if the parsing failed */
    bool shaped;  /* it is written as cells and links, and not as tiles */
    bool all;     /* algorithms, side by side */
    bool solve;   /* for a sheet, on pages of answers */
    int per_page;
    Paper paper;

    uint64_t seed;          /* of the first result */
    const char *typed_seed; /* NULL for a fresh one */
    int count;
    Format format;
    const char *path; /* NULL for standard output */
} Request;

/* Returns false when there is nothing more to do, with the exit status in `status`. */
bool request_parse(int argc, char **argv, Request *request, int *status);

/* Whether each result needs a file of its own. */
static inline bool format_is_picture(Format format) {
    return format == FORMAT_PNG || format == FORMAT_SVG || format == FORMAT_TMX;
}

#endif
