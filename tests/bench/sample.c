/* Prints a benchmark's source. Usage: sample SHAPE COUNT WORD_LIST
 *
 * The shapes `markdown` and `typst` are the same text, in COUNT sections of prose and tables. The
 * others have COUNT of one thing, to see how time and memory grow.
 *
 * Words are drawn by Zipf's law, the short ones more often, so that caches get no more hits than
 * real prose would give them. */
#include "base/files.h"
#include "cli/disk.h"
#include "dice/rng.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define VOCABULARY 20000
#define PARAGRAPHS_IN_SECTION 4
#define TABLE_ROWS 6

typedef struct {
    Strings words;
    Rng rng;
    bool is_typst;
} Writer;

static void choose_vocabulary(Arena *arena, Writer *writer, const char *list) {
    Strings all = str_split(arena, list, '\n');
    rng_shuffle(&writer->rng, all.items, all.count, sizeof *all.items);
    for (size_t i = 0; writer->words.count < VOCABULARY && i < 10 * all.count; i++) {
        const char *word = all.items[i % all.count];
        double longest = 3 + log2(1 + (double)writer->words.count / 20);
        if (*word && !word[strspn(word, ASCII_LOWER)] && (double)strlen(word) <= longest)
            VEC_PUSH(arena, &writer->words, word);
    }
}

static void put_words(Writer *writer, int count) {
    for (int i = 0; i < count; i++) {
        double rank = pow((double)writer->words.count, rng_real(&writer->rng, 0, 1));
        const char *word = writer->words.items[(size_t)rank - 1];
        printf("%s%c%s", i ? " " : "", i ? word[0] : toupper(word[0]), word + 1);
    }
}

static void put_sentences(Writer *writer, int64_t count) {
    for (int64_t i = 0; i < count; i++) {
        const char *mark = !writer->is_typst ? (i % 2 ? "**" : "*") : i % 2 ? "*" : "_";
        mark = rng_below(&writer->rng, 5) ? "" : mark;
        printf("%s%s", i ? " " : "", mark);
        put_words(writer, rng_between(&writer->rng, 5, 18));
        printf(".%s", mark);
    }
}

static void put_heading(Writer *writer, int64_t number) {
    printf("\n%s ", writer->is_typst ? "==" : "##");
    put_words(writer, 2);
    printf(" %" PRId64 "\n\n", number);
}

static void put_table(Writer *writer, int64_t rows) {
    if (writer->is_typst)
        printf("#table(columns: (auto, auto, 1fr), table.header[d%" PRId64 "][Name][Result],\n",
               rows);
    else
        printf("| d%" PRId64 " | Name | Result |\n|---|---|---|\n", rows);
    for (int64_t row = 1; row <= rows; row++) {
        printf(writer->is_typst ? "[%" PRId64 "], [" : "| %" PRId64 " | ", row);
        put_words(writer, 2);
        fputs(writer->is_typst ? "], [" : " | ", stdout);
        put_sentences(writer, 1);
        puts(writer->is_typst ? "]," : " |");
    }
    puts(writer->is_typst ? ")" : "");
}

static void put_sections(Writer *writer, int64_t count) {
    for (int64_t section = 1; section <= count; section++) {
        put_heading(writer, section);
        for (int i = 0; i < PARAGRAPHS_IN_SECTION; i++) {
            put_sentences(writer, rng_between(&writer->rng, 3, 7));
            /* One roll a section makes each copy of a run different. */
            printf("%s\n\n", i ? "" : writer->is_typst ? " Take 47." : " Take {{d100}}.");
        }
        if (section % 2)
            put_table(writer, TABLE_ROWS);
    }
}

/* The limit is 30 hexes each way, so `count` is at most 900. */
static void put_hexes(Writer *writer, int64_t count) {
    int64_t columns = llround(ceil(sqrt((double)count)));
    printf("---\npaper: a4\n---\n{{let land = region %" PRId64 ", %" PRId64 "}}\n\n", columns,
           count / columns);
    puts("```figure hexmap\nhexes: {{land}}\nsites:\n{{each land where role is \"site\" as site}}\n"
         "  - {hex: {{site: id}}, name: {{Finds: Name}}, symbol: tower}\n{{end}}\n```\n\n"
         "{{each land as hex}}\n### {{badge hex: id}} {{cap hex: terrain}}\n\n"
         "{{Finds: Result}} By {{list hex: trail}}.\n\n{{end}}\n## Finds\n");
    put_table(writer, 100);
}

/* Each name is marked once, and comes up once more. With `is_one_name`, a page mentions the only
 * one. */
static void put_index(Writer *writer, int64_t count, bool is_one_name) {
    const char *const *words = writer->words.items + VOCABULARY / 2;
    for (int64_t i = 0; i < count; i++) {
        put_sentences(writer, 2);
        if (!is_one_name || !i)
            printf(" Ask [Dame %s]{.index}.", words[i]);
        printf(" Find Dame %s.\n\n%s",
               words[is_one_name ? 0 : rng_below(&writer->rng, (uint64_t)count)],
               is_one_name ? "{{page}}\n\n" : "");
    }
    puts("## Index\n\n{{index}}");
}

static void put_filters(Writer *writer, int64_t count) {
    printf("{{repeat %" PRId64 "}}\n{{let least = d6}}{{Finds: Name where key mod 10 > least}}, "
           "{{draw Finds: Name where key mod 2 is 0}}.\n\n{{end}}\n{{hide}}\n## Finds\n\n",
           count / 2);
    put_table(writer, 2 * count);
    puts("{{end}}");
}

static void put_shape(Writer *writer, const char *shape, int64_t count) {
    if (str_eq(shape, "rows")) {
        put_heading(writer, 1);
        put_table(writer, count);
    } else if (str_eq(shape, "tables") || str_eq(shape, "list")) {
        for (int64_t i = 1; i <= count; i++) {
            if (str_eq(shape, "tables")) {
                put_heading(writer, i);
                put_table(writer, TABLE_ROWS);
            } else {
                fputs("\n- ", stdout);
                put_sentences(writer, 1);
            }
        }
    } else if (str_eq(shape, "rolls")) {
        printf("{{repeat %" PRId64 "}}\n{{Finds: Name}}, {{3d6}}.\n\n{{end}}\n## Finds\n\n", count);
        put_table(writer, 100);
    } else if (str_eq(shape, "paragraph") || str_eq(shape, "cell")) {
        fputs(str_eq(shape, "cell") ? "| Name | Text |\n|---|---|\n| All | " : "", stdout);
        put_sentences(writer, count);
        puts(str_eq(shape, "cell") ? " |" : "");
    } else if (str_eq(shape, "breaks")) {
        put_sentences(writer, 4);
        for (int64_t i = 0; i < count; i++)
            fputs("\u200B\u00AD", stdout);
        put_sentences(writer, 4);
    } else if (str_eq(shape, "hexes")) {
        put_hexes(writer, count);
    } else if (str_eq(shape, "names") || str_eq(shape, "mentions")) {
        put_index(writer, count, str_eq(shape, "mentions"));
    } else if (str_eq(shape, "filters")) {
        put_filters(writer, count);
    } else {
        put_sections(writer, count);
    }
}

int main(int count, char **arguments) {
    Diag diag = {.arena = arena_new()};
    const char *list = count == 4 ? host_read_text(&DISK, diag.arena, &diag, arguments[3]) : NULL;
    if (!list) {
        fputs("Usage: sample SHAPE COUNT WORD_LIST\n", stderr);
        return EXIT_FAILURE;
    }
    Writer writer = {.rng = rng_stream("bench", "sample", 0),
                     .is_typst = str_eq(arguments[1], "typst")};
    choose_vocabulary(diag.arena, &writer, list);
    put_shape(&writer, arguments[1], strtoll(arguments[2], NULL, 10));
    return EXIT_SUCCESS;
}
