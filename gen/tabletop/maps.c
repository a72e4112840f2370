#include "tabletop/maps.h"

static bool is_printed(const DocNode *figure) {
    return figure->parent;
}

static const char *title_of(Arena *arena, const Doc *doc, const DocNode *figure) {
    const DocNode *heading = NULL;
    for (size_t i = 0; i < doc->headings.count; i++)
        if (doc->headings.items[i]->line_start < figure->line_start)
            heading = doc->headings.items[i];
    return figure->caption ? figure->caption
           : heading       ? doc_heading_name(arena, heading)
                           : doc->title;
}

static bool holds(const Hash *whole, const Mat *part) {
    for (size_t i = 0; i < part->parts.count; i++)
        if (!hash_get(whole, part->parts.items[i]))
            return false;
    return true;
}

/* Of two alike, the one that was written for the tabletop stays, or else the first. */
static bool is_needless(const Maps *maps, const Hash *parts, size_t index) {
    const Map *map = &maps->items[index];
    for (size_t i = 0; i < maps->count; i++) {
        const Map *other = &maps->items[i];
        if (i == index || !holds(&parts[i], &map->mat))
            continue;
        if (is_printed(map->figure) != is_printed(other->figure)
                ? is_printed(map->figure)
                : i < index || !holds(&parts[index], &other->mat))
            return true;
    }
    return false;
}

static Maps without_repeats(Arena *arena, const Maps *maps) {
    Hash *parts = NEW_ARRAY(arena, Hash, maps->count);
    for (size_t i = 0; i < maps->count; i++)
        for (size_t j = 0; j < maps->items[i].mat.parts.count; j++)
            hash_put(arena, &parts[i], maps->items[i].mat.parts.items[j], maps);
    Maps kept = {0};
    for (size_t i = 0; i < maps->count; i++)
        if (!is_needless(maps, parts, i))
            VEC_PUSH(arena, &kept, maps->items[i]);
    return kept;
}

bool maps_are_likely(const Doc *doc) {
    for (size_t i = 0; i < doc->tabletop.count; i++)
        if (figure_has_grid(doc->tabletop.items[i]->text))
            return true;
    return false;
}

Maps maps_find(Arena *arena, Diag *diag, const Doc *doc, const Theme *theme, Fonts *fonts,
               Assets *assets) {
    size_t errors = diag->errors;
    maps_check_unprinted(diag, doc);
    FigureSpace space = {
        .arena = arena,
        .diag = diag,
        .assets = assets,
        .fonts = fonts,
        .language = doc->words,
        .label_family = fonts_family(fonts, diag, assets, &theme->families[FAMILY_SANS].files)};
    Maps maps = {0};
    for (size_t i = 0; i < doc->tabletop.count && diag->errors == errors; i++) {
        const DocNode *figure = doc->tabletop.items[i];
        Mats mats = figure_mats(&space, figure->text, figure->data, figure->loc,
                                doc->manuscript->edition == EDITION_PLAYER);
        for (size_t j = 0; j < mats.count; j++)
            VEC_PUSH(arena, &maps, (Map){mats.items[j], figure, title_of(arena, doc, figure)});
    }
    return diag->errors == errors ? without_repeats(arena, &maps) : (Maps){0};
}

void maps_check_unprinted(Diag *diag, const Doc *doc) {
    Arena *scratch = arena_new();
    for (size_t i = 0; i < doc->tabletop.count; i++) {
        const DocNode *figure = doc->tabletop.items[i];
        if (is_printed(figure))
            continue;
        figure_shown(&(FigureSpace){scratch, diag, .language = doc->words}, figure->text,
                     figure->data, figure->loc);
        if (str_eq(figure->text, "dungeon") && value_get(figure->data, "known"))
            diag_error(diag, figure->loc,
                       "figure dungeon: 'known' draws only the start of a map, which is of no use "
                       "to a virtual tabletop; leave out that or 'tabletop'");
    }
    arena_free(scratch);
}
