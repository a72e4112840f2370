/* A saved record, on to the document tree and both exports, and to the source of prep.json. */
#include "fuzz/fuzz.h"

#include "doc/doc.h"
#include "doc/read/parse.h"
#include "export/players.h"

#include <assert.h>

#define SOURCE                                                                                     \
    "{{draw Keys as k}} {{d6 as n}} {{Keys at d3}} {{pick red / blue}} {{draw card}}\n"            \
    "{{let two = draw 2 Keys}}{{two}}{{let rooms = dungeon 8}}\n\n# Keys\n\n"                      \
    "| d3 | Name | Note |\n|-|-|-|\n| 1 | tin | {{d4}} |\n| 2 | wax | {{gm}}soft{{end}} |\n"       \
    "| 3 | bone | old |\n"

/* Once as if the source were unchanged, and once as edited. */
static void go_on(Arena *arena, Diag *diag, const Instance *saved) {
    Assets assets = {.arena = arena, .host = &DISK};
    assets_put(&assets, "prep.md", (Bytes){SOURCE, strlen(SOURCE)});
    const Source *source = source_load(arena, diag, &assets, "prep.md");
    assert(source);
    for (int i = 0; i < 4; i++) {
        Instance earlier = *saved;
        earlier.source_hash = i % 2 ? "" : source_hash(source);
        RollRequest request = {i / 2 ? "other" : NULL, .earlier = &earlier};
        VEC_PUSH(arena, &request.changes, (Change){CHANGE_REROLL, .id = "n"});
        VEC_PUSH(arena, &request.avoid, saved);
        const Instance *next = instance_roll(arena, diag, source, &request);
        if (next)
            record_write(arena, &(Record){.instance = next});
    }
}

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
    go_on(arena, diag, record.instance);
}
