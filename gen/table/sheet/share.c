#include "table/sheet/share.h"

#include "dice/thousands.h"
#include "table/cell.h"
#include "table/key.h"

#include <ctype.h>
#include <stdlib.h>

enum {
    LONGEST_SHARE = 200, /* bytes, with any note */
    MOST_DIGITS = 9,
    LARGEST = 1000000000,
    FINEST = 1000000 /* further decimals are cut off */
};

static void take_decimals(const char **at, Share *share) {
    share->point = *(*at)++;
    bool has_more = false;
    for (; isdigit((unsigned char)**at); ++*at) {
        has_more |= share->under == FINEST && **at != '0';
        if (share->under < FINEST) {
            share->over = share->over * 10 + (**at - '0');
            share->under *= 10;
        }
    }
    share->over += has_more && !share->over;
    for (; share->under > 1 && share->over % 10 == 0; share->under /= 10)
        share->over /= 10;
}

static bool take_amount(const char **at, char point, Share *share) {
    size_t digits = strspn(*at, ASCII_DIGITS);
    Thousands grouped = thousands_read(*at);
    share->under = 1;
    if (grouped.length && *grouped.mark != point && !strchr(*at, '%')) {
        share->over = grouped.value;
        share->grouping = *grouped.mark == '.' || *grouped.mark == ',' ? *grouped.mark : '\0';
        *at += grouped.length;
        return grouped.value < LARGEST;
    }
    share->over = digits ? strtoll(*at, NULL, 10) : 0;
    *at += digits;
    bool has_decimals = (**at == '.' || **at == ',') && isdigit((unsigned char)(*at)[1]);
    if (has_decimals && digits <= MOST_DIGITS)
        take_decimals(at, share);
    return digits <= MOST_DIGITS && (digits || has_decimals);
}

/* As spreadsheets write very large and very small numbers: "1.5E-03". */
static bool take_exponent(const char **at, Share *share) {
    if (!**at || !strchr("eE", **at) || !(*at)[1] || !strchr("+-", (*at)[1]))
        return true;
    char *end;
    int64_t power = strtoll(*at + 1, &end, 10);
    *at = end;
    for (; power > 0 && power <= MOST_DIGITS && share->over < LARGEST; power--) {
        share->over *= share->under > 1 ? 1 : 10;
        share->under /= share->under > 1 ? 10 : 1;
    }
    for (; power < 0 && share->under < LARGEST; power++)
        share->under *= 10;
    return !power;
}

static bool take_out_of(const char **at) {
    static const char *const words[] = {"/",  "-in-", "in", "outof", "von", "aus", "sur",
                                        "de", "en",   "su", "em",    "op",  "na"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (str_take(at, words[i]))
            return true;
    return false;
}

Share share_read(Arena *arena, const char *cell, char point) {
    static const char *const dressing[] = {" ", "\u00A0", "\u202F", "\u2009", "*"};
    if (strlen(cell) > LONGEST_SHARE || !strpbrk(cell, ASCII_DIGITS))
        return (Share){0};
    const char *at = cell_plain(arena, key_without_notes(arena, cell));
    /* "1 1/2" must not become eleven halves. */
    const char *after = at + strspn(at, ASCII_DIGITS);
    if (*after == ' ' && isdigit((unsigned char)after[1]) && !thousands_read(at).length)
        return (Share){0};
    for (size_t i = 0; i < COUNT_OF(dressing); i++)
        at = str_replace(arena, at, dressing[i], "");
    Share share = {0}, whole = {0};
    bool is_times = str_take(&at, "x") || str_take(&at, "×");
    if (!take_amount(&at, point, &share) || !take_exponent(&at, &share))
        return (Share){0};
    share.is_percent = !is_times && str_take(&at, "%");
    if (!is_times && !share.is_percent && !str_take(&at, "x") && !str_take(&at, "×"))
        share.is_fraction = take_out_of(&at);
    if (share.is_fraction) {
        if (share.under > 1 || !take_amount(&at, point, &whole) || whole.under > 1 || !whole.over)
            return (Share){0};
        share.under = whole.over;
    }
    return *at ? (Share){0} : share;
}

Share share_within(Arena *arena, const char *cell) {
    const char *sign = strchr(cell, '%'), *start = sign;
    if (!sign || strchr(sign + 1, '%'))
        return (Share){0};
    start -= start > cell && start[-1] == ' ';
    while (start > cell && strchr(ASCII_DIGITS ".,", start[-1]))
        start--;
    bool opens = start == cell + strspn(cell, "*_(["),
         closes = !sign[1 + strspn(sign + 1, "*_)].")];
    return opens || closes
               ? share_read(arena, str_copy_n(arena, start, (size_t)(sign + 1 - start)), 0)
               : (Share){0};
}

int64_t greatest_common_divisor(int64_t a, int64_t b) {
    return b ? greatest_common_divisor(b, a % b) : a;
}
