#include "pdf/date.h"

#include <ctype.h>
#include <strings.h>

#define FIXED_DATE 946684800     /* 1 January 2000 */
#define LAST_DATE 253402300799LL /* the end of 9999 */
#define SECONDS_IN_DAY 86400

static int days_in_month(Date date) {
    static const int days[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leaps = date.year % 4 == 0 && (date.year % 100 != 0 || date.year % 400 == 0);
    return days[date.month - 1] + (date.month == 2 && leaps);
}

/* Carries the days that the month lacks into those that follow. */
static Date carried(Date date) {
    while (date.day > days_in_month(date)) {
        date.day -= days_in_month(date);
        date.year += date.month == 12;
        date.month = date.month % 12 + 1;
    }
    return date;
}

static bool take_number(const char **text, int digits, int least, int most, int *number) {
    *text += strspn(*text, " ");
    for (*number = 0; digits-- && isdigit((unsigned char)**text); ++*text)
        *number = *number * 10 + **text - '0';
    return *number >= least && *number <= most;
}

/* A whole name, or its first three letters. */
static bool take_month_name(const char **text, int *month) {
    static const char *const names[] = {"January",   "February", "March",    "April",
                                        "May",       "June",     "July",     "August",
                                        "September", "October",  "November", "December"};
    for (*month = 1; *month <= 12; ++*month) {
        const char *name = names[*month - 1];
        if (!strncasecmp(*text, name, 3)) {
            *text += strncasecmp(*text, name, strlen(name)) ? 3 : strlen(name);
            return true;
        }
    }
    return false;
}

static bool take_part(const char **text, char part, Date *date) {
    switch (part) {
    case 'Y':
        return take_number(text, 4, 1900, 9999, &date->year);
    case 'M':
        return take_number(text, 2, 1, 12, &date->month);
    case 'D':
        return take_number(text, 2, 1, 31, &date->day);
    case 'N':
        return take_month_name(text, &date->month);
    case ' ':
        *text += strspn(*text, " \t\n");
        return true;
    default:
        return *(*text)++ == part;
    }
}

Date date_of(const Pages *pages) {
    static const char *const forms[] = {"Y-M-D", "D N Y", "N D, Y", "N Y", "Y-M", "Y"};
    for (size_t i = 0; pages->date && i < COUNT_OF(forms); i++) {
        Date date = {.month = 1, .day = 1};
        const char *text = pages->date, *form = forms[i];
        while (*form && take_part(&text, *form, &date))
            form++;
        if (!*form)
            return carried(date);
    }
    const int64_t *epoch = pages->epoch;
    int64_t seconds = epoch && *epoch >= 0 && *epoch <= LAST_DATE ? *epoch : FIXED_DATE;
    int time = (int)(seconds % SECONDS_IN_DAY);
    return carried((Date){1970, 1, 1 + (int)(seconds / SECONDS_IN_DAY), time / 3600, time / 60 % 60,
                          time % 60});
}
