/* A saved record. By its length, it goes on to the document tree and both exports, or is carried
 * over to the source of prep.json. */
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

/* As if the source were unchanged or edited, and with the same seed or another. */
static void go_on(Arena *arena, Diag *diag, const Instance *saved, size_t choice) {
    static const Source *source;
    static Assets assets;
    if (!source) {
        assets = (Assets){.arena = arena_new(), .host = &DISK};
        assets_put(&assets, "prep.md", (Bytes){SOURCE, strlen(SOURCE)});
        source = source_load(assets.arena, &(Diag){.arena = assets.arena}, &assets, "prep.md");
    }
    Instance earlier = *saved;
    earlier.source_hash = choice & 1 ? "" : source_hash(source);
    RollRequest request = {choice & 2 ? "other" : NULL, .earlier = &earlier};
    VEC_PUSH(arena, &request.changes, (Change){CHANGE_REROLL, .id = "n"});
    if (choice & 4)
        VEC_PUSH(arena, &request.avoid, saved);
    const Instance *next = instance_roll(arena, diag, source, &request);
    if (next)
        record_write(arena, &(Record){.instance = next});
}

static void print(Arena *arena, Diag *diag, const Record *record) {
    const Doc *doc =
        doc_parse(arena, diag, record->assets,
                  instance_manuscript(arena, record->instance, EDITION_GM, FORM_FULL), NULL);
    assert(doc || diag->errors);
    record_export_markdown(arena, record, "out");
    export_for_players(arena, diag, record, "out");
}

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    Record record = {.assets = &(Assets){.arena = arena, .host = &DISK}};
    if (!record_read(arena, diag, "r.json", (Bytes){text, strlen(text)}, &record))
        return;
    Record again = {.assets = &(Assets){.arena = arena, .host = &DISK}};
    bool is_read = record_read(arena, diag, "r.json", record_write(arena, &record), &again);
    assert(is_read);
    size_t choice = strlen(text);
    if (choice % 3)
        go_on(arena, diag, record.instance, choice);
    else
        print(arena, diag, &record);
}
