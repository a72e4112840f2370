/* A unit's language, and its file of words. */
#include "roll/source/loader.h"

/* NULL after an error. */
static Value *read_words(Loader *loader, const Value *name) {
    const char *path,
        *text = assets_read_text(loader->assets, loader->diag, name->text, name->loc, &path);
    if (!text)
        return NULL;
    buf_add(&loader->digests, text);
    Value *words = value_from_yaml(loader->arena, loader->diag, (SrcLoc){path, 1}, text);
    if (!words || words->kind == VALUE_MAP)
        return words;
    diag_error(loader->diag, (SrcLoc){path, 1},
               "a file of words has a line for each phrase, as in 'Contents: Inhalt'");
    return NULL;
}

/* The phrases take the place of their file's name, so that a record or an export carries them.
 * Any other `words` may be the author's own note, such as a count. */
static void take_in_words(Loader *loader, Unit *unit) {
    const Value *front = unit->front_matter, *name = value_get(front, "words");
    if (!name || !name->text)
        return;
    if (!path_has_extension(name->text, ".yaml .yml")) {
        if (language_is_given(front) && strpbrk(name->text, ASCII_LOWER ASCII_UPPER))
            diag_warning(loader->diag, name->loc,
                         "'%s' is not read; a file of words must end in .yaml", name->text);
        return;
    }
    Value *words = read_words(loader, name), *copy = value_new(loader->arena, VALUE_MAP);
    copy->loc = front->loc;
    for (size_t i = 0; i < value_count(front); i++) {
        ValueEntry entry = front->entries.items[i];
        entry.value = words && entry.value == name ? words : entry.value;
        VEC_PUSH(loader->arena, &copy->entries, entry);
    }
    unit->front_matter = copy;
}

void unit_read_language(Loader *loader, Unit *unit) {
    take_in_words(loader, unit);
    /* The bundled games are in English, whatever includes them. */
    bool inherits = unit->is_included && !language_is_given(unit->front_matter) &&
                    !str_starts(unit->path, DATA_PREFIX);
    unit->language = inherits ? loader->source->units.items[0]->language
                              : language_load(loader->arena, loader->diag, loader->assets->host,
                                              unit->front_matter);
}
