#!/bin/sh
# Builds zines of 24-megapixel photographs, and prints their costs as a Markdown table.
# Usage: pictures.sh PROGRAM FOLDER
set -eu
program=$1 folder=$2
mkdir -p "$folder"

# A JPEG's first bytes, with an EXIF block that says the camera was held on its side.
turned_start() {
    printf '\377\330\377\341\0\42Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0\6\0\0\0\0\0\0'
}

# Detail at every scale, and a sensor's noise: each is about 8 MB, and no two are alike.
make_photographs() {
    convert -seed 1 -size 3000x2000 plasma:fractal -modulate 100,55 -unsharp 0x2+1.5+0 \
        -resize 200% -attenuate 0.35 +noise Gaussian -depth 8 "$folder/scene.ppm"
    for number in $(seq 30); do
        convert "$folder/scene.ppm" -roll "+$((number * 197))+0" -fill white -pointsize 500 \
            -annotate +2600+2200 "$number" -quality 90 -sampling-factor 2x1 "$folder/new.jpg"
        if [ $((number % 4)) = 0 ]; then
            turned_start
            tail -c +3 "$folder/new.jpg"
        else
            cat "$folder/new.jpg"
        fi >"$folder/$number.jpg"
    done
    rm "$folder/scene.ppm" "$folder/new.jpg"
}

# Both editions show $1 photographs, each with the attributes $2.
write_zine() {
    printf -- '---\ntitle: Photographs\nauthor: A\npaper: 6x9\n---\n{{gm}}A secret.{{end}}\n'
    for number in $(seq "$1"); do
        printf '\n## Place %s\n\n![A view](%s.jpg)%s\n' "$number" "$number" "$2"
    done
    for number in $(seq 16); do
        printf '\n{{page}}\n\nNotes.\n'
    done
}

# A label, the zine's two arguments, the ends of the names of the files to weigh, and any flags.
row() {
    label=$1 endings=$4
    write_zine "$2" "$3" >"$folder/zine.md"
    shift 4
    env time -f '%U %S %M' -o "$folder/cost" \
        "$program" build "$folder/zine.md" --seed s --name z --out "$folder/out" "$@" \
        >"$folder/log" 2>&1
    awk -v label="$label" '{ printf "| %s | %.1f s | %.0f MiB |", label, $1 + $2, $3 / 1024 }' \
        "$folder/cost"
    for ending in $endings; do
        wc -c <"$folder/out/z$ending" |
            awk -v ending="$ending" '{ printf " `%s` %.1f MB", ending, $1 / 1e6 }'
    done
    echo ' |'
    rm -r "$folder/out"
}

[ -f "$folder/30.jpg" ] || make_photographs
echo '| Photographs | Processor time | Peak memory | Files |'
echo '|---|---|---|---|'
for count in 3 12 30; do
    row "$count, in both editions" "$count" '' '.pdf .html .json'
done
row '3, for a colour press' 3 '' .drivethru.pdf \
    --format pdf --edition gm --vendor drivethru --stock colour --spine 2mm
row '3 that each fill a page, for a colour press' 3 '{place=page}' .drivethru.pdf \
    --format pdf --edition gm --vendor drivethru --stock colour --spine 2mm
