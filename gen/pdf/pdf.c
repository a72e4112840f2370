#include "pdf/pdf.h"

#include "pdf/content.h"
#include "pdf/deflate.h"
#include "pdf/metadata.h"

static bool is_for_vendor(const Pages *pages) {
    return pages->purpose == PURPOSE_VENDOR || pages->purpose == PURPOSE_PDFX;
}

static void put_boxes(Buf *entries, const Page *page, Purpose purpose) {
    Rect sheet = {0, 0, page->size.width, page->size.height};
    buf_add(entries, "/MediaBox");
    put_box(entries, sheet, sheet.height);
    if (page->trim.width > 0 || purpose == PURPOSE_PDFX) {
        buf_add(entries, "/BleedBox");
        put_box(entries, sheet, sheet.height);
        buf_add(entries, "/TrimBox");
        put_box(entries, page->trim.width > 0 ? page->trim : sheet, sheet.height);
    }
}

/* Returns each page's entries for its tags and links. */
static const char **write_contents(Arena *arena, const Pages *pages, const ObjectId *ids,
                                   PageResources *resources, Deflater *deflater) {
    const char **tails = NEW_ARRAY(arena, const char *, pages->pages.count);
    Buf content = {.arena = arena};
    for (size_t i = 0; i < pages->pages.count; i++) {
        Buf links = {.arena = arena}, tail = {.arena = arena};
        if (resources->structure)
            buf_format(&tail, "/StructParents %zu",
                       structure_start_page(resources->structure, ids[i]));
        if (resources->navigation)
            navigation_start_page(resources->navigation, i);
        content_write(resources, &pages->pages.items[i], &content, &links);
        deflater_add(deflater, (Bytes){content.text, content.length});
        buf_truncate(&content, 0);
        if (links.length)
            buf_format(&tail, "/Tabs/S/Annots[%s]", links.text);
        tails[i] = buf_text(&tail);
    }
    return tails;
}

static ObjectId add_resources(Arena *arena, Container *container, const PageResources *resources) {
    Buf entries = {.arena = arena};
    pdf_fonts_embed(resources->fonts, container, &entries);
    pictures_list(&resources->pictures, &entries);
    return container_add(container, entries.text);
}

static void define_catalogue(Arena *arena, Container *container, const Pages *pages,
                             const PageResources *resources) {
    Buf entries = {.arena = arena};
    if (resources->structure) {
        buf_format(&entries, "/MarkInfo<</Marked true>>/StructTreeRoot" REFERENCE,
                   structure_finish(resources->structure));
        navigation_finish(resources->navigation, &entries);
    }
    metadata_add(arena, container, pages, &entries);
    container_define(container, container_catalogue(container), buf_text(&entries));
}

/* Returns each page's entries, but for its tags and links. */
static Strings fill(Arena *arena, Diag *diag, Container *container, const Pages *pages) {
    size_t count = pages->pages.count;
    ObjectId *ids = NEW_ARRAY(arena, ObjectId, count);
    for (size_t i = 0; i < count; i++)
        ids[i] = container_add_page(container);
    PageResources resources = {.inks = &pages->inks,
                               .separator = separator_new(arena, diag, &pages->inks),
                               .fonts = pdf_fonts_new(arena),
                               .pictures = {.arena = arena,
                                            .container = container,
                                            .needs = {.arena = arena, .pages = pages}}};
    if (is_for_vendor(pages))
        resources.pictures.separator = resources.separator;
    if (pages->purpose == PURPOSE_SCREEN) {
        resources.structure = structure_new(arena, pages->words, container);
        resources.navigation = navigation_new(arena, container, pages, ids);
    }
    Deflater *deflater = deflater_start(arena, count);
    const char **tails = write_contents(arena, pages, ids, &resources, deflater);
    ObjectId shared = add_resources(arena, container, &resources);
    define_catalogue(arena, container, pages, &resources);

    const Bytes *contents = deflater_finish(deflater);
    Strings drawn = {0};
    for (size_t i = 0; i < count; i++) {
        Buf entries = {.arena = arena};
        put_boxes(&entries, &pages->pages.items[i], pages->purpose);
        buf_format(&entries, "/Resources" REFERENCE "/Contents" REFERENCE, shared,
                   container_add_stream(container, "/Filter/FlateDecode", contents[i]));
        VEC_PUSH(arena, &drawn, entries.text);
        container_define(container, ids[i], str_format(arena, "%s%s", entries.text, tails[i]));
    }
    return drawn;
}

Bytes pdf_write(Arena *arena, Diag *diag, const Pages *pages, const PdfParts **parts) {
    Arena *scratch = arena_new();
    size_t errors = diag->errors;
    Container *container = container_new(parts ? arena : scratch);
    Strings drawn = fill(scratch, diag, container, pages);
    Bytes file = container_save(container, arena, diag, is_for_vendor(pages));
    if (parts && diag->errors == errors) {
        PdfParts *kept = NEW(arena, PdfParts);
        *kept = (PdfParts){.container = container,
                           .sheet = pages->pages.items[0].size,
                           .preferences = metadata_print_preferences(arena, pages)};
        for (size_t i = 0; i < drawn.count; i++)
            VEC_PUSH(arena, &kept->pages, str_copy(arena, drawn.items[i]));
        *parts = kept;
    }
    arena_free(scratch);
    return diag->errors == errors ? file : (Bytes){0};
}
