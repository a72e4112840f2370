/* Included files, and the turns of a loop, use the same footnote labels. cmark-gfm would give every
 * reference the first note of that label, so the later ones are relabelled before it sees them. */
#include "doc/read/walk.h"

typedef struct {
    VEC(size_t) lines;
    size_t next; /* the first that is not above the line being relabelled */
} Notes;

typedef struct {
    Walk *walk;
    Arena *arena;
    Hash by_label, by_label_and_file;
} Labels;

size_t note_label_length(const char *text) {
    enum {
        LONGEST = 100
    };
    size_t length = str_starts(text, "[^") ? 2 : 0;
    while (length && length < LONGEST && !strchr("[] ", text[length]))
        length++;
    return length > 2 && text[length] == ']' ? length : 0;
}

static const char *in_file(const Labels *labels, const char *label, size_t line) {
    labels->walk->reader->line = (int)line + 1;
    const char *file = reader_loc(labels->walk->reader).file;
    return str_format(labels->arena, "%s %s", label, file ? file : "");
}

/* Returns how many notes the key now has. */
static size_t add_note(Arena *arena, Hash *all, const char *key, size_t line) {
    Notes *notes = HASH_ENTRY(arena, all, key, Notes);
    VEC_PUSH(arena, &notes->lines, line);
    return notes->lines.count;
}

/* Whether any label has two notes. */
static bool find_notes(Labels *labels) {
    bool has_repeats = false;
    for (size_t i = 0; i < labels->walk->lines.count; i++) {
        const char *line = labels->walk->lines.items[i], *text = line + strspn(line, " >");
        size_t length = note_label_length(text);
        if (labels->walk->line_is_code[i] || !length || text[length + 1] != ':')
            continue;
        const char *label = str_copy_n(labels->arena, text, length);
        has_repeats |= add_note(labels->arena, &labels->by_label, label, i) > 1;
        add_note(labels->arena, &labels->by_label_and_file, in_file(labels, label, i), i);
    }
    return has_repeats;
}

/* A label means the next such note in its own file, or else the last. */
static void add_label(const Labels *labels, Buf *out, const char *label, size_t line) {
    buf_add(out, label);
    Notes *own = hash_get(&labels->by_label_and_file, in_file(labels, label, line));
    const Notes *all = hash_get(&labels->by_label, label);
    if (!own || !all)
        return;
    while (own->next + 1 < own->lines.count && own->lines.items[own->next] < line)
        own->next++;
    if (own->lines.items[own->next] != all->lines.items[0])
        buf_format(out, NOTE_SUFFIX "%zu", own->lines.items[own->next]);
}

static const char *relabel(const Labels *labels, size_t line) {
    Buf out = {.arena = labels->arena};
    bool in_code = false;
    for (const char *c = labels->walk->lines.items[line]; *c;) {
        size_t length = in_code ? 0 : note_label_length(c);
        if (length) {
            add_label(labels, &out, str_copy_n(labels->arena, c, length), line);
        } else {
            length = *c == '`' ? strspn(c, "`") : 1 + (size_t)(*c == '\\' && c[1] && !in_code);
            in_code ^= *c == '`';
            buf_add_n(&out, c, length);
        }
        c += length;
    }
    return buf_text(&out);
}

void note_labels_separate(Walk *walk, Arena *scratch) {
    Labels labels = {.walk = walk, .arena = scratch};
    if (!strstr(walk->reader->manuscript->markdown, "[^") || !find_notes(&labels))
        return;
    for (size_t i = 0; i < walk->lines.count; i++)
        if (!walk->line_is_code[i] && strstr(walk->lines.items[i], "[^"))
            walk->lines.items[i] = relabel(&labels, i);
}
