#include "build/art.h"

#include "doc/picture_name.h"
#include "doc/read/parse.h"
#include "html/html.h"

#include <strings.h>

static bool may_have_art(const char *markdown) {
    for (const char *tag = markdown; (tag = strchr(tag, '<')); tag++)
        if (!strncasecmp(tag, "<img", strlen("<img")))
            return true;
    return strstr(markdown, "![") || strstr(markdown, "figure ");
}

/* Faults in the text are for a build of that edition to report. */
static void read_art(const Record *record, Edition edition, Form form) {
    Diag unheard = {.arena = arena_new()};
    const Manuscript *manuscript =
        instance_manuscript(unheard.arena, record->instance, edition, form);
    if (may_have_art(manuscript->markdown))
        doc_parse(unheard.arena, &unheard, record->assets, manuscript, NULL);
    arena_free(unheard.arena);
}

/* A cover is an image's path, or a figure whose settings may name motifs. */
static void read_cover_art(Assets *assets, const Value *value, SrcLoc source, bool is_whole) {
    const char *why;
    if (value && value->text && (is_whole || path_has_extension(value->text, ".svg")))
        assets_read(assets, value->text, source, &why);
    for (size_t i = 0; i < value_count(value); i++)
        read_cover_art(assets, value_at(value, i), source, false);
}

static void read_fonts(Assets *assets, const Theme *theme, Fonts *fonts) {
    Diag unheard = {.arena = arena_new()};
    for (int i = 0; i < FAMILY_COUNT; i++)
        fonts_family(fonts, &unheard, assets, &theme->families[i].files);
    arena_free(unheard.arena);
}

void art_read_all(const Record *record, const Theme *theme, Fonts *fonts, Parsed parsed) {
    const Instance *instance = record->instance;
    SrcLoc source = {instance->path, 0};
    read_cover_art(record->assets, value_get(instance->front_matter, "cover"), source, true);
    static const char *const PICTURES[] = {"cover-back", "cover-wrap"};
    for (size_t i = 0; i < COUNT_OF(PICTURES); i++)
        if (picture_name_is_printable(value_text(instance->front_matter, PICTURES[i], "")))
            read_cover_art(record->assets, value_get(instance->front_matter, PICTURES[i]), source,
                           true);
    read_fonts(record->assets, theme, fonts);
    html_read_overrides(record->assets, source);
    static const Form FORMS[] = {FORM_FULL, FORM_SHORT};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        if (!parsed.for_gm || parsed.form != FORMS[i])
            read_art(record, EDITION_GM, FORMS[i]);
    for (size_t i = 0; instance->has_editions && i < COUNT_OF(FORMS); i++)
        if (!parsed.for_players || parsed.form != FORMS[i])
            read_art(record, EDITION_PLAYER, FORMS[i]);
}
