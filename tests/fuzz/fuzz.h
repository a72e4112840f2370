/* fuzz.h - the entry point that libFuzzer calls. A target defines `fuzz`. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "cli/disk.h"

/* `text` has been through file_decode, as every source has. */
static void fuzz(Arena *arena, Diag *diag, const char *text);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Diag diag = {.arena = arena_new()};
    const char *text = file_decode(diag.arena, &diag, "fuzz", (Bytes){data, size});
    if (text)
        fuzz(diag.arena, &diag, text);
    arena_free(diag.arena);
    return 0;
}

#endif
