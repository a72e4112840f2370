#include "support/pattern.h"

#include "support/testing.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

struct Pattern {
    pcre2_code *code;
    pcre2_match_data *match;
};

static void release(void *object) {
    Pattern *pattern = object;
    pcre2_match_data_free(pattern->match);
    pcre2_code_free(pattern->code);
}

Pattern *pattern(const char *text) {
    int error;
    size_t error_at;
    Pattern *made = NEW(test_arena, Pattern);
    made->code = pcre2_compile((PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0, &error, &error_at, NULL);
    if (!made->code)
        fail_msg("a fault in the pattern at \"%s\"", text + error_at);
    pcre2_jit_compile(made->code, PCRE2_JIT_COMPLETE);
    made->match = pcre2_match_data_create_from_pattern(made->code, NULL);
    arena_defer(test_arena, release, made);
    return made;
}

const char *pattern_next(Pattern *pattern, const char **from) {
    const char *text = *from;
    int result = pcre2_match(pattern->code, (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0, 0,
                             pattern->match, NULL);
    if (result == PCRE2_ERROR_NOMATCH)
        return NULL;
    assert_true(result > 0);
    const size_t *ends = pcre2_get_ovector_pointer(pattern->match);
    *from = text + ends[1];
    return text + ends[0];
}

const char *pattern_expand(Arena *arena, const Pattern *pattern, const char *text) {
    Buf out = {.arena = arena};
    for (const char *open; (open = strstr(text, "${")); text = strchr(open, '}') + 1) {
        const char *name = str_copy_n(arena, open + 2, strcspn(open + 2, "}"));
        PCRE2_UCHAR *group;
        size_t length;
        assert_int_equal(
            pcre2_substring_get_byname(pattern->match, (PCRE2_SPTR)name, &group, &length), 0);
        buf_add_n(&out, text, (size_t)(open - text));
        buf_add_n(&out, group, length);
        pcre2_substring_free(group);
    }
    buf_add(&out, text);
    return out.text;
}
