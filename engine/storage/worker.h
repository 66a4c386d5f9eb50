/* A thread that runs jobs in order, so that the game never waits for the disk. */
#ifndef WARREN_STORAGE_WORKER_H
#define WARREN_STORAGE_WORKER_H

#include <warren/base.h>

typedef struct WrWorker WrWorker;

/* NULL where there can be no thread. The functions below accept that, and work on the spot. */
WrWorker *wr_worker_start(void);

/* Calls `run` with a copy of `job`, after all the jobs before it. */
void wr_worker_add(WrWorker *worker, void (*run)(void *job), void *job, size_t size);

/* Returns once every job is done; within a job, at once. */
void wr_worker_wait(WrWorker *worker);

/* Does the jobs that are left first. Safe after SDL_Quit. */
void wr_worker_stop(WrWorker *worker);

#endif
