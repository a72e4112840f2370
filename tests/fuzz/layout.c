/* Markdown, with {{…}} for layout marks, to pages. The text's length picks the template, theme and
 * paper. Every letter must be printed, and printed on the paper. */
#include "fuzz/fuzz.h"

#include "doc/read/parse.h"
#include "fuzz/files.h"
#include "layout/layout.h"

#include <ctype.h>
#include <stdlib.h>
#include <utf8proc.h>

typedef struct {
    Size paper;
    int64_t balance[256]; /* of each byte: printed, less written */
} Audit;

static void count_written(Audit *audit, const DocNode *node) {
    if (node->kind == DOC_TEXT || node->kind == DOC_CODE || node->kind == DOC_CODE_BLOCK)
        for (const char *c = node->text; *c; c++)
            audit->balance[(unsigned char)*c]--;
    DOC_EACH_CHILD (child, node)
        count_written(audit, child);
}

/* A raised 3 is printed as ³. */
static void count_letter(Audit *audit, int32_t letter) {
    int32_t plain = letter;
    utf8proc_decompose_char(letter, &plain, 1, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL);
    if (plain < 128)
        audit->balance[plain]++;
}

static void count_printed(void *context, const DrawOp *op, Matrix matrix, const Element *element) {
    (void)element;
    if (op->kind != DRAW_GLYPHS)
        return;
    Audit *audit = context;
    const GlyphRun *run = &op->text.run;
    Point at = matrix_apply(matrix, op->text.origin);
    if (!(at.x >= 0 && at.x + matrix.a * run->width <= audit->paper.width && at.y >= 0 &&
          at.y <= audit->paper.height))
        abort();
    for (size_t i = 0; i < run->count; i++) {
        const char *text = run->glyphs[i].text;
        for (const char *c = text; c < text + run->glyphs[i].text_length;)
            count_letter(audit, str_next(&c));
    }
}

static void check(const Doc *doc, const Pages *pages) {
    Audit audit = {.paper = pages->pages.items[0].size};
    count_written(&audit, doc->root);
    for (size_t i = 0; i < doc->footnotes.count; i++)
        count_written(&audit, doc->footnotes.items[i]);
    for (size_t i = 0; i < pages->pages.count; i++)
        canvas_walk(pages->pages.items[i].canvas, count_printed, &audit);
    for (int c = 0; c < 128; c++)
        if (isalnum(c) && audit.balance[c] < 0)
            abort();
}

static Manuscript manuscript_of(Arena *arena, Diag *diag, const char *text) {
    Manuscript manuscript = {.name = "fuzz", .seed = "fuzz", .loc = {"fuzz.md", 1}};
    Buf markdown = {.arena = arena};
    VEC_PUSH(arena, &manuscript.lines, (ManuscriptLine){.loc = manuscript.loc});
    for (const char *c = text; *c; c++) {
        if (*c == '\n')
            VEC_PUSH(arena, &manuscript.lines, (ManuscriptLine){.loc = manuscript.loc});
        if ((*c == '{' || *c == '}') && c[1] == *c)
            buf_add(&markdown, *c++ == '{' ? MARK_OPEN : MARK_CLOSE);
        else
            buf_add_char(&markdown, *c);
    }
    manuscript.markdown = buf_text(&markdown);
    manuscript.front_matter = value_from_yaml(arena, diag, manuscript.loc, "subtitle: Fuzzed");
    return manuscript;
}

static void choose_look(Diag *diag, LayoutJob *job, size_t choice) {
    static const char *const template_names[] = {"zine", "book", "handout"};
    static const char *const theme_names[] = {"gothic",  "clean",    "typewriter",
                                              "orbital", "playbill", "storybook"};
    static const char *const papers[] = {"a5", "letter", "2x2in", "74x105mm", "11x3in"};
    static const Template *templates[COUNT_OF(template_names)];
    static const Theme *themes[COUNT_OF(theme_names)];
    Arena *lasting = files()->arena;
    size_t template = choice % COUNT_OF(templates),
           theme = choice / COUNT_OF(templates) % COUNT_OF(themes);
    if (!templates[template])
        templates[template] = template_load(lasting, diag, files_assets(lasting),
                                            template_names[template], NO_LOC, NO_LOC, NULL);
    if (!themes[theme])
        themes[theme] = theme_load(lasting, diag, files_assets(lasting), theme_names[theme], NO_LOC,
                                   NO_LOC, NULL);
    job->template = templates[template];
    job->theme = themes[theme];
    if (!job->template || !job->theme ||
        !units_paper(papers[choice % COUNT_OF(papers)], &job->paper))
        abort();
}

static void fuzz(Arena *arena, Diag *diag, const char *text) {
    Manuscript manuscript = manuscript_of(arena, diag, text);
    LayoutJob job = {.assets = files_assets(arena), .fonts = files_fonts()};
    choose_look(diag, &job, strlen(text));
    job.doc = doc_parse(arena, diag, job.assets, &manuscript, job.theme);
    const Pages *pages = job.doc ? layout_pages(arena, diag, &job) : NULL;
    if (pages)
        check(job.doc, pages);
}
