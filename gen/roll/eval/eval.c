/* Errors, limits and names. */
#include "roll/eval/eval.h"

#include "base/bounds.h"

enum {
    /* Rows, blocks and operators each nest to their own limit; together they must fit the stack. */
    DEEPEST = 16 * MAX_NESTING,
    /* A result is copied as it passes through rows and names, and each copy takes memory. */
    COPIES = 3
};

Datum eval_fail(Eval *eval, const char *format, ...) {
    if (!eval->failed) {
        Buf cause = {.arena = eval->arena};
        va_list arguments;
        va_start(arguments, format);
        buf_vformat(&cause, format, arguments);
        va_end(arguments);
        diag_error(eval->diag, eval->at.loc, "%s", cause.text);
    }
    eval->failed = true;
    return (Datum){0};
}

bool eval_spend(Eval *eval, size_t steps) {
    if (steps > (size_t)(MAX_STEPS - eval->steps))
        eval_fail(eval, "rolling is over the limit of %d evaluation steps; does a loop never end?",
                  MAX_STEPS);
    else
        eval->steps += (int64_t)steps;
    return !eval->failed;
}

void eval_refuse_size(Eval *eval) {
    eval_fail(eval, "the rolled text is over the limit of %zu MB", MAX_ROLLED_BYTES / MEGABYTE);
}

bool eval_spend_bytes(Eval *eval, size_t bytes) {
    eval->bytes += bytes;
    if (eval->bytes > COPIES * MAX_ROLLED_BYTES)
        eval_refuse_size(eval);
    return !eval->failed;
}

bool eval_spend_text(Eval *eval, const char *rolled) {
    enum {
        COPIES_A_VERSION = 4 /* as it is filtered, rewritten, compared and joined to the others */
    };
    size_t length = strlen(rolled);
    if (rolled_has(rolled, CUE_ONLY))
        eval_spend_bytes(eval, length * VERSIONS * COPIES_A_VERSION);
    return eval_spend(eval, length / BYTES_A_STEP);
}

bool eval_enter(Eval *eval) {
    if (eval->depth >= DEEPEST)
        eval_fail(eval, "tags, rows and includes are together over the nesting limit");
    if (!eval_spend(eval, 1))
        return false;
    eval->depth++;
    return true;
}

void eval_leave(Eval *eval) {
    eval->depth--;
}

void eval_begin_tag(Eval *eval, SrcLoc loc, const Site *site) {
    eval->at.loc = loc;
    eval->tag = (TagRun){site, .cues = {.arena = eval->arena}};
}

Need *eval_need(Eval *eval, uint32_t serial, Need *first, Need *second) {
    if (!eval->traces_needs || (!serial && (!first || !second || first == second)))
        return first ? first : second;
    return arena_copy(eval->arena, &(Need){serial, false, first, second}, sizeof(Need));
}

Field *scope_set(Arena *arena, Scope *scope, const char *name, Datum datum) {
    Field *field = hash_get(&scope->by_name, name);
    /* "n" may so far be only the other spelling of "n_". */
    if (!field || !str_eq(field->name, name)) {
        field = NEW(arena, Field);
        hash_put(arena, &scope->by_name, name, field);
        VEC_PUSH(arena, &scope->fields, field);
        /* As a field, "max_hp" is also "Max HP". */
        if (name[strspn(name, ASCII_LOWER ASCII_DIGITS)] &&
            !hash_get(&scope->by_name, str_slug(arena, name)))
            hash_put(arena, &scope->by_name, str_slug(arena, name), field);
    }
    *field = (Field){name, datum, NULL};
    return field;
}

const Datum *scope_get(const Scope *scope, const char *name) {
    const Field *field = hash_get(&scope->by_name, name);
    return field ? &field->datum : NULL;
}

const Language *eval_language(const Eval *eval) {
    return eval->at.zine ? eval->at.zine->unit->language : NULL;
}

const Datum *eval_variable(Eval *eval, const Expr *name) {
    const Field *field = NULL;
    for (const Scope *scope = eval->at.scope; scope && !field; scope = scope->outer)
        field = hash_get(&scope->by_name, name->text);
    if (!field)
        return NULL;
    eval->needs = eval_need(eval, 0, eval->needs, field->needs);
    return &field->datum;
}
