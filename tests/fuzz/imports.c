#include "fuzz/fuzz.h"
#include "table/import/import.h"

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    import_advice(arena, "t.txt", text);
    import_foundry(arena, diag, "t.json", text);
    import_homebrewery(arena, diag, "t.md", text);
    import_pasted(arena, diag, "t.txt", text);
}
