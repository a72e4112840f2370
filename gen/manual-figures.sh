#!/bin/sh
# manual-figures.sh PROGRAM FOLDER: remakes docs/figures/, working in FOLDER. Where a page shows
# figures/NAME.png, that is the Markdown example above it; NAME.player.png is its players' edition.
set -eu

program=$(realpath "$1")
docs=$(realpath "$(dirname "$0")/../docs")
rm -rf "$2" "$docs/figures"
mkdir -p "$2" "$docs/figures"
cd "$2"

# Saves each example that has a picture as NAME.shown, and each `file=NAME` under that name.
awk '
    fence && $0 == fence {
        if (file) { printf "%s", text > file; close(file) }
        if (is_source) source = text
        fence = ""
        next
    }
    fence { text = text $0 "\n"; next }
    match($0, /^```+/) {
        fence = substr($0, 1, RLENGTH)
        is_source = /`markdown/
        file = match($0, /file=[^\/]*$/) ? substr($0, RSTART + 5) : ""
        text = ""
    }
    {
        for (rest = $0; match(rest, /\]\(figures\/[^)]*\.png/); rest = substr(rest, RSTART + RLENGTH)) {
            name = substr(rest, RSTART + 10, RLENGTH - 14) ".shown"
            printf "%s", source > name
            close(name)
        }
    }
' "$docs"/*.md

# A tall page with nothing on it but the example.
cat >sheet.xml <<'XML'
<template extends="zine" paper="148x297mm">
  <pages numbers="no"/>
</template>
XML

for shown in *.shown; do
    name=${shown%.shown}
    case $name in *.player) edition=player ;; *) edition=gm ;; esac
    printf -- '---\nstamp: no\n---\n' | cat - "$shown" >example.md
    page=$("$program" build example.md --seed damp --template sheet.xml --edition $edition --format png --ppi 120 | head -n 1)
    convert "$page" -trim +repage -bordercolor white -border 8 +dither -colors 12 -strip \
        -define png:color-type=3 -define png:bit-depth=4 "$docs/figures/$name.png"
done
