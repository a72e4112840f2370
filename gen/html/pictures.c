/* Figures, images and ornaments. */
#include "base/art_limit.h"
#include "base/bounds.h"
#include "html/page.h"
#include "html/svg_text.h"

/* Widths to draw at, in points. A phone gets a drawing of its own, so that labels stay legible. */
#define COLUMN_WIDTH 360
#define WIDE_WIDTH 480
#define PHONE_WIDTH 270
#define WIDEST (50 * INCH)
#define TALLEST 1.4      /* times the width */
#define PHONE_SHRINK 0.8 /* a drawing that a phone shrinks no further serves there too */
/* Labels are sized for type of this many points, and grow with the page's. */
#define POINTS_PER_REM 11.5

typedef struct {
    const Image *image; /* NULL if it cannot be used */
    bool is_shown;
} LoadedImage;

static void open_svg(Page *page, const char *class, Size size, const char *css_width,
                     const char *alt) {
    Arena *arena = page->arena;
    markup_open_as(page->out, "svg", class);
    markup_set(page->out, "viewBox",
               str_format(arena, "0 0 %s %s", svg_text_number(arena, size.width),
                          svg_text_number(arena, size.height)));
    markup_set(page->out, "style", str_format(arena, "width:%s", css_width));
    markup_set(page->out, "role", alt ? "img" : NULL);
    markup_set(page->out, alt ? "aria-label" : "aria-hidden", alt ? alt : "true");
}

static const char *length(Page *page, double number, const char *unit) {
    return str_format(page->arena, "%s%s", svg_text_number(page->arena, number), unit);
}

static void close_figure(Page *page, const char *caption) {
    if (caption) {
        page_text(page, page_open_styled(page, "figcaption", STYLE_CAPTION, NULL), caption);
        markup_close(page->out);
    }
    markup_close_block(page->out);
}

static Drawing draw_at(Page *page, Diag *diag, const DocNode *node, double width,
                       bool wants_frames) {
    FigureSpace space = {.arena = diag->arena,
                         .diag = diag,
                         .assets = page->assets,
                         .fonts = page->web.fonts,
                         .label_family = page->families[FAMILY_SANS],
                         .width = width,
                         .max_height = width * TALLEST,
                         .scale = 1,
                         .wants_frames = wants_frames};
    return figure_draw(&space, node->text, node->data, node->loc);
}

/* A page has no edge, so a figure that needs more room is given it, and scaled to fit. */
static Drawing draw_roomily(Page *page, Diag *diag, Arena *scratch, const DocNode *node) {
    int width = figure_is_wide(node->text, node->data) ? WIDE_WIDTH : COLUMN_WIDTH;
    for (;; width *= 2) {
        Diag attempt = {.arena = scratch};
        Drawing drawing = draw_at(page, &attempt, node, width, true);
        if (drawing.canvas || width > WIDEST) {
            diag_merge(diag, &attempt);
            return drawing;
        }
    }
}

static void write_drawing(Page *page, const char *class, const Drawing *drawing) {
    open_svg(page, class, (Size){drawing->width, drawing->height},
             length(page, drawing->width / POINTS_PER_REM, "rem"), drawing->alt);
    vectors_draw(page->vectors, page->out, drawing->canvas);
    markup_close(page->out);
}

static void write_steps(Page *page, const Drawing *drawing) {
    Markup *out = page->out;
    const Frames *frames = &drawing->frames;
    page_button(page, "step-open", "Step through it", NULL);
    WebFace *face = page_open(page, "div", "stepper", NULL, page_face(page, STYLE_TABLE));
    markup_set(out, "hidden", "");
    open_svg(page, "art", (Size){drawing->width, frames->height},
             length(page, drawing->width / POINTS_PER_REM, "rem"), "The position at this step");
    Strings changes = vectors_draw_frames(page->vectors, out, frames);
    markup_close(out);

    markup_open_as(out, "div", "step-controls");
    page_button(page, "step-back", "Back", NULL);
    markup_open(out, "input");
    markup_set(out, "type", "range");
    markup_set(out, "aria-label", "Step");
    markup_set(out, "max", str_format(page->arena, "%zu", changes.count - 1));
    markup_set(out, "value", "0");
    markup_close_empty(out);
    page_button(page, "step-next", "Next", NULL);
    page_button(page, "step-close", "Close", NULL);
    markup_close(out);

    markup_open_as(out, "div", "steps");
    markup_set(out, "aria-live", "polite");
    for (size_t i = 0; i < changes.count; i++) {
        markup_open(out, "p");
        markup_set(out, "data-changes", changes.items[i]);
        markup_set(out, "hidden", "");
        if (i)
            page_text(page, face, str_format(page->arena, "%zu of %zu. ", i, changes.count - 1));
        page_text(page, face, frames->list.items[i].caption);
        markup_close_block(out);
    }
    markup_close(out);
    markup_close(out);
}

void html_figure(Page *page, const DocNode *node) {
    if (page->art_bytes > MAX_ART_BYTES)
        return;
    Arena *scratch = arena_new();
    Drawing drawing = draw_roomily(page, page->diag, scratch, node), for_phone = {0};
    if (drawing.width * PHONE_SHRINK > PHONE_WIDTH)
        for_phone = draw_at(page, &(Diag){.arena = scratch}, node, PHONE_WIDTH, false);
    if (drawing.canvas && art_limit_spend(&page->art_bytes, canvas_art_bytes(drawing.canvas),
                                          page->diag, node->loc)) {
        markup_open(page->out, "figure");
        write_drawing(page, for_phone.canvas ? "art for-desk" : "art", &drawing);
        if (for_phone.canvas)
            write_drawing(page, "art for-phone", &for_phone);
        if (drawing.frames.list.count)
            write_steps(page, &drawing);
        close_figure(page, value_text(node->data, "caption", NULL));
    }
    arena_free(scratch);
}

static void note_colour(void *has_colour, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)matrix, (void)element;
    if (op->kind == DRAW_PATH &&
        !(svg_text_is_grey(op->path.paint.fill) && svg_text_is_grey(op->path.paint.stroke)))
        *(bool *)has_colour = true;
}

/* Redrawn from the display list, so nothing of a stranger's SVG file is copied into the page.
 * Art in colour cannot be turned over for dark mode, and keeps its white ground. */
static void write_art(Page *page, const Image *image, const char *alt) {
    bool has_colour = false;
    canvas_walk(image->art, note_colour, &has_colour);
    open_svg(page, has_colour ? "art image coloured" : "art image",
             (Size){image->width, image->height}, "100%", alt);
    vectors_draw_shared(page->vectors, page->out, image->art);
    markup_close(page->out);
}

/* An <img> cannot share its data, so a picture's later uses refer to one more copy, in SVG. */
static void write_picture(Page *page, LoadedImage *loaded, const char *alt) {
    const Image *image = loaded->image;
    if (loaded->is_shown) {
        Canvas *canvas = canvas_new(page->arena);
        canvas_image(canvas, image, (Rect){0, 0, image->width, image->height});
        open_svg(page, "art coloured", (Size){image->width, image->height},
                 length(page, image->width, "px"), alt);
        vectors_draw(page->vectors, page->out, canvas);
        markup_close(page->out);
        return;
    }
    loaded->is_shown = true;
    markup_open_as(page->out, "img", "coloured");
    markup_set(page->out, "alt", alt);
    markup_set(page->out, "width", length(page, image->width, ""));
    markup_set(page->out, "height", length(page, image->height, ""));
    markup_set(page->out, "src", vectors_data_url(page->arena, image));
    markup_close_empty(page->out);
}

static LoadedImage *load_image(Page *page, const DocNode *node) {
    LoadedImage *loaded = hash_get(&page->images, node->asset->path);
    if (loaded)
        return loaded;
    const char *why = NULL;
    loaded = NEW(page->arena, LoadedImage);
    loaded->image = image_load(page->arena, page->diag, NULL, node->asset, node->loc, &why);
    if (!loaded->image)
        diag_warning(page->diag, node->loc,
                     "cannot use the image '%s': %s; its alt text is printed instead",
                     path_name(node->asset->path), why);
    hash_put(page->arena, &page->images, node->asset->path, loaded);
    return loaded;
}

void html_image(Page *page, const DocNode *node) {
    LoadedImage *loaded = load_image(page, node);
    const char *alt = node->text && *node->text ? node->text : node->caption;
    markup_open(page->out, "figure");
    if (loaded->image) {
        alt = alt ? alt : IMAGE_WITHOUT_ALT;
        if (loaded->image->format == IMAGE_SVG)
            write_art(page, loaded->image, alt);
        else
            write_picture(page, loaded, alt);
    } else if (alt != node->caption) {
        page_text(page, page_open_styled(page, "p", STYLE_CAPTION, NULL), alt);
        markup_close(page->out);
    }
    close_figure(page, node->caption);
}

void html_ornament(Page *page, OrnamentPlace place) {
    const SvgArt *art = page->ornaments[place];
    if (!art)
        return;
    double height = page->theme->ornaments[place].height;
    markup_open_as(page->out, "span", "ornament");
    open_svg(page, NULL, (Size){art->width, art->height},
             length(page, height * art->width / art->height, "rem"), NULL);
    vectors_draw_shared(page->vectors, page->out, art->canvas);
    markup_close(page->out);
    markup_close(page->out);
}
