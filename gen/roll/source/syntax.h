/* syntax.h - a parsed source. Private to roll/. Nothing here changes once it is loaded. */
#ifndef ROLL_SOURCE_SYNTAX_H
#define ROLL_SOURCE_SYNTAX_H

#include "roll/generator/generator.h"
#include "roll/source/lexer.h"
#include "roll/source/source.h"

typedef struct Expr Expr;
typedef struct Node Node;
typedef struct Unit Unit;
typedef struct Vault Vault;
typedef VEC(Node *) Nodes;
typedef VEC(size_t) Indexes;

/* A table, with the tags in its cells parsed. */
typedef struct {
    const Table *table;
    size_t index;    /* in its unit */
    size_t number;   /* in the source, from 1 */
    bool is_in_text; /* in the Markdown, not in a file of tables */
    bool is_hidden;
    bool is_rolled;        /* so its tags are shown, not rolled, where it is printed */
    bool is_printed;       /* by {{table}} */
    bool is_cut;           /* a block tag opens or closes in it, so an edition may lack rows */
    bool has_picks;        /* where it is written */
    Hash rolled_columns;   /* the indexes of those that some tag rolls alone */
    bool is_rolled_by_tag; /* and not just looked up or listed */
    bool is_read_whole;    /* some tag does more than roll one column */
    Hash columns;          /* from field key to the name's address in table->columns */
    Hash names;            /* the field keys of the names that its rows set */
    const char *picks_cue; /* goes before `printed` */
    Nodes **cells;         /* row by row; NULL for a cell without tags, or if none has any */
    Indexes combining;
    size_t dice; /* thrown by one roll */
    Nodes printed;
} TableInfo;

typedef enum {
    EXPR_NUMBER,
    EXPR_TEXT,  /* `nodes`, or `text` if it has no tags; unquoted under `where`, it has a `key` */
    EXPR_DICE,  /* `dice` */
    EXPR_THROW, /* left d right `text`, as in (n)d(m)kh3; with no right, `text` has the sides */
    EXPR_VARIABLE, /* `text`; under `where`, a field first */
    EXPR_TABLE,
    EXPR_CARDS,
    EXPR_FIELD, /* left: `text` */
    EXPR_AT,
    EXPR_WHERE,
    EXPR_EXCEPT,
    EXPR_BY, /* left by `text` */
    EXPR_WITH,
    EXPR_RANGE,
    EXPR_ITEMS,
    EXPR_ARITHMETIC, /* `text` is the operator */
    EXPR_COMPARE,    /* `text` is =, !=, <, <=, > or >= */
    EXPR_HAS,
    EXPR_AND,
    EXPR_OR,
    EXPR_NOT,
    EXPR_DRAW, /* from left; right is how many, if given */
    EXPR_CYCLE,
    EXPR_ALL,
    EXPR_ONE,
    EXPR_REMAINING,
    EXPR_COUNT,
    EXPR_SUM,
    EXPR_REVERSE,
    EXPR_JOIN, /* `text` is the last word; or right is the separator */
    EXPR_MIN,
    EXPR_MAX,
    EXPR_WORDS,
    EXPR_ORDINAL,
    EXPR_ROMAN,
    EXPR_SIGNED,
    EXPR_CAP,
    EXPR_LOWER,
    EXPR_UPPER,
    EXPR_PICK,
    EXPR_PLURAL, /* left of `items`, the forms of a word */
    EXPR_AGREE,
    EXPR_ARTICLE,
    EXPR_SEED,
    EXPR_COPY,
    EXPR_COPIES,
    EXPR_SEE,
    EXPR_IT,
    EXPR_TURN,
    EXPR_FIRST,
    EXPR_LAST,
    EXPR_GENERATOR
} ExprKind;

struct Expr {
    ExprKind kind;
    int height;     /* of its tree, which is bounded so that walking it fits the stack */
    bool takes_all; /* `draw all` */
    bool in_words;  /* `plural words`, or `cap each` */
    bool ends_key;  /* a field that ends `at` is the result's, if the key has no such field */
    int64_t number;
    const char *text;
    const char *key; /* a field's or variable's name, as fields are compared */
    Expr *left, *right;
    VEC(Expr *) items;
    Nodes nodes;
    const Dice *dice;
    TableInfo *table;
    const Generator *generator;
};

typedef enum {
    NODE_TEXT, /* rolled text, ready made */
    NODE_NOTE,
    NODE_PRINT,   /* `expr`, remembered as `text` if that is set */
    NODE_LET,     /* `text` = `expr` */
    NODE_PASSAGE, /* `text` = `body` */
    NODE_IF,      /* `body`; or else the first of `otherwise` with no `expr` or a true one */
    NODE_REPEAT,  /* `expr` times, counted in `text` if that is set */
    NODE_UNTIL,
    NODE_EACH,
    NODE_ONLY, /* `body` in the edition or form `text`; `otherwise` holds the other */
    NODE_HIDE,
    NODE_GROUP, /* the mark `text`, with `expr`, around `body` */
    NODE_BREAK, /* a mark that is a paragraph of its own */
    NODE_MARK,  /* a mark inside a line */
    NODE_FIGURE,
    NODE_TABLE, /* prints `expr`'s table */
    NODE_RESHUFFLE,
    NODE_LABEL,   /* `expr` is its name; `body` may hold a let for its value */
    NODE_INCLUDE, /* `part` */
    NODE_EMBED,   /* the same, as blocks of its own */
    NODE_GAME     /* `game`, with a let in `body` for each parameter */
} NodeKind;

/* A tag or figure that may roll. */
typedef struct {
    const char *name; /* the stem of its rolls' ids */
    size_t number;    /* in the source, from 1; 0 if it is written nowhere */
    const char *tag;  /* without the `variable` that it sets, which may be NULL */
    const char *variable;
    const TableInfo *table;  /* the first that it names */
    const TableInfo *holder; /* in whose `row` it is rolled; NULL in the text */
    size_t row;
    const TableInfo *in_table; /* as in its Node */
    const Token *token, *first_token, *end_token;
} Site;

typedef VEC(Site *) Sites;

struct Node {
    NodeKind kind;
    SrcLoc loc;
    Surround surround;
    const char *line_cue; /* for the further lines of a result; NULL inside a row */
    Site *site;           /* NULL if it cannot roll */
    const TableInfo *in_table;
    const char *text;
    Expr *expr;
    Nodes body, otherwise;
    const Nodes *part;
    const Unit *game;
};

/* The text node for the cues before a table, which are known only once every tag is parsed. */
typedef struct {
    Node *node;
    size_t table; /* its index in the file's */
} Opening;

/* A Markdown file. */
typedef struct {
    const char *path;
    size_t index; /* in Source.files */
    Tokens tokens;
    VEC(TableInfo *) tables; /* in the order written */
    Hash includes;           /* from a tag's text to its File, or for a game its Unit */
    Nodes nodes;
    VEC(Opening) openings;
    bool is_loading;
    bool is_embedded; /* it is those lines of its path that an embed names */
} File;

/* A front matter value that holds tags. */
typedef struct {
    const Value *value;
    Nodes nodes;
    bool sets_names, in_cover;
} FrontTags;

/* A zine or an included game: the files that share tables and names. */
struct Unit {
    const char *name, *path;
    bool is_included, is_loading;
    bool has_chapters; /* its headings move down a level when it is included */
    const Value *front_matter;
    const Language *language;
    VEC(FrontTags) front_tags;
    Params params;
    VEC(File *) files; /* the first is its own */
    Hash file_by_path, table_files;
    Catalogue catalogue;
    VEC(TableInfo *) tables;
    Hash table_by_address, table_by_lines;
    Hash variables; /* each to the SrcLoc where it is first set */
    Strings variable_names;
    Hash fields; /* the key of every column, and of every variable */
    Strings field_names;
    Vault *vault; /* NULL unless it has any of Obsidian's embeds or code */
};

typedef struct {
    Credit credit;
    VEC(const Unit *) units; /* that draw on the work, and may tell players so */
} Credited;

struct Source {
    const Unit *main;
    VEC(Unit *) units;
    VEC(TableInfo *) tables;
    Sites sites;
    Strings files;
    const char *hash;
    VEC(Credited *) credits;
    bool has_editions, has_generators, uses_copy, uses_copies;
};

/* What a tag asks for, if that is only a roll on a table or a pick. */
typedef struct {
    TableInfo *table;
    const Expr *pick;
    const Expr *field, *key, *count; /* after ":", after "at", and of a draw; each may be NULL */
    const char *letter_case;         /* as in a ShownTag */
    bool is_drawn, is_article;
} PlainRoll;

/* Without a table or a pick if it is anything more. */
PlainRoll plain_roll(const Expr *expr);

/* The column that a field key names, or numbers from 1; -1 if there is none. */
int64_t unit_column(const TableInfo *info, const char *key);

/* Whether the tag was made from Dice Roller's code. */
bool vault_is_dice_tag(Arena *arena, const Unit *unit, SrcLoc loc, const char *tag);
/* What the tag prints, if it was made from an embed; or NULL. */
const Nodes *vault_embedded(Arena *arena, const Unit *unit, SrcLoc loc, const char *tag);

static inline TableInfo *unit_table(const Unit *unit, const Table *table) {
    return hash_get_n(&unit->table_by_address, &table, sizeof table);
}

#endif
