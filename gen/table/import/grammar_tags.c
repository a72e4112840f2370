/* Writes a rule as a table, and its phrases as text and tags. */
#include "table/import/grammar.h"

#include "base/bounds.h"
#include "table/die_name.h"
#include "table/key.h"
#include "table/sheet/share.h"

#include <math.h>

enum {
    FINEST_SHARE = 1000000
};

typedef struct {
    Grammar *grammar;
    Arena *arena;
    size_t names_used; /* in this row */
} Writer;

static void write_phrase(Writer *writer, Buf *out, const Phrase *phrase);

static const char *spare_name(Writer *writer) {
    if (writer->names_used == writer->grammar->spare_names.count)
        VEC_PUSH(writer->arena, &writer->grammar->spare_names,
                 grammar_spare_name(writer->grammar, "rolled"));
    return writer->grammar->spare_names.items[writer->names_used++];
}

/* A cell, a passage and a choice all lose plain spaces at their ends. */
static const char *text_of(Writer *writer, const Phrase *phrase) {
    Buf text = {.arena = writer->arena};
    write_phrase(writer, &text, phrase);
    const char *words = str_trim(writer->arena, buf_text(&text));
    return str_format(writer->arena, "%s%s%s", *buf_text(&text) == ' ' ? "&#32;" : "", words,
                      *words && text.text[text.length - 1] == ' ' ? "&#32;" : "");
}

/* The least multiplier that makes `weight` whole, found by continued fractions. */
static int64_t denominator_of(double weight) {
    int64_t below = 1, earlier = 0;
    for (double rest = weight - floor(weight);
         fabs(weight * (double)below - round(weight * (double)below)) >
         1e-9 * weight * (double)below;) {
        if (rest * MAX_SIDES < (double)below)
            return MAX_SIDES + 1;
        int64_t next = (int64_t)(1 / rest) * below + earlier;
        earlier = below;
        below = next;
        rest = 1 / rest - floor(1 / rest);
    }
    return below;
}

/* The least whole numbers in the same ratio, none of them 0. */
static int64_t *whole_weights(Writer *writer, const Phrases *rows) {
    int64_t *weights = NEW_ARRAY(writer->arena, int64_t, rows->count), scale = 1, divisor = 0;
    double total = 0;
    for (size_t i = 0; i < rows->count; i++) {
        int64_t below = denominator_of(rows->items[i]->weight);
        scale = scale > MAX_SIDES ? scale : scale / greatest_common_divisor(scale, below) * below;
        total += rows->items[i]->weight;
    }
    bool is_exact = scale <= MAX_SIDES && total * (double)scale < MAX_SIDES;
    if (!is_exact)
        diag_warning(writer->grammar->diag, rows->items[0]->loc,
                     "these weights are too fine for a die, so they are rounded to millionths");
    for (size_t i = 0; i < rows->count; i++) {
        weights[i] =
            llround(rows->items[i]->weight * (is_exact ? (double)scale : FINEST_SHARE / total));
        weights[i] = MAX(weights[i], 1);
        divisor = greatest_common_divisor(weights[i], divisor);
    }
    for (size_t i = 0; i < rows->count; i++)
        weights[i] /= divisor;
    return weights;
}

static const char *value_of(Writer *writer, Buf *out, const Phrase *phrase);

static const char *roll_value(Writer *writer, Buf *out, const Phrase *roll) {
    Arena *arena = writer->arena;
    const char *value =
        str_format(arena, "%s%s[%s]", roll->text, *roll->text ? " " : "", roll->rule->title);
    if (roll->parts.count)
        value = str_format(arena, "%s at %s", value, value_of(writer, out, roll->parts.items[0]));
    if (!roll->shared.count)
        return value;
    const char *row = spare_name(writer);
    buf_format(out, "{{let %s = %s}}", row, value);
    for (size_t i = 0; i < roll->shared.count; i++) {
        const char *name = roll->shared.items[i]->name;
        if (variables_have(roll->rule->must_set, roll->shared.items[i]))
            buf_format(out, "{{let %s = %s: %s}}", name, row, name);
        else
            buf_format(out, "{{if %s: %s is not \"\"}}{{let %s = %s: %s}}{{end}}", row, name, name,
                       row, name);
    }
    return row;
}

static const char *operand_of(Writer *writer, Buf *out, const Phrase *phrase) {
    const char *value = value_of(writer, out, phrase);
    bool is_one_term =
        !strchr(value, ' ') || *value == '"' || (*value == '[' && !strchr(value, ']')[1]);
    return is_one_term && !strpbrk(value, "+*-") ? value : str_format(writer->arena, "(%s)", value);
}

static const char *formula_value(Writer *writer, Buf *out, const Phrase *formula) {
    Buf value = {.arena = writer->arena};
    size_t part = 0;
    for (const char *c = formula->text; *c; c++) {
        if (*c != '$') {
            buf_add_char(&value, *c);
            continue;
        }
        /* The template's own brackets serve, as in "agree 2 ($)". */
        bool is_bracketed = c > formula->text && c[-1] == '(' && c[1] == ')';
        buf_add(&value,
                (is_bracketed ? value_of : operand_of)(writer, out, formula->parts.items[part++]));
    }
    return buf_text(&value);
}

static bool has_stand_in(const Phrase *read) {
    return read->parts.count && read->variable->may_be_unset;
}

/* Words for a tag that give the phrase's value, after writing whatever must come before them. */
static const char *value_of(Writer *writer, Buf *out, const Phrase *phrase) {
    Arena *arena = writer->arena;
    if (phrase->kind == PHRASE_SEQUENCE && phrase->parts.count == 1)
        return value_of(writer, out, phrase->parts.items[0]);
    if (phrase->kind == PHRASE_ROLL)
        return roll_value(writer, out, phrase);
    if (phrase->kind == PHRASE_FORMULA)
        return formula_value(writer, out, phrase);
    if (phrase->kind == PHRASE_READ && !has_stand_in(phrase))
        return phrase->variable->name;
    const char *text = text_of(writer, phrase);
    if (!strpbrk(text, "{}\"“”\\") && !strstr(text, " as "))
        return str_format(arena, "\"%s\"", text);
    const char *name = spare_name(writer);
    buf_format(out, "{{let %s}}%s{{end}}", name, text);
    return name;
}

static bool has_effect(const Phrase *phrase) {
    bool has = (phrase->kind == PHRASE_SET && phrase->is_needed) || phrase->shared.count ||
               (phrase->kind == PHRASE_ROLL && *phrase->text);
    for (size_t i = 0; i < phrase->parts.count && !has; i++)
        has = has_effect(phrase->parts.items[i]);
    return has;
}

static void write_set(Writer *writer, Buf *out, const Phrase *set) {
    if (set->prints && !set->is_needed) {
        write_phrase(writer, out, set->parts.items[0]);
        return;
    }
    Strings values = {0};
    for (size_t i = 0; i < set->parts.count; i++) {
        const char *value =
            (set->parts.count > 1 ? operand_of : value_of)(writer, out, set->parts.items[i]);
        VEC_PUSH(writer->arena, &values, value);
    }
    const char *name = set->variable->name, *value = str_join(writer->arena, &values, ", ");
    if (set->variable->is_ever_shared && str_eq(value, "\"\""))
        diag_warning(writer->grammar->diag, set->loc,
                     "not carried over: emptying '%s' for the text after this row; it may keep "
                     "its earlier value there",
                     name);
    if (set->prints)
        buf_format(out, "{{%s as %s}}", value, name);
    else
        buf_format(out, "{{let %s = %s}}", name, value);
}

static void write_scope(Writer *writer, Buf *out, const Phrase *scope) {
    const char *kept = scope->is_needed ? spare_name(writer) : NULL;
    if (kept)
        buf_format(out, "{{let %s = all %s}}", kept, scope->variable->name);
    for (size_t i = 0; i < scope->parts.count; i++)
        write_phrase(writer, out, scope->parts.items[i]);
    if (kept)
        buf_format(out, "{{let %s = all %s}}", scope->variable->name, kept);
}

static bool suits_pick(const char *text) {
    return *text && !strpbrk(text, "/()\\") && !strstr(text, " as ") && !strstr(text, "{{let ") &&
           !strstr(text, "{{if ");
}

/* For each part, the words for the highest roll that gives it. */
static Strings write_thresholds(Writer *writer, Buf *out, const Phrase *choice,
                                const int64_t *weights, bool is_fixed) {
    Arena *arena = writer->arena;
    Strings highest = {0};
    int64_t total = 0;
    for (size_t i = 0; i < choice->parts.count; i++) {
        const Phrase *factor = choice->parts.items[i]->factor;
        total += weights[i];
        const char *bound = is_fixed ? str_format(arena, "%" PRId64, total) : spare_name(writer);
        if (!is_fixed) {
            const char *times = factor ? operand_of(writer, out, factor) : "1";
            buf_format(out, "{{let %s = %s + %" PRId64 " * %s}}", bound,
                       i ? VEC_LAST(&highest) : "0", weights[i], times);
        }
        VEC_PUSH(arena, &highest, bound);
    }
    return highest;
}

static void write_choice(Writer *writer, Buf *out, const Phrase *choice) {
    Arena *arena = writer->arena;
    const int64_t *weights = whole_weights(writer, &choice->parts);
    Strings texts = {0};
    bool is_pick = true, is_fixed = true;
    for (size_t i = 0; i < choice->parts.count; i++) {
        const char *text = text_of(writer, choice->parts.items[i]);
        VEC_PUSH(arena, &texts, text);
        is_fixed &= !choice->parts.items[i]->factor;
        is_pick &= is_fixed && weights[i] == 1 && suits_pick(text);
    }
    if (texts.count == 1 || is_pick) {
        buf_format(out, texts.count == 1 ? "%s" : "{{pick %s}}", str_join(arena, &texts, " / "));
        return;
    }
    Strings highest = write_thresholds(writer, out, choice, weights, is_fixed);
    const char *roll = spare_name(writer);
    buf_format(out, is_fixed ? "{{let %s = d(%s)}}" : "{{let %s = d(max 1, %s)}}", roll,
               VEC_LAST(&highest));
    for (size_t i = 0; i + 1 < texts.count; i++)
        buf_format(out, "{{%sif %s <= %s}}%s", i ? "else " : "", roll, highest.items[i],
                   texts.items[i]);
    buf_format(out, "{{else}}%s{{end}}", VEC_LAST(&texts));
}

static void write_if(Writer *writer, Buf *out, const Phrase *phrase) {
    size_t ends = 0, i = 0;
    for (; i + 1 < phrase->parts.count; i += 2) {
        Buf before = {.arena = writer->arena};
        const char *condition = value_of(writer, &before, phrase->parts.items[i]);
        bool nests = !i || before.length;
        ends += nests;
        buf_format(out, "%s%s{{%sif %s}}", i && nests ? "{{else}}" : "", buf_text(&before),
                   nests ? "" : "else ", condition);
        write_phrase(writer, out, phrase->parts.items[i + 1]);
    }
    if (i < phrase->parts.count) {
        buf_add(out, i ? "{{else}}" : "");
        write_phrase(writer, out, phrase->parts.items[i]);
    }
    while (ends--)
        buf_add(out, "{{end}}");
}

static void write_repeat(Writer *writer, Buf *out, const Phrase *repeat) {
    const char *count = value_of(writer, out, repeat->parts.items[0]);
    buf_format(out, "{{repeat %s}}", count);
    write_phrase(writer, out, repeat->parts.items[1]);
    const char *between = text_of(writer, repeat->parts.items[2]);
    buf_format(out, *between ? "{{if not last}}%s{{end}}{{end}}" : "%s{{end}}", between);
}

static void write_silently(Writer *writer, Buf *out, const Phrase *phrase) {
    if (phrase->kind == PHRASE_SEQUENCE || phrase->kind == PHRASE_SILENT) {
        for (size_t i = 0; i < phrase->parts.count; i++)
            write_silently(writer, out, phrase->parts.items[i]);
    } else if (phrase->kind == PHRASE_SET) {
        Phrase silent = *phrase;
        silent.prints = false;
        write_set(writer, out, &silent);
    } else if (phrase->kind == PHRASE_ROLL && str_eq(phrase->text, "reshuffle")) {
        write_phrase(writer, out, phrase);
    } else if (phrase->shared.count) {
        roll_value(writer, out, phrase);
    } else if (has_effect(phrase)) {
        const char *name = spare_name(writer);
        buf_format(out, "{{let %s}}", name);
        write_phrase(writer, out, phrase);
        buf_add(out, "{{end}}");
    }
}

static void write_phrase(Writer *writer, Buf *out, const Phrase *phrase) {
    switch (phrase->kind) {
    case PHRASE_TEXT:
        /* An escaped brace would take a tag after it for text too. */
        buf_add(out, str_replace(writer->arena, phrase->text, "\\{", "&#123;"));
        return;
    case PHRASE_SEQUENCE:
        for (size_t i = 0; i < phrase->parts.count; i++)
            write_phrase(writer, out, phrase->parts.items[i]);
        return;
    case PHRASE_SILENT:
        write_silently(writer, out, phrase);
        return;
    case PHRASE_SET:
        write_set(writer, out, phrase);
        return;
    case PHRASE_SCOPE:
        write_scope(writer, out, phrase);
        return;
    case PHRASE_CHOICE:
        write_choice(writer, out, phrase);
        return;
    case PHRASE_IF:
        write_if(writer, out, phrase);
        return;
    case PHRASE_REPEAT:
        write_repeat(writer, out, phrase);
        return;
    case PHRASE_READ:
        if (!has_stand_in(phrase))
            break;
        buf_format(out, "{{if %s is \"\"}}", phrase->variable->name);
        write_phrase(writer, out, phrase->parts.items[0]);
        buf_format(out, "{{else}}{{%s}}{{end}}", phrase->variable->name);
        return;
    case PHRASE_ROLL:
    case PHRASE_FORMULA:
        break;
    }
    const char *value = value_of(writer, out, phrase);
    buf_format(out, "{{%s}}", value);
}

void grammar_write_rule(Grammar *grammar, Buf *out, const Rule *rule) {
    Arena *arena = grammar->arena;
    Writer *writer = &(Writer){.grammar = grammar, .arena = arena};
    const int64_t *weights = whole_weights(writer, &rule->rows);
    Buf rows = {.arena = arena};
    int64_t total = 0;
    for (size_t i = 0; i < rule->rows.count && out->length + rows.length <= MAX_SOURCE_BYTES; i++) {
        writer->names_used = 0;
        buf_format(&rows, "| %s | %s |\n",
                   key_range_text(arena, (KeyRange){total + 1, total + weights[i]}),
                   text_of(writer, rule->rows.items[i]));
        total += weights[i];
    }
    buf_format(out, "\n## %s\n\n| %s | Result |\n|---|---|\n%s", rule->title,
               die_name_flat(arena, total), buf_text(&rows));
}
