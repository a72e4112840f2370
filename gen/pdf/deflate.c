#include "pdf/deflate.h"

#include <glib.h>
#include <libdeflate.h>
#include <pthread.h>

/* Higher levels match lazily, which costs much time for a few bytes in a hundred. */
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

typedef struct libdeflate_compressor Compressor;

static Compressor *compressor_new(void) {
    return or_out_of_memory(libdeflate_alloc_compressor(LEVEL));
}

/* With room for the worst case, it cannot fail. */
static Bytes compress(Arena *arena, Compressor *compressor, Bytes data) {
    size_t size = libdeflate_zlib_compress_bound(compressor, data.size);
    void *out = g_malloc(size);
    size = libdeflate_zlib_compress(compressor, data.size ? data.data : "", data.size, out, size);
    Bytes result = {arena_copy(arena, out, size), size};
    g_free(out);
    return result;
}

Bytes deflate_bytes(Arena *arena, Bytes data) {
    Compressor *compressor = compressor_new();
    Bytes result = compress(arena, compressor, data);
    libdeflate_free_compressor(compressor);
    return result;
}

static void *work(void *shared) {
    Deflater *deflater = shared;
    Compressor *compressor = compressor_new();
    for (size_t i = 0; i < deflater->count; i++) {
        pthread_mutex_lock(&deflater->lock);
        while (deflater->added <= i)
            pthread_cond_wait(&deflater->arrival, &deflater->lock);
        pthread_mutex_unlock(&deflater->lock);
        Bytes plain = deflater->streams[i];
        deflater->streams[i] = compress(deflater->results, compressor, plain);
        g_free((void *)plain.data);
    }
    libdeflate_free_compressor(compressor);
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
