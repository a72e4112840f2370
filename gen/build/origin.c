#include "build/origin.h"

#include "base/bounds.h"
#include "build/locate.h"
#include "build/naming.h"
#include "build/sketch.h"
#include "roll/text/rolled.h"
#include "table/import/import.h"

enum {
    /* Of a source's wording, how much a record must know. */
    KNOWN_ANYWHERE = 50,
    KNOWN_OF_A_ZINE_NEARBY = 15
};

bool origin_read_record(Arena *arena, Diag *diag, const BuildRequest *request, const char *path,
                        Record *record) {
    SrcLoc loc = {path, 0};
    const char *why = NULL;
    /* A record carries its images, and any that was saved must open. */
    Bytes json = host_read(request->host, arena, path, SIZE_MAX, &why);
    if (!json.data) {
        diag_error(diag, loc, "cannot read the file: %s", why);
        return false;
    }
    /* Its source is then rolled again or refused, and it need not prove that it knows the text. */
    if (request->refresh && request->trusts_records)
        json = record_without_text(arena, json);
    Diag faults = {.arena = arena};
    record->assets = locate_assets(arena, request, path);
    bool is_read = record_read(arena, &faults, path, json, record);
    const char *advice = is_read ? NULL : import_advice(arena, path, json.data);
    if (advice)
        diag_error(diag, loc, "%s", advice);
    else
        diag_merge(diag, &faults);
    const char *fault = is_read && record->name ? naming_fault(record->name) : NULL;
    if (fault)
        diag_error(diag, loc, "the record is damaged: its \"name\" %s", fault);
    return is_read && !fault;
}

static bool is_within(Assets *folders, const char *path) {
    const char *why;
    return assets_resolve(folders, path, NO_LOC, &why);
}

/* A record of format 1 has no sketch, but its text and ids have much of the source's wording. */
static const char *sketch_of_results(Arena *arena, const Instance *instance) {
    Buf text = {.arena = arena};
    buf_add(&text, rolled_without_cues(arena, instance->text));
    for (size_t i = 0; i < instance->rolls.count; i++)
        buf_format(&text, " %s %s", instance->rolls.items[i].id, instance->rolls.items[i].text);
    return sketch_of(arena, text.text);
}

bool origin_may_read(Arena *arena, const BuildRequest *request, const Record *record) {
    const char *source = path_join(arena, ".", record->instance->path), *why;
    Assets allowed = {.arena = arena, .host = request->host};
    for (size_t i = 0; i < request->allow.count; i++)
        assets_allow(&allowed, request->allow.items[i]);
    if (request->trusts_records || is_within(&allowed, source))
        return true;
    const char *text = path_has_extension(source, ".md")
                           ? host_read(request->host, arena, source, MAX_SOURCE_BYTES, &why).data
                           : NULL;
    if (!text)
        return false;
    const char *known =
        record->sketch ? record->sketch : sketch_of_results(arena, record->instance);
    Assets nearby = {.arena = arena, .host = request->host};
    assets_allow(&nearby, ".");
    return sketch_overlap(known, sketch_of(arena, text)) >=
           (strstr(text, "{{") && is_within(&nearby, source) ? KNOWN_OF_A_ZINE_NEARBY
                                                             : KNOWN_ANYWHERE);
}
