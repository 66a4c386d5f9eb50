/* A queue of jobs and the thread that empties it. */
#include "storage/worker.h"

#include <SDL.h>
#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct Task {
    struct Task *next;
    void (*run)(void *job);
    max_align_t job[];
} Task;

/* The thread is detached, and says itself when it has stopped: after SDL_Quit, sdl2-compat's
 * SDL_WaitThread returns without waiting. */
struct WrWorker {
    SDL_mutex *mutex;
    SDL_cond *changed;
    SDL_threadID thread;
    Task *queue; /* a task stays at the front until it is done */
    bool stopping, stopped;
};

static int work(void *user) {
    WrWorker *worker = user;
    SDL_LockMutex(worker->mutex);
    worker->thread = SDL_ThreadID();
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
    worker->stopped = true;
    SDL_CondBroadcast(worker->changed);
    SDL_UnlockMutex(worker->mutex);
    return 0;
}

static void release(WrWorker *worker) {
    SDL_DestroyCond(worker->changed);
    SDL_DestroyMutex(worker->mutex);
    free(worker);
}

WrWorker *wr_worker_start(void) {
    WrWorker *worker = calloc(1, sizeof *worker);
    if (!worker) return NULL;
    worker->mutex = SDL_CreateMutex();
    worker->changed = SDL_CreateCond();
    SDL_Thread *thread =
        worker->mutex && worker->changed ? SDL_CreateThread(work, "storage", worker) : NULL;
    if (!thread) {
        release(worker);
        return NULL;
    }
    SDL_DetachThread(thread);
    return worker;
}

void wr_worker_add(WrWorker *worker, void (*run)(void *job), void *job, size_t size) {
    Task *task = worker ? malloc(sizeof *task + size) : NULL;
    if (!task) {
        wr_worker_wait(worker);
        run(job);
        return;
    }
    task->next = NULL;
    task->run = run;
    if (size) memcpy(task->job, job, size);

    SDL_LockMutex(worker->mutex);
    assert(!worker->stopped);
    Task **end = &worker->queue;
    while (*end) end = &(*end)->next;
    *end = task;
    SDL_CondBroadcast(worker->changed);
    SDL_UnlockMutex(worker->mutex);
}

void wr_worker_wait(WrWorker *worker) {
    if (!worker) return;
    SDL_LockMutex(worker->mutex);
    while (worker->queue && worker->thread != SDL_ThreadID())
        SDL_CondWait(worker->changed, worker->mutex);
    SDL_UnlockMutex(worker->mutex);
}

void wr_worker_stop(WrWorker *worker) {
    if (!worker) return;
    SDL_LockMutex(worker->mutex);
    assert(worker->thread != SDL_ThreadID());
    worker->stopping = true;
    SDL_CondBroadcast(worker->changed);
    while (!worker->stopped) SDL_CondWait(worker->changed, worker->mutex);
    SDL_UnlockMutex(worker->mutex);
    release(worker);
}
