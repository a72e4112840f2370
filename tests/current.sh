#!/bin/sh
# Runs `make test` in FOLDER against conda-forge's current compiler and main libraries; the rest are
# the system's. They are installed once, in FOLDER/env: remove that to take newer ones.
# Usage: current.sh FOLDER [TARGET...]
set -eu

build=$1
shift
[ $# -gt 0 ] || set -- run-tests
mkdir -p "$build"
prefix=$(realpath "$build")/env

if [ ! -e "$prefix/installed" ]; then
    if ! command -v micromamba >/dev/null; then
        echo "These tests take their libraries from conda-forge, and need micromamba on the PATH." >&2
        echo "Install it, or run \`make test\`, which uses the system's libraries." >&2
        exit 1
    fi
    rm -rf "${build:?}"
    micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
        gcc libharu libxml2-devel harfbuzz cmark-gfm
    touch "$prefix/installed"
fi
for package in gcc libharu libxml2-devel harfbuzz cmark-gfm; do
    basename "$prefix/conda-meta/$package"-[0-9]*.json .json
done

# This gcc looks in its prefix first. It is given the system's C library in place of its own, since
# the remaining libraries were built on that.
machine=$(gcc -print-multiarch)
cc="$prefix/bin/gcc --sysroot=/ -idirafter /usr/include/$machine -B/usr/lib/$machine"
export PKG_CONFIG_PATH="$prefix/lib/pkgconfig"

# libxml2 brings GNU libiconv, whose header hides the C library's.
make_current() {
    "${MAKE:-make}" --no-print-directory --output-sync=target BUILD="$build" CC="$cc" \
        CFLAGS='-O2 -Werror' LDLIBS=-liconv "$@"
}

# With the system's copies installed too, a wrong path would pass every test and prove nothing.
expect_current() {
    files=$1
    shift
    for name; do
        printf '%s\n' "$files" | grep -q "$prefix/[^ ]*/$name" && continue
        echo "error: $name is not the one in $prefix" >&2
        exit 1
    done
}

make_current all
# shellcheck disable=SC2046 # one word a flag
expect_current "$(printf '#include <%s>\n' hpdf.h libxml/parser.h hb.h cmark-gfm.h |
    $cc $(pkg-config --cflags libxml-2.0 harfbuzz libcmark-gfm) -M -x c -)" \
    hpdf.h parser.h hb.h cmark-gfm.h
expect_current "$(ldd "$build/bin/rollpress")" libhpdf libxml2 libharfbuzz.so libharfbuzz-subset \
    libcmark-gfm.so libcmark-gfm-extensions
make_current "$@"
