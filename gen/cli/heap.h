/* heap.h - how the process takes memory from the system. */
#ifndef CLI_HEAP_H
#define CLI_HEAP_H

/* Call first. A build fills fresh memory from start to end, and being handed that a small page at
 * a time took an eighth of a book's time. */
void heap_prepare(void);

#endif
