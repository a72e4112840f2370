#include "press/lettering.h"

#include "doc/read/parse.h"
#include "layout/paragraph/paragraph.h"

#include <math.h>

#define EM 10.0          /* the setter's body size, which styles are multiples of */
#define SMALLEST 7.0     /* in points */
#define SHRINK 0.95      /* the gentlest step down in size */
#define WIDEST_WORD 0.98 /* of the room, so that rounding cannot break it */

Pen pen_new(Arena *arena, Diag *diag, const LayoutJob *job) {
    const Manuscript *manuscript = job->doc->manuscript;
    Pen pen = {.arena = arena,
               .diag = diag,
               .job = job,
               .front = manuscript->front_matter,
               .loc = manuscript->loc,
               .setter = {.arena = arena,
                          .diag = diag,
                          .doc = job->doc,
                          .theme = job->theme,
                          .assets = job->assets,
                          .fonts = job->fonts,
                          .body_size = EM,
                          .spacing = 1}};
    pen.setter.artwork =
        arena_copy(arena, &(Artwork){arena, diag, .assets = job->assets}, sizeof(Artwork));
    pen.setter.column = job->paper;
    for (int i = 0; i < FAMILY_COUNT; i++)
        pen.setter.families[i] =
            fonts_family(job->fonts, diag, job->assets, &job->theme->families[i].files);
    return pen;
}

Pen pen_for(const Pen *pen, const LayoutJob *job) {
    Pen other = *pen;
    other.job = arena_copy(pen->arena, job, sizeof *job);
    other.setter.theme = job->theme;
    other.setter.column = job->paper;
    return other;
}

Style pen_style(const Pen *pen, StyleName name, double size, Colour colour) {
    Style style = pen->job->theme->styles[name];
    style.size = fmax(size, SMALLEST) / EM;
    style.colour = colour;
    style.align = ALIGN_CENTRE;
    style.justify = style.hyphenate = false;
    return style;
}

SrcLoc pen_loc(const Pen *pen, const char *key) {
    return doc_front_loc(pen->job->doc, key);
}

const char *pen_imprint(const Pen *pen) {
    return pen->job->panels || pen->job->template->is_pamphlet ? NULL : pen->job->doc->imprint;
}

const Image *pen_picture(Pen *pen, const char *key) {
    SrcLoc loc = pen_loc(pen, key);
    Assets *assets = pen->job->assets;
    const char *name = value_text(pen->front, key, ""), *why = NULL;
    const Asset *asset = assets_read(assets, name, loc, &why);
    const Image *image =
        asset ? image_open(pen->arena, pen->diag, assets->host, asset, loc, &why) : NULL;
    if (!image)
        diag_error(pen->diag, loc, "cannot use the cover image '%s': %s", name, why);
    return image;
}

static void add_lines(Canvas *canvas, Block *block, Slices lines) {
    for (size_t i = 0; i < lines.count; i++) {
        if (lines.items[i].canvas)
            canvas_place(canvas, lines.items[i].canvas, 0, block->height);
        block->height += lines.items[i].height;
        block->width = fmax(block->width, lines.items[i].width);
    }
}

static double widest_word(Pen *pen, const char *text, const Style *style) {
    TextStyle text_style = setter_text_style(&pen->setter, style);
    text_style = text_style_covering(pen->job->fonts, &text_style, text);
    Strings words = str_split(pen->arena, text, ' ');
    double widest = 0;
    for (size_t i = 0; i < words.count; i++)
        widest = fmax(widest, text_shape(pen->arena, pen->diag, pen->job->fonts, &text_style,
                                         words.items[i], pen->loc)
                                  .width);
    return widest;
}

/* The next size to try for text that is `height` tall; false if there is none. Height goes with
 * the square of the size, so text far too tall jumps to about twice the room. */
static bool shrink(Style *style, double height, double room) {
    if (height <= room || style->size * EM <= SMALLEST)
        return false;
    style->size = fmax(SMALLEST / EM, style->size * fmin(SHRINK, sqrt(2 * fmax(room, 0) / height)));
    return true;
}

Block pen_text(Pen *pen, const char *text, Style style, Size room) {
    if (!text || !*text)
        return (Block){.canvas = canvas_new(pen->arena)};
    double widest = widest_word(pen, text, &style);
    if (widest > WIDEST_WORD * room.width)
        style.size = fmax(SMALLEST / EM, style.size * WIDEST_WORD * room.width / widest);
    Block block;
    do {
        Canvas *canvas = canvas_new(pen->arena);
        block = (Block){.canvas = canvas};
        add_lines(canvas, &block,
                  paragraph_set_text(&pen->setter, text, pen->loc, &style,
                                     (Measure){.width = room.width}));
    } while (shrink(&style, block.height, room.height));
    return block;
}

/* A blurb is set as plain paragraphs, so a list item's mark becomes part of its text. */
static void write_list_marks(Pen *pen, DocNode *parent) {
    for (DocNode *node = parent->first; node; node = node->next) {
        write_list_marks(pen, node);
        DocNode *paragraph = node->kind == DOC_ITEM ? node->first : NULL;
        if (!paragraph || paragraph->kind != DOC_PARAGRAPH || !paragraph->first)
            continue;
        DocNode *mark = NEW(pen->arena, DocNode);
        *mark = (DocNode){.kind = DOC_TEXT,
                          .id = paragraph->id,
                          .loc = paragraph->loc,
                          .parent = paragraph,
                          .next = paragraph->first};
        mark->text = parent->ordered ? str_format(pen->arena, "%d. ", node->number)
                                     : str_format(pen->arena, "%s ", pen->job->theme->bullet);
        paragraph->first = mark;
    }
}

static void add_paragraphs(Setter *setter, const DocNode *node, const Style *style, double width,
                           Canvas *canvas, Block *block) {
    bool has_inlines = doc_holds_inlines(node);
    if (has_inlines || node->kind == DOC_CODE_BLOCK) {
        Measure measure = {.width = width};
        block->height += block->height > 0 ? 0.6 * style->size * EM : 0;
        add_lines(canvas, block,
                  has_inlines ? paragraph_set(setter, node, style, measure)
                              : paragraph_set_text(setter, str_one_line(setter->arena, node->text),
                                                   node->loc, style, measure));
        return;
    }
    DOC_EACH_CHILD (child, node)
        add_paragraphs(setter, child, style, width, canvas, block);
}

Block pen_blurb(Pen *pen, Style style, Size room, bool needed) {
    const Doc *doc = doc_parse_blurb(pen->arena, pen->diag, pen->job->assets, pen->job->doc);
    Block block = {.canvas = canvas_new(pen->arena)};
    if (!doc)
        return block;
    write_list_marks(pen, doc->root);
    Setter setter = pen->setter;
    setter.doc = doc;
    setter.elements = NEW_ARRAY(pen->arena, Element *, doc->node_count);
    do {
        Canvas *canvas = canvas_new(pen->arena);
        block = (Block){.canvas = canvas};
        add_paragraphs(&setter, doc->root, &style, room.width, canvas, &block);
    } while (shrink(&style, block.height, room.height));
    if (block.height <= fmax(room.height, 0))
        return block;
    const char *text = str_format(
        pen->arena, "the %s does not fit on the back cover, even at %g pt%s; cut %.0f%% of it",
        doc->manuscript->name, SMALLEST, needed ? "" : ", and is left off",
        ceil(100 * (1 - fmax(room.height, 0) / block.height)));
    diag_add(pen->diag, (Message){doc->manuscript->loc, needed, text});
    return (Block){.canvas = canvas_new(pen->arena)};
}

Block pen_ornament(Pen *pen, OrnamentPlace place, Size room) {
    Canvas *canvas = canvas_new(pen->arena);
    const Image *art =
        artwork_decoration(pen->setter.artwork, pen->job->theme->ornaments[place].picture);
    if (!art)
        return (Block){.canvas = canvas};
    double scale = fmin(room.width / art->width, room.height / art->height);
    double x = (room.width - art->width * scale) / 2;
    if (art->art)
        canvas_group(canvas, art->art, (Matrix){scale, 0, 0, scale, x, 0}, NULL);
    else
        canvas_image(canvas, art, (Rect){x, 0, art->width * scale, art->height * scale});
    return (Block){canvas, art->height * scale, art->width * scale};
}

void block_stack(Canvas *canvas, Block block, double x, double *y, double gap) {
    canvas_place(canvas, block.canvas, x, *y);
    *y += block.height > 0 ? block.height + gap : 0;
}
