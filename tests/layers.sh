#!/bin/sh
# Fails if a folder of gen/ includes a folder that the table in docs/architecture.md does not let
# it use, directly or through another, or if any but gen/pdf includes libharu.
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
    /^#include/ {
        here = folder_of(FILENAME)
        split($0, quoted, "\"")
        if (!(here in uses))
            refuse("gen/" here " is not in docs/architecture.md")
        else if (/"/ && !may_use(here, folder_of(quoted[2])))
            refuse(here " may not use " folder_of(quoted[2]))
        else if (/<hpdf/ && here != "pdf")
            refuse("only gen/pdf may use libharu")
    }
    END { exit failed }' docs/architecture.md gen/*/*.[ch] gen/*/*/*.[ch]
