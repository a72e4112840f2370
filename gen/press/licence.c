#include "press/licence.h"

/* As slugs, matched by whole words. */
static const char *const FORBIDDING[] = {
    "nc", "noncommercial", "non-commercial", "community-use", "not-for-sale", "personal-use"};
static const char *const ALLOWING[] = {"cc0",
                                       "cc-by",
                                       "creative-commons",
                                       "public-domain",
                                       "mit",
                                       "apache",
                                       "bsd",
                                       "gpl",
                                       "unlicense",
                                       "ofl",
                                       "open-font",
                                       "orc",
                                       "ogl",
                                       "open-game",
                                       "by-permission",
                                       "with-permission"};

static bool mentions(Arena *arena, const char *licence, const char *const *terms, size_t count) {
    const char *words = str_format(arena, "-%s-", str_slug(arena, licence ? licence : ""));
    for (size_t i = 0; i < count; i++)
        if (strstr(words, str_format(arena, "-%s-", terms[i])))
            return true;
    return false;
}

void licence_check_sale(Arena *arena, Diag *diag, const Manuscript *manuscript) {
    const Value *front = manuscript->front_matter;
    const char *own = value_text(front, "licence", value_text(front, "license", NULL));
    Strings works = {0};
    if (mentions(arena, own, FORBIDDING, COUNT_OF(FORBIDDING)))
        VEC_PUSH(arena, &works, str_format(arena, "its own text (%s)", own));
    for (size_t i = 0; i < manuscript->credits.count; i++) {
        const Credit *credit = &manuscript->credits.items[i];
        if (mentions(arena, credit->licence, ALLOWING, COUNT_OF(ALLOWING)) &&
            !mentions(arena, credit->licence, FORBIDDING, COUNT_OF(FORBIDDING)))
            continue;
        const char *name = credit->title    ? credit->title
                           : credit->author ? credit->author
                                            : credit->url;
        VEC_PUSH(arena, &works,
                 str_format(arena, "'%s' (%s)", name ? name : "a source",
                            credit->licence ? credit->licence : "no licence stated"));
    }
    if (works.count)
        diag_warning(
            diag, manuscript->loc,
            "do not sell this without permission: no licence is known to allow the sale of %s",
            str_one_line(arena, str_join(arena, &works, ", ")));
}
