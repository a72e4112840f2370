#!/bin/sh
# Times whole processes, and prints Markdown tables: beside Typst, on the two heaviest books, and
# against themselves at ten times the size. `texts` only writes what the first part builds.
# Usage: bench.sh PROGRAM SAMPLE_PROGRAM FOLDER [typst|books|growth|texts]
set -eu
program=$1 sample=$2 folder=$3 part=${4:-}
words=/usr/share/dict/american-english
build="$program build --seed s --format pdf --out $folder/out"
copies=500
mkdir -p "$folder/out"

# The median time of the command $2 over $1 runs.
milliseconds() {
    hyperfine -N --style none --warmup $(($1 > 1)) --runs "$1" --export-csv "$folder/time.csv" "$2"
    awk -F, 'END { print 1000 * $(NF - 4) }' "$folder/time.csv"
}

# The median times of the commands $3 and $4, which take $1 turns of $2 runs each, so that a slow
# spell of the machine falls on both.
in_turns() {
    for _ in $(seq "$1"); do
        echo "$(milliseconds "$2" "$3") $(milliseconds "$2" "$4")"
    done >"$folder/turns"
    for column in 1 2; do
        cut -d' ' -f$column "$folder/turns" | sort -n | sed -n "$((($1 + 1) / 2))p"
    done | xargs
}

mebibytes() {
    env time -f %M -o "$folder/memory" sh -c "exec $1" >/dev/null
    awk '{ print $1 / 1024 }' "$folder/memory"
}

kibibytes() {
    wc -c <"$1" | awk '{ print $1 / 1024 }'
}

# A label, our figure and Typst's, and their unit.
row() {
    echo "$2" | awk -v label="$1" -v unit="$3" \
        '{ printf "| %s | %.1f %s | %.1f %s | %.2f |\n", label, $1, unit, $2, unit, $2 / $1 }'
}

# Sets $typst. Without one of the user's, it is installed once, in FOLDER/typst.
find_typst() {
    found=${TYPST:-$(command -v typst || echo "$folder/typst/bin/typst")}
    if [ -z "${TYPST:-}" ] && [ ! -x "$found" ] && command -v micromamba >/dev/null; then
        micromamba create --yes --quiet --prefix "$(realpath "$folder")/typst" \
            --override-channels --channel conda-forge typst
    fi
    "$found" --version || {
        echo "The comparison needs Typst: put it or micromamba on PATH, or set TYPST to its path." >&2
        exit 1
    }
    typst="$found compile --ignore-system-fonts --ignore-embedded-fonts --font-path fonts"
}

# Writes a document called $1, of $2 sections, for both programs.
write_text() {
    "$sample" markdown "$2" $words >"$folder/$1.md"
    "$sample" typst "$2" $words | cat tests/bench/zine.typ - >"$folder/$1.typ"
}

# Compares the document called $1 over nine turns of $2 runs.
compare() {
    ours="$build $folder/$1.md" our_pdf=$folder/out/$1-s.pdf
    theirs="$typst $folder/$1.typ" their_pdf=$folder/$1.pdf
    times=$(in_turns 9 "$2" "$ours" "$theirs")
    pages="$(qpdf --show-npages "$our_pdf") pages (Typst: $(qpdf --show-npages "$their_pdf"))"
    row "$pages: time" "$times" ms
    row "… peak memory" "$(mebibytes "$ours") $(mebibytes "$theirs")" MiB
    row "… file" "$(kibibytes "$our_pdf") $(kibibytes "$their_pdf")" KiB
}

# Typst too gets every core, by running as many copies at once.
compare_run() {
    seq $copies >"$folder/numbers"
    times=$(in_turns 3 1 "$build $folder/short.md --copies $copies" \
        "xargs -a $folder/numbers -P $(nproc) -I N $typst $folder/short.typ $folder/out/N.pdf")
    row "$copies copies of the first: time a copy" \
        "$(echo "$times" | awk -v copies=$copies '{ print $1 / copies, $2 / copies }')" ms
    rm -r "$folder/out"
}

# The game and settings $2, called $1: as the referee's PDF alone, and as all that is built by default.
book() {
    whole="$program build $2 --template book --seed salt --out $folder/book"
    for job in "the referee's PDF:--format pdf --edition gm" "every file:"; do
        rm -rf "$folder/book"
        time=$(milliseconds 10 "$whole ${job#*:}") memory=$(mebibytes "$whole ${job#*:}")
        cat "$folder"/book/* | wc -c | awk -v label="$1: ${job%%:*}" -v time="$time" -v memory="$memory" \
            '{ printf "| %s | %.0f ms | %.0f MiB | %.1f MiB |\n", label, time, memory, $1 / 2 ^ 20 }'
    done
}

# Compares the shape $1, called $3, at the sizes $2 and ten times that.
growth() {
    "$sample" "$1" "$2" $words >"$folder/small.md"
    "$sample" "$1" "${2}0" $words >"$folder/large.md"
    small="$build $folder/small.md" large="$build $folder/large.md"
    times=$(in_turns 5 1 "$small" "$large")
    echo "$times $(mebibytes "$small") $(mebibytes "$large")" | awk -v label="$2 $3" '{
        printf "| %s | %.0f ms, %.0f MiB | %.1f | %.1f |\n", label, $1, $3, $2 / $1, $4 / $3 }'
}

write_text short 10
write_text long 260
if [ "${part:-typst}" = typst ]; then
    find_typst
    printf '\n| Job | Rollpress | Typst | Typst ÷ Rollpress |\n|---|---|---|---|\n'
    compare short 7
    compare long 1
    compare_run
fi
if [ "${part:-books}" = books ]; then
    printf '\n| Book | Time | Peak memory | Size |\n|---|---|---|---|\n'
    book "The 80-room barrow" "barrow --set rooms=20 --set levels=4"
    book "52 deals" "devil --set deals=52"
fi
if [ "${part:-growth}" = growth ]; then
    printf '\n| Source | Cost | Time at ten times the size | Memory |\n|---|---|---|---|\n'
    growth markdown 260 "sections of prose and tables"
    growth rows 2000 "rows in one table"
    growth tables 400 tables
    growth rolls 5000 "pairs of rolls"
    growth paragraph 4000 "sentences in one paragraph"
    growth cell 4000 "sentences in one cell"
    growth breaks 20000 "breaks of no width in one line"
    growth list 4000 "items in one list"
    growth hexes 90 "hexes, mapped and each described"
    growth names 500 "names in an index"
    growth mentions 500 "pages that mention one indexed name"
    growth filters 2000 "filtered rolls and draws, on a table twice as long"
fi
