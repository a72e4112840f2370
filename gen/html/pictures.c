/* Images: in the text and in cells, and the cover, the backdrop and the ornaments. */
#include "doc/cover_layout.h"
#include "doc/picture_name.h"
#include "draw/image/reduce.h"
#include "html/page.h"
#include "html/svg_text.h"

#define PAGE_HEIGHT 500  /* points, that a share of the height is of */
#define CELL_PICTURE 56  /* points a side at most, for one that is given no size */
#define TALLEST_COVER 85 /* per cent of the window, so that it is seen whole */
#define PHONE_BESIDE 100 /* points; anything wider leaves a phone no room for text beside it */
/* Either is about three of a picture's pixels to one of the page's, for fine screens and zooming.
 */
#define PICTURE_PIXELS 2.5e6
#define PIXELS_A_POINT 5

typedef struct {
    const Image *image; /* NULL if it cannot be used */
    const char *why;
    size_t uses;
    bool is_map;
} LoadedImage;

/* How one use of a picture is written. */
typedef struct {
    const char *class;
    const char *alt;    /* NULL for decoration */
    const char *width;  /* CSS; NULL for its own */
    const char *height; /* CSS; if given, it is cropped to that */
    bool follows_ink;   /* its greys do, even if it has colours too */
    double points;      /* its width, if that is known; otherwise 0 */
} Showing;

static LoadedImage *entry_for(Page *page, const char *path) {
    LoadedImage *loaded = hash_get(&page->images, path);
    if (!loaded)
        hash_put(page->arena, &page->images, path, loaded = NEW(page->arena, LoadedImage));
    return loaded;
}

static void count_uses(Page *page, const DocNode *parent) {
    DOC_EACH_CHILD (node, parent) {
        const char *why,
            *map = node->kind == DOC_FIGURE ? value_text(node->data, "image", NULL) : NULL;
        const char *path = map ? assets_resolve(page->assets, map, node->loc, &why) : NULL;
        if (node->kind == DOC_INLINE_IMAGE ||
            (node->kind == DOC_IMAGE && !fitting_is_filler(node->fitting)))
            path = node->asset->path;
        if (path) {
            LoadedImage *loaded = entry_for(page, path);
            loaded->uses++;
            loaded->is_map |= node->kind == DOC_FIGURE;
        }
        count_uses(page, node);
    }
}

/* The picture that is the whole front, or else the whole wrap; or NULL. */
static const Asset *read_cover(Page *page, const char **why) {
    const Manuscript *manuscript = page->doc->manuscript;
    const Value *front = manuscript->front_matter;
    const char *name = value_text(front, "cover", "");
    if (!*name || cover_layout_of(front, "cover-layout") == COVER_DESIGN)
        name = value_text(front, "cover-wrap", "");
    return picture_name_is_printable(name) ? assets_read(page->assets, name, manuscript->loc, why)
                                           : NULL;
}

void html_count_pictures(Page *page) {
    count_uses(page, page->doc->root);
    count_uses(page, page->doc->credits);
    for (size_t i = 0; i < page->doc->footnotes.count; i++)
        count_uses(page, page->doc->footnotes.items[i]);
    const char *why;
    const Asset *others[ORNAMENT_COUNT + 2] = {[ORNAMENT_COUNT] = page->palette.backdrop.file,
                                               read_cover(page, &why)};
    for (int i = 0; i < ORNAMENT_COUNT; i++)
        others[i] = page->theme->ornaments[i].picture.file;
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (others[i])
            entry_for(page, others[i]->path)->uses++;
}

static const LoadedImage *load(Page *page, const Asset *asset, SrcLoc loc) {
    LoadedImage *loaded = entry_for(page, asset->path);
    if (!loaded->image && !loaded->why)
        loaded->image =
            image_open(page->arena, page->diag, page->assets->host, asset, loc, &loaded->why);
    return loaded;
}

static const Image *load_picture(Page *page, const DocNode *node) {
    const LoadedImage *loaded = load(page, node->asset, node->loc);
    if (!loaded->image)
        diag_warning(page->diag, node->loc,
                     "cannot use the image '%s': %s; its alt text is printed instead",
                     path_name(node->asset->path), loaded->why);
    return loaded->image;
}

static const Image *load_decoration(Page *page, Decoration decoration) {
    const LoadedImage *loaded =
        decoration.file ? load(page, decoration.file, decoration.loc) : NULL;
    if (loaded && !loaded->image)
        diag_error(page->diag, decoration.loc, "cannot use the image '%s': %s",
                   path_name(decoration.file->path), loaded->why);
    return loaded ? loaded->image : NULL;
}

static const char *style_of(Page *page, Showing showing) {
    return showing.height
               ? str_format(page->arena, "width:%s;height:%s", showing.width, showing.height)
           : showing.width ? str_format(page->arena, "width:%s", showing.width)
                           : NULL;
}

static void write_img(Page *page, const Image *image, Showing showing) {
    markup_open_as(page->out, "img", str_format(page->arena, "%s coloured", showing.class));
    markup_set(page->out, "alt", showing.alt);
    markup_set(page->out, "width", svg_text_number(page->arena, image->width));
    markup_set(page->out, "height", svg_text_number(page->arena, image->height));
    markup_set(page->out, "style", style_of(page, showing));
    markup_set(page->out, "src", vectors_data_url(page->arena, image));
    markup_close_empty(page->out);
}

static void note_colour(void *has_colour, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)matrix, (void)element;
    if (op->kind == DRAW_PATH &&
        !(svg_text_is_grey(op->path.paint.fill) && svg_text_is_grey(op->path.paint.stroke)))
        *(bool *)has_colour = true;
}

static bool has_any_colour(const Canvas *art) {
    bool has_colour = false;
    canvas_walk(art, note_colour, &has_colour);
    return has_colour;
}

static const Image *as_needed(Page *page, const Image *image, double points) {
    double across = points * PIXELS_A_POINT,
           pixels = across * across * image->height / image->width;
    return image_reduced_to(page->arena, image,
                            points > 0 ? MIN(pixels, PICTURE_PIXELS) : PICTURE_PIXELS);
}

/* Line art is redrawn from the display list, so nothing of a stranger's SVG file is copied into the
 * page. An <img> cannot share its data, so a bitmap that may be shown again goes in SVG too. */
static void write_picture(Page *page, const Image *image, Showing showing) {
    bool is_bitmap = image->format != IMAGE_SVG;
    const LoadedImage *loaded = entry_for(page, image->asset->path);
    if (!loaded->is_map)
        image = as_needed(page, image, loaded->uses == 1 ? showing.points : 0);
    if (is_bitmap && showing.alt && loaded->uses == 1) {
        write_img(page, image, showing);
        return;
    }
    if (!showing.width)
        showing.width =
            is_bitmap ? str_format(page->arena, "%spx", svg_text_number(page->arena, image->width))
                      : "100%";
    bool has_colour = is_bitmap || (!showing.follows_ink &&
                                    (page->palette.is_fixed || has_any_colour(image->art)));
    page_open_svg(page,
                  str_format(page->arena, "%s%s", showing.class, has_colour ? " coloured" : ""),
                  (Size){image->width, image->height}, style_of(page, showing), showing.alt);
    markup_set(page->out, "preserveAspectRatio", showing.height ? "xMidYMid slice" : NULL);
    if (is_bitmap) {
        Canvas *canvas = canvas_new(page->arena);
        canvas_image(canvas, image, (Rect){0, 0, image->width, image->height});
        vectors_draw(page->vectors, page->out, canvas);
    } else {
        vectors_draw_shared(page->vectors, page->out, image->art);
    }
    markup_close(page->out);
}

/* What its author's width and height come to; zeroed if they gave neither. */
static Length asked_width(const Image *image, const Fitting *fitting) {
    double for_height = fitting_length(fitting->height, PAGE_HEIGHT) * image->width / image->height,
           width = fitting_length(fitting->width, COLUMN_WIDTH);
    return for_height > 0 && (width == 0 || for_height < width) ? (Length){for_height, false}
                                                                : fitting->width;
}

static const char *css_length(Page *page, Length length) {
    return length.is_share
               ? str_format(page->arena, "%s%%", svg_text_number(page->arena, length.amount * 100))
               : page_length(page, length.amount);
}

void html_open_figure(Page *page, const Fitting *fitting, Length width) {
    if (!fitting_is_beside(fitting)) {
        markup_open_as(page->out, "figure", fitting->place ? "full" : NULL);
        return;
    }
    bool is_broad = width.is_share ? width.amount > 0.5 : width.amount > PHONE_BESIDE;
    markup_open_as(page->out, "figure",
                   str_format(page->arena, "beside on-%s%s",
                              fitting->align == ALIGN_LEFT ? "left" : "right",
                              is_broad ? " broad" : ""));
    markup_set(page->out, "style", str_format(page->arena, "width:%s", css_length(page, width)));
}

void html_close_figure(Page *page, const char *caption) {
    if (caption) {
        page_text(page, page_open_styled(page, "figcaption", STYLE_CAPTION, NULL), caption);
        markup_close(page->out);
    }
    markup_close_block(page->out);
}

static const char *alt_of(Page *page, const DocNode *node) {
    return node->text && *node->text ? node->text
           : node->caption           ? node->caption
                                     : PAGE_SAY(page, IMAGE_WITHOUT_ALT);
}

static void write_unusable(Page *page, const DocNode *node) {
    markup_open(page->out, "figure");
    if (node->text && *node->text) {
        page_text(page, page_open_styled(page, "p", STYLE_CAPTION, NULL), node->text);
        markup_close(page->out);
    }
    html_close_figure(page, node->caption);
}

void html_image(Page *page, const DocNode *node) {
    const Fitting *fitting = node->fitting;
    if (fitting_is_filler(fitting))
        return;
    const Image *image = load_picture(page, node);
    if (!image) {
        write_unusable(page, node);
        return;
    }
    Length width = asked_width(image, fitting);
    Showing showing = {"art picture", .alt = alt_of(page, node),
                       .points = fitting->place ? 0 : fitting_length(width, COLUMN_WIDTH)};
    if (fitting->place || fitting_is_beside(fitting))
        showing.width = "100%";
    else if (width.amount > 0)
        showing.width = css_length(page, width);
    else if (image->format == IMAGE_SVG)
        showing.class = "art picture image";
    if ((fitting->place == PLACE_TOP || fitting->place == PLACE_BOTTOM) &&
        fitting->height.amount > 0) {
        showing.class = "art picture cropped";
        showing.height = page_length(page, fitting_length(fitting->height, PAGE_HEIGHT));
    }
    html_open_figure(page, fitting, width.amount > 0 ? width : (Length){USUAL_BESIDE, true});
    write_picture(page, image, showing);
    html_close_figure(page, node->caption);
}

void html_backing(Page *page, const DocNode *node) {
    const Image *image = load_picture(page, node);
    if (image)
        write_picture(
            page, image,
            (Showing){"backing cropped", alt_of(page, node), .width = "100%", .height = "100%"});
}

/* A cell is as wide as what it holds, so a share is of the column of text. */
void html_cell_image(Page *page, WebFace *face, const DocNode *node) {
    const Image *image = load_picture(page, node);
    if (!image) {
        page_text(page, face, node->text);
        return;
    }
    double width = fitting_length(asked_width(image, node->fitting), COLUMN_WIDTH);
    if (width == 0)
        width = image_within(image, (Size){CELL_PICTURE, CELL_PICTURE}).width;
    write_picture(page, image,
                  (Showing){"in-cell picture", alt_of(page, node),
                            .width = page_length(page, width), .points = width});
}

void html_cover(Page *page) {
    const char *why = NULL;
    const Asset *asset = read_cover(page, &why);
    SrcLoc loc = page->doc->manuscript->loc;
    if (why && !asset)
        diag_error(page->diag, loc, "cannot use the cover image: %s", why);
    const Image *image = load_decoration(page, (Decoration){asset, loc});
    if (!image)
        return;
    const char *alt =
        value_text(page->doc->manuscript->front_matter, "cover-alt", PAGE_SAY(page, "Cover"));
    const char *width =
        str_format(page->arena, "min(100%%,%svh)",
                   svg_text_number(page->arena, TALLEST_COVER * image->width / image->height));
    markup_open_as(page->out, "div", "cover");
    write_picture(page, image, (Showing){"art", alt, .width = width});
    markup_close_block(page->out);
}

void html_backdrop(Page *page) {
    const Image *image = load_decoration(page, page->palette.backdrop);
    if (image)
        write_picture(page, image,
                      (Showing){"backdrop cropped", .width = "100%", .height = "100lvh"});
}

void html_ornament(Page *page, OrnamentPlace place) {
    const Ornament *ornament = &page->theme->ornaments[place];
    const Image *image = load_decoration(page, ornament->picture);
    if (!image)
        return;
    markup_open_as(page->out, "span", "ornament");
    write_picture(page, image,
                  (Showing){"mark", .follows_ink = true,
                            .width = page_length(page, ornament->height * POINTS_PER_REM *
                                                           image->width / image->height)});
    markup_close(page->out);
}
