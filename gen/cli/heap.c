#include "cli/heap.h"

#include "base/bounds.h"

#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#define RESERVE (64 * MEGABYTE)    /* of addresses: only what is used takes memory */
#define OWN_MAPPING (4 * MEGABYTE) /* so that a picture's pixels go back when they are freed */

void heap_prepare(void) {
#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
    mallopt(M_TOP_PAD, RESERVE);
    mallopt(M_TRIM_THRESHOLD, RESERVE);
    mallopt(M_MMAP_THRESHOLD, OWN_MAPPING);
    char *start = sbrk(0);
    start += -(uintptr_t)start % (uintptr_t)getpagesize();
    /* More than the heap has makes it take its reserve now. */
    void *volatile block = malloc(MEGABYTE);
    free(block);
    char *end = sbrk(0);
    if (end > start)
        madvise(start, (size_t)(end - start), MADV_HUGEPAGE);
#endif
}
