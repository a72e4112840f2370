#include "pdf/deflate.h"

#include "base/threads.h"

#include <libdeflate.h>
#include <stdlib.h>

/* Pages and fonts are at most a twentieth larger at the quick level, in less than half the time.
 * Levels above the thorough one cost much more for as little. */
#define QUICK_LEVEL 1
#define THOROUGH_LEVEL 4
#define LARGEST_QUICK ((size_t)64 << 10) /* a lone stream of more is a picture, as a rule */
#define FEWEST_FOR_A_THREAD 4
#define BATCH_BYTES ((size_t)256 << 10) /* worth starting a thread for */

typedef struct libdeflate_compressor Compressor;

/* One batch of streams is compressed while the next is gathered. */
struct Deflater {
    Bytes *streams; /* each is replaced by its compressed form */
    size_t count, added, gathered_bytes;
    Thread *thread; /* owns all that follows, until it is joined */
    size_t done, batch_end;
    Compressor *compressor;
    Arena *results;
};

static Compressor *compressor_new(int level) {
    return or_out_of_memory(libdeflate_alloc_compressor(level));
}

/* With room for the worst case, it cannot fail. */
static Bytes compress(Arena *arena, Compressor *compressor, Bytes data) {
    size_t size = libdeflate_zlib_compress_bound(compressor, data.size);
    void *out = or_out_of_memory(malloc(size));
    size = libdeflate_zlib_compress(compressor, data.size ? data.data : "", data.size, out, size);
    Bytes result = {arena_copy(arena, out, size), size};
    free(out);
    return result;
}

Bytes deflate_bytes(Arena *arena, Bytes data) {
    Compressor *compressor =
        compressor_new(data.size > LARGEST_QUICK ? THOROUGH_LEVEL : QUICK_LEVEL);
    Bytes result = compress(arena, compressor, data);
    libdeflate_free_compressor(compressor);
    return result;
}

static void *compress_batch(void *shared) {
    Deflater *deflater = shared;
    for (; deflater->done < deflater->batch_end; deflater->done++) {
        Bytes plain = deflater->streams[deflater->done];
        deflater->streams[deflater->done] =
            compress(deflater->results, deflater->compressor, plain);
        free((void *)plain.data);
    }
    return NULL;
}

Deflater *deflater_start(Arena *arena, size_t count) {
    Deflater *deflater = NEW(arena, Deflater);
    *deflater = (Deflater){.streams = NEW_ARRAY(arena, Bytes, count),
                           .count = count,
                           .compressor = compressor_new(QUICK_LEVEL),
                           .results = arena_new()};
    arena_adopt(arena, deflater->results);
    return deflater;
}

void deflater_add(Deflater *deflater, Bytes data) {
    void *copy = or_out_of_memory(malloc(data.size + 1));
    deflater->streams[deflater->added++] =
        (Bytes){data.size ? memcpy(copy, data.data, data.size) : copy, data.size};
    deflater->gathered_bytes += data.size;
    if (deflater->gathered_bytes < BATCH_BYTES && deflater->added < deflater->count)
        return;
    threads_join(deflater->thread);
    deflater->gathered_bytes = 0;
    deflater->batch_end = deflater->added;
    deflater->thread =
        deflater->count >= FEWEST_FOR_A_THREAD ? threads_start(compress_batch, deflater) : NULL;
    if (!deflater->thread)
        compress_batch(deflater);
}

const Bytes *deflater_finish(Deflater *deflater) {
    threads_join(deflater->thread);
    libdeflate_free_compressor(deflater->compressor);
    return deflater->streams;
}
