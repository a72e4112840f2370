/* heap.h - how much memory is allocated. */
#ifndef SUPPORT_HEAP_H
#define SUPPORT_HEAP_H

#include <stddef.h>

/* In bytes. It means nothing under a sanitizer. */
size_t heap_in_use(void);

#endif
