/* Command-line options, from a table that also gives the --help text.
 *
 *     const Option options[] = {
 *         {"count", "N", "how many", option_number, &count, .low = 1, .high = 100},
 *         {"solve", NULL, "show the way", option_flag, &solve},
 *     };
 *
 * Both `--count 3` and `--count=3` work, and the last of a repeated option wins. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <warren/base.h>

enum { EXIT_USAGE = 2 };

typedef struct Option Option;

/* Stores `text` in the option's field, or fails with the cause; the parser adds the option's name.
 */
typedef bool OptionReader(const Option *option, const char *text, WrError *error);

/* A row with no name is a heading in the help. */
struct Option {
    const char *name;  /* without the dashes */
    const char *value; /* what the help calls its value; NULL if it takes none */
    const char *help;
    OptionReader *read;
    void *field;
    int low, high;              /* for option_number */
    const char *const *choices; /* for option_choice; NULL ends them */
    char letter;                /* a short form: -o */
    bool *given;                /* set if the option is used; may be NULL */
};

typedef struct {
    const char *name;   /* of the program, for messages and --version */
    const char *usage;  /* the help's first lines */
    const char *footer; /* and its last; may be NULL */
    const Option *options;
    int option_count;
} CommandLine;

/* Reads argv[1] onward. Returns false when there is nothing more to do, with the exit status in
 * `status`: after --help or --version, or after saying what is wrong. */
bool options_parse(const CommandLine *line, int argc, char **argv, int *status);

/* Reports wrong usage that no one option shows, and returns EXIT_USAGE. */
int options_complain(const char *program, const char *format, ...) WR_PRINTF(2, 3);

/* The readers, each with the type of its field. */
OptionReader option_flag;   /* bool */
OptionReader option_text;   /* const char *, which is never empty */
OptionReader option_number; /* int, from `low` to `high` */
OptionReader option_choice; /* int or an enum: the index in `choices`, by wr_name_matches */

/* Reads 20x10, 20X10, 20×10 or 20, with no side over `limit`. */
bool options_read_size(const char *text, int limit, WrPoint *size, WrError *error);

#endif
