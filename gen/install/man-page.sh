#!/bin/sh
# Prints the man page, taking each command's part from its --help so that the two cannot differ.
# Usage: man-page.sh TEMPLATE PROGRAM
set -eu
template=$1 program=$2

as_roff() {
    sed 's/\\/\\e/g; s/-/\\-/g' | awk '
        sub(/^Usage: /, "") { print ".SS \"" $0 "\""; next }
        /^Options:/ { part = "options"; next }
        /^Examples:/ { part = "examples"; print ".PP\n.EX"; next }
        /^$/ || /\\-\\-help / { next }
        part == "options" {
            sub(/^ +/, "")
            split($0, halves, /  +/)
            print ".TP\n.B " halves[1] "\n" halves[2]
            next
        }
        part == "examples" { sub(/^ +/, ""); print; next }
        { print $0 "." }
        END { print ".EE" }'
}

sed "/@COMMANDS@/,\$d; s/@VERSION@/$("$program" --version)/" "$template"
for command in $("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p'); do
    "$program" "$command" --help | as_roff
done
sed '1,/@COMMANDS@/d' "$template"
