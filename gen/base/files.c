#include "base/files.h"

#include <strings.h>
#include <utf8proc.h>

const char *path_join(Arena *arena, const char *folder, const char *name) {
    bool rooted = name[0] == '/' || str_starts(name, DATA_PREFIX);
    const char *whole = rooted ? name : str_format(arena, "%s/%s", folder, name);
    const char *root = str_starts(whole, DATA_PREFIX) ? DATA_PREFIX : whole[0] == '/' ? "/" : "";
    Strings steps = str_split(arena, whole + strlen(root), '/'), kept = {0};
    for (size_t i = 0; i < steps.count; i++) {
        const char *step = steps.items[i];
        if (str_eq(step, "..") && kept.count && !str_eq(VEC_LAST(&kept), ".."))
            kept.count--;
        else if (*step && !str_eq(step, "."))
            VEC_PUSH(arena, &kept, step);
    }
    return *root || kept.count ? str_format(arena, "%s%s", root, str_join(arena, &kept, "/")) : ".";
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_folder(Arena *arena, const char *path) {
    size_t length = (size_t)(path_name(path) - path);
    return length ? str_copy_n(arena, path, length > 1 ? length - 1 : 1) : ".";
}

const char *path_stem(Arena *arena, const char *path) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return dot && dot != name ? str_copy_n(arena, name, (size_t)(dot - name)) : name;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path_name(path), '.');
    return dot && strcasecmp(dot, extension) == 0;
}

/* For a file that is not text at all, or NULL. */
static const char *advice_for_kind(Bytes bytes) {
    static const char *const kinds[][2] = {
        {"PK\x03\x04",
         "an office document or a zip; save a sheet as CSV in UTF-8, or prose as plain text"},
        {"\xD0\xCF\x11\xE0",
         "an office document; save a sheet as CSV in UTF-8, or prose as plain text"},
        {"%PDF-",
         "a PDF; build its .json record, or paste its text into a .txt file and import that"},
        {"\x89PNG", "a picture; show it from a Markdown file, with ![alt](path)"},
        {"\xFF\xD8\xFF", "a picture; show it from a Markdown file, with ![alt](path)"},
        {"\xFF\xFE", "UTF-16; save it with the encoding UTF-8"},
        {"\xFE\xFF", "UTF-16; save it with the encoding UTF-8"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (bytes.size >= strlen(kinds[i][0]) &&
            !memcmp(bytes.data, kinds[i][0], strlen(kinds[i][0])))
            return kinds[i][1];
    return NULL;
}

/* How many bytes are UTF-8, before the first that is not or is a NUL. */
static size_t text_length(Bytes bytes) {
    const uint8_t *data = bytes.data;
    size_t length = 0;
    while (length < bytes.size && data[length]) {
        int32_t character;
        utf8proc_ssize_t left = (utf8proc_ssize_t)(bytes.size - length);
        utf8proc_ssize_t step =
            data[length] < 0x80 ? 1 : utf8proc_iterate(data + length, left, &character);
        if (step < 0)
            break;
        length += (size_t)step;
    }
    return length;
}

const char *file_decode(Arena *arena, Diag *diag, const char *path, Bytes bytes) {
    const char *from = bytes.data, *end = from + text_length(bytes);
    bool valid = (size_t)(end - from) == bytes.size;
    char *text = arena_alloc(arena, (size_t)(end - from) + 1, 1), *to = text;
    int line = 1;
    if (end - from >= 3 && str_starts(from, "\xEF\xBB\xBF"))
        from += 3;
    for (; from < end; from++) {
        if (*from == '\r' && from + 1 < end && from[1] == '\n')
            continue;
        *to = *from == '\r' ? '\n' : *from;
        line += *to++ == '\n';
    }
    if (valid)
        return str_is_ascii(text) ? text : str_normalise(arena, text);
    const char *advice = advice_for_kind(bytes);
    if (advice)
        diag_error(diag, (SrcLoc){path, 1}, "this file is not UTF-8 text but %s", advice);
    else
        diag_error(diag, (SrcLoc){path, line},
                   "byte 0x%02X is not UTF-8 text; save the file with the encoding UTF-8",
                   (unsigned char)*end);
    return NULL;
}
