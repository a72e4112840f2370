#include "cli/messages.h"

#include "cli/disk.h"
#include "cli/options.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define MOST_OF_A_KIND 50
#define LONGEST_QUOTE 160

static const char *source_line(Arena *arena, Hash *files, SrcLoc loc) {
    Strings *lines = hash_get(files, loc.file);
    if (!lines) {
        const char *text = host_read_text(&DISK, arena, &(Diag){.arena = arena}, loc.file);
        hash_put(arena, files, loc.file, lines = NEW(arena, Strings));
        *lines = str_split(arena, text ? text : "", '\n');
    }
    if ((size_t)loc.line > lines->count)
        return "";
    return str_excerpt(arena, str_one_line(arena, lines->items[loc.line - 1]), LONGEST_QUOTE);
}

static bool wants_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    return isatty(STDERR_FILENO) && !(no_colour && *no_colour) && !str_eq(getenv("TERM"), "dumb");
}

static const char *spell(Arena *arena, const char *name, const char *value) {
    static const char *const commands[] = {"build", "import", "list", "tables", NULL};
    if (str_eq(name, "patterns") && value)
        return str_format(arena, "on Debian, install hyphen-%s", value);
    const char *prefix = str_in_list(name, commands) ? "rollpress "
                         : options_has(name)         ? "--"
                                                     : NULL;
    return prefix
               ? str_format(arena, "%s%s%s%s", prefix, name, value ? " " : "", value ? value : "")
               : NULL;
}

void messages_print_advice(Arena *arena, const Strings *advice) {
    fflush(stdout);
    for (size_t i = 0; i < advice->count; i++)
        fprintf(stderr, "%s\n", diag_spell(arena, advice->items[i], spell));
}

void messages_print_maps(Arena *arena, const BuiltFiles *files) {
    fflush(stdout);
    for (size_t i = 0; i < files->count; i++)
        if (files->items[i].about)
            fprintf(stderr, "%s: %s\n", files->items[i].path,
                    str_one_line(arena, files->items[i].about));
}

/* Control characters are blanked, so that a source cannot send commands to the terminal. */
static void print_message(Arena *arena, Message message) {
    bool in_colour = wants_colour();
    const char *colour = !in_colour ? "" : message.is_error ? "\033[1;31m" : "\033[1;33m";
    fprintf(stderr, "%s: %s%s:%s %s\n", str_one_line(arena, diag_place(arena, message.loc)), colour,
            message.is_error ? "error" : "warning", in_colour ? "\033[0m" : "",
            str_one_line(arena, diag_spell(arena, message.text, spell)));
}

void messages_print(const Diag *diag) {
    Arena *scratch = arena_new();
    size_t of_kind[2] = {0}, left_out = 0;
    for (size_t i = 0; i < diag->messages.count; i++) {
        Message message = diag->messages.items[i];
        if (++of_kind[message.is_error] <= MOST_OF_A_KIND)
            print_message(scratch, message);
        else
            left_out++;
    }
    if (left_out)
        fprintf(stderr, "rollpress: %zu more messages; `rollpress check` shows them all\n",
                left_out);
    arena_free(scratch);
}

void messages_print_all(const Diag *diag, size_t first, bool quote_lines) {
    Arena *scratch = arena_new();
    Hash files = {0};
    for (size_t i = first; i < diag->messages.count; i++) {
        Message message = diag->messages.items[i];
        print_message(scratch, message);
        const char *line = quote_lines && message.loc.file && message.loc.line > 0
                               ? source_line(scratch, &files, message.loc)
                               : "";
        if (*line)
            fprintf(stderr, "%5d | %s\n", message.loc.line, line);
    }
    arena_free(scratch);
}
