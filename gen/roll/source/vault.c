/* Finds embeds and Dice Roller's code in a note's lines, and the notes that they name. */
#include "roll/source/vault.h"

#include "markdown/dialect/scan.h"

static Vault *vault_of(Loader *loader, Unit *unit) {
    return unit->vault ? unit->vault : (unit->vault = NEW(loader->arena, Vault));
}

static Linked *read_linked(Loader *loader, Unit *unit, const char *path, SrcLoc from) {
    Hash *notes = &vault_of(loader, unit)->notes;
    Linked *linked = hash_get(notes, path);
    const char *text = linked ? NULL : loader_read_found(loader, path, from);
    if (text) {
        hash_put(loader->arena, notes, path, linked = NEW(loader->arena, Linked));
        linked->note = note_read(loader->arena, path, text);
    }
    return linked;
}

Linked *vault_follow(Loader *loader, Unit *unit, const WikiLink *link, SrcLoc from, Place *place,
                     const char **why) {
    Arena *arena = loader->arena;
    const char *name = !*link->note ? path_name(from.file)
                       : path_has_extension(link->note, ".md")
                           ? link->note
                           : str_format(arena, "%s.md", link->note);
    const char *cause = "it cannot be read";
    const char *path = assets_find(loader->assets, loader->diag, name, from, &cause);
    Linked *linked = path ? read_linked(loader, unit, path, from) : NULL;
    if (!linked) {
        *why = str_format(arena,
                          "'%s' is not found under the source's folder (%s); for a note elsewhere "
                          "in the vault, pass ⟦allow FOLDER⟧",
                          name, path || !cause ? "it cannot be read" : cause);
        return NULL;
    }
    *place = place_find(&linked->note, link->place);
    *why = str_format(arena, "'%s' has no %s '%s'", name, *link->place == '^' ? "block" : "heading",
                      link->place);
    return place->first ? linked : NULL;
}

const char *vault_name(Loader *loader, Unit *unit, const char *meaning, const char *words,
                       bool *is_new) {
    Arena *arena = loader->arena;
    Hash *names = &unit->vault->names;
    const char *name = hash_get(names, meaning), *stem = str_slug(arena, words);
    *is_new = !name;
    if (name)
        return name;
    /* No table's own name starts with "#". */
    size_t *namesakes = HASH_ENTRY(arena, names, stem, size_t);
    name = ++*namesakes == 1 ? str_format(arena, "#%s", stem)
                             : str_format(arena, "#%s#%zu", stem, *namesakes);
    hash_put(arena, names, meaning, name);
    return name;
}

const char *vault_tag_key(Arena *arena, SrcLoc loc, const char *tag) {
    return str_format(arena, "%s:%d:%s", loc.file ? loc.file : "", loc.line, tag);
}

bool vault_is_dice_tag(Arena *arena, const Unit *unit, SrcLoc loc, const char *tag) {
    return unit->vault && hash_get(&unit->vault->dice_tags, vault_tag_key(arena, loc, tag));
}

const Nodes *vault_embedded(Arena *arena, const Unit *unit, SrcLoc loc, const char *tag) {
    static const Nodes none;
    const Embed *embed = unit->vault ? hash_get(&unit->vault->embeds, tag) : NULL;
    if (!embed)
        return NULL;
    return embed->file && !hash_get(&unit->vault->cycles, vault_tag_key(arena, loc, tag))
               ? &embed->file->nodes
               : &none;
}

/* NULL for ordinary code. What cannot be rolled stays code, for the reader to roll. */
static const char *code_as_tags(Loader *loader, Unit *unit, const char *start, const char *end,
                                SrcLoc loc) {
    Arena *arena = loader->arena;
    int ticks = (int)strspn(start, "`");
    if (end == start + ticks || !dice_roller_body(start + ticks + (start[ticks] == ' ')))
        return NULL;
    const char *body =
        dice_roller_body(str_trim_n(arena, start + ticks, (size_t)(end - start - ticks - ticks)));
    if (!*body)
        return NULL;
    DiceCode code = dice_roller_read(arena, body);
    const char *why = code.fault;
    const char *tags =
        why || code.markdown ? code.markdown : vault_roll(loader, unit, &code, loc, &why);
    if (!tags) {
        diag_warning(loader->diag, loc, "this Dice Roller code is printed, not rolled: %s", why);
        return str_format(arena, "%.*s %s %.*s", ticks, start, body, ticks, start);
    }
    for (const char *open = tags; (open = strstr(open, "{{")); open += 2)
        hash_put(arena, &vault_of(loader, unit)->dice_tags,
                 vault_tag_key(arena, loc, str_copy_n(arena, open + 2, strcspn(open + 2, "}"))),
                 tags);
    return tags;
}

/* A heading's or a header's code names the die of a table, and is not rolled. */
static void rewrite_between(Loader *loader, Unit *unit, Edits *edits, const Line *line,
                            const char *at, const char *end) {
    bool names_die = line->level || (strchr(line->text, '|') && markdown_is_table_rule(line + 1));
    SrcLoc loc = {edits->markdown->path, line->number};
    for (const char *after; at < end; at = after) {
        WikiLink link;
        const char *text = NULL;
        if (*at == '!' && at[1] == '[' && (after = wiki_read(loader->arena, at + 1, &link)) &&
            after <= end && wiki_names_note(&link))
            text = vault_embed(loader, unit, &link, loc);
        else if ((after = scan_step(at)) <= end && *at == '`' && !names_die)
            text = code_as_tags(loader, unit, at, after, loc);
        if (text)
            edits_replace(edits, at, after, text);
    }
}

static bool may_link(const char *text) {
    return strstr(text, "![") || strstr(text, "`dice") || strstr(text, "` dice");
}

static Edits rewrite(Loader *loader, Unit *unit, const Markdown *markdown) {
    Edits edits = {.markdown = markdown};
    for (const Line *line = markdown->lines.items; line < &VEC_LAST(&markdown->lines); line++) {
        bool is_text =
            line->kind == LINE_TEXT || line->kind == LINE_HEADING || line->kind == LINE_OTHER;
        if (!is_text || !may_link(line->written))
            continue;
        const char *at = line->start;
        for (const Span *span = line->spans; span < line->spans + line->span_count;
             at = span++->end)
            rewrite_between(loader, unit, &edits, line, at, span->start);
        rewrite_between(loader, unit, &edits, line, at, line->end);
    }
    return edits;
}

const Markdown *vault_read(Loader *loader, Unit *unit, const char *path, const char *text) {
    Note note = note_read(loader->arena, path, text);
    Edits edits = rewrite(loader, unit, note.markdown);
    /* So that a record from a release that printed this code is known to need a refresh. */
    if (note_apply(&note, &edits))
        buf_add(&loader->digests, "vault");
    diag_merge(loader->diag, &note.faults);
    return note.markdown;
}

static const char *rewrite_part(Loader *loader, Unit *unit, SrcLoc start, const char *text) {
    Diag unheard = {.arena = loader->arena};
    if (!may_link(text))
        return text;
    Edits edits = rewrite(loader, unit, markdown_read_part(loader->arena, &unheard, start, text));
    const char *rewritten = edits_result(&edits);
    return rewritten ? rewritten : text;
}

const Markdown *vault_read_part(Loader *loader, Unit *unit, SrcLoc start, const char *text) {
    return markdown_read_part(loader->arena, loader->diag, start,
                              rewrite_part(loader, unit, start, text));
}

void vault_read_cells(Loader *loader, Unit *unit, Table *table) {
    for (TableRow *row = table->rows.items; row < table->rows.items + table->rows.count; row++)
        for (size_t i = 0; i < row->cells.count; i++) {
            const char *cell = rewrite_part(loader, unit, row->loc, row->cells.items[i]);
            for (const char *open = cell;
                 cell != row->cells.items[i] && (open = strstr(open, "{{include #")); open += 2)
                vault_load_embed(loader, unit,
                                 str_copy_n(loader->arena, open + 2, strcspn(open + 2, "}")),
                                 row->loc);
            row->cells.items[i] = cell;
        }
}
