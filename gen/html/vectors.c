#include "html/vectors.h"

#include "draw/image/image_file.h"
#include "draw/image/reduce.h"
#include "html/flatten.h"
#include "html/svg_text.h"

#include <math.h>

#define MAP_PIXELS 10e6 /* a reader zooms in on a map: this is six times a column's width */

struct Vectors {
    Arena *arena;
    Markup *definitions, *clips;
    size_t defined;
    Hash shapes; /* "#id" by markup, so that equal shapes from different figures are one */
    Hash glyphs; /* "#id", or "" for no ink, by GlyphKey */
    Hash images; /* "#id" by path */
    Hash art;    /* "#id" by the address of a canvas given to vectors_draw_shared */
    Hash stamps; /* "#id" by flatten_key */
    Hash paints; /* a class by its declarations */
    Buf css;
};

typedef struct {
    const Font *font;
    size_t glyph;
} GlyphKey;

typedef struct {
    size_t placings;
    const char *reference; /* "#id" once it is defined */
} Sharing;

/* One drawing being written. */
typedef struct {
    Vectors *vectors;
    Arena *scratch;
    Hash sharing; /* by canvas */
} Pen;

Vectors *vectors_start(Arena *arena) {
    Vectors *vectors = NEW(arena, Vectors);
    *vectors = (Vectors){.arena = arena,
                         .definitions = markup_start(arena),
                         .clips = markup_start(arena),
                         .css.arena = arena};
    return vectors;
}

static void write_definitions(Markup *out, Markup *definitions, bool is_hidden) {
    const char *text = markup_finish(definitions);
    if (!*text)
        return;
    markup_open_as(out, "svg", "definitions");
    markup_set(out, "aria-hidden", "true");
    markup_set(out, "style", is_hidden ? "display:none" : NULL);
    markup_open(out, "defs");
    markup_raw(out, text);
    markup_close(out);
    markup_close_block(out);
}

void vectors_finish(Vectors *vectors, Markup *out, Buf *css) {
    buf_add(css, buf_text(&vectors->css));
    /* A browser spends no time on what is hidden, but it ignores a hidden clip. */
    write_definitions(out, vectors->definitions, true);
    write_definitions(out, vectors->clips, false);
}

const char *vectors_data_url(Arena *arena, const Image *image) {
    Arena *scratch = arena_new();
    Bytes file = image_upright_file(scratch, image);
    const char *url = str_format(arena, "data:%s;base64,%s", bitmap_format_of(file)->media_type,
                                 str_to_base64(scratch, file));
    arena_free(scratch);
    return url;
}

/* No heading's anchor has an underscore. */
static const char *open_definition(Vectors *vectors, Markup *out, const char *element) {
    const char *reference = str_format(vectors->arena, "#_%zx", vectors->defined++);
    markup_open(out, element);
    markup_set(out, "id", reference + 1);
    return reference;
}

static const char *define(Vectors *vectors, Markup *out, const char *element, const char *inside) {
    Arena *scratch = arena_new();
    const char *key = str_format(scratch, "%s%s", element, inside);
    const char *reference = hash_get(&vectors->shapes, key);
    if (!reference) {
        reference = open_definition(vectors, out, element);
        markup_raw(out, inside);
        markup_close_block(out);
        hash_put(vectors->arena, &vectors->shapes, key, reference);
    }
    arena_free(scratch);
    return reference;
}

static const char *define_glyph(const Pen *pen, const Font *font, unsigned glyph) {
    Vectors *vectors = pen->vectors;
    GlyphKey key = {font, glyph};
    const char *reference = hash_get_n(&vectors->glyphs, &key, sizeof key);
    if (reference)
        return reference;
    const char *outline = svg_text_glyph(pen->scratch, font, glyph);
    reference = *outline ? open_definition(vectors, vectors->definitions, "path") : "";
    if (*outline) {
        markup_set(vectors->definitions, "d", outline);
        markup_close_empty(vectors->definitions);
    }
    hash_put_n(vectors->arena, &vectors->glyphs, &key, sizeof key, reference);
    return reference;
}

static const char *define_image(const Pen *pen, const Image *image) {
    Vectors *vectors = pen->vectors;
    const char *reference = hash_get(&vectors->images, image->asset->path);
    if (reference)
        return reference;
    reference = open_definition(vectors, vectors->definitions, "image");
    markup_set(vectors->definitions, "width", svg_text_number(pen->scratch, image->width));
    markup_set(vectors->definitions, "height", svg_text_number(pen->scratch, image->height));
    markup_set(vectors->definitions, "href",
               vectors_data_url(pen->scratch, image_reduced_to(pen->scratch, image, MAP_PIXELS)));
    markup_close_empty(vectors->definitions);
    hash_put(vectors->arena, &vectors->images, image->asset->path, reference);
    return reference;
}

static const char *clip_url(const Pen *pen, const Path *clip) {
    Markup *out = markup_start(pen->scratch);
    markup_open(out, "path");
    markup_set(out, "d", svg_text_path(pen->scratch, clip->steps.items, clip->steps.count));
    markup_set(out, "clip-rule", clip->even_odd ? "evenodd" : NULL);
    markup_close_empty(out);
    return str_format(pen->scratch, "url(%s)",
                      define(pen->vectors, pen->vectors->clips, "clipPath", markup_finish(out)));
}

static const char *paint_class(const Pen *pen, Paint paint) {
    Vectors *vectors = pen->vectors;
    const char *declarations = svg_text_paint(pen->scratch, paint);
    const char *class = hash_get(&vectors->paints, declarations);
    if (!class) {
        class = str_format(vectors->arena, "p%zu", vectors->paints.count);
        hash_put(vectors->arena, &vectors->paints, declarations, class);
        buf_format(&vectors->css, ".%s{%s}\n", class, declarations);
    }
    return class;
}

static Sharing *sharing_of(Pen *pen, const Canvas *canvas) {
    Sharing *sharing = hash_get_n(&pen->sharing, &canvas, sizeof canvas);
    if (!sharing) {
        sharing = NEW(pen->scratch, Sharing);
        hash_put_n(pen->scratch, &pen->sharing, &canvas, sizeof canvas, sharing);
    }
    return sharing;
}

static void count_placings(Pen *pen, const Canvas *canvas) {
    for (const DrawOp *op = canvas->first; op; op = op->next)
        if (op->kind == DRAW_GROUP && !sharing_of(pen, op->group.canvas)->placings++)
            count_placings(pen, op->group.canvas);
}

static void write_use(Markup *out, const char *reference, const char *transform) {
    markup_open(out, "use");
    markup_set(out, "href", reference);
    markup_set(out, "transform", transform);
    markup_close_empty(out);
}

/* As outlines, since a browser would shape the words again and might not fit them. */
static void write_glyphs(const Pen *pen, Markup *out, const DrawOp *op) {
    const GlyphRun *run = &op->text.run;
    double scale = (double)run->size / SVG_TEXT_EM, x = 0;
    Matrix matrix = {scale, 0, 0, scale, op->text.origin.x, op->text.origin.y};
    markup_open_as(out, "g", paint_class(pen, FILL(op->text.colour)));
    markup_set(out, "transform", svg_text_transform(pen->scratch, matrix));
    for (size_t i = 0; i < run->count; x += run->glyphs[i++].advance) {
        const Glyph *glyph = &run->glyphs[i];
        const char *reference = define_glyph(pen, run->font, glyph->id);
        if (!*reference)
            continue;
        double left = round((x + glyph->dx) * SVG_TEXT_EM);
        double down = round((double)glyph->dy * SVG_TEXT_EM);
        markup_open(out, "use");
        markup_set(out, "href", reference);
        markup_set(out, "x", left != 0 ? svg_text_number(pen->scratch, left) : NULL);
        markup_set(out, "y", down != 0 ? svg_text_number(pen->scratch, down) : NULL);
        markup_close_empty(out);
    }
    markup_close_empty(out);
}

static void write_image(const Pen *pen, Markup *out, const Image *image, Rect box) {
    Matrix matrix = {box.width / image->width, 0, 0, box.height / image->height, box.x, box.y};
    write_use(out, define_image(pen, image), svg_text_transform(pen->scratch, matrix));
}

static void write_canvas(Pen *pen, Markup *out, const Canvas *canvas);

static const char *define_canvas(Pen *pen, const Canvas *canvas) {
    Sharing *sharing = sharing_of(pen, canvas);
    if (!sharing->reference) {
        Markup *out = markup_start(pen->scratch);
        write_canvas(pen, out, canvas);
        sharing->reference =
            define(pen->vectors, pen->vectors->definitions, "g", markup_finish(out));
    }
    return sharing->reference;
}

static const char *define_stamp(Pen *pen, const Canvas *canvas) {
    Vectors *vectors = pen->vectors;
    Bytes key = flatten_key(pen->scratch, canvas);
    const char *reference = hash_get_n(&vectors->stamps, key.data, key.size);
    if (!reference) {
        reference = define_canvas(pen, flatten(pen->scratch, canvas));
        hash_put_n(vectors->arena, &vectors->stamps, key.data, key.size, reference);
    }
    return reference;
}

static void write_group(Pen *pen, Markup *out, const DrawOp *op) {
    const Canvas *inner = op->group.canvas;
    if (!inner->first)
        return;
    bool is_shared = op->group.is_stamp || sharing_of(pen, inner)->placings > 1;
    markup_open(out, is_shared ? "use" : "g");
    markup_set(out, "href",
               op->group.is_stamp ? define_stamp(pen, inner)
               : is_shared        ? define_canvas(pen, inner)
                                  : NULL);
    markup_set(out, "transform", svg_text_transform(pen->scratch, op->group.matrix));
    markup_set(out, "clip-path", op->group.clip ? clip_url(pen, op->group.clip) : NULL);
    if (!is_shared)
        write_canvas(pen, out, inner);
    markup_close_empty(out);
}

static void write_canvas(Pen *pen, Markup *out, const Canvas *canvas) {
    for (const DrawOp *op = canvas->first; op; op = op->next) {
        switch (op->kind) {
        case DRAW_PATH:
            markup_open_as(out, "path", paint_class(pen, op->path.paint));
            markup_set(out, "d", svg_text_path(pen->scratch, op->path.steps, op->path.count));
            markup_close_empty(out);
            break;
        case DRAW_GLYPHS:
            write_glyphs(pen, out, op);
            break;
        case DRAW_IMAGE:
            write_image(pen, out, op->image.image, op->image.box);
            break;
        case DRAW_GROUP:
            write_group(pen, out, op);
            break;
        case DRAW_LINK:
        case DRAW_TRACE:  /* only for a preview */
        case DRAW_ANCHOR: /* only layout makes these */
            break;
        }
    }
}

void vectors_draw(Vectors *vectors, Markup *out, const Canvas *canvas) {
    Pen pen = {.vectors = vectors, .scratch = arena_new()};
    count_placings(&pen, canvas);
    write_canvas(&pen, out, canvas);
    arena_free(pen.scratch);
}

void vectors_draw_shared(Vectors *vectors, Markup *out, const Canvas *canvas) {
    const char *reference = hash_get_n(&vectors->art, &canvas, sizeof canvas);
    if (!reference) {
        Pen pen = {.vectors = vectors, .scratch = arena_new()};
        count_placings(&pen, canvas);
        reference = define_canvas(&pen, canvas);
        hash_put_n(vectors->arena, &vectors->art, &canvas, sizeof canvas, reference);
        arena_free(pen.scratch);
    }
    write_use(out, reference, NULL);
}

Strings vectors_define_each(Vectors *vectors, const Canvas *canvas) {
    Pen pen = {.vectors = vectors, .scratch = arena_new()};
    count_placings(&pen, canvas);
    Strings references = {0};
    for (const DrawOp *op = canvas->first; op; op = op->next) {
        Canvas *alone = canvas_new(pen.scratch);
        canvas_copy(alone, op);
        VEC_PUSH(vectors->arena, &references, define_canvas(&pen, alone));
    }
    arena_free(pen.scratch);
    return references;
}
