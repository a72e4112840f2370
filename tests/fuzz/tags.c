/* A source, rolled and rerolled. Its record must read back as it was written. */
#include "fuzz/fuzz.h"

#include "roll/record/record.h"

#include <assert.h>

static void save(Arena *arena, Diag *diag, const Instance *instance) {
    Record saved = {instance, .assets = &(Assets){.arena = arena, .host = &DISK}};
    Record read = {.assets = &(Assets){.arena = arena, .host = &DISK}};
    bool is_read = record_read(arena, diag, "r.json", record_write(arena, &saved), &read);
    assert(is_read);
    for (Edition edition = EDITION_GM; edition <= EDITION_PLAYER; edition++) {
        Form form = edition == EDITION_GM ? FORM_FULL : FORM_SHORT;
        const Manuscript *before = instance_manuscript(arena, instance, edition, form);
        const Manuscript *after = instance_manuscript(arena, read.instance, edition, form);
        assert(str_eq(before->markdown, after->markdown));
        assert(!strpbrk(before->markdown, "\xFE\xFF"));
    }
    record_export_markdown(arena, &saved, "out");
}

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    Assets assets = {.arena = arena, .host = &DISK};
    assets_put(&assets, "zine.md", (Bytes){text, strlen(text)});
    const Source *source = source_load(arena, diag, &assets, "zine.md");
    RollRequest request = {.seed = "fuzz"};
    const Instance *instance = source ? instance_roll(arena, diag, source, &request) : NULL;
    assert(instance || diag->errors);
    if (!instance)
        return;
    save(arena, diag, instance);
    if (!instance->rolls.count)
        return;
    const char *id = instance->rolls.items[strlen(text) % instance->rolls.count].id;
    VEC_PUSH(arena, &request.changes, (Change){CHANGE_REROLL, .id = id});
    VEC_PUSH(arena, &request.changes, (Change){CHANGE_CHOOSE, id, "2", NULL});
    instance_roll(arena, diag, source, &request);
}
