#include "roll/carry/likeness.h"
#include "roll/carry/match.h"

enum {
    SOMEWHAT = 50,
    WELL = 65,
    CLOSELY = 80,
    SAME_TABLE = 90,
    SAME_WORDS = 60,
    CLEAR_LEAD = 20,
    SIBLINGS_TRIED = 100, /* on either side */
    FEWEST_TELLING = 2    /* bytes of words beside a tag */
};

/* A tag's note, in the parts that are compared. */
typedef struct {
    const SiteNote *note;
    const char *section, *heading, *leaf; /* "crypt/doors/", "doors/" and "d6~2" */
    const char *left, *right;             /* as far as the next tag or the line's end */
    const char *left_words, *right_words; /* those, without signs or spaces */
    bool is_bare;                         /* those say nothing */
} Features;

static const char *words_of(Arena *arena, const char *text) {
    Buf words = {.arena = arena};
    for (; *text; text++)
        if (!strchr(" |*_-.,:;>#()", *text))
            buf_add_char(&words, *text);
    return buf_text(&words);
}

static const char *after_last(const char *text, const char *end, const char *stops) {
    while (end > text && !strchr(stops, end[-1]))
        end--;
    return end;
}

static Features *features_of(Arena *arena, const SiteNotes *notes) {
    Features *all = NEW_ARRAY(arena, Features, notes->count);
    for (size_t i = 0; i < notes->count; i++) {
        const SiteNote *note = &notes->items[i];
        Features *features = &all[i];
        features->note = note;
        features->leaf = after_last(note->name, strchr(note->name, '\0'), "/");
        size_t length = (size_t)(features->leaf - note->name);
        features->section = str_copy_n(arena, note->name, length);
        features->heading =
            after_last(features->section, features->section + length - (length > 0), "/");
        features->left = after_last(note->before, strchr(note->before, '\0'), "\t\n");
        features->right = str_copy_n(arena, note->after, strcspn(note->after, "\t\n"));
        features->left_words = words_of(arena, features->left);
        features->right_words = words_of(arena, features->right);
        features->is_bare =
            strlen(features->left_words) + strlen(features->right_words) < FEWEST_TELLING;
    }
    return all;
}

enum {
    BY_SECTION = 1,
    BY_HEADING = 2,
    BY_TAG = 4,
    BY_LINE = 8,
    BY_CONTEXT = 16,
    IF_NAMED = 32,
    IF_NOT_BARE = 64
};

static const char **keys_of(Arena *arena, const Features *all, const PairingSide *side,
                            unsigned parts) {
    const char **keys = NEW_ARRAY(arena, const char *, side->count);
    for (size_t i = 0; i < side->count; i++) {
        const Features *features = &all[i];
        const SiteNote *note = features->note;
        if (side->partners[i] != NO_INDEX || (parts & IF_NAMED && !*note->variable) ||
            (parts & IF_NOT_BARE && features->is_bare))
            continue;
        keys[i] = str_format(arena, "%s\r%s\r%s\r%s\r%s",
                             parts & BY_SECTION   ? features->section
                             : parts & BY_HEADING ? features->heading
                                                  : "",
                             note->variable, parts & BY_TAG ? note->tag : "",
                             parts & BY_CONTEXT ? note->before
                             : parts & BY_LINE  ? features->left
                                                : "",
                             parts & BY_CONTEXT ? note->after
                             : parts & BY_LINE  ? features->right
                                                : "");
    }
    return keys;
}

typedef struct {
    const Features *old, *new;
    const Hash *tables;
    size_t old_count;
    int *siblings; /* for each old tag, 1 more than its likeness to other such tags */
} Siting;

/* Each side counts by its length. */
static int likeness_of_sides(const char *old_left, const char *old_right, const char *new_left,
                             const char *new_right) {
    int left = (int)(strnlen(old_left, LIKENESS_BYTES) + strnlen(new_left, LIKENESS_BYTES));
    int right = (int)(strnlen(old_right, LIKENESS_BYTES) + strnlen(new_right, LIKENESS_BYTES));
    return left + right
               ? (left * likeness(old_left, new_left) + right * likeness(old_right, new_right)) /
                     (left + right)
               : 100;
}

static int likeness_of_tags(const Siting *siting, const SiteNote *old, const SiteNote *new) {
    const TableMatch *table = match_table(siting->tables, old->table);
    int like = likeness(old->tag, new->tag);
    if (!table)
        return like;
    return table->info->number == new->table ? MAX(like, SAME_TABLE) : MIN(like, SOMEWHAT - 1);
}

static int likeness_of_lines(const Features *old, const Features *new) {
    return likeness_of_sides(old->left, old->right, new->left, new->right);
}

static int likeness_to_siblings(const Siting *siting, size_t index) {
    const Features *old = &siting->old[index];
    int *best = &siting->siblings[index];
    size_t end = *best ? 0 : MIN(index + SIBLINGS_TRIED, siting->old_count);
    *best = MAX(*best, 1);
    for (size_t i = index - MIN(index, SIBLINGS_TRIED); i < end; i++) {
        bool is_sibling = i != index && str_eq(siting->old[i].note->tag, old->note->tag);
        int like = is_sibling ? likeness_of_lines(old, &siting->old[i]) : 0;
        /* Its twins may all have been reworded with it. */
        *best = like == 100 ? *best : MAX(*best, like + 1);
    }
    return *best - 1;
}

static bool is_reworded(const char *old, const char *new) {
    return *old && *new &&likeness(old, new) < SAME_WORDS;
}

/* Among "Gold: {{d6}}" and "Silver: {{d6}}", a "Rats: {{d6}}" is just one more of the kind. */
static bool is_another_of_its_kind(const Siting *siting, size_t old_index, const Features *new) {
    const Features *old = &siting->old[old_index];
    if (!is_reworded(old->left_words, new->left_words) &&
        !is_reworded(old->right_words, new->right_words))
        return false;
    int siblings = likeness_to_siblings(siting, old_index);
    return siblings && likeness_of_lines(old, new) < siblings + CLEAR_LEAD;
}

static int score_site(void *context, size_t old_index, size_t new_index, Standing standing) {
    const Siting *siting = context;
    const Features *old = &siting->old[old_index], *new = &siting->new[new_index];
    int tag = likeness_of_tags(siting, old->note, new->note);
    bool is_named = *old->note->variable && str_eq(old->note->variable, new->note->variable);
    if (!is_named && tag < SOMEWHAT && standing == STANDS_ELSEWHERE)
        return 0;
    int line = likeness_of_lines(old, new);
    bool is_bare = old->is_bare && new->is_bare;
    int heading = likeness(old->heading, new->heading);
    int around =
        likeness_of_sides(old->note->before, old->note->after, new->note->before, new->note->after);
    bool is_at_home = heading >= WELL || around >= WELL;
    bool is_pair;
    if (is_named)
        is_pair = tag >= SOMEWHAT || standing != STANDS_ELSEWHERE;
    else if (standing == STANDS_IN_PLACE)
        is_pair =
            (tag >= SOMEWHAT && is_at_home) || (line >= WELL && !is_bare) || around >= CLOSELY;
    else if (is_bare)
        is_pair = tag >= SOMEWHAT && (around >= CLOSELY || (standing == STANDS_NEAR && is_at_home));
    else if (standing == STANDS_NEAR)
        is_pair = line >= (tag >= SOMEWHAT ? SOMEWHAT : CLOSELY);
    else
        is_pair = line >= CLOSELY && is_at_home;
    is_pair = is_pair && (is_named || !is_another_of_its_kind(siting, old_index, new));
    return is_pair ? 2 * tag + (is_bare ? 1 : 4) * line + 2 * around + heading + 200 * is_named +
                         30 * (int)standing + 20 * str_eq(old->leaf, new->leaf) +
                         20 * str_eq(old->section, new->section)
                   : 0;
}

PairingSide match_sites(Arena *arena, const SiteNotes *old, const SiteNotes *new,
                        const Hash *tables) {
    static const struct {
        unsigned parts;
        Twins twins;
        bool is_for_rows;
    } stages[] = {{BY_SECTION | BY_TAG | BY_CONTEXT, TWINS_IF_AS_MANY, false},
                  {BY_HEADING | BY_TAG | BY_CONTEXT, TWINS_IF_AS_MANY, false},
                  {BY_SECTION | BY_TAG | BY_LINE | IF_NOT_BARE, TWINS_IF_AS_MANY, false},
                  {BY_SECTION | IF_NAMED, TWINS_NEVER, false},
                  {BY_TAG | BY_CONTEXT, TWINS_NEVER, false},
                  {BY_HEADING | BY_TAG | BY_LINE | IF_NOT_BARE, TWINS_NEVER, false},
                  {BY_HEADING | IF_NAMED, TWINS_NEVER, false},
                  {BY_TAG | BY_LINE | IF_NOT_BARE, TWINS_NEVER, false},
                  {BY_TAG, TWINS_NEVER, true}};
    Siting siting = {features_of(arena, old), features_of(arena, new), tables, old->count,
                     NEW_ARRAY(arena, int, old->count)};
    Pairing pairing = pairing_new(arena, old->count, new->count);
    bool is_row = old->count && old->items[0].holder.table;
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        if (is_row || !stages[i].is_for_rows)
            pairing_by_key(&pairing, keys_of(arena, siting.old, &pairing.old, stages[i].parts),
                           keys_of(arena, siting.new, &pairing.new, stages[i].parts),
                           stages[i].twins);
    /* The pairs of the first round tell where the rest stand. */
    pairing_by_score(&pairing, score_site, &siting);
    pairing_by_score(&pairing, score_site, &siting);
    return pairing.old;
}
