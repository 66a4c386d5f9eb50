/* Writing files, on every system: into a draft beside the file, which then takes its name. */
#include "platform/disk.h"
#include "platform/platform.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DRAFT_NAME ".draft-%08x.tmp"

struct WrOutput {
    FILE *stream;
    char *target, *draft; /* NULL when it is written in place */
    char path[];          /* as it was given */
};

/* The draft's name is short, so that the file's own may be as long as the system allows. */
static FILE *open_draft(WrOutput *output) {
    enum { TRIES = 100 };
    int folder = (int)strlen(output->target);
    while (folder > 0 && !wr_disk_is_separator(output->target[folder - 1])) folder--;
    size_t size = (size_t)folder + sizeof DRAFT_NAME + 8;
    output->draft = malloc(size);
    if (!output->draft) return NULL;

    unsigned number = (unsigned)wr_platform_date();
    for (unsigned i = 0; i < TRIES; i++) {
        snprintf(output->draft, size, "%.*s" DRAFT_NAME, folder, output->target, number + i);
        FILE *stream = wr_disk_create_like(output->draft, output->target);
        if (stream || errno != EEXIST) return stream;
    }
    return NULL;
}

static FILE *open_stream(WrOutput *output) {
    errno = 0;
    output->target = wr_disk_replaceable(output->path);
    if (!output->target && errno == ENOMEM) return NULL;
    if (output->target) {
        FILE *stream = open_draft(output);
        if (stream || (errno != EACCES && errno != EPERM)) return stream;
        free(output->draft);
        output->draft = NULL;
    }
    return wr_disk_open(output->path, "wb");
}

/* Frees the output, and returns whether there was no fault. */
static bool finish(WrOutput *output, int fault, WrError *error) {
    if (fault) wr_fail(error, "cannot write %s: %s", output->path, strerror(fault));
    free(output->target);
    free(output->draft);
    free(output);
    errno = fault;
    return !fault;
}

WrOutput *wr_output_open(const char *path, WrError *error) {
    size_t size = strlen(path) + 1;
    WrOutput *output = calloc(1, sizeof *output + size);
    if (!output) {
        wr_fail(error, "cannot write %s: out of memory", path);
        return NULL;
    }
    memcpy(output->path, path, size);
    output->stream = open_stream(output);
    if (output->stream) return output;
    finish(output, errno ? errno : EIO, error);
    return NULL;
}

FILE *wr_output_stream(const WrOutput *output) {
    return output->stream;
}

bool wr_output_close(WrOutput *output, bool keep, WrError *error) {
    const WrDisk *disk = &wr_real_disk;
    int fault = 0;
    if (ferror(output->stream) || fflush(output->stream) != 0) fault = errno ? errno : EIO;

    /* Syncing is slow, and a power cut costs nothing that was there unless a file is replaced. */
    if (!fault && keep && output->draft && wr_file_info(output->target).exists)
        fault = disk->sync(disk, fileno(output->stream));
    if (fclose(output->stream) != 0 && !fault) fault = errno;

    if (output->draft) {
        if (!fault && keep) fault = disk->rename(disk, output->draft, output->target);
        if (fault || !keep) disk->remove(disk, output->draft);
    }
    return finish(output, fault, error);
}

bool wr_file_write(const char *path, const void *data, size_t size, WrError *error) {
    WrOutput *output = wr_output_open(path, error);
    if (!output) return false;
    if (size > 0) fwrite(data, 1, size, output->stream);
    return wr_output_close(output, true, error);
}
