#!/bin/sh
# Usage: fetch.sh FOLDER PACKAGE...
# Unpacks each Debian source package as FOLDER/PACKAGE, and lists their versions in FOLDER/versions.
# Apt is given lists of its own, so the system's settings stay as they are.
set -eu

rm -rf "$1"
mkdir -p "$1/apt/parts" "$1/apt/lists/partial" "$1/apt/cache"
cd "$1/apt"
shift

for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.list; do
    [ ! -f "$list" ] || sed -n '\,/debian,s/^deb /deb-src /p' "$list"
done > sources.list
for list in /etc/apt/sources.list.d/debian*.sources; do
    [ ! -f "$list" ] || sed 's/^Types:.*/Types: deb-src/' "$list" > "parts/${list##*/}"
done

own_apt() {
    apt-get -qq -o Dir::Etc::sourcelist="$PWD/sources.list" -o Dir::Etc::sourceparts="$PWD/parts" \
        -o Dir::State::lists="$PWD/lists" -o Dir::Cache="$PWD/cache" "$@" > log 2>&1 ||
        { cat log >&2; exit 1; }
}

echo "Fetching the sources of $*"
own_apt update
for package in "$@"; do
    if [ "$package" = libharu ]; then
        # Not every mirror has Debian's patches to it; the parity tests show that none is needed.
        own_apt source --tar-only libharu
        mkdir ../libharu
        tar -xf libharu_*.orig.tar.* --strip-components=1 -C ../libharu
        echo libharu_*.orig.tar.* | sed 's/_/ /; s/\.orig.*//' >> ../versions
    else
        own_apt source "$package"
        mv "$package"-*/ "../$package"
        echo "$package $(dpkg-parsechangelog -l "../$package/debian/changelog" -S Version)" \
            >> ../versions
    fi
done
cd ..
rm -rf apt
