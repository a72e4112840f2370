#!/bin/sh
# Fails if a folder of gen/ includes a folder that the table in docs/architecture.md does not let
# it use, directly or through another, or if any but gen/pdf includes libharu.
set -eu

# shellcheck disable=SC2016 # an awk program
awk -F '|' '
    function may_use(from, to,    names, i) {
        if (from == to || uses[from] ~ /all/)
            return 1
        split(uses[from], names, /[ ,]+/)
        for (i in names)
            if (names[i] in uses && may_use(names[i], to))
                return 1
        return 0
    }
    function refuse(cause) {
        print FILENAME ":" FNR ": error: " cause
        failed = 1
    }
    FILENAME ~ /\.md$/ {
        if (split($2, steps, "/") == 3 && steps[1] ~ /`gen$/)
            uses[steps[2]] = $4
        next
    }
    /^#include/ {
        split(FILENAME, path, "/")
        split($0, included, /["\/]/)
        if (!(path[2] in uses))
            refuse("gen/" path[2] " is not in docs/architecture.md")
        else if (/"/ && !may_use(path[2], included[2]))
            refuse(path[2] " may not use " included[2])
        else if (/<hpdf/ && path[2] != "pdf")
            refuse("only gen/pdf may use libharu")
    }
    END { exit failed }' docs/architecture.md gen/*/*.[ch]
