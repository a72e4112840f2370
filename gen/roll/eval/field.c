#include "roll/eval/field.h"

#include "base/bounds.h"
#include "roll/source/parser.h"

#define FOR_PLAYERS "players"

static void add_writable(Eval *eval, Writables *list, const Choice *choice, const char *name,
                         int64_t column) {
    Arena *arena = eval->arena;
    const char *rolled = own_text_at(eval, choice->result, column);
    const OwnText *own = own_find(&choice->prep, column, false);
    bool is_split = own_editions_differ(arena, rolled) || (own && own->is_secret) ||
                    own_find(&choice->prep, column, true);
    VEC_PUSH(arena, list, (Writable){name, column, false, is_split, rolled});
    if (is_split)
        VEC_PUSH(arena, list,
                 (Writable){name ? str_format(arena, "%s (" FOR_PLAYERS ")", name) : "Players",
                            column, true, true, rolled});
}

static const Row *table_row(const Choice *choice) {
    return choice->result.kind == DATUM_ROW && choice->result.row->info ? choice->result.row : NULL;
}

static const char *column_name(Arena *arena, const Row *row, size_t column) {
    const char *name = row->info->table->columns.items[column];
    return unit_column(row->info, str_slug(arena, name)) == (int64_t)column
               ? name
               : str_format(arena, "%zu", column + 1);
}

Writables field_list(Eval *eval, const Choice *choice) {
    Writables list = {0};
    const Row *row = table_row(choice);
    if (choice->kind == CHOICE_GENERATOR)
        return list;
    int64_t whole = row ? row_whole_column(row) : OWN_WHOLE;
    size_t count = row ? row->info->table->columns.count : 0;
    /* A row that is only ever taken apart would not show words written for all of it. */
    bool has_whole = choice->result.kind != DATUM_ROW || choice->is_printed_whole ||
                     (row && whole != OWN_WHOLE && (count == 1 || row->only));
    if (has_whole)
        add_writable(eval, &list, choice, NULL, whole);
    for (size_t i = 0; i < count; i++)
        if (row->cells[i] && !(has_whole && (int64_t)i == whole) &&
            (!row->only || row->only == i + 1))
            add_writable(eval, &list, choice, column_name(eval->arena, row, i), (int64_t)i);
    return list;
}

/* A column also answers to its number, and the whole to the name of the column that it is. */
static const Writable *find_writable(Arena *arena, const Choice *choice, const Writables *list,
                                     const char *name) {
    const Row *row = table_row(choice);
    const char *key = name ? str_slug(arena, name) : "";
    bool is_for_players = (!row || unit_column(row->info, key) < 0) &&
                          (str_eq(key, FOR_PLAYERS) || str_ends(key, "-" FOR_PLAYERS));
    if (is_for_players)
        key = str_slug(arena, str_copy_n(arena, key, strlen(key) - strlen(FOR_PLAYERS)));
    int64_t column = !row ? OWN_WHOLE : *key ? unit_column(row->info, key) : row_whole_column(row);
    for (size_t i = 0; i < list->count && (!*key || column >= 0); i++)
        if (list->items[i].column == column && list->items[i].is_for_players == is_for_players)
            return &list->items[i];
    return NULL;
}

static void refuse_field(Eval *eval, const Writables *list, Change change) {
    Strings names = {0};
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].name)
            VEC_PUSH(eval->arena, &names, list->items[i].name);
    const char *fields = str_join(eval->arena, &names, ", ");
    if (!list->count)
        eval_fail(eval, "cannot write '%s': a generator makes it; use ⟦reroll⟧", change.id);
    else if (!change.field)
        eval_fail(eval,
                  "cannot write all of '%s', since only its fields are printed; write one of %s "
                  "with ⟦write ID#FIELD=TEXT⟧",
                  change.id, fields);
    else
        eval_fail(eval, "cannot write '%s': it has no field '%s'%s%s", change.id, change.field,
                  *fields ? "; it has " : "", fields);
}

static const char *text_fault(Arena *arena, const char *text) {
    if (!str_normalise(arena, text))
        return "the words are not UTF-8 text";
    if (strlen(text) > MAX_OWN_TEXT_BYTES)
        return "the words are over the limit of " TEXT_OF(MAX_OWN_TEXT_BYTES) " bytes";
    /* Printed as typed, a {{gm}} would seem to hide what it shows. */
    if (strstr(text, "{{"))
        return "your own words cannot hold tags; for the braces themselves, write \\{\\{";
    return strstr(text, "<!--") || str_count(text, "%%") > 1
               ? "your own words cannot hold comments; for the marks themselves, write <\\!-- or "
                 "%\\%"
               : NULL;
}

static void drop_whole(Eval *eval, Prep *prep, const char *id) {
    size_t count = 0;
    for (size_t i = 0; i < prep->own.count; i++) {
        OwnText own = prep->own.items[i];
        if (own.column == OWN_WHOLE)
            diag_warning(eval->diag, eval->at.loc,
                         "your words “%s” for all of '%s' give way to its fields", own.text, id);
        else
            prep->own.items[count++] = own;
    }
    prep->own.count = count;
}

void field_write(Eval *eval, Choice *choice, Change change) {
    Arena *arena = eval->arena;
    Writables list = field_list(eval, choice);
    const Writable *field = find_writable(arena, choice, &list, change.field);
    const char *fault = text_fault(arena, change.text);
    if (!field)
        refuse_field(eval, &list, change);
    else if (fault)
        eval_fail(eval, "cannot write '%s': %s", change.id, fault);
    if (!field || fault)
        return;
    Prep *prep = &choice->prep;
    if (field->column != OWN_WHOLE)
        drop_whole(eval, prep, change.id);
    OwnText own = {field->column, str_one_line(arena, change.text), field->is_for_players,
                   field->is_split};
    OwnText *earlier = own_find(prep, own.column, own.is_for_players);
    if (earlier)
        *earlier = own;
    else
        VEC_PUSH(arena, &prep->own, own);
}
