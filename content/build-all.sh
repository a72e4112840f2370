#!/bin/sh
# Builds every bundled game, as a zine and as a handout, and an index.html that links to them.
# Usage: build-all.sh PROGRAM FOLDER SEED
set -eu
program=$1 folder=$2 seed=$3

escape() {
    sed 's/&/\&amp;/g; s/</\&lt;/g; s/>/\&gt;/g'
}

# Builds the game $2, with any further options, and prints a row of links headed $1.
links() {
    heading=$1
    shift
    files=$("$program" build "$@" --seed "$seed" --out "$folder" --format pdf,html)
    printf '<dt>%s</dt><dd>\n' "$heading"
    echo "$files" | while read -r file; do
        case $file in
        *.player.pdf) label="Players’ PDF" ;;
        *.player.html) label="Players’ web page" ;;
        *.pdf) label=PDF ;;
        *) label="Web page" ;;
        esac
        printf '<a href="%s">%s</a>\n' "${file##*/}" "$label"
    done
    echo '</dd>'
}

page() {
    cat <<'HEAD'
<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Rollpress zines</title>
<style>
:root { color-scheme: light dark; font: 1.1rem/1.45 Georgia, serif }
body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem }
section { border-top: 1px solid; margin-top: 1.4rem }
h2 { margin: .8rem 0 0; font-variant: small-caps; text-transform: capitalize }
p { margin: .2rem 0 .5rem }
dl { display: grid; grid-template-columns: 6rem 1fr; margin: 0 }
dd { display: flex; flex-wrap: wrap; column-gap: 1.2rem; margin: 0 }
</style>
<main>
<h1>Rollpress zines</h1>
HEAD
    echo "<p>Rolled with the seed <em>$(printf '%s' "$seed" | escape)</em>.</p>"
    games=$("$program" list)
    echo "$games" | grep '^[a-z]' | while read -r game description; do
        echo "<section><h2>$game</h2><p>$(printf '%s' "$description" | escape)</p><dl>"
        links Zine "$game"
        links Handout "$game" --template handout
        echo '</dl></section>'
    done
    echo '</main></html>'
}

index=$(page)
printf '%s\n' "$index" >"$folder/index.html"
echo "The zines are in $folder/; open $folder/index.html"
