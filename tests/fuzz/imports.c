/* Another tool's file. Its first character picks the importer, and what that writes is rolled. */
#include "fuzz/fuzz.h"

#include "roll/eval/instance.h"
#include "table/import/import.h"

#include <assert.h>

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    if (!*text)
        return;
    ImportKind kind = (ImportKind)((str_next(&text) - '0') & 7);
    if (kind == IMPORT_NONE || kind > IMPORT_PASTED) {
        import_advice(arena, "t.txt", text);
        return;
    }
    const char *markdown = import_as(kind, arena, diag, "t.txt", text);
    assert(markdown ? str_normalise(arena, markdown) != NULL : diag->errors > 0);
    if (!markdown)
        return;
    Assets assets = {.arena = arena, .host = &DISK};
    assets_put(&assets, "t.md", (Bytes){markdown, strlen(markdown)});
    const Source *source = source_load(arena, diag, &assets, "t.md");
    if (source)
        instance_roll(arena, diag, source, &(RollRequest){.seed = "fuzz"});
}
