/* Going through the arguments, and printing the help. */
#include "cli/options.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HELP_COLUMN = 24, HELP_WIDTH = 80 };

int options_complain(const char *program, const char *format, ...) {
    va_list args;
    va_start(args, format);
    fprintf(stderr, "%s: ", program);
    vfprintf(stderr, format, args);
    fprintf(stderr, "\nTry '%s --help'.\n", program);
    va_end(args);
    return EXIT_USAGE;
}

/* Prints words from `column` on, in lines that start at HELP_COLUMN. */
static void print_wrapped(const char *text, int column) {
    while (*text) {
        int length = (int)strcspn(text, " ");
        if (column + 1 + length > HELP_WIDTH) {
            putchar('\n');
            column = 0;
        }
        column += printf("%*s%.*s", wr_max(1, HELP_COLUMN - column), "", length, text);
        text += length + (text[length] == ' ');
    }
    putchar('\n');
}

static void print_option(const Option *option) {
    if (!option->name) {
        printf("\n%s\n", option->help);
        return;
    }
    int column = option->letter ? printf("  -%c, ", option->letter) : printf("  ");
    column += printf("--%s %s", option->name, option->value ? option->value : "");
    if (column + 2 > HELP_COLUMN) {
        putchar('\n');
        column = 0;
    }
    print_wrapped(option->help, column);
}

static void print_help(const CommandLine *line) {
    printf("%s\n", line->usage);
    if (line->option_count == 0 || line->options[0].name) printf("\nOptions:\n");
    for (int i = 0; i < line->option_count; i++) print_option(&line->options[i]);
    print_option(&(Option){"help", NULL, "show this help", .letter = 'h'});
    print_option(&(Option){"version", NULL, "show the version"});
    if (line->footer) printf("\n%s\n", line->footer);
}

/* Answers --help or --version, if the argument is one of them. */
static bool answer(const CommandLine *line, const char *argument, int *status) {
    if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
        print_help(line);
    } else if (strcmp(argument, "--version") == 0) {
        printf("%s %s\n", line->name, WR_VERSION);
    } else {
        return false;
    }
    if ((fflush(stdout) != 0 || ferror(stdout)) && errno != EPIPE) {
        fprintf(stderr, "%s: cannot write to standard output: %s\n", line->name, strerror(errno));
        *status = EXIT_FAILURE;
    }
    return true;
}

/* The option that the first `length` bytes of an argument name, or NULL. */
static const Option *find(const CommandLine *line, const char *argument, size_t length) {
    for (int i = 0; i < line->option_count && length >= 2; i++) {
        const Option *option = &line->options[i];
        if (!option->name) continue;
        if (length == 2 && argument[1] == option->letter) return option;
        if (argument[1] == '-' && strlen(option->name) == length - 2 &&
            strncmp(argument + 2, option->name, length - 2) == 0) {
            return option;
        }
    }
    return NULL;
}

/* Reads the option at argv[*index], and moves on to its value if that is the next argument. */
static bool read_option(const CommandLine *line, int argc, char **argv, int *index,
                        WrError *error) {
    const char *argument = argv[*index];
    if (argument[0] != '-') return wr_fail(error, "unexpected argument '%s'", argument);
    int length = (int)strcspn(argument, "=");
    const Option *option = find(line, argument, (size_t)length);
    if (!option) return wr_fail(error, "unknown option '%.*s'", length, argument);

    const char *text = argument[length] == '=' ? argument + length + 1 : NULL;
    if (text && !option->value) return wr_fail(error, "%.*s takes no value", length, argument);
    if (!text && option->value) {
        bool missing = *index + 1 == argc || strncmp(argv[*index + 1], "--", 2) == 0;
        if (missing) return wr_fail(error, "%s needs a value: %s", argument, option->value);
        text = argv[++*index];
    }
    if (option->given) *option->given = true;
    return option->read(option, text, error) ||
           wr_fail(error, "%.*s: %s", length, argument, error->message);
}

bool options_parse(const CommandLine *line, int argc, char **argv, int *status) {
    *status = EXIT_SUCCESS;
    for (int i = 1; i < argc; i++) {
        if (answer(line, argv[i], status)) return false;
        WrError error;
        if (read_option(line, argc, argv, &i, &error)) continue;
        *status = options_complain(line->name, "%s", error.message);
        return false;
    }
    return true;
}
