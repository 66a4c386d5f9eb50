#include <warren-gen/base.h>

static int plain(char letter) {
    if (letter == '_' || letter == ' ') return '-';
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool wg_name_matches(const char *typed, const char *name) {
    for (; *typed && plain(*typed) == plain(*name); typed++) name++;
    return !*typed && !*name;
}
