/* A source, rolled, changed and edited: to the input's second file, or else by losing a line. Its
 * record must read back as it was written. */
#include "fuzz/fuzz.h"

#include "fuzz/files.h"
#include "roll/record/record.h"

#include <assert.h>

static const Instance *save(Arena *arena, Diag *diag, const Instance *instance) {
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
    return read.instance;
}

static const Source *load(Arena *arena, Diag *diag, const char *text) {
    Assets assets = {.arena = arena, .host = &DISK};
    assets_put(&assets, "zine.md", (Bytes){text, strlen(text)});
    return source_load(arena, diag, &assets, "zine.md");
}

/* Gives the instance unchanged if the request is refused. */
static const Instance *go_on(Arena *arena, Diag *diag, const Source *source,
                             const Instance *earlier, RollRequest request) {
    request.earlier = earlier;
    const Instance *next = source ? instance_roll(arena, diag, source, &request) : NULL;
    return next ? save(arena, diag, next) : earlier;
}

static const char *without_middle_line(Arena *arena, const char *text) {
    const char *cut = strchr(text + strlen(text) / 2, '\n'),
               *rest = cut ? strchr(cut + 1, '\n') : NULL;
    return rest ? str_format(arena, "%.*s%s", (int)(cut - text), text, rest) : "";
}

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    const char *rest = text;
    text = files_take(arena, &rest);
    const Source *source = load(arena, diag, text);
    const Instance *instance =
        source ? instance_roll(arena, diag, source, &(RollRequest){.seed = "fuzz"}) : NULL;
    assert(instance || diag->errors);
    if (!instance)
        return;
    const Instance *saved = save(arena, diag, instance);
    assert(str_eq(go_on(arena, diag, source, saved, (RollRequest){0})->text, instance->text));
    size_t length = strlen(text);
    for (ChangeKind kind = CHANGE_REROLL; kind <= CHANGE_RELEASE && instance->rolls.count; kind++) {
        size_t roll = (length >> kind) % instance->rolls.count;
        RollOptions options = instance_options(arena, instance, roll);
        RollRequest request = {0};
        VEC_PUSH(arena, &request.changes,
                 (Change){kind, instance->rolls.items[roll].id, kind == CHANGE_REROLL ? NULL : "2",
                          options.fields.count ? VEC_LAST(&options.fields).name : NULL});
        saved = go_on(arena, diag, source, saved, request);
    }
    RollRequest reseed = {.seed = "other"};
    VEC_PUSH(arena, &reseed.avoid, instance);
    saved = go_on(arena, diag, source, saved, reseed);
    const char *edited = *rest ? rest : without_middle_line(arena, text);
    if (*edited)
        go_on(arena, diag, load(arena, diag, edited), saved, (RollRequest){0});
}
