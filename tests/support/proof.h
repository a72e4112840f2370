/* proof.h - laying Markdown out in a test, and reading the words back from the display list. */
#ifndef SUPPORT_PROOF_H
#define SUPPORT_PROOF_H

#include "layout/layout.h"

/* NULL gives no front matter, the zine, the default theme and the template's paper. */
typedef struct {
    const char *front, *template, *theme, *paper;
    double bleed, safe; /* on every side */
    bool saves_ink;
} ProofJob;

/* Glyphs that touch, on one baseline: a divided word is two of these. */
typedef struct {
    const char *text;
    int page; /* from 1 */
    double left, right, baseline, size;
    const Font *font;
    const Element *element; /* NULL in running heads, footers and repeated headers */
    Colour colour;
    bool ends_in_space;
} ProofWord;

/* A bitmap, as much of it as shows. */
typedef struct {
    const char *name; /* of its file */
    int page;
    Rect box;
    const Element *element; /* NULL for decoration */
} ProofPicture;

typedef struct {
    const Pages *pages; /* NULL if layout refused */
    int page_count;
    VEC(ProofWord) words; /* in painting order */
    VEC(ProofPicture) pictures;
} Proof;

/* {{…}} in the Markdown stands for a layout mark. Messages go to test_diag. */
Proof proof_make(Arena *arena, ProofJob job, const char *markdown);

/* The first or last word with just this text; fails the test if there is none. */
ProofWord proof_word(const Proof *proof, const char *text);
ProofWord proof_last(const Proof *proof, const char *text);
/* The nth, from 0, from this file; fails the test if there is none. */
ProofPicture proof_picture(const Proof *proof, const char *name, int nth);
int proof_count(const Proof *proof, const char *text);
/* The words of one page, or of all for 0, with a newline wherever the baseline changes. */
const char *proof_text(const Proof *proof, int page);
/* Paths on a page, or on all for 0, that the filter accepts. */
int proof_paths(const Proof *proof, int page, bool (*filter)(Paint paint));

/* What is wrong, or NULL: a word near the paper's edge, or over another. */
const char *proof_fault(Arena *arena, const Proof *proof);
/* The same for a word under or over any picture but the background `paper.png`. */
const char *proof_picture_fault(Arena *arena, const Proof *proof);
/* The colour at a point of a page, of what is not a figure. */
Colour proof_ground(const Proof *proof, int page, double x, double y);
/* Writes the pages to a PDF in the scratch folder. */
void proof_save(const Proof *proof, const char *name);

/* `format`, with each @ replaced by 1 to `count` in turn. */
const char *proof_repeat(const char *format, int count);

#endif
