/* Reads the pictures that the text names, with their size and place, and holds them to the limits.
 */
#include "doc/read/reader.h"

#include "base/art_limit.h"
#include "doc/picture_name.h"

#define LARGEST_ICON (8.5 * MM) /* 32 pixels */
#define ATTRIBUTE_NAMES "width height align place pages"

static void count_file(Reader *reader, const Asset *asset) {
    if (hash_get(&reader->pictures.by_path, asset->path))
        return;
    hash_put(reader->arena, &reader->pictures.by_path, asset->path, asset);
    reader->pictures.bytes += asset->bytes.size;
    if (reader->pictures.bytes > MAX_PDF_BYTES)
        diag_error(reader->diag, reader_loc(reader),
                   "with this one, the images are over the limit of %zu MB; use fewer or smaller "
                   "ones",
                   MAX_PDF_BYTES / MEGABYTE);
}

/* NULL, with *why, if the picture cannot be printed; with no *why once the pictures are over their
 * limit, which is an error. */
static const Asset *read_file(Reader *reader, const char *name, const char **why) {
    *why = NULL;
    if (reader->pictures.bytes > MAX_PDF_BYTES)
        return NULL;
    if (assets_find(reader->assets, NULL, name, reader_loc(reader), why) &&
        !picture_name_is_printable(name))
        *why = picture_name_fault(name);
    const Asset *asset =
        *why ? NULL
             : assets_read_found(reader->assets, reader->diag, name, reader_loc(reader), why);
    if (!asset)
        return NULL;
    count_file(reader, asset);
    if (path_has_extension(name, ".svg"))
        art_limit_spend(&reader->doc->art_bytes, asset->bytes.size, reader->diag,
                        reader_loc(reader));
    return asset;
}

/* Obsidian ends the alt text with a size in pixels: "a rat|120" or "a rat|120x80". */
static const char *take_size(Arena *arena, const char *alt, Value *settings) {
    const char *bar = strrchr(alt, '|'), *size = bar ? str_trim(arena, bar + 1) : "";
    size_t width = strspn(size, ASCII_DIGITS);
    size_t height = size[width] == 'x' ? strspn(size + width + 1, ASCII_DIGITS) : 0;
    if (!width || size[width + (height ? height + 1 : 0)])
        return alt;
    if (!value_get(settings, "width"))
        value_set_text(arena, settings, "width", str_copy_n(arena, size, width));
    if (height && !value_get(settings, "height"))
        value_set_text(arena, settings, "height", size + width + 1);
    return str_trim_n(arena, alt, (size_t)(bar - alt));
}

static void read_style(Arena *arena, const char *style, Value *settings) {
    Strings rules = str_split(arena, style, ';');
    for (size_t i = 0; i < rules.count; i++) {
        Strings parts = str_split(arena, rules.items[i], ':');
        if (parts.count != 2)
            continue;
        const char *name = str_name_key(arena, parts.items[0]),
                   *value = str_trim(arena, parts.items[1]);
        if (str_eq(name, "width") || str_eq(name, "height"))
            value_set_text(arena, settings, name, value);
        else if (str_eq(name, "float") && !str_eq(value, "none"))
            value_set_text(arena, settings, "align", value);
    }
}

/* Classes, ids and the like are for other tools, but a near miss was meant for us. */
static void warn_of_misspellings(Reader *reader, const Value *settings) {
    Strings known = str_split(reader->arena, ATTRIBUTE_NAMES, ' ');
    for (size_t i = 0; i < value_count(settings); i++) {
        const char *key = settings->entries.items[i].key;
        bool is_known = *key == '.';
        for (size_t j = 0; j < known.count; j++)
            is_known |= str_eq(key, known.items[j]);
        const char *mend =
            is_known ? "" : str_suggest(reader->arena, key, known.items, known.count);
        if (*mend)
            diag_warning(reader->diag, reader_loc(reader), "a picture has no setting '%s'%s", key,
                         mend);
    }
}

/* So small that it is meant to stand in its line. */
static bool is_icon(const Fitting *fitting) {
    Length size = fitting->height.amount > 0 ? fitting->height : fitting->width;
    return size.amount > 0 && !size.is_share && size.amount <= LARGEST_ICON && !fitting->align &&
           !fitting->place;
}

void pictures_read(Reader *reader, DocNode *parent, WrittenPicture written) {
    Arena *arena = reader->arena;
    Value *settings = written.settings ? written.settings : value_new(arena, VALUE_MAP);
    const char *why, *alt = take_size(arena, written.alt, settings);
    const Asset *asset = read_file(reader, str_from_url(arena, written.url), &why);
    if (why) {
        diag_warning(reader->diag, reader_loc(reader), "image '%s' is replaced by its alt text: %s",
                     str_starts(written.url, "data:") ? "data:…" : written.url, why);
        inlines_add_text(reader, parent, alt);
    }
    if (!asset)
        return;
    warn_of_misspellings(reader, settings);
    read_style(arena, value_text(settings, "style", ""), settings);
    Fitting fitting = fitting_read(arena, reader->diag, reader_loc(reader), settings);
    DocNode *image;
    if (doc_is_within(parent, DOC_CELL) ||
        (is_icon(&fitting) && !(written.title && *written.title))) {
        image = inlines_add(reader, parent, DOC_INLINE_IMAGE);
        fitting = (Fitting){.width = fitting.width, .height = fitting.height};
    } else {
        image = inlines_lift(reader, DOC_IMAGE);
        /* The paragraph that holds it is the text to run beside it. */
        VEC_LAST(&reader->lifted).after_text &= !fitting_is_beside(&fitting);
    }
    image->asset = asset;
    image->fitting = arena_copy(arena, &fitting, sizeof fitting);
    image->text = quotes_curl_text(arena, reader->doc->words, alt);
    image->caption = written.title && *written.title
                         ? quotes_curl_text(arena, reader->doc->words, written.title)
                         : NULL;
}

void pictures_fit_figure(Reader *reader, DocNode *figure) {
    static const char *const keys[] = {"width", "align", "place", "pages"}; /* height is its own */
    Value *settings = value_new(reader->arena, VALUE_MAP);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (value_get(figure->data, keys[i]))
            value_set(reader->arena, settings, keys[i], value_get(figure->data, keys[i]));
    Fitting fitting = fitting_read(reader->arena, reader->diag, figure->loc, settings);
    if (fitting_is_filler(&fitting)) {
        diag_warning(reader->diag, figure->loc,
                     "only a picture can be kept for a gap, so this figure is printed here");
        fitting.place = PLACE_IN_TEXT;
    }
    figure->fitting = arena_copy(reader->arena, &fitting, sizeof fitting);
}
