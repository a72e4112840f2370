#include "base/files.h"

#include <utf8proc.h>

#define REPLACEMENT "\uFFFD"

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

bool path_has_extension(const char *path, const char *extensions) {
    const char *dot = strrchr(path_name(path), '.');
    return dot && str_is_among(dot, extensions);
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

/* How many bytes are UTF-8, before the first that is not. Counts the NULs among them. */
static size_t text_length(Bytes bytes, size_t *nuls) {
    const uint8_t *data = bytes.data;
    size_t length = 0;
    while (length < bytes.size) {
        int32_t character;
        utf8proc_ssize_t left = (utf8proc_ssize_t)(bytes.size - length);
        utf8proc_ssize_t step =
            data[length] < 0x80 ? 1 : utf8proc_iterate(data + length, left, &character);
        if (step < 0)
            break;
        *nuls += !data[length];
        length += (size_t)step;
    }
    return length;
}

/* Of the byte at `offset`. */
static SrcLoc place_of(const char *path, const char *text, size_t offset) {
    SrcLoc loc = {path, 1};
    for (const char *c = text; c < text + offset; c++)
        loc.line += *c == '\n' || (*c == '\r' && c[1] != '\n');
    return loc;
}

static void refuse(Diag *diag, const char *path, Bytes bytes, size_t length) {
    const char *text = bytes.data, *advice = advice_for_kind(bytes);
    if (advice)
        diag_error(diag, (SrcLoc){path, 1}, "this file is not UTF-8 text but %s", advice);
    else if (length == bytes.size)
        diag_error(diag, (SrcLoc){path, 1},
                   "this file is full of NUL bytes, as UTF-16 is; save it with the encoding UTF-8");
    else
        diag_error(diag, place_of(path, text, length),
                   "byte 0x%02X is not UTF-8 text; save the file with the encoding UTF-8",
                   (unsigned char)text[length]);
}

const char *file_decode(Arena *arena, Diag *diag, const char *path, Bytes bytes) {
    enum {
        BYTES_FOR_A_STRAY_NUL = 32 /* even in another alphabet, UTF-16 has one at each space */
    };
    size_t nuls = 0, length = text_length(bytes, &nuls);
    if (length < bytes.size || nuls > 1 + length / BYTES_FOR_A_STRAY_NUL ||
        (nuls && advice_for_kind(bytes))) {
        refuse(diag, path, bytes, length);
        return NULL;
    }
    const char *from = bytes.data, *end = from + length;
    if (nuls)
        diag_warning(diag, place_of(path, from, strlen(from)),
                     "U+0000 (NUL) cannot be printed, so " REPLACEMENT " stands for it; delete it");
    char *text = arena_alloc(arena, length + nuls * strlen(REPLACEMENT) + 1, 1), *to = text;
    if (length >= 3 && str_starts(from, "\xEF\xBB\xBF"))
        from += 3;
    for (; from < end; from++) {
        if (!*from)
            to = stpcpy(to, REPLACEMENT);
        else if (*from != '\r')
            *to++ = *from;
        else if (from + 1 == end || from[1] != '\n')
            *to++ = '\n';
    }
    return str_is_ascii(text) ? text : str_normalise(arena, text);
}
