#include "support/proof.h"

#include "doc/read/parse.h"
#include "draw/image/ground.h"
#include "pdf/pdf.h"
#include "support/manuscript.h"
#include "support/testing.h"

#include <math.h>
#include <stdlib.h>

#define SAFE_MARGIN 12.0 /* points */
#define INK_HEIGHT 0.6   /* ems above the baseline */

typedef struct {
    Arena *arena;
    Proof *proof;
    int page;
} Reading;

/* A space, or glyphs of one run between spaces. */
static void add_piece(Reading *reading, ProofWord piece) {
    Proof *proof = reading->proof;
    ProofWord *last = proof->words.count ? &VEC_LAST(&proof->words) : NULL;
    if (str_eq(piece.text, " ")) {
        if (last && last->element == piece.element)
            last->ends_in_space = true;
    } else if (last && !last->ends_in_space && last->page == piece.page &&
               last->element == piece.element &&
               fabs(last->baseline - piece.baseline) + fabs(last->right - piece.left) < 0.05) {
        last->text = str_format(reading->arena, "%s%s", last->text, piece.text);
        last->right = piece.right;
    } else {
        piece.text = str_copy(reading->arena, piece.text);
        VEC_PUSH(reading->arena, &proof->words, piece);
    }
}

static bool is_space(const Glyph *glyph) {
    return glyph->text_length == 1 && *glyph->text == ' ';
}

static void read_run(void *context, const DrawOp *op, Matrix matrix, const Element *element) {
    if (op->kind != DRAW_GLYPHS)
        return;
    Reading *reading = context;
    const GlyphRun *run = &op->text.run;
    Point pen = matrix_apply(matrix, op->text.origin);
    ProofWord word = {.page = reading->page,
                      .right = pen.x,
                      .baseline = pen.y,
                      .size = run->size * matrix.a,
                      .font = run->font,
                      .colour = op->text.colour,
                      .element = element};
    Buf text = {.arena = reading->arena};
    for (const Glyph *glyph = run->glyphs, *end = glyph + run->count; glyph < end; glyph++) {
        word.left = text.length ? word.left : word.right;
        word.right += glyph->advance * word.size;
        buf_add_n(&text, glyph->text, glyph->text_length);
        if (glyph + 1 == end || is_space(glyph) || is_space(glyph + 1)) {
            word.text = buf_text(&text);
            add_piece(reading, word);
            buf_truncate(&text, 0);
        }
    }
}

static Rect overlap(Rect a, Rect b) {
    double left = fmax(a.x, b.x), top = fmax(a.y, b.y);
    return (Rect){left, top, fmin(a.x + a.width, b.x + b.width) - left,
                  fmin(a.y + a.height, b.y + b.height) - top};
}

/* Every clip round a bitmap is a rectangle. */
static void read_pictures(Reading *reading, const Canvas *canvas, Matrix matrix, Rect clip,
                          const Element *outer) {
    for (const DrawOp *op = canvas->first; op; op = op->next) {
        const Element *element = op->element && outer != &ARTIFACT ? op->element : outer;
        if (op->kind == DRAW_IMAGE)
            VEC_PUSH(reading->arena, &reading->proof->pictures,
                     (ProofPicture){path_name(op->image.image->asset->path), reading->page,
                                    overlap(matrix_bounds(matrix, op->image.box), clip),
                                    element == &ARTIFACT ? NULL : element});
        if (op->kind != DRAW_GROUP)
            continue;
        Matrix inner = matrix_then(op->group.matrix, matrix);
        const PathStep *corners =
            op->group.clip && op->group.clip->steps.count > 2 ? op->group.clip->steps.items : NULL;
        Rect edge = corners ? matrix_bounds(inner, (Rect){corners[0].x, corners[0].y,
                                                          corners[2].x - corners[0].x,
                                                          corners[2].y - corners[0].y})
                            : clip;
        read_pictures(reading, op->group.canvas, inner, overlap(edge, clip), element);
    }
}

static const char *with_marks(Arena *arena, const char *markdown) {
    Buf text = {.arena = arena};
    for (const char *c = markdown; *c; c++) {
        if ((*c == '{' || *c == '}') && c[1] == *c)
            buf_add(&text, *c++ == '{' ? MARK_OPEN : MARK_CLOSE);
        else
            buf_add_char(&text, *c);
    }
    return buf_text(&text);
}

Proof proof_make(Arena *arena, ProofJob job, const char *markdown) {
    const Manuscript *manuscript =
        test_manuscript(job.front ? job.front : "{}", with_marks(arena, markdown));
    SrcLoc loc = manuscript->loc;
    LayoutJob layout = {.assets = test_assets(), .fonts = fonts_new(&DISK, arena)};
    layout.template = template_load(arena, test_diag, layout.assets, job.template, loc, loc,
                                    manuscript->front_matter);
    layout.theme =
        theme_load(arena, test_diag, layout.assets, job.theme, loc, loc, manuscript->front_matter);
    if (!layout.template || !layout.theme)
        return (Proof){0};
    layout.doc = doc_parse(arena, test_diag, layout.assets, manuscript, layout.theme);
    if (!layout.doc)
        return (Proof){0};
    layout.theme = job.saves_ink ? theme_saving_ink(arena, layout.theme) : layout.theme;
    layout.bleed = (Margins){job.bleed, job.bleed, job.bleed, job.bleed};
    layout.safe = (Margins){job.safe, job.safe, job.safe, job.safe};
    layout.paper = layout.template->paper;
    assert_true(!job.paper || units_paper(job.paper, &layout.paper));

    Proof proof = {.pages = layout_pages(arena, test_diag, &layout)};
    proof.page_count = proof.pages ? (int)proof.pages->pages.count : 0;
    for (int i = 0; i < proof.page_count; i++) {
        Reading reading = {arena, &proof, i + 1};
        const Canvas *canvas = proof.pages->pages.items[i].canvas;
        canvas_walk(canvas, read_run, &reading);
        read_pictures(&reading, canvas, matrix_translate(0, 0), (Rect){-1e5, -1e5, 2e5, 2e5}, NULL);
    }
    return proof;
}

static ProofWord find(const Proof *proof, const char *text, bool last) {
    for (size_t i = 0; i < proof->words.count; i++) {
        const ProofWord *word = &proof->words.items[last ? proof->words.count - 1 - i : i];
        if (str_eq(word->text, text))
            return *word;
    }
    fail_msg("'%s' is not printed in:\n%.2000s\n%s", text, proof_text(proof, 0), test_messages());
    abort();
}

ProofWord proof_word(const Proof *proof, const char *text) {
    return find(proof, text, false);
}

ProofWord proof_last(const Proof *proof, const char *text) {
    return find(proof, text, true);
}

int proof_count(const Proof *proof, const char *text) {
    int count = 0;
    for (size_t i = 0; i < proof->words.count; i++)
        count += str_eq(proof->words.items[i].text, text);
    return count;
}

const char *proof_text(const Proof *proof, int page) {
    Buf text = {.arena = test_arena};
    for (size_t i = 0; i < proof->words.count; i++) {
        const ProofWord *word = &proof->words.items[i];
        if (page && word->page != page)
            continue;
        if (text.length)
            buf_add_char(&text, fabs(word[-1].baseline - word->baseline) < 0.05 ? ' ' : '\n');
        buf_add(&text, word->text);
    }
    return buf_text(&text);
}

typedef struct {
    bool (*filter)(Paint paint);
    int count;
} PathCount;

static void count_path(void *context, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)matrix, (void)element;
    PathCount *paths = context;
    paths->count += op->kind == DRAW_PATH && paths->filter(op->path.paint);
}

int proof_paths(const Proof *proof, int page, bool (*filter)(Paint paint)) {
    PathCount paths = {.filter = filter};
    for (int i = 0; i < proof->page_count; i++)
        if (!page || page == i + 1)
            canvas_walk(proof->pages->pages.items[i].canvas, count_path, &paths);
    return paths.count;
}

static double top_of(const ProofWord *word) {
    return word->baseline - INK_HEIGHT * word->size;
}

static int compare_tops(const void *first, const void *second) {
    const ProofWord *a = first, *b = second;
    return a->page != b->page ? a->page - b->page
                              : (top_of(a) > top_of(b)) - (top_of(a) < top_of(b));
}

const char *proof_fault(Arena *arena, const Proof *proof) {
    size_t count = proof->words.count;
    ProofWord *words = arena_copy(arena, proof->words.items, count * sizeof *words);
    qsort(words, count, sizeof *words, compare_tops);
    for (const ProofWord *word = words; word < words + count; word++) {
        Size paper = proof->pages->pages.items[word->page - 1].size;
        if (!(word->left >= SAFE_MARGIN && word->right <= paper.width - SAFE_MARGIN &&
              top_of(word) >= SAFE_MARGIN && word->baseline <= paper.height - SAFE_MARGIN))
            return str_format(arena, "page %d: '%s' is at the edge", word->page, word->text);
        for (const ProofWord *other = word + 1;
             other < words + count && other->page == word->page && top_of(other) < word->baseline;
             other++)
            if (fmin(word->right, other->right) - fmax(word->left, other->left) > 0.5)
                return str_format(arena, "page %d: '%s' overprints '%s'", word->page, word->text,
                                  other->text);
    }
    return NULL;
}

void proof_save(const Proof *proof, const char *name) {
    assert_non_null(proof->pages);
    scratch_write_bytes(name, pdf_write(test_arena, test_diag, proof->pages, NULL));
}

const char *proof_repeat(const char *format, int count) {
    Buf text = {.arena = test_arena};
    for (int i = 1; i <= count; i++)
        for (const char *c = format; *c; c++) {
            if (*c == '@')
                buf_format(&text, "%d", i);
            else
                buf_add_char(&text, *c);
        }
    return buf_text(&text);
}

ProofPicture proof_picture(const Proof *proof, const char *name, int nth) {
    for (size_t i = 0; i < proof->pictures.count; i++)
        if (str_eq(proof->pictures.items[i].name, name) && !nth--)
            return proof->pictures.items[i];
    fail_msg("'%s' is not drawn so often", name);
    return (ProofPicture){0};
}

static bool collide(Rect a, Rect b) {
    Rect both = overlap(a, b);
    return both.width > 0.5 && both.height > 0.5;
}

static const char *find_collision(Arena *arena, const Proof *proof, const ProofPicture *picture) {
    for (const ProofPicture *other = proof->pictures.items; other < picture; other++)
        if (other->page == picture->page && !str_eq(other->name, "paper.png") &&
            collide(other->box, picture->box))
            return str_format(arena, "page %d: %s is on %s", picture->page, picture->name,
                              other->name);
    for (size_t i = 0; i < proof->words.count; i++) {
        const ProofWord *word = &proof->words.items[i];
        Rect box = {word->left, top_of(word), word->right - word->left,
                    word->baseline - top_of(word)};
        /* A page number over a band has a slip under it. */
        if (word->page == picture->page && word->element && collide(box, picture->box))
            return str_format(arena, "page %d: '%s' is on %s", word->page, word->text,
                              picture->name);
    }
    return NULL;
}

const char *proof_picture_fault(Arena *arena, const Proof *proof) {
    const char *fault = NULL;
    for (size_t i = 0; i < proof->pictures.count && !fault; i++)
        if (!str_eq(proof->pictures.items[i].name, "paper.png"))
            fault = find_collision(arena, proof, &proof->pictures.items[i]);
    return fault;
}

static void pass_over(void *context, const DrawOp *text, Matrix matrix) {
    (void)context, (void)text, (void)matrix;
}

Colour proof_ground(const Proof *proof, int page, double x, double y) {
    Grounds grounds = {.arena = test_arena};
    grounds_walk(&grounds, proof->pages->pages.items[page - 1].canvas, pass_over, NULL);
    return grounds_at(&grounds, (Point){x, y}).colour;
}
