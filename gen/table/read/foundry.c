/* Foundry VTT's roll tables. A roll there gives every result whose range holds it, and is made
 * again if none does; the rows are cut and filled to give the same odds. */
#include "table/read/foundry.h"

#include "base/bounds.h"
#include "base/files.h"
#include "table/read/read.h"
#include "table/sheet/grid.h"
#include "table/spread.h"

#include <stdlib.h>

enum {
    LARGEST_KEY = 999999999
};

typedef struct {
    KeyRange range;
    SrcLoc loc;
    FoundryText text;
} Result;

typedef VEC(Result) Results;

/* The rolls from `low` up to the next band, which all give the same results. */
typedef struct {
    int64_t low;
    SrcLoc loc; /* of its first result; zeroed if it has none */
    Buf text;
    bool has_open_text;
} Band;

typedef VEC(Band) Bands;

/* YAML's null arrives as a word. */
static const char *text_of(const Value *map, const char *key) {
    const char *text = value_text(map, key, "");
    return str_eq(text, "null") ? "" : text;
}

/* Players get no separator that would stand beside a secret alone. */
static void join(Band *joined, const char *separator, FoundryText text) {
    if (joined->text.length && *text.markdown)
        buf_format(&joined->text, joined->has_open_text && *text.open ? "%s" : "{{gm}}%s{{end}}",
                   separator);
    buf_add(&joined->text, text.markdown);
    joined->has_open_text |= *text.open != '\0';
}

/* Before release 13 a result has `text`, and after it `name` and `description`. */
static FoundryText result_text(Foundry *foundry, const Value *result) {
    const char *name = text_of(result, *text_of(result, "name") ? "name" : "text");
    const char *picture = text_of(result, "img"), *type = text_of(result, "type"), *tag = NULL;
    if (*picture && !str_starts(picture, "icons/svg/"))
        foundry_count_loss(foundry, &foundry->pictures);
    if (*type && !str_eq(type, "0") && !str_eq(type, "text")) {
        const char *uuid = text_of(result, "documentUuid");
        const char *collection =
            text_of(result, value_get(result, "collection") ? "collection" : "documentCollection");
        if (!*uuid)
            uuid = text_of(result, value_get(result, "resultId") ? "resultId" : "documentId");
        tag = foundry_link(foundry, uuid, name,
                           strstr(uuid, "RollTable") || str_eq(collection, "RollTable"));
        name = *name ? name : uuid;
    }
    FoundryText lead = tag ? (FoundryText){tag, "…"} : foundry_text(foundry, name);
    FoundryText more = foundry_text(foundry, text_of(result, "description"));
    Band whole = {.text.arena = foundry->arena};
    join(&whole, "", lead);
    if (!str_eq(lead.markdown, more.markdown))
        join(&whole, ": ", more);
    return (FoundryText){buf_text(&whole.text), *lead.open ? lead.open : more.open};
}

static bool read_number(const Value *value, int64_t *number) {
    char *end = NULL;
    double read = value && value->text && *value->text ? strtod(value->text, &end) : 0;
    *number = read >= -LARGEST_KEY && read <= LARGEST_KEY ? (int64_t)read : 0;
    return end && !*end && (double)*number == read;
}

/* A result without a range follows the one before, as wide as its weight. */
static bool read_range(const Value *result, bool by_weight, int64_t previous, KeyRange *range) {
    const Value *given = value_get(result, "range");
    if (!by_weight && value_count(given))
        return read_number(value_at(given, 0), &range->low) &&
               read_number(value_at(given, 1), &range->high) && range->low <= range->high;
    int64_t weight = 1;
    if (*text_of(result, "weight") && !read_number(value_get(result, "weight"), &weight))
        return false;
    *range = (KeyRange){previous + 1, previous + weight};
    return weight > 0 && range->high <= LARGEST_KEY;
}

static bool read_results(Foundry *foundry, const Value *document, const char *name,
                         Results *results) {
    const Value *listed = value_get(document, "results");
    /* With a blank formula, Foundry works the ranges out again from the weights. */
    bool by_weight = value_get(document, "formula") && !*text_of(document, "formula");
    for (size_t i = 0; i < value_count(listed); i++)
        by_weight &= value_get(value_at(listed, i), "weight") != NULL;
    bool has_text = false;
    for (size_t i = 0; i < value_count(listed); i++) {
        const Value *given = value_at(listed, i);
        Result result = {.loc = foundry->loc = given->loc};
        if (!read_range(given, by_weight, i ? VEC_LAST(results).range.high : 0, &result.range)) {
            diag_error(foundry->diag, result.loc,
                       "result %zu of '%s' has no usable range; write it as [low, high], in whole "
                       "numbers",
                       i + 1, name);
            return false;
        }
        result.text = result_text(foundry, given);
        if (!*result.text.markdown)
            diag_warning(foundry->diag, result.loc, "result %zu of '%s' has no text", i + 1, name);
        has_text |= *result.text.markdown != '\0';
        VEC_PUSH(foundry->arena, results, result);
    }
    if (!has_text)
        diag_warning(foundry->diag, document->loc,
                     "not carried over: '%s', which has no results with text", name);
    return has_text && draft_has_room(foundry->diag, document->loc, results->count);
}

static int by_low(const void *left, const void *right) {
    const Band *a = left, *b = right;
    return (a->low > b->low) - (a->low < b->low);
}

/* Cuts at both ends of every range. The last band only ends the one before it. */
static Bands cut(Arena *arena, const Results *results, Spread spread) {
    Bands cuts = {0}, bands = {0};
    for (size_t i = 0; i <= results->count - !spread.ways; i++) {
        KeyRange range =
            i < results->count ? results->items[i].range : (KeyRange){spread.low, spread.high};
        VEC_PUSH(arena, &cuts, (Band){range.low, .text.arena = arena});
        VEC_PUSH(arena, &cuts, (Band){range.high + 1, .text.arena = arena});
    }
    qsort(cuts.items, cuts.count, sizeof *cuts.items, by_low);
    for (size_t i = 0; i < cuts.count; i++)
        if (!i || cuts.items[i].low != cuts.items[i - 1].low)
            VEC_PUSH(arena, &bands, cuts.items[i]);
    return bands;
}

static bool share_out(Foundry *foundry, const Results *results, const Bands *bands) {
    for (size_t i = 0; i < results->count; i++) {
        const Result *result = &results->items[i];
        Band *band = bsearch(&(Band){.low = result->range.low}, bands->items, bands->count,
                             sizeof *band, by_low);
        for (; band && band->low <= result->range.high; band++) {
            band->loc = band->loc.file ? band->loc : result->loc;
            join(band, "; ", result->text);
            foundry->bytes += strlen(result->text.markdown) + 1;
        }
        if (foundry->bytes > MAX_SOURCE_BYTES) {
            diag_error(
                foundry->diag, result->loc,
                "written out for each roll, results that share ranges are over the limit of %zu MB",
                MAX_SOURCE_BYTES / MEGABYTE);
            return false;
        }
    }
    return true;
}

/* Rolling again nests, so it serves only while most rolls find a result. */
static bool may_roll_again(const Bands *bands, const Spread *spread) {
    uint64_t empty = 0;
    for (const Band *at = bands->items; spread->ways && at < &VEC_LAST(bands); at++)
        if (!at->loc.file)
            empty += spread_within(spread, (KeyRange){at->low, at[1].low - 1});
    return empty && empty <= spread->ways / 3 * 2;
}

static bool add_rows(Foundry *foundry, Table *table, const Results *results, const Dice *die,
                     const char *again) {
    Arena *arena = foundry->arena;
    Spread spread = spread_of(arena, die);
    if (spread.low < -LARGEST_KEY || spread.high > LARGEST_KEY)
        spread = (Spread){0};
    Bands bands = cut(arena, results, spread);
    if (!share_out(foundry, results, &bands))
        return false;
    bool rolls_again = again && may_roll_again(&bands, &spread);
    for (const Band *at = bands.items; at < &VEC_LAST(&bands); at++) {
        KeyRange range = {at->low, at[1].low - 1};
        if (!at->loc.file && !(rolls_again && spread_within(&spread, range)))
            continue;
        TableRow row = {.loc = at->loc.file ? at->loc : table->loc,
                        .key = key_between(arena, range.low, range.high)};
        row.key_text = key_text(arena, &row.key);
        if (!at->loc.file)
            diag_warning(foundry->diag, row.loc,
                         "'%s' has no result for %s, so that row rolls again, as Foundry does",
                         table->title, row.key_text);
        VEC_PUSH(arena, &row.cells, at->loc.file ? buf_text(&at->text) : again);
        VEC_PUSH(arena, &table->rows, row);
    }
    return true;
}

static void report_loss(Foundry *foundry, const char *name, struct FoundryLoss *loss,
                        const char *what) {
    if (loss->count)
        diag_warning(foundry->diag, loss->first, "'%s': not carried over: %s (%zu)", name, what,
                     loss->count);
    loss->count = 0;
}

/* A tag has no escapes, but a table also answers to its name's slug. */
static const char *name_in_tag(Arena *arena, const char *name) {
    return strpbrk(name, "{}[]|<>&\\`\"%") || strstr(name, "  ") ? str_slug(arena, name) : name;
}

static Table *read_table(Foundry *foundry, const Value *document, const char *name,
                         Tables *tables) {
    Arena *arena = foundry->arena;
    Table *table = NEW(arena, Table);
    *table = (Table){.format = TABLE_FOUNDRY,
                     .loc = document->loc,
                     .last_line = document->loc.line,
                     .keys = KEYS_NUMBERS};
    die_name_in_title(arena, name, &table->title);
    /* Links use the whole name, die and all. */
    VEC_PUSH(arena, &table->aliases, name);
    VEC_PUSH(arena, &table->columns, "Result");
    const char *formula = text_of(document, "formula");
    Draft draft = {.table = table, .stated = foundry_die(arena, formula)};
    bool replaces = value_flag(document, "replacement", true);
    const char *again = replaces ? str_format(arena, "{{[%s]}}", name_in_tag(arena, name)) : NULL;
    Results results = {0};
    foundry->rolls = true;
    if (!read_results(foundry, document, name, &results) ||
        !add_rows(foundry, table, &results, draft.stated.dice, again))
        return NULL;
    const Key *last = &VEC_LAST(&table->rows).key;
    if (!*formula && key_low(&table->rows.items[0].key) == 1)
        draft.implied = die_name_of(arena, die_name_flat(arena, key_high(last)));
    if (*formula && !draft.stated.dice)
        diag_warning(
            foundry->diag, value_get(document, "formula")->loc,
            "'%s': not carried over: the formula '%s'; the odds are guessed from the ranges", name,
            formula);
    if (!replaces)
        diag_warning(
            foundry->diag, value_get(document, "replacement")->loc,
            "'%s': not carried over: drawing without replacement; roll it with {{draw %s}}", name,
            name);
    draft_finish(arena, &draft, tables);
    return table;
}

static bool has_text(const Value *document) {
    static const char *const keys[] = {"name", "text", "description"};
    const Value *results = value_get(document, "results");
    for (size_t i = 0; i < value_count(results) * COUNT_OF(keys); i++)
        if (*text_of(value_at(results, i / COUNT_OF(keys)), keys[i % COUNT_OF(keys)]))
            return true;
    return false;
}

/* Foundry lets tables share a name, since it links them by id. */
static Strings name_tables(Foundry *foundry, const Value *documents) {
    Arena *arena = foundry->arena;
    Strings names = {0};
    Hash wholes = {0}, bares = {0};
    for (size_t i = 0; i < value_count(documents); i++) {
        const Value *document = value_at(documents, i);
        const char *given = str_one_line(arena, text_of(document, "name")), *bare;
        const char *name = *str_slug(arena, given) ? given : path_stem(arena, document->loc.file);
        die_name_in_title(arena, name, &bare);
        while (hash_get(&wholes, str_slug(arena, name)) ||
               hash_get(&bares, str_slug(arena, name)) || hash_get(&wholes, str_slug(arena, bare)))
            name = bare = str_format(arena, "%s, table %zu", name, i + 1);
        hash_put(arena, &wholes, str_slug(arena, name), name);
        hash_put(arena, &bares, str_slug(arena, bare), name);
        VEC_PUSH(arena, &names, name);
        if (!has_text(document))
            continue;
        const char *source = text_of(value_get(value_get(document, "flags"), "core"), "sourceId");
        const char *ids[] = {
            text_of(document, "_id"), strrchr(source, '.'),
            strrchr(text_of(value_get(document, "_stats"), "compendiumSource"), '.'),
            strrchr(text_of(value_get(value_get(document, "_stats"), "exportSource"), "uuid"),
                    '.')};
        for (size_t j = 0; j < COUNT_OF(ids); j++)
            if (ids[j] && *ids[j] && (!j || !hash_get(&foundry->by_id, ids[j] + 1)))
                hash_put(arena, &foundry->by_id, ids[j] + (j > 0), name_in_tag(arena, name));
        if (!hash_get(&foundry->by_name, given))
            hash_put(arena, &foundry->by_name, given, name_in_tag(arena, name));
    }
    return names;
}

void foundry_read(Arena *arena, Diag *diag, const char *path, const char *text, Tables *tables,
                  Strings *descriptions) {
    size_t errors = diag->errors;
    Foundry foundry = {.arena = arena, .diag = diag};
    const Value *documents = foundry_documents(arena, diag, path, text);
    Strings names = name_tables(&foundry, documents);
    for (size_t i = 0; i < names.count && foundry.bytes <= MAX_SOURCE_BYTES; i++) {
        const Value *document = value_at(documents, i), *given = value_get(document, "description");
        Table *table = read_table(&foundry, document, names.items[i], tables);
        if (!table)
            continue;
        foundry.rolls = false;
        foundry.loc = given ? given->loc : document->loc;
        FoundryText description = foundry_text(&foundry, text_of(document, "description"));
        /* Credits are the same in every edition. */
        table->credit.note = *description.open ? description.open : NULL;
        VEC_PUSH(arena, descriptions, description.markdown);
        report_loss(&foundry, names.items[i], &foundry.pictures, "pictures");
        report_loss(&foundry, names.items[i], &foundry.links, "links, whose words are kept");
    }
    if (!descriptions->count && diag->errors == errors)
        diag_error(diag, (SrcLoc){path, 1},
                   "no table here has results with text; in Foundry, right-click a roll table and "
                   "choose Export Data");
}

void table_read_foundry(Arena *arena, Diag *diag, const char *path, const char *text,
                        Tables *tables) {
    size_t first = tables->count;
    Strings descriptions = {0};
    foundry_read(arena, diag, path, text, tables, &descriptions);
    for (size_t i = 0; i < descriptions.count; i++)
        if (strstr(descriptions.items[i], "{{gm}}"))
            diag_warning(diag, tables->items[first + i]->loc,
                         "not carried over: the secret in the description, which goes in the "
                         "credits; to keep it, use: ⟦import %s⟧",
                         str_shell_word(arena, path));
}
