#include "text/patterns.h"

#include <stdlib.h>

#define LEAST_BEFORE 2 /* letters, whatever the file allows */
#define LEAST_AFTER 3
#define LEAST_IN_PART 2 /* between a division and a compound's joint */
#define BYTES_A_NODE 3  /* of a file, at a guess */

/* The root of each level's tree. */
typedef enum {
    LEVEL_FIRST,
    LEVEL_NEXT,
    LEVEL_COUNT
} Level;

/* A letter in a tree of the patterns' beginnings, while the tree grows. */
typedef struct {
    uint32_t child, sibling; /* 0 for none */
    uint32_t pattern;
    char letter;
} Shoot;

typedef VEC(Shoot) Shoots;

/* The same once the tree is packed, with each node's children side by side. */
typedef struct {
    uint32_t children; /* they end where the next node's begin */
    uint32_t pattern;  /* where in the file the one that ends here is; 0 for none */
} Node;

struct Patterns {
    const char *file, *encoding;
    Node *nodes;
    char *letters; /* of each node */
    int least_before, least_after, least_after_joint, least_before_joint;
    bool has_compounds, is_utf8;
};

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* After a slash, a pattern says how its division changes the spelling. */
static bool is_in_pattern(char c) {
    return (unsigned char)c > ' ' && c != '/';
}

/* Adds the pattern to the tree, and returns its last letter. The newest child comes first, so in a
 * sorted file each is found at once. */
static Shoot *grow(Arena *arena, Shoots *shoots, Level level, const char *pattern) {
    uint32_t parent = level;
    for (const char *c = pattern; is_in_pattern(*c); c++) {
        if (is_digit(*c))
            continue;
        uint32_t newest = shoots->items[parent].child, child = newest;
        while (child && shoots->items[child].letter != *c)
            child = shoots->items[child].sibling;
        if (!child) {
            child = shoots->items[parent].child = (uint32_t)shoots->count;
            VEC_PUSH(arena, shoots, (Shoot){.sibling = newest, .letter = *c});
        }
        parent = child;
    }
    return &shoots->items[parent];
}

/* Breadth first. Until a node's turn comes, `children` says which shoot it is. */
static void pack(Arena *arena, Patterns *patterns, const Shoots *shoots) {
    Node *nodes = patterns->nodes = NEW_ARRAY(arena, Node, shoots->count + 1);
    patterns->letters = NEW_ARRAY(arena, char, shoots->count);
    nodes[LEVEL_NEXT].children = LEVEL_NEXT;
    uint32_t placed = LEVEL_COUNT;
    for (uint32_t i = 0; i < placed; i++) {
        const Shoot *shoot = &shoots->items[nodes[i].children];
        nodes[i] = (Node){placed, shoot->pattern};
        for (uint32_t child = shoot->child; child; child = shoots->items[child].sibling) {
            patterns->letters[placed] = shoots->items[child].letter;
            nodes[placed++].children = child;
        }
    }
    nodes[placed].children = placed;
}

/* 0 for none. */
static uint32_t child_with(const Patterns *patterns, uint32_t parent, char letter) {
    const Node *node = &patterns->nodes[parent];
    const char *found =
        memchr(patterns->letters + node->children, letter, node[1].children - node->children);
    return found ? (uint32_t)(found - patterns->letters) : 0;
}

static void read_least(const char *line, const char *keyword, int *least) {
    long given = str_starts(line, keyword) ? strtol(line + strlen(keyword), NULL, 10) : 0;
    *least = (int)CLAMP(given, *least, MAX_DIVIDED_BYTES);
}

static void read_keyword(Patterns *patterns, const char *line) {
    patterns->has_compounds |= str_starts(line, "NEXTLEVEL");
    read_least(line, "LEFTHYPHENMIN", &patterns->least_before);
    read_least(line, "RIGHTHYPHENMIN", &patterns->least_after);
    read_least(line, "COMPOUNDLEFTHYPHENMIN", &patterns->least_after_joint);
    read_least(line, "COMPOUNDRIGHTHYPHENMIN", &patterns->least_before_joint);
}

const Patterns *patterns_read(Arena *arena, Bytes file) {
    const char *text = file.data;
    Patterns *patterns = NEW(arena, Patterns);
    *patterns = (Patterns){.file = text,
                           .encoding = str_copy_n(arena, text, strcspn(text, "\r\n")),
                           .least_before = LEAST_BEFORE,
                           .least_after = LEAST_AFTER,
                           .least_after_joint = 1,
                           .least_before_joint = LEAST_IN_PART};
    patterns->is_utf8 = str_eq(patterns->encoding, "UTF-8");
    Arena *scratch = arena_new();
    Shoots shoots = {0};
    VEC_RESERVE(scratch, &shoots, LEVEL_COUNT + file.size / BYTES_A_NODE);
    shoots.count = LEVEL_COUNT;
    for (const char *line = strchr(text, '\n'); line; line = strchr(line, '\n')) {
        line++;
        if (*line >= 'A' && *line <= 'Z')
            read_keyword(patterns, line);
        else if (*line != '%' && *line != '#')
            grow(scratch, &shoots, patterns->has_compounds ? LEVEL_NEXT : LEVEL_FIRST, line)
                ->pattern = (uint32_t)(line - text);
    }
    pack(arena, patterns, &shoots);
    arena_free(scratch);
    return patterns;
}

const char *patterns_encoding(const Patterns *patterns) {
    return patterns->encoding;
}

/* Raises `gaps`, the first of which is before the pattern's first letter. */
static void apply(const char *pattern, char *gaps) {
    const char *end = pattern;
    while (is_in_pattern(*end))
        end++;
    for (const char *c = pattern; c < end; c++) {
        /* A division that would change the spelling is forbidden instead. */
        char digit = (char)(*c - '0' + (*end == '/' && (*c & 1)));
        if (is_digit(*c))
            *gaps = (char)MAX(*gaps, digit);
        else
            gaps++;
    }
}

/* Bit n is set if the level's patterns allow a division after n bytes. */
static uint64_t match(const Patterns *patterns, Level level, const char *word, size_t length) {
    char dotted[MAX_DIVIDED_BYTES + 2], gaps[MAX_DIVIDED_BYTES + 3] = {0};
    memcpy(dotted + 1, word, length);
    dotted[0] = dotted[length + 1] = '.';
    size_t reached = 0; /* by a beginning from an earlier start, which is longer */
    for (size_t start = 0; start <= length; start++) {
        uint32_t node = level;
        for (size_t at = start; at < length + 2; at++) {
            node = child_with(patterns, node, dotted[at]);
            if (!node)
                break;
            if (at >= reached && patterns->nodes[node].pattern)
                apply(patterns->file + patterns->nodes[node].pattern, gaps + start);
            reached = MAX(reached, at + 1);
        }
    }
    uint64_t points = 0;
    for (size_t i = 1; i < length; i++)
        points |= (uint64_t)(gaps[i + 1] & 1) << i;
    return points;
}

static bool opens_letter(const Patterns *patterns, char byte) {
    return !patterns->is_utf8 || (byte & 0xC0) != 0x80;
}

/* A bit for each gap, by bytes, with at least so many letters before it and after it. */
static uint64_t inner_gaps(const Patterns *patterns, const char *word, size_t length, int before,
                           int after) {
    int letters = 0, passed = 0;
    for (size_t i = 0; i < length; i++)
        letters += opens_letter(patterns, word[i]);
    uint64_t gaps = 0;
    for (size_t i = 0; i < length; i++)
        if (opens_letter(patterns, word[i])) {
            gaps |= (uint64_t)(passed >= before && letters - passed >= after) << i;
            passed++;
        }
    return gaps;
}

/* By bytes. A part may be a compound itself. */
static uint64_t divide(const Patterns *patterns, const char *word, size_t length,
                       bool follows_joint, bool ends_at_joint) {
    uint64_t joints = match(patterns, LEVEL_FIRST, word, length), points = joints;
    if (!patterns->has_compounds)
        return points;
    if (!joints)
        return match(patterns, LEVEL_NEXT, word, length) &
               inner_gaps(patterns, word, length, follows_joint ? patterns->least_after_joint : 1,
                          ends_at_joint ? patterns->least_before_joint : 1);
    for (size_t start = 0, end = 1; end <= length; end++)
        if (end == length || joints >> end & 1) {
            points |= divide(patterns, word + start, end - start, start || follows_joint,
                             end < length || ends_at_joint)
                      << start;
            start = end;
        }
    return points;
}

uint64_t patterns_divide(const Patterns *patterns, const char *word) {
    size_t length = strlen(word);
    uint64_t by_bytes =
        divide(patterns, word, length, false, false) &
        inner_gaps(patterns, word, length, patterns->least_before, patterns->least_after);
    uint64_t by_letters = 0;
    for (size_t i = 0, letters = 0; i < length; i++)
        if (opens_letter(patterns, word[i]))
            by_letters |= (by_bytes >> i & 1) << letters++;
    return by_letters;
}
