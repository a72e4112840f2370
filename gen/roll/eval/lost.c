/* Tells the referee of each result that did not outlast an edit, a new seed or another change. */
#include "roll/eval/rolling.h"

#include "roll/carry/likeness.h"

static const char *quoted(Arena *arena, const char *text) {
    const char *head = likeness_head(arena, text, LIKENESS_BYTES);
    return str_format(arena, "“%s%s”", head, text[strlen(head)] ? "…" : "");
}

static const char *plain_text(Eval *last, const Choice *choice) {
    return rolled_plain(last->arena, zine_resolve_sees(last, choice->roll.text, false));
}

static const char *reason(const Pin *pin, const Choice *found) {
    if (!pin->place)
        return pin->parent ? "its tag, or the row that held it, is gone from the source"
                           : "its tag is gone from the source";
    if (!found)
        return "it is no longer rolled";
    if (found->has_stayed)
        return "its field is gone";
    if (pin->row.table && pin->row.index == NO_INDEX)
        return "its row is gone from the table";
    return pin->kind == CHOICE_GENERATOR ? "what it is made from has changed"
                                         : "it no longer comes up there";
}

static void report_own_texts(const Rolling *rolling, const Pin *pin, const Choice *found,
                             SrcLoc loc) {
    for (size_t i = 0; i < pin->prep.own.count; i++) {
        OwnText own = pin->prep.own.items[i];
        if (!found || !own_find(&found->prep, own.column, own.is_for_players))
            diag_warning(rolling->diag, loc, "your words “%s” for %s (%s) are lost: %s", own.text,
                         pin->label, pin->id, reason(pin, found));
    }
}

static void report_result(const Rolling *rolling, const Pin *pin, const Choice *found, SrcLoc loc) {
    Arena *arena = rolling->last->arena;
    const char *now = found ? plain_text(rolling->last, found) : NULL;
    diag_warning(rolling->diag, loc, "%s for %s, %s (%s), is lost: %s%s%s",
                 pin->prep.is_kept     ? "the result that you kept"
                 : pin->prep.is_chosen ? "the result that you chose"
                                       : "the result",
                 pin->label, quoted(arena, pin->text), pin->id, reason(pin, found),
                 now && !str_eq(now, pin->text) ? "; it is now " : "",
                 now && !str_eq(now, pin->text) ? quoted(arena, now) : "");
}

static bool is_lost(const Choice *found) {
    return !found || !found->has_stayed;
}

static bool is_reported(const Pin *pin, LostScope scope) {
    return pin->prep.is_kept || (pin->prep.is_chosen && (scope != LOST_OWN || pin->is_target));
}

/* One that is rolled again to the same words is no loss, and nor is a part of one that is lost. */
static bool is_missed(const Rolling *rolling, const Pins *pins, const Choice **found,
                      const Hash *unpinned, size_t index) {
    const Pin *pin = &pins->items[index];
    if (pin->kind == CHOICE_FIGURE || (pin->parent && is_lost(found[pin->parent - 1])))
        return false;
    const Choice *now = found[index] ? found[index] : hash_get(unpinned, pin->id);
    return !now || pin->kind == CHOICE_GENERATOR ||
           !str_eq(plain_text(rolling->last, now), pin->text);
}

void lost_report(const Rolling *rolling, const Pins *pins, const Choice **found, LostScope scope) {
    const Choices *choices = &rolling->last->choices;
    Hash unpinned = {0};
    for (size_t i = 0; scope == LOST_ALL && i < choices->count; i++)
        if (!choices->items[i]->pin)
            hash_put(rolling->last->arena, &unpinned, choices->items[i]->roll.id,
                     choices->items[i]);
    for (size_t i = 0; i < pins->count; i++) {
        const Pin *pin = &pins->items[i];
        SrcLoc loc = found[i] ? found[i]->loc : (SrcLoc){rolling->source->main->path, 0};
        report_own_texts(rolling, pin, found[i], loc);
        if (is_lost(found[i]) && !pin->prep.own.count &&
            (is_reported(pin, scope) ||
             (scope == LOST_ALL && is_missed(rolling, pins, found, &unpinned, i))))
            report_result(rolling, pin, found[i], loc);
    }
}
