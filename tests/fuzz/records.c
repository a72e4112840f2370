/* A saved record, on to the document tree and both exports. */
#include "fuzz/fuzz.h"

#include "doc/doc.h"
#include "export/players.h"

#include <assert.h>

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    Record record = {.assets = &(Assets){.arena = arena, .host = &DISK}};
    if (!record_read(arena, diag, "r.json", (Bytes){text, strlen(text)}, &record))
        return;
    for (Edition edition = EDITION_GM; edition <= EDITION_PLAYER; edition++) {
        Form form = edition == EDITION_GM ? FORM_FULL : FORM_SHORT;
        const Manuscript *manuscript = instance_manuscript(arena, record.instance, edition, form);
        const Doc *doc = doc_parse(arena, diag, record.assets, manuscript, NULL);
        assert(doc || diag->errors);
    }
    record_export_markdown(arena, &record, "out");
    export_for_players(arena, diag, &record, "out");
    Record again = {.assets = &(Assets){.arena = arena, .host = &DISK}};
    bool is_read = record_read(arena, diag, "r.json", record_write(arena, &record), &again);
    assert(is_read);
}
