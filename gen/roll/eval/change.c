/* A change edits one roll of the last pass. The next pass follows that pass wherever it still
 * applies, so only what depends on the roll changes. */
#include "roll/eval/field.h"
#include "roll/eval/rolling.h"

static Choice *find_choice(const Rolling *rolling, const char *id) {
    Eval *last = rolling->last;
    const char *renamed = hash_get(&rolling->renamed, id);
    if (renamed && !*renamed) {
        eval_fail(last, "the roll '%s' is not in the source as it is now", id);
        return NULL;
    }
    id = renamed ? renamed : id;
    Strings ids = {0};
    for (size_t i = 0; i < last->choices.count; i++) {
        if (str_eq(last->choices.items[i]->roll.id, id))
            return last->choices.items[i];
        VEC_PUSH(last->arena, &ids, last->choices.items[i]->roll.id);
    }
    const char *mend = str_suggest(last->arena, id, ids.items, ids.count);
    for (size_t i = 0; !*mend && *id && i < ids.count; i++)
        if (strstr(ids.items[i], id))
            mend = str_format(last->arena, "; did you mean '%s'?", ids.items[i]);
    eval_fail(last, "no roll has the id '%s'%s", id,
              *mend ? mend : "; the record lists them, and the referee's HTML shows them");
    return NULL;
}

/* A row that was looked up changes only through the roll that gave its key, which it returns. */
static Choice *change_result(Rolling *rolling, Choice *asked, Change change) {
    Eval *last = rolling->last;
    Choice *choice = choice_behind(last, asked);
    bool is_chosen = change.kind == CHANGE_CHOOSE;
    if (is_chosen && !choice_gives_key(choice, asked))
        eval_fail(
            last,
            "cannot choose for '%s', whose key is worked out from the roll '%s'; choose for that",
            asked->roll.id, choice->roll.id);
    else if (is_chosen)
        reroll_choose(last, choice, change.text);
    else
        reroll_afresh(rolling, choice);
    choice->prep = (Prep){choice->prep.is_kept, is_chosen, .is_rerolled = !is_chosen};
    asked->prep = (Prep){asked->prep.is_kept, is_chosen, .is_rerolled = !is_chosen};
    return choice;
}

static bool is_written_later(const Rolling *rolling, const char *id, const char *field) {
    for (size_t i = 0; i < rolling->later_count; i++) {
        const Change *later = &rolling->later[i];
        if (later->kind == CHANGE_WRITE && later->field && str_eq(later->id, id) &&
            str_eq(str_name_key(rolling->arena, later->field), str_name_key(rolling->arena, field)))
            return true;
    }
    return false;
}

static void warn_of_players_text(const Rolling *rolling, const Choice *choice,
                                 const Change *change) {
    Eval *last = rolling->last;
    Writables fields = field_list(last, choice);
    for (size_t i = 0; i < fields.count; i++) {
        Writable field = fields.items[i];
        const OwnText *own = own_find(&choice->prep, field.column, false);
        const char *text = rolled_public(last->arena, field.rolled);
        if (field.is_for_players && own && !own_find(&choice->prep, field.column, true) && *text &&
            str_eq(own->text, str_one_line(last->arena, change->text)) &&
            !is_written_later(rolling, change->id, field.name))
            diag_warning(rolling->diag, choice->loc,
                         "this result has a part for the referee alone, so your words are not "
                         "shown to players, who still read “%s”; to change that, write its field "
                         "'%s'",
                         text, field.name);
    }
}

/* `source` gave the key of `asked`, or is the same; it is NULL if neither has a new result. */
static bool roll_on(Rolling *rolling, Choice *asked, const Choice *source, Change change) {
    Arena *scratch = arena_new();
    const Choices *choices = &rolling->last->choices;
    Pins pins = pins_of(scratch, rolling->last);
    bool *left_out = NEW_ARRAY(scratch, bool, pins.count);
    for (size_t i = 0; source && i < choices->count; i++)
        left_out[i] =
            choice_is_under(choices->items[i], source) || choice_is_under(choices->items[i], asked);
    size_t target = asked->serial - 1;
    pins.items[target].is_target = source;
    Steering steering = pins_steer(scratch, STEER_CHANGE, &pins, left_out);
    bool is_rolled = pass_roll(rolling, &steering);
    if (is_rolled) {
        const Choice **found = pins_found(scratch, rolling->last, &pins);
        lost_report(rolling, &pins, found, LOST_OWN);
        if (change.kind == CHANGE_WRITE && found[target])
            warn_of_players_text(rolling, found[target], &change);
    }
    arena_free(scratch);
    return is_rolled;
}

bool change_apply(Rolling *rolling, Change change) {
    Eval *last = rolling->last;
    Choice *asked = find_choice(rolling, change.id), *source = NULL;
    if (!asked)
        return false;
    last->at.loc = asked->loc;
    if (change.kind == CHANGE_KEEP) {
        asked->prep.is_kept = true;
        return true;
    }
    if (change.kind == CHANGE_RELEASE) {
        bool was_written = asked->prep.own.count;
        /* To choose a row that is looked up is to choose its key. */
        choice_behind(last, asked)->prep.is_chosen &= !asked->prep.is_chosen;
        asked->prep = (Prep){.is_rerolled = asked->prep.is_rerolled};
        if (!was_written)
            return true;
    } else if (change.kind == CHANGE_WRITE) {
        field_write(last, asked, change);
        rolling->is_edited = true;
    } else {
        source = change_result(rolling, asked, change);
        VEC_PUSH(rolling->arena, &rolling->request.changes, change);
    }
    return !last->failed && roll_on(rolling, asked, source, change);
}
