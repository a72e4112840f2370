#include "pdf/deflate.h"

#include <glib.h>
#include <pthread.h>
#include <zlib.h>

/* The first level with lazy matching: higher ones cost half as much time again to save 3%. */
#define LEVEL 4
#define FEWEST_FOR_A_THREAD 4

struct Deflater {
    Bytes *streams; /* each is replaced by its compressed form */
    size_t count;
    Arena *results; /* the thread's, until it is joined */
    pthread_t thread;
    bool threaded;
    pthread_mutex_t lock; /* over `added` */
    pthread_cond_t arrival;
    size_t added;
};

static voidpf allocate(voidpf opaque, uInt count, uInt size) {
    (void)opaque;
    return g_malloc_n(count, size);
}

static void release(voidpf opaque, voidpf memory) {
    (void)opaque;
    g_free(memory);
}

/* With an allocator that cannot fail and room for the worst case, neither can zlib. */
Bytes deflate_bytes(Arena *arena, Bytes data) {
    z_stream stream = {.zalloc = allocate,
                       .zfree = release,
                       .next_in = (Bytef *)data.data,
                       .avail_in = (uInt)data.size};
    deflateInit(&stream, LEVEL);
    stream.avail_out = (uInt)deflateBound(&stream, data.size);
    Bytef *out = stream.next_out = g_malloc(stream.avail_out);
    deflate(&stream, Z_FINISH);
    Bytes result = {arena_copy(arena, out, stream.total_out), stream.total_out};
    deflateEnd(&stream);
    g_free(out);
    return result;
}

static void *work(void *shared) {
    Deflater *deflater = shared;
    for (size_t i = 0; i < deflater->count; i++) {
        pthread_mutex_lock(&deflater->lock);
        while (deflater->added <= i)
            pthread_cond_wait(&deflater->arrival, &deflater->lock);
        pthread_mutex_unlock(&deflater->lock);
        Bytes plain = deflater->streams[i];
        deflater->streams[i] = deflate_bytes(deflater->results, plain);
        g_free((void *)plain.data);
    }
    return NULL;
}

static void release_results(void *results) {
    arena_free(results);
}

Deflater *deflater_start(Arena *arena, size_t count) {
    Deflater *deflater = NEW(arena, Deflater);
    *deflater = (Deflater){.streams = NEW_ARRAY(arena, Bytes, count),
                           .count = count,
                           .results = arena_new(),
                           .lock = PTHREAD_MUTEX_INITIALIZER,
                           .arrival = PTHREAD_COND_INITIALIZER};
    arena_defer(arena, release_results, deflater->results);
    deflater->threaded = count >= FEWEST_FOR_A_THREAD &&
                         pthread_create(&deflater->thread, NULL, work, deflater) == 0;
    return deflater;
}

void deflater_add(Deflater *deflater, Bytes data) {
    Bytes copy = {g_memdup2(data.data, data.size), data.size};
    pthread_mutex_lock(&deflater->lock);
    deflater->streams[deflater->added++] = copy;
    pthread_cond_signal(&deflater->arrival);
    pthread_mutex_unlock(&deflater->lock);
}

const Bytes *deflater_finish(Deflater *deflater) {
    if (deflater->threaded)
        pthread_join(deflater->thread, NULL);
    else
        work(deflater);
    return deflater->streams;
}
