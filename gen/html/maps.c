/* The links from a map's keys to their entries, and back. */
#include "doc/entries.h"
#include "html/page.h"
#include "html/svg_text.h"

/* A folded map, on a square of 24. */
#define MAP_ICON "M2 6l7-3 6 3 7-3v15l-7 3-6-3-7 3zM9 3v15M15 6v15"

static const char *map_id(Page *page, const DocNode *figure) {
    return str_format(page->arena, "map_%u", figure->id);
}

static const char *entry_label(Page *page, const DocNode *entry) {
    return str_trim(page->arena, str_format(page->arena, "%s %s", entries_key(page->arena, entry),
                                            entries_name(page->arena, entry)));
}

bool html_is_map(Page *page, const DocNode *figure, const Drawing *drawing) {
    for (size_t i = 0; i < drawing->keys.count; i++)
        if (entries_find(page->doc, drawing->keys.items[i].text, figure))
            return true;
    return false;
}

void html_name_map(Page *page, const DocNode *figure) {
    page->uses[CONTROL_MAP] = page->uses[CONTROL_CONTENTS] = true;
    markup_set(page->out, "id", map_id(page, figure));
    markup_set(page->out, "data-map", "");
}

static void write_box(Page *page, const MapKey *key) {
    Arena *arena = page->arena;
    Rect box = key->box;
    markup_open(page->out, "rect");
    markup_set(page->out, "x", svg_text_number(arena, box.x));
    markup_set(page->out, "y", svg_text_number(arena, box.y));
    markup_set(page->out, "width", svg_text_number(arena, box.width));
    markup_set(page->out, "height", svg_text_number(arena, box.height));
    markup_set(page->out, "rx",
               key->kind == KEY_ROUND ? svg_text_number(arena, box.height / 2) : "2");
    markup_close_empty(page->out);
}

void html_map_keys(Page *page, const DocNode *figure, const Drawing *drawing) {
    for (size_t i = 0; i < drawing->keys.count; i++) {
        const MapKey *key = &drawing->keys.items[i];
        const DocNode *entry = entries_find(page->doc, key->text, figure);
        if (!entry)
            continue;
        page_open_link(page, key->kind == KEY_MENTION ? "map-mention" : "map-key", entry);
        markup_open(page->out, "title");
        markup_text(page->out, entry_label(page, entry));
        markup_close(page->out);
        write_box(page, key);
        markup_close(page->out);
        if (key->kind != KEY_MENTION)
            page->maps[entry->id] = figure;
    }
}

static void write_icon(Page *page) {
    page_open_svg(page, "icon", (Size){24, 24}, NULL, NULL);
    markup_open(page->out, "path");
    markup_set(page->out, "d", MAP_ICON);
    markup_close_empty(page->out);
    markup_close(page->out);
}

void html_way_to_map(Page *page, const DocNode *entry) {
    const DocNode *figure = page->maps[entry->id];
    if (!figure)
        return;
    markup_open_as(page->out, "a", "to-map");
    markup_set(page->out, "href", str_format(page->arena, "#%s", map_id(page, figure)));
    markup_set(page->out, "aria-label", PAGE_SAY(page, "Map|button"));
    write_icon(page);
    markup_close(page->out);
}
