#include "pdf/pdf.h"

#include "pdf/content.h"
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

static void write_pages(Arena *arena, Container *container, const Pages *pages, const ObjectId *ids,
                        PageResources *resources, ObjectId resources_id) {
    Buf content = {.arena = arena}, links = {.arena = arena}, entries = {.arena = arena};
    for (size_t i = 0; i < pages->pages.count; i++) {
        const Page *page = &pages->pages.items[i];
        size_t key = resources->structure ? structure_start_page(resources->structure, ids[i]) : 0;
        content_write(resources, page, &content, &links);
        put_boxes(&entries, page, pages->purpose);
        ObjectId stream =
            container_add_compressed(container, "", (Bytes){content.text, content.length});
        buf_format(&entries, "/Resources %u 0 R/Contents %u 0 R", resources_id, stream);
        if (resources->structure) /* last, where the merger can leave it off */
            buf_format(&entries, "/StructParents %zu", key);
        if (links.length)
            buf_format(&entries, "/Tabs/S/Annots[%s]", links.text);
        container_define(container, ids[i], entries.text);
        buf_truncate(&content, 0);
        buf_truncate(&links, 0);
        buf_truncate(&entries, 0);
    }
}

static void fill(Arena *arena, Diag *diag, Container *container, const Pages *pages) {
    ObjectId *ids = NEW_ARRAY(arena, ObjectId, pages->pages.count);
    for (size_t i = 0; i < pages->pages.count; i++)
        ids[i] = container_add_page(container);
    PageResources resources = {.inks = &pages->inks,
                               .separator = separator_new(arena, diag, &pages->inks),
                               .fonts = pdf_fonts_new(arena),
                               .pictures = {.arena = arena,
                                            .container = container,
                                            .in_rgb = pages->inks.set == INKS_RGB}};
    if (is_for_vendor(pages))
        resources.pictures.separator = resources.separator;
    if (pages->purpose == PURPOSE_SCREEN) {
        resources.structure = structure_new(arena, container);
        resources.navigation = navigation_new(arena, container, pages, ids);
    }
    ObjectId resources_id = container_reserve(container);
    write_pages(arena, container, pages, ids, &resources, resources_id);

    Buf listed = {.arena = arena}, catalogue = {.arena = arena};
    pdf_fonts_embed(resources.fonts, container, &listed);
    pictures_list(&resources.pictures, &listed);
    container_define(container, resources_id, listed.text);
    if (resources.structure) {
        buf_format(&catalogue, "/MarkInfo<</Marked true>>/StructTreeRoot %u 0 R",
                   structure_finish(resources.structure));
        navigation_finish(resources.navigation, &catalogue);
    }
    metadata_add(arena, container, pages, &catalogue);
    container_define(container, container_catalogue(container), buf_text(&catalogue));
}

Bytes pdf_write(Arena *arena, Diag *diag, const Pages *pages) {
    Arena *scratch = arena_new();
    size_t errors = diag->errors;
    Container *container = container_new(scratch);
    fill(scratch, diag, container, pages);
    Bytes file = container_save(container, arena, diag, is_for_vendor(pages));
    arena_free(scratch);
    return diag->errors == errors ? file : (Bytes){0};
}
