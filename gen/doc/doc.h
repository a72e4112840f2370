/* doc.h - the document tree that layout and HTML are made from.
 *
 * Text in it is final: quotes are curled, raw HTML has become nodes, unsafe links are gone.
 * It is at most DOC_MAX_DEPTH deep, so it can be walked by recursion.
 */
#ifndef DOC_DOC_H
#define DOC_DOC_H

#include "base/assets.h"
#include "base/bounds.h"
#include "base/manuscript.h"
#include "dice/dice.h"
#include "doc/fitting.h"

#define DOC_MAX_DEPTH (2 * MAX_NESTING)

typedef enum {
    /* Blocks that hold blocks. */
    DOC_ROOT,
    DOC_QUOTE,
    DOC_CALLOUT,  /* `box`; a DOC_TITLE may come first. A DOC_RULE in a slip is a fold. */
    DOC_SHEET,    /* slips, or cards of one size, to be cut apart; `box` is the first's */
    DOC_GROUP,    /* `group`; for GROUP_COLUMNS, `number`; for GROUP_SPREADS, `text` */
    DOC_INDEX,    /* of paragraphs, each a name and a DOC_PLACES. One that opens a letter's group
                   * has the letter as its `text`. */
    DOC_LIST,     /* of DOC_ITEMs; `ordered`, `tight`, `picks` */
    DOC_ITEM,     /* `number` as the author wrote it; a task starts with DOC_BOXES */
    DOC_TABLE,    /* of DOC_ROWs, each with `number` cells; `columns`, `picks` */
    DOC_ROW,      /* of DOC_CELLs; `header`. A blank header row is left out. */
    DOC_FOOTNOTE, /* `number`; reached only through `target` and Doc.footnotes */

    /* Blocks that hold inlines. */
    DOC_PARAGRAPH, /* in verse, each line ends with a DOC_BREAK */
    DOC_HEADING,   /* `number` is the level, 1 to 6; `anchor`, `tab` */
    DOC_TITLE,     /* of a callout; a stat box's has an `anchor`, as has one with an {#id} */
    DOC_CELL,      /* `align` */

    /* Blocks that hold nothing, but for the DOC_MENTIONs in a picture's caption or labels. */
    DOC_CODE_BLOCK, /* `text` */
    DOC_RULE,
    DOC_FIGURE, /* `text` is the kind; `data`, `caption`, `fitting` */
    DOC_IMAGE,  /* `asset`, never NULL; `text` is the alt text; `caption`, `fitting` */
    DOC_LINES,  /* `number` ruled lines to write on */
    DOC_PAGE_BREAK,
    DOC_COLUMN_BREAK,
    DOC_CONTENTS,
    DOC_CREDITS, /* Doc.credits goes here */

    /* Inlines. */
    DOC_TEXT, /* `text`, `jumps` */
    DOC_CODE, /* `text` */
    DOC_BREAK,
    DOC_EMPHASIS,
    DOC_STRONG, /* an `anchor` if it `is_entry` */
    DOC_STRIKE,
    DOC_RAISED,
    DOC_LOWERED,
    DOC_HIGHLIGHT,
    DOC_LINK,         /* to `target`, or else to the URL in `text`; `cites_page`, `is_quiet` */
    DOC_NOTE_REF,     /* to the footnote `target` */
    DOC_BOXES,        /* `number` tick boxes; `checked` */
    DOC_BLANK,        /* a rule to write on, `number` ems long, or 0 for the rest of the line */
    DOC_BADGE,        /* `text` in a disc; `jumps`, or an `anchor` if it `is_entry` */
    DOC_RIGHT,        /* pushes the rest of the line to the right edge */
    DOC_INLINE_IMAGE, /* an icon, or in a table's cell; as DOC_IMAGE, but with only a size */
    DOC_MENTION,      /* prints nothing: the index cites this spot, `anchor`, for the name `text` */
    DOC_ROLL,         /* words that a web page rolls as `tag` says; see Doc.dice and Doc.nested */
    DOC_PLACES,       /* of empty DOC_LINKs, in order, to the headings and mentions of a name */
} DocKind;

typedef enum {
    CALLOUT_NOTE,
    CALLOUT_READ,
    CALLOUT_STAT,
    CALLOUT_VERSE,
    CALLOUT_SLIP,
    CALLOUT_CARD,
    CALLOUT_COUNT
} CalloutKind;

/* What a callout's brackets say, as in [!card|63x88mm], with what its style adds. */
typedef struct {
    const char *name; /* of its style */
    CalloutKind kind; /* that the style is, or extends */
    int style;        /* its index in the theme */
    Size cut;         /* of a card; zeroed if it is sized to its text */
    bool has_cells;   /* a table of one row in it is set as labelled cells */
    bool fills_page;  /* a prop */
    bool is_back;     /* of the cards before it, as far as the last back */
    bool can_fold;    /* on a web page: [!note]+, or [!note]-, which starts folded */
    bool is_folded;
} Box;

/* Across the columns; pinned to the page's foot; not split; set in `number` columns; a run of
 * entries, none split by a page turn, which `text` calls "Rooms" or the like if it is not NULL. */
typedef enum {
    GROUP_WIDE,
    GROUP_FOOT,
    GROUP_KEEP,
    GROUP_COLUMNS,
    GROUP_SPREADS,
    GROUP_CREDITS /* in no finished tree: it has become Doc.credits */
} GroupKind;

/* What every cell in the body of a table's column is. */
typedef enum {
    COLUMN_BLANK,   /* left to be written in */
    COLUMN_KEYS,    /* the numbers that are rolled: only first in the table, or in a run */
    COLUMN_MARKS,   /* two characters at most, a tick box or a badge */
    COLUMN_AMOUNTS, /* 1,500 gp */
    COLUMN_RANGES,  /* like keys, but in another column */
    COLUMN_WORDS
} ColumnKind;

typedef struct {
    ColumnKind kind;
    bool opens_run; /* a later one, of a table that its author folded */
    bool is_terse;  /* no cell is more than a few figures and a letter or two */
} DocColumn;

typedef struct DocNode DocNode;
typedef struct Theme Theme; /* see design/theme.h */

/* Bytes of a node's text that mention an entry or a creature, and so are a link. */
typedef struct {
    size_t from, to;
    const DocNode *link; /* quiet, and empty: it has a parent, but is nobody's child */
} Jump;

typedef VEC(Jump) Jumps;

struct DocNode {
    DocKind kind;
    unsigned id;    /* unique, and below Doc.node_count: an index for side tables */
    unsigned order; /* in the text, from 1 */
    DocNode *parent, *first, *last, *next;
    const DocNode *section; /* the heading that it is under, or NULL */
    SrcLoc loc;             /* the author's line */
    const char *text;
    const Strings *roll_ids; /* of the rolls shown in a block that holds inlines, or NULL */
    /* Of `text`, or from 0 for a mark or picture; NULL if no roll of a traced manuscript gave it.
     */
    const Stretches *stretches;
    size_t line_start; /* of its line, in the manuscript's Markdown */
    int number;
    bool ordered, tight, header, checked;
    bool cites_page; /* whatever the template */
    bool is_quiet;   /* it prints no page and no underline */
    bool is_entry;   /* see entries.h */
    bool is_marked;  /* a mention that the author wrote, or a heading's anchor that they chose */
    union {
        const Box *box;
        GroupKind group;
        Align align;
        const DocNode *target;
        const ShownTag *tag;
        struct {
            const char *anchor;
            const char *tab; /* the words for a thumb tab, or NULL */
            Jumps *jumps;    /* in order, or NULL */
        };
        struct {
            const Picks *picks; /* rows count as in this tree; NULL if its odds are not known */
            const DocColumn *columns;
        };
        struct {
            const Asset *asset;
            const char *caption; /* or NULL */
            const Value *data;
            const Fitting *fitting; /* never NULL */
        };
    };
};

typedef VEC(const DocNode *) DocNodes;

/* The title, subtitle, author or footer. */
typedef struct {
    const char *text;
    SrcLoc loc;
    Stretches stretches;
} TitlePart;

typedef struct {
    const Manuscript *manuscript; /* front matter, seed and edition */
    /* From front matter; or the title is an opening, only level-1 heading, taken out of the tree;
     * or it is the zine's name and `titled` is false: then print no title. */
    const char *title;
    bool titled;
    const char *subtitle, *author; /* or NULL */
    const char *language;          /* a BCP 47 tag; "en" unless given */
    const Language *words;         /* that are added to the text; known before it is read */
    const char *footer;            /* front matter's `footer`, or NULL */
    const char *imprint;  /* "Referee's edition · seed salt", or as much as applies, or NULL */
    bool is_stamped;      /* false: nothing may print the edition, the seed or a command */
    int pages;            /* front matter's limit, or 0 */
    bool has_exact_pages; /* fewer are made up to that many */
    DocNode *root;
    DocNode *credits;   /* a DOC_ROOT: rights, sources, fonts, seed, how to reprint */
    size_t own_credits; /* how many of those blocks, from the first, the author wrote */
    DocNodes headings, footnotes;
    DocNodes mentions;
    Hash entries; /* DocNodes, by key */
    DocNodes all_entries;
    bool repeats_keys;
    DocNodes named_titles; /* of callouts, with an {#id} */
    /* The figures that a virtual tabletop may have. One for it alone has no parent or id. */
    DocNodes tabletop;
    VEC(TitlePart) title_parts; /* only if the manuscript is traced */
    bool has_picks;             /* some table or list has */
    /* Only if the manuscript is for the screen. A DOC_ROLL's `number` counts in `dice` from 1, or
     * is 0, and its tag's `nested` is a child of `nested`, a DOC_ROOT of tables that are not
     * printed. */
    VEC(DiceOdds) dice;
    DocNode *nested;
    unsigned node_count;
    size_t art_bytes; /* what its SVG images count towards the limit on art */
} Doc;

#define DOC_EACH_CHILD(child, node)                                                                \
    for (const DocNode *(child) = (node)->first; (child); (child) = (child)->next)

/* Where that key of front matter is written, or else the source as a whole. */
SrcLoc doc_front_loc(const Doc *doc, const char *key);

/* The words under a node, without markup. */
const char *doc_plain_text(Arena *arena, const DocNode *node);
/* A heading's words, without its badge or what is pushed to the right. */
const char *doc_heading_name(Arena *arena, const DocNode *heading);

typedef struct {
    const char *text; /* NULL if the heading has none */
    const char *rest; /* the words after a key that is typed; NULL for a badge */
    bool is_sure;     /* not just a number, as in "3 Wise Men" or "Level 2" */
} HeadingKey;

/* Its badge, or the number in "3. The Well", "Room 3: The Well" or "B3) The Well". */
HeadingKey doc_heading_key(Arena *arena, const DocNode *heading);
/* The HTML element for DOC_STRIKE, DOC_RAISED, DOC_LOWERED or DOC_HIGHLIGHT. */
const char *doc_style_tag(DocKind kind);
bool doc_holds_inlines(const DocNode *node);
/* Any block may stand under it, as none may in a table. */
bool doc_is_container(const DocNode *node);
/* Whether it is of that kind, or under a node that is. */
bool doc_is_within(const DocNode *node, DocKind kind);
/* The first child after any pictures that its text runs beside; or NULL. */
DocNode *doc_opening_block(const DocNode *parent);
/* A list item that opens with one tick box. */
bool doc_is_task(const DocNode *item);

#endif
