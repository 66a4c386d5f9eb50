#include <warren/name.h>

/* The bytes of a space (a no-break one too), hyphen or underscore at the start of the text. */
static int gap_length(const char *text) {
    if (text[0] == '\xC2' && text[1] == '\xA0') return 2;
    return *text && ((unsigned char)*text <= ' ' || *text == '-' || *text == '_');
}

/* Not by tolower, which follows the locale: in Turkish "I" is not the capital of "i". */
static int next_letter(const char **name) {
    while (gap_length(*name)) *name += gap_length(*name);
    if (!**name) return 0;
    int letter = (unsigned char)*(*name)++;
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool wr_name_matches(const char *a, const char *b) {
    for (;;) {
        int letter = next_letter(&a);
        if (letter != next_letter(&b)) return false;
        if (!letter) return true;
    }
}
