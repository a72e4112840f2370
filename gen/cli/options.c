#include "cli/options.h"

#include "base/bounds.h"
#include "cli/disk.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>

typedef enum {
    TAKES_NOTHING,
    TAKES_TEXT,
    TAKES_PATH,
    TAKES_NUMBER,
    TAKES_FOLDER,
    TAKES_SETTING,
    TAKES_RECORD,
    TAKES_CHANGE
} Takes;

typedef struct {
    const char *name, *argument;
    Takes takes;
    size_t field; /* in Options; or a ChangeKind */
    int64_t most; /* for a number */
    const char *help;
} Option;

#define FLAG(name, field, help)                                                                    \
    { name, NULL, TAKES_NOTHING, offsetof(Options, field), 0, help }
#define TEXT(name, argument, field, help)                                                          \
    { name, argument, TAKES_TEXT, offsetof(Options, field), 0, help }
#define PATH(name, argument, field, help)                                                          \
    { name, argument, TAKES_PATH, offsetof(Options, field), 0, help }
#define CHANGE(name, argument, kind, help)                                                         \
    { name, argument, TAKES_CHANGE, kind, 0, help }
#define NUMBER(name, field, most, help)                                                            \
    { name, "N", TAKES_NUMBER, offsetof(Options, field), most, help }

static const Option OPTIONS[] = {
    TEXT("seed", "TEXT", request.roll.seed, "any text; default: a fresh one, which is printed"),
    PATH("out", "DIR", out, "where to write; default: out"),
    TEXT("format", "LIST", words.format, "of pdf,html,md,json,png,vtt; default: pdf,html,json"),
    NUMBER("ppi", request.ppi, MAX_PPI, "pixels to an inch of a png page; default: 150"),
    {"grid", "PIXELS", TAKES_NUMBER, offsetof(Options, request.grid), MAX_GRID_PIXELS,
     "across a square or hex of a vtt map; default: 100"},
    TEXT("edition", "NAME", words.edition, "gm, player or both; default: all that the source has"),
    PATH("template", "NAME", request.template, "handout, zine, book, pamphlet or a file"),
    PATH("theme", "NAME", request.theme,
         "gothic, clean, typewriter, orbital, playbill, storybook or a file"),
    TEXT("paper", "SIZE", request.paper, "a4, letter, a5, digest, a6, 6x9, or WxH with mm or in"),
    TEXT("line-breaks", "HOW", request.line_breaks, "keep a paragraph's lines apart, or join them"),
    {"set", "NAME=VALUE", TAKES_SETTING, 0, 0, "a parameter that the source declares"},
    CHANGE("reroll", "ID", CHANGE_REROLL, "roll this one result again"),
    CHANGE("choose", "ID=KEY", CHANGE_CHOOSE, "pin this result to a row"),
    CHANGE("write", "ID=TEXT", CHANGE_WRITE, "your own words for this result, or for its ID#FIELD"),
    CHANGE("keep", "ID", CHANGE_KEEP, "this result stays when the record gets a new seed"),
    CHANGE("release", "ID", CHANGE_RELEASE, "forget that it was kept, chosen or written"),
    FLAG("refresh", request.refresh, "carry a record's results over to its source as it is now"),
    {"avoid", "RECORD", TAKES_RECORD, 0, 0, "rows that this instance used come up last"},
    TEXT("name", "TEXT", request.name, "what the files are called; default: NAME-SEED"),
    {"allow", "DIR", TAKES_FOLDER, 0, 0, "let the source read files in this folder too"},
    NUMBER("copies", request.copies, MAX_COPIES, "a print run, seeded SEED-1 to SEED-N"),
    NUMBER("first", request.first, MAX_FIRST_COPY, "the number of the run's first copy"),
    NUMBER("of", request.of, MAX_FIRST_COPY + MAX_COPIES,
           "the size of the whole run, if this is a part"),
    NUMBER("jobs", jobs, MAX_JOBS, "threads; default: one for each core"),
    FLAG("merge", request.merge, "also join the run's copies into one PDF"),
    TEXT("impose", "FOLD", words.impose, "booklet, mini or trifold, for a home printer"),
    TEXT("sheet", "SIZE", words.sheet, "the paper in the printer: a4 or letter"),
    TEXT("flip", "EDGE", words.flip, "the edge on which it turns sheets over: short or long"),
    TEXT("creep", "LENGTH", request.press.creep,
         "the thickness of a sheet, to allow for in a booklet"),
    FLAG("test-sheet", request.press.test_sheet, "also write numbered panels, to try the fold"),
    FLAG("save-ink", request.press.saves_ink, "also write pages with no backgrounds or fills"),
    PATH("vendor", "NAME", request.press.vendor, "lulu, kdp, drivethru, ingram, mixam or a file"),
    TEXT("binding", "NAME", words.binding, "saddle or perfect"),
    TEXT("stock", "NAME", request.press.stock, "the vendor's paper"),
    TEXT("spine", "LENGTH", request.press.spine,
         "the spine's width, where the vendor has no formula"),
    FLAG("shop", request.press.shop, "also write a cover image and spreads for a shop"),
    NUMBER("count", count, MAX_STEPS, "how many results; default: 1"),
    NUMBER("deals", deals, 1000000000, "how many deals; default: 1000"),
    TEXT("redeals", "LIMIT", redeals, "count under one limit alone: 0, 1, 2 or unlimited"),
    FLAG("json", json, "print JSON"),
    TEXT("from", "GAME", from, "copy this bundled game, or the example spread, pamphlet or cards"),
    FLAG("help", help, "show this help"),
};

/* What getopt_long returns. */
enum {
    OPERAND_CODE = 1,
    FIRST_CODE = 256 /* plus an option's index: clear of the short options' letters */
};

bool options_has(const char *name) {
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++)
        if (str_eq(name, OPTIONS[i].name))
            return true;
    return false;
}

static bool command_takes(const Command *command, const char *name) {
    return str_eq(name, "help") || (command->options && str_is_among(name, command->options));
}

/* Cuts `text` at its "=", and returns what follows; or NULL, after an error. A parameter's value
 * and a referee's words may hold more of them. */
static const char *cut_pair(Diag *diag, const Option *option, char *text) {
    char *equals = strchr(text, '=');
    if (!equals || equals == text) {
        diag_error(diag, NO_LOC, "--%s takes %s, not '%s'", option->name, option->argument, text);
        return NULL;
    }
    *equals = '\0';
    return equals + 1;
}

static void read_setting(Arena *arena, Diag *diag, const Option *option, char *text,
                         RollRequest *roll) {
    const char *value = cut_pair(diag, option, text);
    Value *params = (Value *)roll->params;
    roll->params = params = params ? params : value_new(arena, VALUE_MAP);
    value_set_text(arena, params, text, value ? value : "");
}

static void read_change(Arena *arena, Diag *diag, const Option *option, char *text,
                        RollRequest *roll) {
    Change change = {(ChangeKind)option->field, .id = text};
    if (change.kind == CHANGE_CHOOSE || change.kind == CHANGE_WRITE)
        change.text = cut_pair(diag, option, text);
    char *field = change.kind == CHANGE_WRITE ? strchr(text, '#') : NULL;
    if (field) {
        *field = '\0';
        change.field = field + 1;
    }
    VEC_PUSH(arena, &roll->changes, change);
}

static void read_option(Arena *arena, Diag *diag, const Option *option, const char *given,
                        Options *options) {
    void *field = (char *)options + option->field;
    char *text = str_normalise(arena, given);
    if (!text || (option->argument && !*given)) {
        diag_error(diag, NO_LOC, "--%s needs %s", option->name, text ? "a value" : "UTF-8 text");
        return;
    }
    switch (option->takes) {
    case TAKES_NOTHING:
        *(bool *)field = true;
        break;
    case TAKES_TEXT:
        *(const char **)field =
            field == &options->request.roll.seed || field == &options->request.name ? text : given;
        break;
    case TAKES_PATH: /* not normalised: it must stay as it is spelt on disk */
        *(const char **)field = disk_typed_path(arena, given);
        break;
    case TAKES_NUMBER:
        *(int64_t *)field = words_read_count(diag, option->name, text, option->most);
        break;
    case TAKES_FOLDER:
        if (!host_has_folder(&DISK, disk_typed_path(arena, given)))
            diag_error(diag, NO_LOC, "--allow takes a folder, and '%s' is none", text);
        VEC_PUSH(arena, &options->request.allow, disk_typed_path(arena, given));
        break;
    case TAKES_RECORD:
        VEC_PUSH(arena, &options->request.avoid, disk_typed_path(arena, given));
        break;
    case TAKES_SETTING:
        read_setting(arena, diag, option, text, &options->request.roll);
        break;
    case TAKES_CHANGE:
        read_change(arena, diag, option, text, &options->request.roll);
    }
}

static void finish_request(Arena *arena, Diag *diag, Options *options) {
    BuildRequest *request = &options->request;
    request->host = &DISK;
    request->source = options->operands.count ? options->operands.items[0] : NULL;
    words_read(diag, &options->words, request);
    const char *epoch = getenv("SOURCE_DATE_EPOCH");
    int64_t seconds;
    if (epoch && str_to_integer(epoch, &seconds))
        request->epoch = arena_copy(arena, &seconds, sizeof seconds);
    request_check(diag, request);
}

static int code_of(const char *name) {
    int index = 0;
    while (!str_eq(OPTIONS[index].name, name))
        index++;
    return FIRST_CODE + index;
}

static Options read_arguments(Arena *arena, Diag *diag, const Command *command, int count,
                              char **arguments) {
    struct option taken[COUNT_OF(OPTIONS) + 1] = {0};
    Strings names = {0};
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        const Option *option = &OPTIONS[i];
        if (!command_takes(command, option->name))
            continue;
        taken[names.count] =
            (struct option){option->name, option->argument ? required_argument : no_argument, NULL,
                            FIRST_CODE + (int)i};
        VEC_PUSH(arena, &names, str_format(arena, "--%s", option->name));
    }
    /* "-" has operands returned in their place, and ":" tells a missing value from a wrong name. */
    const char *letters = command_takes(command, "count") ? "-:hn:" : "-:h";

    Options options = {0};
    while (optind < count) {
        const char *word = arguments[optind];
        int code = getopt_long(count, arguments, letters, taken, NULL);
        code = code == 'n' ? code_of("count") : code == 'h' ? code_of("help") : code;
        if (code == -1)
            break;
        if (code == OPERAND_CODE)
            VEC_PUSH(arena, &options.operands, disk_typed_path(arena, optarg));
        else if (code == ':')
            diag_error(diag, NO_LOC, "%s needs a value", word);
        else if (code == '?')
            diag_error(diag, NO_LOC, "%s has no option '%s'%s", command->name, word,
                       str_suggest(arena, word, names.items, names.count));
        else
            read_option(arena, diag, &OPTIONS[code - FIRST_CODE], optarg ? optarg : "", &options);
    }
    /* Whatever follows "--". */
    for (; optind < count; optind++)
        VEC_PUSH(arena, &options.operands, disk_typed_path(arena, arguments[optind]));
    return options;
}

Options options_parse(Arena *arena, Diag *diag, const Command *command, int count,
                      char **arguments) {
    Options options = read_arguments(arena, diag, command, count, arguments);
    if (options.help || diag->errors)
        return options;
    if (options.operands.count < command->min_operands)
        diag_error(diag, NO_LOC, "%s needs %s", command->name, command->operands);
    else if (options.operands.count > command->max_operands)
        diag_error(diag, NO_LOC, "%s does not expect '%s'; put quotes round anything with spaces",
                   command->name, options.operands.items[command->max_operands]);
    finish_request(arena, diag, &options);
    return options;
}

void options_print_help(Arena *arena, const Command *command) {
    printf("Usage: rollpress %s%s%s [OPTIONS]\n\n%s\n\nOptions:\n", command->name,
           *command->operands ? " " : "", command->operands, command->summary);
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        const Option *option = &OPTIONS[i];
        const char *usage =
            str_format(arena, "%s--%s %s", str_eq(option->name, "count") ? "-n, " : "",
                       option->name, option->argument ? option->argument : "");
        if (command_takes(command, option->name))
            printf("  %-18s  %s\n", usage, option->help);
    }
    printf("\nExamples:\n");
    Strings lines = str_split(arena, str_trim(arena, command->examples), '\n');
    for (size_t i = 0; i < lines.count; i++)
        printf("  %s\n", str_trim(arena, lines.items[i]));
}
