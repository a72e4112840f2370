#include "draw/svg/sheet.h"

#include <ctype.h>
#include <stdlib.h>

#define SPACES " \t\r\n"

typedef struct {
    char kind; /* '#', '.', '*', ':' for the root, or 'e' for an element's name */
    const char *name;
    char relation; /* of the element to that of the test before: '=', '>' or ' ' */
} Test;

typedef struct {
    VEC(Test) tests;
    uint64_t specificity;
    size_t order;
    SvgDeclarations declarations;
} Rule;

typedef VEC(const Rule *) Rules;

/* Every line keeps its place. */
static char *without_comments(Arena *arena, const char *text) {
    char *copy = str_copy(arena, text);
    for (char *start = copy; (start = strstr(start, "/*"));) {
        const char *close = strstr(start + 2, "*/"), *end = close ? close + 2 : strchr(start, 0);
        for (; start < end; start++)
            *start = *start == '\n' ? '\n' : ' ';
    }
    return copy;
}

/* The first of `stops` that is outside any brackets and quotes, or the end. */
static const char *find_outside(const char *text, const char *stops) {
    char quote = 0;
    for (size_t depth = 0; *text && (quote || depth || !strchr(stops, *text)); text++)
        if (quote)
            quote = *text == quote ? '\0' : quote;
        else if (*text == '"' || *text == '\'')
            quote = *text;
        else if (strchr("([{", *text))
            depth++;
        else if (depth && strchr(")]}", *text))
            depth--;
    return text;
}

static void read_declarations(Arena *arena, const char *text, SvgDeclarations *out) {
    for (const char *end; *text; text = end + (*end != 0)) {
        end = find_outside(text, ";");
        const char *colon = memchr(text, ':', (size_t)(end - text));
        if (!colon)
            continue;
        const char *bang = memchr(colon, '!', (size_t)(end - colon));
        char *name = str_trim_n(arena, text, (size_t)(colon - text));
        for (char *c = name; *c; c++)
            *c = (char)tolower((unsigned char)*c);
        VEC_PUSH(arena, out,
                 (SvgDeclaration){
                     name, str_trim_n(arena, colon + 1, (size_t)((bang ? bang : end) - colon - 1)),
                     bang != NULL});
    }
}

static size_t name_length(const char *text) {
    size_t length = 0;
    while ((text[length] & 0x80) || isalnum((unsigned char)text[length]) || text[length] == '-' ||
           text[length] == '_')
        length++;
    return length;
}

/* `text` is trimmed. False for a selector of a kind that is not followed. */
static bool read_selector(Arena *arena, const char *text, Rule *rule) {
    while (*text) {
        size_t gap = strspn(text, SPACES ">");
        Test test = {.relation = memchr(text, '>', gap) ? '>' : gap ? ' ' : '='};
        text += gap;
        test.kind = *text && strchr("#.*:", *text) ? *text++ : 'e';
        test.name = str_copy_n(arena, text, name_length(text));
        text += strlen(test.name);
        if ((test.kind == '*') != !*test.name || (test.kind == ':' && !str_eq(test.name, "root")))
            return false;
        rule->specificity += test.kind == '#'   ? (uint64_t)1 << 40
                             : test.kind == 'e' ? 1
                             : test.kind == '*' ? 0
                                                : 1 << 20;
        VEC_PUSH(arena, &rule->tests, test);
    }
    return rule->tests.count && rule->tests.count <= 64; /* matching recurses */
}

static Rules *rules_under(const SvgSheet *sheet, Buf *key, char kind, const char *name) {
    buf_truncate(key, 0);
    buf_add_char(key, kind);
    buf_add(key, name);
    return hash_get(&sheet->rules, key->text);
}

static void add_rules(SvgTree *tree, SvgSheet *sheet, SrcLoc loc, const char *selectors,
                      const char *body) {
    Arena *arena = tree->arena;
    SvgDeclarations declarations = {0};
    read_declarations(arena, body, &declarations);
    Strings each = str_split(arena, selectors, ',');
    Buf key = {.arena = arena};
    for (size_t i = 0; i < each.count; i++) {
        const char *selector = str_trim(arena, each.items[i]);
        Rule *rule = NEW(arena, Rule);
        *rule = (Rule){.order = sheet->count++, .declarations = declarations};
        if (!read_selector(arena, selector, rule)) {
            if (!strstr(selector, ":hover")) /* no pointer is over a page */
                diag_warning(tree->diag, loc,
                             "SVG: the style for '%.40s' is not followed; select by element, "
                             "class or id",
                             str_one_line(arena, selector));
            continue;
        }
        Test last = VEC_LAST(&rule->tests);
        Rules *rules = rules_under(sheet, &key, last.kind, last.name);
        if (!rules) {
            rules = NEW(arena, Rules);
            hash_put(arena, &sheet->rules, key.text, rules);
        }
        VEC_PUSH(arena, rules, rule);
    }
}

/* For type, movement or a dark screen. */
static bool changes_no_page(const char *at_rule) {
    return str_starts(at_rule, "@font-face") || str_starts(at_rule, "@charset") ||
           str_starts(at_rule, "@namespace") || strstr(at_rule, "keyframes") ||
           strstr(at_rule, "dark");
}

void svg_sheet_add(SvgTree *tree, SvgSheet *sheet, const SvgNode *style) {
    Arena *arena = tree->arena;
    SrcLoc loc = style->xml->loc;
    const char *text = without_comments(arena, style->xml->text), *counted = text;
    while (*(text += strspn(text, SPACES))) {
        for (; counted < text; counted++)
            loc.line += *counted == '\n';
        const char *open = find_outside(text, *text == '@' ? "{;" : "{");
        const char *close = *open == '{' ? find_outside(open + 1, "}") : open;
        const char *head = str_trim_n(arena, text, (size_t)(open - text));
        if (*head != '@' && *open)
            add_rules(tree, sheet, loc, head,
                      str_copy_n(arena, open + 1, (size_t)(close - open - 1)));
        else if (!changes_no_page(head))
            diag_warning(tree->diag, loc, "SVG: the style '%.40s' is not followed",
                         str_one_line(arena, head));
        text = close + (*close != 0);
    }
}

static bool passes(const SvgNode *node, Test test) {
    for (size_t i = 0; test.kind == '.' && i < node->classes.count; i++)
        if (str_eq(node->classes.items[i], test.name))
            return true;
    return test.kind == '*' || (test.kind == ':' && !node->parent) ||
           (test.kind == 'e' && svg_is(node, test.name)) ||
           (test.kind == '#' && str_eq(svg_attribute(node, "id", NULL), test.name));
}

/* By the tests from the first to `last`. */
static bool matches(SvgTree *tree, const SvgNode *node, const Test *first, const Test *last) {
    if (!node || !svg_spend(tree, node, 1 + node->classes.count) || !passes(node, *last))
        return false;
    if (last == first)
        return true;
    if (last->relation != ' ')
        return matches(tree, last->relation == '=' ? node : node->parent, first, last - 1);
    while ((node = node->parent))
        if (matches(tree, node, first, last - 1))
            return true;
    return false;
}

static void add_matching(SvgTree *tree, const SvgNode *node, const Rules *rules, Rules *out) {
    for (size_t i = 0; rules && i < rules->count && tree->spent <= tree->allowed; i++) {
        const Rule *rule = rules->items[i];
        if (matches(tree, node, rule->tests.items, &VEC_LAST(&rule->tests)))
            VEC_PUSH(tree->arena, out, rule);
    }
}

static int by_strength(const void *left, const void *right) {
    const Rule *a = *(const Rule *const *)left, *b = *(const Rule *const *)right;
    if (a->specificity != b->specificity)
        return a->specificity < b->specificity ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static Rules rules_for(SvgTree *tree, const SvgSheet *sheet, const SvgNode *node) {
    Rules rules = {0};
    Buf key = {.arena = tree->arena};
    const Test tests[] = {{.kind = '*', .name = ""},
                          {.kind = ':', .name = "root"},
                          {.kind = 'e', .name = node->xml->name},
                          {.kind = '#', .name = svg_attribute(node, "id", "")}};
    for (size_t i = 0; i < COUNT_OF(tests); i++)
        add_matching(tree, node, rules_under(sheet, &key, tests[i].kind, tests[i].name), &rules);
    for (size_t i = 0; i < node->classes.count; i++)
        add_matching(tree, node, rules_under(sheet, &key, '.', node->classes.items[i]), &rules);
    if (rules.count)
        qsort((void *)rules.items, rules.count, sizeof(const Rule *), by_strength);
    return rules;
}

static void add_declarations(SvgTree *tree, SvgNode *node, const SvgDeclarations *from,
                             bool important, bool is_from_sheet) {
    for (size_t i = 0; i < from->count; i++) {
        SvgDeclaration declaration = from->items[i];
        if (declaration.is_important != important)
            continue;
        size_t size = is_from_sheet ? strlen(declaration.name) + strlen(declaration.value) : 0;
        if (!svg_spend(tree, node, is_from_sheet ? 2 : 0))
            return;
        node->size += size;
        VEC_PUSH(tree->arena, &node->declarations, declaration);
    }
}

void svg_sheet_apply(SvgTree *tree, const SvgSheet *sheet, SvgNode *node) {
    Arena *arena = tree->arena;
    for (size_t i = 0; i < node->xml->attributes.count; i++) {
        XmlAttribute attribute = node->xml->attributes.items[i];
        if (!str_eq(attribute.name, "d")) /* long, and no property */
            VEC_PUSH(arena, &node->declarations,
                     (SvgDeclaration){attribute.name, str_trim(arena, attribute.value), false});
    }
    Rules rules = sheet->count ? rules_for(tree, sheet, node) : (Rules){0};
    const char *style = svg_attribute(node, "style", NULL);
    SvgDeclarations own = {0};
    if (style)
        read_declarations(arena, without_comments(arena, style), &own);
    for (int important = 0; important < 2; important++) {
        for (size_t i = 0; i < rules.count; i++)
            add_declarations(tree, node, &rules.items[i]->declarations, important, true);
        add_declarations(tree, node, &own, important, false);
    }
}
