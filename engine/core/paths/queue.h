/* The tiles that a route's search has still to look beyond: a ring of buckets, by the estimated
 * cost of the whole route. Within a bucket there is no order, so a tile may be reached more cheaply
 * after it has left. It then joins again. */
#ifndef WARREN_CORE_PATHS_QUEUE_H
#define WARREN_CORE_PATHS_QUEUE_H

#include <warren/grid.h>

enum {
    WR_STRAIGHT = 2378, /* the cost of a step; these two are as 1 to √2, to seven places */
    WR_DIAGONAL = 3363,
    WR_BUCKET_BITS = 12, /* a bucket is under two steps wide, and the ring over 400 */
    WR_BUCKETS = 256,
    WR_FIRST_NODE = 1 + WR_BUCKETS, /* 0 stands for none, and then each bucket has a head */
};

/* A tile that has been reached. */
typedef struct {
    uint64_t cost;
    uint32_t next, before; /* in its bucket; `before` is 0 when it is in none */
    uint32_t parent;
    int16_t x, y;
} WrNode;

typedef struct {
    WrNode *nodes;
    uint64_t bucket; /* the cheapest that may hold anything */
    uint32_t count;
} WrQueue;

static inline WrQueue wr_queue_empty(WrNode *nodes, uint64_t least_estimate) {
    for (int head = 1; head < WR_FIRST_NODE; head++) nodes[head].next = 0;
    return (WrQueue){nodes, least_estimate >> WR_BUCKET_BITS, 0};
}

static inline void wr_queue_add(WrQueue *queue, uint32_t node, uint64_t estimate) {
    uint32_t head = 1 + (estimate >> WR_BUCKET_BITS) % WR_BUCKETS;
    WrNode *nodes = queue->nodes;
    nodes[node].before = head;
    nodes[node].next = nodes[head].next;
    nodes[nodes[head].next].before = node;
    nodes[head].next = node;
    queue->count++;
}

static inline void wr_queue_remove(WrQueue *queue, uint32_t node) {
    WrNode *nodes = queue->nodes;
    nodes[nodes[node].before].next = nodes[node].next;
    nodes[nodes[node].next].before = nodes[node].before;
    nodes[node].before = 0;
    queue->count--;
}

/* 0 when nothing is left whose estimate may be under `limit`. */
static inline uint32_t wr_queue_take(WrQueue *queue, uint64_t limit) {
    if (queue->count == 0) return 0;
    uint32_t node;
    while (!(node = queue->nodes[1 + queue->bucket % WR_BUCKETS].next)) queue->bucket++;
    wr_queue_remove(queue, node);
    return queue->bucket << WR_BUCKET_BITS < limit ? node : 0;
}

#endif
