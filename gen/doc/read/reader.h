/* reader.h - the steps by which doc_parse builds its tree. Private to doc/read/. */
#ifndef DOC_READ_READER_H
#define DOC_READ_READER_H

#include "doc/design/theme.h"

/* The `number` of a DOC_GROUP that stands for {{end}}, until structure_blocks pairs them up. */
#define GROUP_END (-1)

typedef struct {
    DocNode *node;
    bool after_text;
} LiftedBlock;

typedef struct {
    Arena *arena;
    Diag *diag;
    Assets *assets;
    const Manuscript *manuscript;
    const Theme *theme; /* or NULL */
    Doc *doc;
    int line; /* of the manuscript, from 1: where new nodes come from */
    /* While a block of raw HTML is read: libxml2 may give a text the line on which it ends. */
    const ManuscriptLine *html_start;
    /* Blocks met among inlines, such as images, which go beside the block being read. */
    VEC(LiftedBlock) lifted;
    bool block_has_text;
    bool keeps_breaks; /* each line of a paragraph is a line on the page */
    bool is_aside;     /* see walk_aside */
    Hash html_anchors;
    Hash printed_tables; /* as ManuscriptLine.tables names them */
    Hash levels;         /* headings such as "Level 2", by those words in lower case */
    bool has_hexes;
    Hash key_nouns, key_joiners; /* "room" and "and" in "room 3 and 4", in lower case */
    DocNode *index;              /* the first {{index}}, or NULL */
    struct {
        Hash by_path;
        size_t bytes; /* of each file once */
    } pictures;
} Reader;

/* NULL before the first line. */
const ManuscriptLine *reader_line(const Reader *reader);
SrcLoc reader_loc(const Reader *reader);
/* Appended to `parent`, unless that is NULL. */
DocNode *reader_node(Reader *reader, DocNode *parent, DocKind kind);
void reader_append(DocNode *parent, DocNode *child);
/* Empties `parent`, and returns the first of the children, which are still chained by `next`. */
DocNode *reader_take_children(DocNode *parent);
/* False, with an error, past the nesting limit. */
bool reader_may_nest(Reader *reader, int depth);

/* inlines.c. A block that holds inlines is opened, filled, then closed, which adds it to `parent`
 * (unless it is an empty paragraph) with any blocks lifted out of it. */
DocNode *inlines_open(Reader *reader, DocKind kind);
void inlines_add_text(Reader *reader, DocNode *parent, const char *text);
DocNode *inlines_add(Reader *reader, DocNode *parent, DocKind kind);
DocNode *inlines_lift(Reader *reader, DocKind kind);
void inlines_close(Reader *reader, DocNode *parent, DocNode *block);

/* pictures.c */
typedef struct {
    const char *url, *alt;
    const char *title; /* or NULL */
    Value *settings;   /* its attributes, or NULL */
} WrittenPicture;

/* Adds its alt text, with a warning, if it cannot be printed. */
void pictures_read(Reader *reader, DocNode *parent, WrittenPicture written);
void pictures_fit_figure(Reader *reader, DocNode *figure);

void walk_manuscript(Reader *reader, DocNode *into);

void raw_html_read(Reader *reader, DocNode *parent, const char *html, int depth);
/* A tag among inlines, which may open or close a style, and so move *into between `parent` and the
 * nodes under it. Returns the tag that ends the text to leave out, as "</script", or NULL. */
const char *raw_html_read_tag(Reader *reader, const DocNode *parent, DocNode **into,
                              const char *tag);

/* html_names.c. A name is in lower case. */
/* The inline that it makes; DOC_TEXT if none. */
DocKind html_name_style(const char *name);
/* Warns if it is no HTML, as in <your name>, or is something that only a browser can show. */
void html_name_check(Reader *reader, const char *name);

/* If one of Pandoc's simple tables starts at line `header`, makes a pipe table of the same lines.
 */
void simple_table_rewrite(Arena *arena, Strings *lines, size_t header);

void callouts_read(Reader *reader, DocNode *quote);

/* structure.c */
/* `first_line` is the manuscript's. */
void structure_table(Reader *reader, DocNode *table, int first_line);
void structure_blocks(Reader *reader, DocNode *parent);
/* For the table or list that starts on that line. */
const Picks *structure_picks(Reader *reader, int line);

/* Sets a finished table's `columns`, and its `picks` if it has none and its odds are plain. */
void columns_read(Arena *arena, DocNode *table);

/* Gives picks to the numbered lists that are led in by their die, and takes them from checklists.
 */
void rollable_settle(Reader *reader);

/* rolls.c */
/* Puts what stands between a tag's two marks under the first. */
void rolls_pair_marks(DocNode *parent);
/* Finds the dice in whatever has picks, and reads the nested tables that those need. */
void rolls_read(Reader *reader);
/* Between these two, those tables are the root's last child, so that they get their links. */
void rolls_attach(Reader *reader);
void rolls_set_aside(Reader *reader);

void quotes_curl_block(Arena *arena, const Language *language, DocNode *block);
const char *quotes_curl_text(Arena *arena, const Language *language, const char *text);

/* trace.c: these give nodes their `stretches`, and the Doc its `title_parts`. */
void trace_tree(Reader *reader);
void trace_front(Reader *reader, const char *key, const char *text);
void trace_title_heading(Reader *reader, const DocNode *heading, const char *text);

void sections_mark(Doc *doc);
/* gather.c */
void gather_entries(Reader *reader);
/* Gives text and badges their `jumps`. Links are resolved by now. */
void jumps_find(Reader *reader);

/* Names the headings, and points links and note references at their targets. */
void links_resolve(Reader *reader);
void credits_write(Reader *reader);

/* A link to this, with any name after it, stands for [words]{.index} until mentions_find. */
#define MENTION_URL "\x1Findex:"
/* The same for [words]{.link}, until links_resolve. */
#define QUIET_URL "\x1Flink:"
/* Rewrites those two, and [words](#Two words), which CommonMark lacks. */
const char *link_lines_rewrite(Arena *arena, const char *line);
/* Puts a DOC_MENTION at each marked name and, if there is an index, wherever else it is printed. */
void mentions_find(Reader *reader);
/* Fills the index. The headings are named by now. */
void index_write(Reader *reader);

#endif
