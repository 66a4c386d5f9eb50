/* Counts the bytes that the program's own code holds. The linker's --wrap sends its calls here. */
#include "bench.h"

#include <malloc.h>

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *memory, size_t size) __asm__("__real_realloc");
void real_free(void *memory) __asm__("__real_free");
void *counted_malloc(size_t size) __asm__("__wrap_malloc");
void *counted_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *counted_realloc(void *memory, size_t size) __asm__("__wrap_realloc");
void counted_free(void *memory) __asm__("__wrap_free");

static _Thread_local int64_t held, peak;

static void *count_in(void *memory) {
    held += (int64_t)malloc_usable_size(memory);
    if (held > peak) peak = held;
    return memory;
}

void *counted_malloc(size_t size) {
    return count_in(real_malloc(size));
}

void *counted_calloc(size_t count, size_t size) {
    return count_in(real_calloc(count, size));
}

void *counted_realloc(void *memory, size_t size) {
    held -= (int64_t)malloc_usable_size(memory);
    return count_in(real_realloc(memory, size));
}

void counted_free(void *memory) {
    held -= (int64_t)malloc_usable_size(memory);
    real_free(memory);
}

double heap_peak_megabytes(void) {
    double megabytes = peak / 1e6;
    held = peak = 0;
    return megabytes;
}
