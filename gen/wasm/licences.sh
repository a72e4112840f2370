#!/bin/sh
# Usage: licences.sh SOURCES FOLDER VERSION
# Writes FOLDER/NAME.txt for all that is linked into the WebAssembly, each with its name and version
# on the first line, and README.txt, which goes with them.
set -eu

sources=$1 folder=$2
emscripten=/usr/share/emscripten
rm -rf "$folder"
mkdir -p "$folder"

# A file's opening comments, up to the end of the one with its copyright.
notice() {
    awk '{ print } /Copyright/ { found = 1 } found && /\*\// { exit }' "$1"
}

terms() {
    case $1 in
    freetype)
        echo 'This software is based in part on the work of the FreeType Team (www.freetype.org).'
        cat LICENSE.TXT docs/FTL.TXT
        ;;
    libcsv) notice libcsv.c && cat COPYING.LESSER ;;
    libharu) sed -n '/^Copyright (C)/,/may not be removed/p' README ;;
    libjpeg-turbo)
        echo 'This software is based in part on the work of the Independent JPEG Group.'
        cat LICENSE.md && sed -n '/^LEGAL ISSUES$/,/^REFERENCES$/p' README.ijg | sed '$d'
        ;;
    libunistring) notice lib/unilbrk/u8-possible-linebreaks.c && cat COPYING.LIB COPYING ;;
    nettle) notice sha256.c && cat COPYING.LESSERv3 COPYINGv3 ;;
    libwebp) cat COPYING PATENTS ;;
    libyaml) cat License ;;
    utf8proc) cat LICENSE.md ;;
    jansson | lodepng | xxhash) cat LICENSE ;;
    *) cat COPYING ;;
    esac
}

while read -r name version; do
    (printf '%s %s\n\n' "$name" "$version" && cd "$sources/$name" && terms "$name") \
        > "$folder/$name.txt"
done < "$sources/versions"

musl=$emscripten/system/lib/libc/musl
printf 'musl %s\n\n' "$(cat $musl/VERSION)" | cat - $musl/COPYRIGHT > "$folder/musl.txt"
{
    printf 'emscripten %s\n\n' "$(emcc -dumpversion)"
    sed -n '/^Files:/,/^$/{ /^Copyright/,/^License:/p; /^$/q; }' /usr/share/doc/emscripten/copyright
    awk -v RS= '/^License: Expat\n/' /usr/share/doc/emscripten/copyright
} > "$folder/emscripten.txt"

cat > "$folder/README.txt" <<END
Rollpress $3 is under the MIT licence. Its WebAssembly also holds the libraries named here, each
under its own licence. Those of libcsv, libunistring and nettle are the GNU LGPL.

Each library's source is the Debian source package of the name and version given, kept at
https://snapshot.debian.org/. To link Rollpress with a changed library, run \`make wasm\` in
Rollpress's source (rollpress-$3.tar.gz), edit the library under out/wasm/libraries/, delete
libraries.a there, and run \`make studio\` or \`make npm\`.
END
