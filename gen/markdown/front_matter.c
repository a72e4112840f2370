/* Finds the YAML at the top of a file. Markdown itself has no such thing. */
#include "markdown/hearing.h"

#include "markdown/slots.h"

#include <ctype.h>

static bool is_rule(const char *line, const char *rule) {
    return str_starts(line, rule) && strchr("\n", line[3 + strspn(line + 3, " \t")]);
}

static const char *next_line(const char *text) {
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

static bool opens_with_key(const char *yaml) {
    while (*yaml == '#' || *yaml == '\n')
        yaml = next_line(yaml);
    size_t word = 0;
    while (isalnum((unsigned char)yaml[word]) || yaml[word] == '_' || yaml[word] == '-')
        word++;
    return word && yaml[word] == ':' && strchr(" \n", yaml[word + 1]);
}

/* Prose between two rules has a blank line under the first, or no line that starts with a key. */
static bool may_hold_settings(const char *yaml, const char *close) {
    for (const char *line = yaml; *yaml != '\n' && line < close; line = next_line(line))
        if (islower((unsigned char)*line) && opens_with_key(line))
            return true;
    return false;
}

/* To YAML, "{{" would open two maps. */
static const char *mask_tags(Arena *arena, const char *yaml, Slots *slots) {
    Buf masked = {.arena = arena};
    for (const char *open, *end; (open = strstr(yaml, "{{")); yaml = end) {
        open += strspn(open, "{") - 2;
        const char *stop;
        end = tag_end(open, &stop);
        buf_add_n(&masked, yaml, (size_t)((end ? open : stop) - yaml));
        if (end)
            slots_add(&masked, slots,
                      (Slot){str_copy_n(arena, open, (size_t)(end - open)), .data = NULL});
        end = end ? end : stop;
    }
    buf_add(&masked, yaml);
    return masked.text;
}

/* Two rules with prose between them are not front matter. */
const char *front_matter_split(Arena *arena, Diag *diag, SrcLoc *start, const char *text,
                               const Value **front) {
    const char *path = start->file;
    int blanks = (int)strspn(text, "\n");
    if (!is_rule(text + blanks, "---"))
        return text;
    const char *yaml = next_line(text + blanks), *close = yaml;
    int lines = 2 + blanks;
    for (; *close && !is_rule(close, "---") && !is_rule(close, "..."); lines++)
        close = next_line(close);
    if (!*close && opens_with_key(yaml))
        diag_warning(diag, (SrcLoc){path, 1 + blanks},
                     "this front matter has no closing '---', so it prints as text");
    if (!*close)
        return text;
    Slots slots = {0};
    Diag faults = {.arena = arena};
    const char *masked = mask_tags(arena, str_copy_n(arena, yaml, (size_t)(close - yaml)), &slots);
    Value *value = value_from_yaml(arena, &faults, (SrcLoc){path, 2 + blanks}, masked);
    bool is_map = value && value->kind == VALUE_MAP && (value_count(value) || close == yaml);
    if (!is_map && (value || !opens_with_key(yaml))) {
        if (may_hold_settings(yaml, close))
            diag_warning(diag, (SrcLoc){path, 1 + blanks},
                         "these lines are not all of the form 'name: value', so they are no front "
                         "matter, and print as text in every edition");
        return text;
    }
    diag_merge(diag, &faults);
    if (is_map)
        *front = slots_fill(arena, &slots, value);
    start->line = lines + 1;
    return next_line(close);
}
