#include "support/heap.h"

#include "base/arena.h"

#include <malloc.h>
#include <stdlib.h>

/* malloc counts the small blocks in its caches as in use, so those are first filled. */
size_t heap_in_use(void) {
    void *volatile blocks[16];
    for (size_t size = 8; size < 1100; size += 16) {
        for (size_t i = 0; i < COUNT_OF(blocks); i++)
            blocks[i] = malloc(size);
        for (size_t i = 0; i < COUNT_OF(blocks); i++)
            free(blocks[i]);
    }
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}
