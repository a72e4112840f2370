/* walk.h - copying cmark-gfm's tree into ours. Private to doc/read/. */
#ifndef DOC_READ_WALK_H
#define DOC_READ_WALK_H

#include "doc/read/reader.h"
#include "markdown/parse.h"

typedef struct {
    Reader *reader;
    Strings lines;
    bool *line_is_code, *line_is_in_note;

    /* Of the block being read. */
    bool has_bare_rows;
    const char *hidden_until; /* inside an inline <script> or <style> */
} Walk;

static inline const char *walk_line(const Walk *walk, int line) {
    return line >= 1 && (size_t)line <= walk->lines.count ? walk->lines.items[line - 1] : "";
}

/* Comes between a footnote's label and the number that tells it from others of that label. */
#define NOTE_SUFFIX "\x1F"
/* Of "[^label" at the start of `text`, if a "]" follows; otherwise 0. */
size_t note_label_length(const char *text);
void note_labels_separate(Walk *walk, Arena *scratch);

/* inlines_add_text, for text on the reader's line. */
void near_markup_add_text(Walk *walk, DocNode *parent, const char *text);

/* A paragraph, heading or cell. */
DocNode *walk_text_block(Walk *walk, DocNode *parent, cmark_node *node, DocKind kind, int depth);
void walk_blocks(Walk *walk, DocNode *parent, cmark_node *from, int depth);
/* Reads Markdown that is not the manuscript's as though it stood on the reader's line. In a row, it
 * is one cell. */
void walk_aside(Walk *walk, DocNode *parent, const char *markdown, int depth);

/* walk_plugins.c. The first two are false for ordinary code. */
bool walk_plugin_fence(Walk *walk, DocNode *parent, cmark_node *fence, int depth);
bool walk_plugin_code(Reader *reader, DocNode *parent, const char *code);
void walk_dice_header(Reader *reader, DocNode *cell);

#endif
