#include "base/diag.h"

const char *diag_place(Arena *arena, SrcLoc loc) {
    if (!loc.file)
        return "rollpress";
    return loc.line ? str_format(arena, "%s:%d", loc.file, loc.line) : loc.file;
}

static const char *message_line(Arena *arena, Message message) {
    return str_format(arena, "%s: %s: %s\n", diag_place(arena, message.loc),
                      message.is_error ? "error" : "warning", message.text);
}

void diag_add(Diag *diag, Message message) {
    diag->errors += message.is_error;
    Arena *scratch = arena_new();
    const char *line = message_line(scratch, message);
    if (!hash_get(&diag->seen, line)) {
        message.text = str_copy(diag->arena, message.text);
        if (message.loc.file)
            message.loc.file = str_copy(diag->arena, message.loc.file);
        hash_put(diag->arena, &diag->seen, line, message.text);
        VEC_PUSH(diag->arena, &diag->messages, message);
    }
    arena_free(scratch);
}

static void report(Diag *diag, SrcLoc loc, bool is_error, const char *format, va_list arguments) {
    Buf text = {.arena = arena_new()};
    buf_vformat(&text, format, arguments);
    diag_add(diag, (Message){loc, is_error, text.text});
    arena_free(text.arena);
}

void diag_error(Diag *diag, SrcLoc loc, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(diag, loc, true, format, arguments);
    va_end(arguments);
}

void diag_warning(Diag *diag, SrcLoc loc, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(diag, loc, false, format, arguments);
    va_end(arguments);
}

void diag_merge(Diag *diag, const Diag *from) {
    for (size_t i = 0; i < from->messages.count; i++)
        diag_add(diag, from->messages.items[i]);
}

const char *diag_text(Arena *arena, const Diag *diag) {
    Buf text = {.arena = arena};
    for (size_t i = 0; i < diag->messages.count; i++)
        buf_add(&text, message_line(arena, diag->messages.items[i]));
    return buf_text(&text);
}

const char *diag_spell(Arena *arena, const char *text, SettingSpeller *spell) {
    Buf all = {.arena = arena};
    for (const char *open, *close; (open = strstr(text, "⟦")) && (close = strstr(open, "⟧"));) {
        const char *inside = open + strlen("⟦");
        char *name = str_copy_n(arena, inside, (size_t)(close - inside)),
             *value = strchr(name, ' ');
        if (value)
            *value++ = '\0';
        const char *spelt = spell(arena, name, value);
        buf_add_n(&all, text, (size_t)(open - text));
        buf_add(&all, spelt ? spelt : "⟦");
        text = spelt ? close + strlen("⟧") : inside;
    }
    buf_add(&all, text);
    return buf_text(&all);
}
