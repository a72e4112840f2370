/* Rows: rolling the tags in their cells, combining them, and reading their fields. */
#include "roll/eval/eval.h"

#include "base/bounds.h"
#include "roll/carry/place.h"
#include "roll/source/parser.h"
#include "roll/text/words.h"

static const Nodes *cell_tags(const Row *row, size_t column) {
    const Table *table = row->info->table;
    size_t index = (size_t)(row->source - table->rows.items);
    return row->info->cells ? row->info->cells[index * table->columns.count + column] : NULL;
}

static const char *written_cell(const Row *row, size_t column) {
    return column < row->source->cells.count ? row->source->cells.items[column] : "";
}

static const char *cell_of(Eval *eval, const Row *row, size_t column) {
    if (row->cells)
        return row->cells[column] ? row->cells[column] : "";
    const Nodes *tags = cell_tags(row, column);
    return tags ? show_cell(eval, row->info, tags, false) : written_cell(row, column);
}

static const char *join_parts(Eval *eval, const Row *row, const char *key) {
    Datum texts = datum_list(eval);
    for (size_t i = 0; i < datum_count(row->parts); i++) {
        Datum part = datum_at(row->parts, i);
        if ((!key || row_field(eval, part, key, &part)) &&
            !rolled_is_blank(datum_rolled(eval, part)))
            datum_push(eval, &texts, part);
    }
    return datum_join_with(eval, texts, "and");
}

static void add_cell(Eval *eval, Buf *text, const char *cell) {
    if (rolled_is_blank(cell))
        return;
    emit(eval, text, text->length ? ", " : "");
    emit(eval, text, cell);
}

/* A cell that an edition leaves empty gets no comma there, which would give a secret away. */
static const char *join_cells(Eval *eval, const Row *row) {
    Arena *arena = eval->arena;
    size_t count = row->info->table->columns.count;
    Buf whole = {.arena = arena};
    for (size_t column = 0; column < count; column++)
        if (table_has_result_in(row->info->table, column))
            add_cell(eval, &whole, cell_of(eval, row, column));
    /* A row that is only looked at is never printed. */
    if (!row->cells || !rolled_has(buf_text(&whole), CUE_ONLY) ||
        !eval_spend_text(eval, whole.text))
        return buf_text(&whole);
    const char *versions[VERSIONS];
    for (size_t i = 0; i < VERSIONS; i++) {
        Buf text = {.arena = arena};
        for (size_t column = 0; column < count; column++)
            if (table_has_result_in(row->info->table, column))
                add_cell(eval, &text, rolled_version(arena, cell_of(eval, row, column), i));
        versions[i] = buf_text(&text);
    }
    return rolled_match_versions(arena, whole.text, versions);
}

int64_t row_whole_column(const Row *row) {
    static const char *const preferred[] = {"text", "name"};
    const Table *table = row->info->table;
    if (row->only)
        return (int64_t)row->only - 1;
    for (size_t i = 0; table->format == TABLE_XML && i < COUNT_OF(preferred); i++) {
        int64_t column = unit_column(row->info, preferred[i]);
        if (column >= 0 && *written_cell(row, (size_t)column))
            return column;
    }
    int64_t only = table_only_result(table);
    return only < 0 || datum_count(row->parts) ? OWN_WHOLE : only;
}

static const char *whole_text(Eval *eval, const Row *row) {
    int64_t column = row_whole_column(row);
    return column != OWN_WHOLE       ? cell_of(eval, row, (size_t)column)
           : datum_count(row->parts) ? join_parts(eval, row, NULL)
                                     : join_cells(eval, row);
}

const Row *row_with_cell(Eval *eval, const Row *row, size_t column, const char *rolled) {
    Arena *arena = eval->arena;
    size_t count = row->info->table->columns.count;
    Row *copy = arena_copy(arena, row, sizeof *row);
    copy->cells = arena_copy(arena, row->cells, count * sizeof *row->cells);
    copy->is_own = row->is_own ? arena_copy(arena, row->is_own, count * sizeof(bool))
                               : NEW_ARRAY(arena, bool, count);
    copy->cells[column] = rolled;
    copy->is_own[column] = true;
    copy->text = whole_text(eval, copy);
    return copy;
}

void row_note_whole(Eval *eval, Datum row) {
    if (row.origin)
        eval->choices.items[row.origin - 1]->is_printed_whole = true;
    if (row.row->serial)
        eval->choices.items[row.row->serial - 1]->is_printed_whole = true;
}

static Row *new_row(Eval *eval, const TableInfo *info, const TableRow *source,
                    const Choice *choice) {
    Row *row = NEW(eval->arena, Row);
    *row = (Row){info, source, .text = "", .scope.outer = eval->at.scope,
                 .serial = choice ? choice->serial : 0};
    if (choice) {
        row->key = (Datum){choice->is_card ? DATUM_CARD : DATUM_NUMBER, .number = choice->number};
    } else {
        TableRoll lowest = table_roll_within(eval->arena, info->table, source, NULL);
        row->key = lowest.card >= 0 ? (Datum){DATUM_CARD, .number = lowest.card}
                                    : datum_number(lowest.number);
    }
    if (row->key.kind == DATUM_CARD)
        row->card = row->key;
    else if (info->table->keys == KEYS_NONE && *source->key_text &&
             info->table->format == TABLE_XML)
        row->key = datum_text(rolled_escape(eval->arena, source->key_text));
    eval_spend(eval, 2 + info->table->columns.count / 4);
    return row;
}

Datum row_look_at(Eval *eval, const TableInfo *info, const TableRow *source) {
    Row *row = new_row(eval, info, source, NULL);
    row->text = whole_text(eval, row);
    return (Datum){DATUM_ROW, .row = row};
}

const char *row_show(Eval *eval, const TableInfo *info, const TableRow *source, int64_t column) {
    Row *row = new_row(eval, info, source, NULL);
    size_t count = info->table->columns.count;
    row->only = (size_t)(column + 1);
    int64_t whole = row_whole_column(row);
    row->cells = NEW_ARRAY(eval->arena, const char *, count);
    for (size_t i = 0; i < count; i++) {
        const Nodes *tags = cell_tags(row, i);
        bool is_wanted = whole == OWN_WHOLE || whole == (int64_t)i;
        if (!tags)
            row->cells[i] = written_cell(row, i);
        else if (is_wanted || ((int64_t)i < whole && info->names.count))
            row->cells[i] = rolled_trim(eval->arena, show_cell(eval, info, tags, is_wanted));
    }
    return whole_text(eval, row);
}

/* The parts of a drawn row are drawn too, while the table has any left. */
static Datum roll_parts(Eval *eval, const Row *row, const Choice *whole) {
    const TableInfo *info = row->info;
    Deck *deck = choice_deck(eval, info);
    Datum parts = datum_list(eval);
    Indexes excluded = {0};
    for (size_t i = 0; i < info->combining.count; i++)
        VEC_PUSH(eval->arena, &excluded, info->combining.items[i]);
    static const Site part = {.name = "part"};
    eval_begin_tag(eval, eval->at.loc, &part);
    eval->tag.is_numbered = true;
    for (int i = 0; i < row->source->combine && eval_spend(eval, excluded.count); i++) {
        Manner manner = whole && whole->kind == CHOICE_ITEM ? whole->manner : MANNER_ROLL;
        if (manner != MANNER_ROLL && !choice_count_unmet(eval, deck, excluded))
            manner = MANNER_ROLL;
        Choice *choice = choice_item(eval, deck, manner, excluded);
        if (!choice)
            break;
        VEC_PUSH(eval->arena, &excluded, choice->index);
        datum_push(eval, &parts,
                   row_roll(eval, info, &info->table->rows.items[choice->index], choice, NULL));
    }
    return parts;
}

/* A guess, which must stay as it is: a cell that is rolled needlessly may still draw. */
static bool sets_names(const char *cell) {
    return strstr(cell, "let ") || strstr(cell, " as ");
}

static void roll_cells(Eval *eval, Row *row, const Expr *only) {
    size_t count = row->info->table->columns.count;
    int64_t wanted = only ? unit_column(row->info, only->key) : -1;
    row->cells = NEW_ARRAY(eval->arena, const char *, count);
    for (size_t column = 0; column < count; column++) {
        if (wanted >= 0 && (int64_t)column != wanted &&
            ((int64_t)column > wanted || !sets_names(written_cell(row, column))))
            continue;
        const Nodes *tags = cell_tags(row, column);
        row->cells[column] =
            tags ? rolled_trim(eval->arena, eval_text(eval, tags)) : written_cell(row, column);
    }
    row->only = wanted >= 0 && !datum_count(row->parts) ? (size_t)wanted + 1 : 0;
    row->text = whole_text(eval, row);
}

static const char *row_place(Eval *eval, const Row *row, const Choice *choice) {
    Buf place = {.arena = eval->arena};
    buf_add(&place, choice && choice->place ? choice->place : choice_tag_place(eval));
    place_add_row(&place, row_ref(row));
    return place.text;
}

Datum row_roll(Eval *eval, const TableInfo *info, const TableRow *source, Choice *choice,
               const Expr *only) {
    if (eval->at.rows_deep >= MAX_NESTING)
        return eval_fail(
            eval,
            "tables are over the nesting limit of %d levels; does '%s' roll itself, in a cycle?",
            MAX_NESTING, info->table->title);
    Row *row = new_row(eval, info, source, choice);
    const char *id = choice                           ? choice->roll.id
                     : info->cells || source->combine ? choice_id(eval)
                                                      : "";
    Datum datum = {DATUM_ROW, choice ? choice->serial : 0, .row = row};
    Context outer = eval->at;
    TagRun tag = eval->tag;
    const TableInfo *showing = eval->showing;
    eval->at.scope = &row->scope;
    eval->at.parent = id;
    eval->at.within = info->cells || source->combine ? row_place(eval, row, choice) : "";
    eval->at.holder = row->serial ? row->serial : outer.holder;
    eval->at.turns = eval->at.rounds = "";
    eval->at.it = NULL;
    eval->at.rows_deep++;
    eval->showing = NULL;
    if (source->combine) {
        row->parts = roll_parts(eval, row, choice);
        scope_set(eval->arena, &row->scope, "parts", row->parts);
    }
    roll_cells(eval, row, only);
    eval->at = outer;
    eval->tag = tag;
    eval->showing = showing;
    return choice ? own_apply(eval, choice, datum) : datum;
}

static Datum card_word(Eval *eval, const char *word) {
    return datum_translated(eval, word, language_find(eval_language(eval), word));
}

static Datum card_name(Eval *eval, int rank, Suit suit) {
    static const char *const ranks[] = {[1] = "ace", [11] = "jack", "queen", "king"};
    Arena *arena = eval->arena;
    const Language *language = eval_language(eval);
    const char *english = ranks[rank] ? ranks[rank] : words_number(arena, rank);
    const char *own = language_find(language, str_format(arena, "%s|rank", card_rank_label(rank)));
    return datum_translated(eval, str_format(arena, "%s of %s", english, card_suit_name(suit)),
                            language_say(arena, language, "{rank} of {suit}", own ? own : english,
                                         language_say(arena, language, card_suit_name(suit))));
}

static bool card_field(Eval *eval, Datum card, const char *key, Datum *field) {
    if (card.number >= PACK_SIZE) {
        *field = str_eq(key, "value") ? datum_number(RANK_COUNT + 1)
                                      : card_word(eval, !str_eq(key, "colour")          ? "joker"
                                                        : card.number == CARD_RED_JOKER ? "red"
                                                                                        : "black");
        return true;
    }
    int rank = card_rank((Card)card.number);
    Suit suit = card_suit((Card)card.number);
    const char *text = str_eq(key, "rank")     ? card_rank_label(rank)
                       : str_eq(key, "suit")   ? card_suit_name(suit)
                       : str_eq(key, "symbol") ? card_suit_symbol(suit)
                       : str_eq(key, "key")    ? card_code((Card)card.number)
                                               : NULL;
    if (str_eq(key, "colour"))
        text = suit == SUIT_HEARTS || suit == SUIT_DIAMONDS ? "red" : "black";
    if (str_eq(key, "name")) {
        *field = card_name(eval, rank, suit);
        return true;
    }
    *field = text ? card_word(eval, text) : datum_number(rank);
    return text || str_eq(key, "value");
}

static bool table_field(Eval *eval, const Row *row, const char *key, Datum *field) {
    int64_t column = unit_column(row->info, key);
    const Datum *named = scope_get(&row->scope, key);
    if (column >= 0 && (*written_cell(row, (size_t)column) || (row->is_own && row->is_own[column])))
        *field = datum_text(cell_of(eval, row, (size_t)column));
    else if (named)
        *field = *named;
    else if (column >= 0 || hash_get(&row->info->names, key))
        *field = datum_text(datum_count(row->parts) ? join_parts(eval, row, key) : "");
    else if (str_eq(key, "key"))
        *field = row->key;
    else if (str_eq(key, "card"))
        *field = row->card;
    else if (str_eq(key, "text"))
        *field = datum_text(row->text);
    else if (str_eq(key, "parts"))
        *field = datum_list(eval);
    else
        return false;
    return true;
}

bool row_field(Eval *eval, Datum datum, const char *key, Datum *field) {
    bool found = false;
    if (datum.kind == DATUM_CARD) {
        found = card_field(eval, datum, key, field);
    } else if (datum.kind == DATUM_ROW && datum.row->info) {
        found = table_field(eval, datum.row, key, field);
        if (found && field->kind == DATUM_TEXT && field->text == datum.row->text &&
            str_eq(key, "text"))
            row_note_whole(eval, datum);
    } else if (datum.kind == DATUM_ROW) {
        const Datum *named = scope_get(&datum.row->scope, key);
        found = named || hash_get(datum.row->known, key);
        *field = named ? *named : datum_text("");
    }
    if (found && !field->origin)
        field->origin = datum.origin;
    return found;
}

static Datum refuse_field(Eval *eval, Datum datum, const char *name) {
    if (datum.kind == DATUM_CARD)
        return eval_fail(
            eval,
            "a card has no field '%s'; it has rank, value, suit, symbol, colour, name and key",
            name);
    if (datum.kind != DATUM_ROW)
        return eval_fail(eval, "'%s' is not a row, so it has no field '%s'%s",
                         parse_excerpt(eval->arena, datum_plain(eval, datum)), name,
                         datum_blame(eval, datum));
    const Row *row = datum.row;
    Strings names = {0};
    for (size_t i = 0; row->info && i < row->info->table->columns.count; i++)
        if (*row->info->table->columns.items[i])
            VEC_PUSH(eval->arena, &names, row->info->table->columns.items[i]);
    for (size_t i = 0; i < row->scope.fields.count; i++)
        VEC_PUSH(eval->arena, &names, row->scope.fields.items[i]->name);
    const char *mend = str_suggest(eval->arena, name, names.items, names.count);
    if (!*mend && names.count)
        mend = str_format(eval->arena, "; it has %s", str_join(eval->arena, &names, ", "));
    if (!row->info)
        return eval_fail(eval, "this row has no field '%s'%s", name, mend);
    return eval_fail(eval, "the table '%s' has no column or field '%s'%s", row->info->table->title,
                     name, mend);
}

Datum row_need_field(Eval *eval, Datum datum, const Expr *name) {
    Datum field;
    if (datum.kind == DATUM_LIST) {
        field = datum_list(eval);
        for (size_t i = 0; i < datum_count(datum) && eval_spend(eval, 1); i++)
            datum_extend(eval, &field, row_need_field(eval, datum_at(datum, i), name));
        return field;
    }
    if (row_field(eval, datum, name->key, &field))
        return field;
    /* An empty field stands for a missing row too, so that a condition can ask about it. */
    return datum.kind == DATUM_TEXT && !*datum_plain(eval, datum)
               ? datum_text("")
               : refuse_field(eval, datum, name->text);
}

Datum row_name(Eval *eval, Datum datum) {
    if (datum.kind != DATUM_ROW)
        return datum;
    const char *first = datum.row->info && table_naming_column(datum.row->info->table) ? "2" : "1";
    Datum name;
    return row_field(eval, datum, "name", &name) || row_field(eval, datum, first, &name) ? name
                                                                                         : datum;
}
