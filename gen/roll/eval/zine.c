/* One unit, rolled: its parameters, front matter and labels, and the games it includes. */
#include "roll/eval/eval.h"

#include "roll/eval/spot.h"
#include "roll/source/loader.h"
#include "roll/text/yaml_text.h"

#include <stdlib.h>

Eval zine_start(Arena *arena, Diag *diag, const RollRequest *request, const Steering *steering) {
    return (Eval){.arena = arena,
                  .diag = diag,
                  .request = request,
                  .steering = steering,
                  .seed_text = rolled_escape(arena, request->seed),
                  .params = value_new(arena, VALUE_MAP),
                  .extras = value_new(arena, VALUE_MAP),
                  .filters = NEW(arena, Hash)};
}

static bool may_pass_over(const Eval *eval, const char *name) {
    return eval->given && !value_get(eval->given, name);
}

static void set_param(Eval *eval, const Param *param, const char *owner, const Value *with) {
    Arena *arena = eval->arena;
    const char *name = str_format(arena, "%s%s", owner, param->name);
    const Value *asked = value_get(eval->request->params, name);
    if (asked && may_pass_over(eval, name) && param_fault(arena, param, asked->text))
        asked = NULL;
    if (asked)
        hash_put(arena, &eval->params_taken, name, name);
    const Value *given = asked ? asked : value_get(with, param->name);
    const char *text = str_normalise(arena, given && given->text ? given->text : param->fallback);
    text = text ? str_one_line(arena, text) : NULL;
    const char *fault = text ? param_fault(arena, param, text) : "it is not UTF-8 text";
    if (fault) {
        eval->at.loc = asked ? param->loc : eval->at.loc;
        eval_fail(eval, "the parameter '%s' cannot be '%s': %s", name,
                  text ? parse_excerpt(arena, text) : "?", fault);
        return;
    }
    if (param->choices.count)
        text = param_choice(arena, param, text);
    int64_t number;
    bool is_number = param->is_number && str_to_integer(text, &number);
    scope_set(arena, &eval->at.zine->scope, param->name,
              is_number ? datum_number(number) : datum_text(rolled_escape(arena, text)));
    if (hash_get(&eval->params_used, name))
        return;
    hash_put(arena, &eval->params_used, name, name);
    VEC_PUSH(arena, &eval->param_names, name);
    /* What `with` sets is the source's own doing, and need not be given again to reprint. */
    if (asked || !*owner)
        VEC_PUSH(arena, &eval->params->entries, (ValueEntry){name, value_from_text(arena, text)});
}

void zine_enter(Eval *eval, const Unit *unit, const char *id, const Value *with) {
    Arena *arena = eval->arena;
    Zine *zine = NEW(arena, Zine);
    *zine = (Zine){unit, *id ? str_format(arena, "%s/", id) : "",
                   .decks = NEW_ARRAY(arena, Deck *, unit->tables.count)};
    eval->at = (Context){.zine = zine,
                         .scope = &zine->scope,
                         .loc = *id ? eval->at.loc : (SrcLoc){unit->path, 0},
                         .parent = id,
                         .turns = "",
                         .within = *id ? choice_tag_place(eval) : "",
                         .rounds = "",
                         .holder = eval->at.holder,
                         .guard = eval_need(eval, 0, eval->at.guard, eval->needs),
                         .rows_deep = eval->at.rows_deep};
    const char *owner = *id ? str_format(arena, "%s.", unit->name) : "";
    eval_spend(eval, unit->tables.count / 4);
    for (size_t i = 0; i < unit->params.count && eval_spend(eval, 8); i++)
        set_param(eval, &unit->params.items[i], owner, with);
}

static const char *describe_params(Arena *arena, const char *wrong, const Strings *names) {
    const char *mend = str_suggest(arena, wrong, names->items, names->count);
    if (*mend)
        return mend;
    return names->count ? str_format(arena, "; it has %s", str_join(arena, names, ", "))
                        : "; it has none";
}

void zine_check_settings(Eval *eval) {
    const Value *asked = eval->request->params;
    for (size_t i = 0; i < value_count(asked); i++) {
        const char *name = asked->entries.items[i].key;
        if (!hash_get(&eval->params_used, name) && !may_pass_over(eval, name))
            eval_fail(eval, "this source has no parameter '%s'%s", name,
                      describe_params(eval->arena, name, &eval->param_names));
    }
}

const char *zine_resolve_sees(Eval *eval, const char *rolled, bool must_find) {
    if (!rolled_has(rolled, CUE_SEE))
        return rolled;
    Buf resolved = {.arena = eval->arena};
    for (Piece piece; rolled_next(&rolled, &piece) && !eval->failed;) {
        if (piece.cue != CUE_SEE) {
            rolled_add(&resolved, piece);
            continue;
        }
        See see = eval->sees.items[strtoull(piece.text, NULL, 10)];
        const char *value = hash_get(&see.zine->labels, see.name);
        if (!value && must_find) {
            eval->at.loc = see.loc;
            eval_fail(eval, "nothing that was rolled has the label '%s'",
                      parse_excerpt(eval->arena, see.name));
        }
        emit(eval, &resolved, value ? value : "");
    }
    return buf_text(&resolved);
}

/* Front matter goes into every edition, so it is what players may see. */
static Value *front_value(Eval *eval, const char *rolled, SrcLoc loc) {
    Arena *arena = eval->arena;
    Slots slots = {0};
    rolled = rolled_filter(arena, zine_resolve_sees(eval, rolled, true), EDITION_PLAYER, FORM_FULL);
    rolled = slots_mask(arena, rolled_settle_articles(arena, rolled), 0, &slots);
    Value *value = value_from_text(arena, str_trim(arena, rolled_without_cues(arena, rolled)));
    value->loc = loc;
    return slots_fill(arena, &slots, value);
}

static Value *rolled_copy(Eval *eval, const Value *value, const Hash *rolled_values) {
    const char *rolled = hash_get_n(rolled_values, &value, sizeof value);
    if (rolled)
        return front_value(eval, rolled, value->loc);
    Value *copy = arena_copy(eval->arena, value, sizeof *value);
    copy->entries.count = copy->entries.capacity = 0;
    for (size_t i = 0; i < value_count(value) && eval_spend(eval, 1); i++) {
        Value *item = rolled_copy(eval, value_at(value, i), rolled_values);
        VEC_PUSH(eval->arena, &copy->entries, (ValueEntry){value->entries.items[i].key, item});
    }
    return copy;
}

static void roll_front(Eval *eval, bool setting_names, Hash *rolled_values) {
    const Unit *unit = eval->at.zine->unit;
    for (size_t i = 0; i < unit->front_tags.count; i++) {
        const FrontTags *tags = &unit->front_tags.items[i];
        eval->needs = NULL;
        if (tags->sets_names == setting_names)
            hash_put_n(eval->arena, rolled_values, &tags->value, sizeof tags->value,
                       eval_text(eval, &tags->nodes));
    }
}

static void add_front_spots(Eval *eval, Buf *out, const Value *front, const Hash *rolled_values) {
    for (size_t i = 0; i < value_count(front); i++) {
        ValueEntry entry = front->entries.items[i];
        const char *rolled = hash_get_n(rolled_values, &entry.value, sizeof entry.value);
        if (rolled)
            spots_add_front(eval, out, entry.key, rolled);
    }
}

const Value *zine_roll(Eval *eval, Buf *out) {
    const Unit *unit = eval->at.zine->unit;
    Hash rolled_values = {0};
    roll_front(eval, true, &rolled_values);
    eval->needs = NULL;
    eval_nodes(eval, &unit->files.items[0]->nodes, out);
    roll_front(eval, false, &rolled_values);
    if (!*eval->at.zine->prefix)
        add_front_spots(eval, out, unit->front_matter, &rolled_values);
    return rolled_values.count ? rolled_copy(eval, unit->front_matter, &rolled_values)
                               : unit->front_matter;
}

static const Value *settings_of(Eval *eval, const Node *node) {
    Arena *arena = eval->arena;
    Value *with = value_new(arena, VALUE_MAP);
    for (size_t i = 0; i < node->body.count && eval_spend(eval, node->game->params.count + i);
         i++) {
        const Node *let = node->body.items[i];
        Strings names = {0};
        bool is_known = false;
        for (size_t at = 0; at < node->game->params.count; at++) {
            VEC_PUSH(arena, &names, node->game->params.items[at].name);
            is_known |= str_eq(VEC_LAST(&names), let->text);
        }
        if (!is_known)
            eval_fail(eval, "'%s' has no parameter '%s'%s", node->game->name, let->text,
                      describe_params(arena, let->text, &names));
        value_set_text(arena, with, let->text,
                       rolled_public(arena, datum_rolled(eval, select_single(eval, let->expr))));
    }
    return with;
}

void zine_include(Eval *eval, const Node *node, Buf *out) {
    const Value *with = settings_of(eval, node);
    eval->tag.serial = 0;
    zine_enter(eval, node->game, choice_id(eval), with);
    Buf body = {.arena = eval->arena};
    const char *title = value_text(zine_roll(eval, &body), "title", node->game->name);
    emit_block(eval, out, node, str_format(eval->arena, "# %s", rolled_escape(eval->arena, title)));
    emit(eval, out, "\n");
    emit(eval, out, buf_text(&body));
    emit(eval, out, "\n\n");
}
