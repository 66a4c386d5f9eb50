/* A thread that runs jobs in order, so that the game never waits for the disk. */
#ifndef SAVES_WORKER_H
#define SAVES_WORKER_H

#include <warren/base.h>

typedef struct Worker Worker;

/* NULL where there can be no thread. The functions below accept that, and work on the spot. */
Worker *worker_start(void);

/* Calls `run` with a copy of `job`, after all the jobs before it. */
void worker_add(Worker *worker, void (*run)(void *job), void *job, size_t size);

/* Returns once every job is done. */
void worker_wait(Worker *worker);

/* Does the jobs that are left first. */
void worker_stop(Worker *worker);

#endif
