#!/bin/sh
# Fails if a folder of gen/ includes a folder that the table in docs/architecture.md does not let
# it use, directly or through another; if any but gen/pdf includes libharu; or if any but gen/cli
# knows the operating system or spells a flag.
set -eu

# shellcheck disable=SC2016 # an awk program
awk -F '|' '
    function may_use(from, to,    names, i) {
        if (from == to || uses[from] == " all ")
            return 1
        split(uses[from], names, /[ ,]+/)
        for (i in names)
            if (names[i] in uses && may_use(names[i], to))
                return 1
        return 0
    }
    function folder_of(path) {
        sub(/^gen\//, "", path)
        sub(/\/[^\/]*$/, "", path)
        return path
    }
    function refuse(cause) {
        print FILENAME ":" FNR ": error: " cause
        failed = 1
    }
    FILENAME ~ /\.md$/ {
        if (split($2, quoted, "`") == 3 && quoted[2] ~ /^gen\//)
            uses[folder_of(quoted[2])] = $4
        next
    }
    BEGIN {
        headers = "^#include <(sys/|(dirent|dlfcn|fcntl|getopt|glib|glob|locale|poll|pthread|" \
            "pwd|sched|signal|spawn|threads|unistd)[.])"
        calls = "(^|[^a-z_.>])(f?open|freopen|tmpfile|mkstemp|remove|rename|realpath|getenv|" \
            "system|popen|atexit|time|clock|clock_gettime|localtime(_r)?|mktime|rand|random|" \
            "printf|puts|hb_blob_create_from_file|FT_New_Face)[(]"
        streams = "(^|[^a-z_])std(in|out|err)[^a-z_.]"
    }
    {
        here = folder_of(FILENAME)
    }
    # The arena says on standard error that memory has run out.
    here != "cli" && here != "npm" && ($0 ~ headers || $0 ~ calls && !/__attribute__/ ||
                                       $0 ~ streams && FILENAME != "gen/base/arena.c") {
        refuse("only gen/cli may know the operating system; see base/host.h and base/threads.h")
    }
    # Names in CSS start so too, and the credits print a command on the page.
    here != "cli" && here != "html" && FILENAME != "gen/doc/read/credits.c" && !/^ *\/?\*/ &&
    /"([^"]*[ `(])?(--[a-z]|rollpress [a-z])/ {
        refuse("only gen/cli may spell a flag or a command; see Message in base/diag.h")
    }
    /^#include/ {
        split($0, quoted, "\"")
        if (!(here in uses))
            refuse("gen/" here " is not in docs/architecture.md")
        else if (/"/ && !may_use(here, folder_of(quoted[2])))
            refuse(here " may not use " folder_of(quoted[2]))
        else if (/<hpdf/ && here != "pdf")
            refuse("only gen/pdf may use libharu")
    }
    END { exit failed }' docs/architecture.md gen/*/*.[ch] gen/*/*/*.[ch]
