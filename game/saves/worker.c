/* A queue of jobs and the thread that empties it. */
#include "saves/worker.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

typedef struct Task {
    struct Task *next;
    void (*run)(void *job);
    max_align_t job[];
} Task;

struct Worker {
    SDL_Thread *thread;
    SDL_mutex *mutex;
    SDL_cond *changed;
    Task *queue; /* a task stays at the front until it is done */
    bool stopping;
};

static int work(void *user) {
    Worker *worker = user;
    SDL_LockMutex(worker->mutex);
    while (worker->queue || !worker->stopping) {
        Task *task = worker->queue;
        if (!task) {
            SDL_CondWait(worker->changed, worker->mutex);
            continue;
        }
        SDL_UnlockMutex(worker->mutex);
        task->run(task->job);
        SDL_LockMutex(worker->mutex);
        worker->queue = task->next;
        free(task);
        SDL_CondBroadcast(worker->changed);
    }
    SDL_UnlockMutex(worker->mutex);
    return 0;
}

static void release(Worker *worker) {
    SDL_DestroyCond(worker->changed);
    SDL_DestroyMutex(worker->mutex);
    free(worker);
}

Worker *worker_start(void) {
    Worker *worker = calloc(1, sizeof *worker);
    if (!worker) return NULL;
    worker->mutex = SDL_CreateMutex();
    worker->changed = SDL_CreateCond();
    if (worker->mutex && worker->changed) worker->thread = SDL_CreateThread(work, "store", worker);
    if (worker->thread) return worker;
    release(worker);
    return NULL;
}

void worker_add(Worker *worker, void (*run)(void *job), void *job, size_t size) {
    Task *task = worker ? malloc(sizeof *task + size) : NULL;
    if (!task) {
        worker_wait(worker);
        run(job);
        return;
    }
    task->next = NULL;
    task->run = run;
    memcpy(task->job, job, size);

    SDL_LockMutex(worker->mutex);
    Task **end = &worker->queue;
    while (*end) end = &(*end)->next;
    *end = task;
    SDL_CondBroadcast(worker->changed);
    SDL_UnlockMutex(worker->mutex);
}

void worker_wait(Worker *worker) {
    if (!worker) return;
    SDL_LockMutex(worker->mutex);
    while (worker->queue) SDL_CondWait(worker->changed, worker->mutex);
    SDL_UnlockMutex(worker->mutex);
}

void worker_stop(Worker *worker) {
    if (!worker) return;
    SDL_LockMutex(worker->mutex);
    worker->stopping = true;
    SDL_CondBroadcast(worker->changed);
    SDL_UnlockMutex(worker->mutex);
    SDL_WaitThread(worker->thread, NULL);
    release(worker);
}
