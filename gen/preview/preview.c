#include "preview/preview.h"

#include "preview/commands.h"
#include "preview/survey.h"

#include <jansson.h>
#include <stdlib.h>

struct Preview {
    const Pages *pages;
    PlacedTraces *traces; /* for each page */
    VEC(int) first_pages; /* by roll, as far as the last that has a spot */
};

static void note_first_page(Arena *arena, Preview *preview, const Spot *spot, int page) {
    for (; spot; spot = spot->outer) {
        while (preview->first_pages.count <= spot->roll)
            VEC_PUSH(arena, &preview->first_pages, NO_PAGE);
        if (preview->first_pages.items[spot->roll] == NO_PAGE)
            preview->first_pages.items[spot->roll] = page;
    }
}

const Preview *preview_new(Arena *arena, const Pages *pages) {
    Preview *preview = NEW(arena, Preview);
    *preview = (Preview){pages, .traces = NEW_ARRAY(arena, PlacedTraces, pages->pages.count)};
    for (size_t page = 0; page < pages->pages.count; page++) {
        PlacedTraces traces = survey_traces(arena, pages->pages.items[page].canvas);
        for (size_t i = 0; i < traces.count; i++)
            for (size_t r = 0; r < traces.items[i].trace->run_count; r++)
                note_first_page(arena, preview, traces.items[i].trace->runs[r].spot, (int)page);
        preview->traces[page] = traces;
    }
    return preview;
}

static json_t *box_json(Rect box) {
    return json_pack("[ffff]", box.x, box.y, box.width, box.height);
}

static json_t *spots_json(PageSpots spots) {
    json_t *list = json_array();
    for (size_t i = 0; i < spots.count; i++) {
        json_t *boxes = json_array();
        for (size_t b = 0; b < spots.items[i].boxes.count; b++)
            json_array_append_new(boxes, box_json(spots.items[i].boxes.items[b]));
        json_array_append_new(
            list, json_pack("{sIso}", "roll", (json_int_t)spots.items[i].roll, "boxes", boxes));
    }
    return list;
}

static json_t *blocks_json(Arena *arena, PageBlocks blocks) {
    json_t *list = json_array();
    for (size_t i = 0; i < blocks.count; i++) {
        const PageBlock *block = &blocks.items[i];
        /* NULL if there is no file. */
        json_t *place = json_pack("{sssi}", "file", block->loc.file, "line", block->loc.line);
        json_array_append_new(list, json_pack("{ssssso?so}", "role", block->role, "text",
                                              str_trim(arena, buf_text(&block->text)), "place",
                                              place, "box", box_json(block->box)));
    }
    return list;
}

static Bytes describe(Arena *arena, Size size, const PlacedTraces *traces,
                      const Commands *commands) {
    json_t *pictures = json_array();
    for (size_t i = 0; i < commands->pictures.count; i++)
        json_array_append_new(pictures, json_string(commands->pictures.items[i].digest));
    json_t *page =
        json_pack("{sfsfsososo}", "width", size.width, "height", size.height, "spots",
                  spots_json(survey_spots(arena, traces)), "blocks",
                  blocks_json(arena, survey_blocks(arena, traces)), "pictures", pictures);
    char *text = or_out_of_memory(json_dumps(page, JSON_COMPACT | JSON_REAL_PRECISION(6)));
    json_decref(page);
    arena_defer(arena, free, text);
    return (Bytes){text, strlen(text)};
}

Blobs preview_page(Arena *arena, const Preview *preview, size_t page) {
    const Page *shown = &preview->pages->pages.items[page];
    Commands commands = commands_of(arena, shown->canvas);
    Blobs blobs = {0};
    VEC_PUSH(arena, &blobs, describe(arena, shown->size, &preview->traces[page], &commands));
    VEC_PUSH(arena, &blobs, commands.numbers);
    for (size_t i = 0; i < commands.pictures.count; i++)
        VEC_PUSH(arena, &blobs, commands.pictures.items[i].file);
    return blobs;
}

int preview_page_of_roll(const Preview *preview, size_t roll) {
    return roll < preview->first_pages.count ? preview->first_pages.items[roll] : NO_PAGE;
}

/* An entry in the contents has its heading's line, but is not where that line is printed. */
static bool is_in_text(const PlacedTrace *line) {
    return line->element && !str_eq(line->element->role, "Link");
}

int preview_page_of_line(const Preview *preview, SrcLoc line) {
    int found = NO_PAGE, nearest = -1;
    for (size_t page = 0; page < preview->pages->pages.count; page++) {
        const PlacedTraces *traces = &preview->traces[page];
        for (const PlacedTrace *at = traces->items; at && at < traces->items + traces->count; at++)
            for (size_t r = 0; is_in_text(at) && r < at->trace->run_count; r++) {
                SrcLoc loc = at->trace->runs[r].loc;
                if (loc.line > nearest && loc.line <= line.line && str_eq(loc.file, line.file)) {
                    nearest = loc.line;
                    found = (int)page;
                }
            }
    }
    return found;
}
