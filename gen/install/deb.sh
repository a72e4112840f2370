#!/bin/sh
# Packs FOLDER/root, an installation under /usr, as a .deb beside FOLDER.
# Usage: deb.sh FOLDER VERSION
set -eu
umask 022
cd "$1"

strip root/usr/bin/rollpress
gzip -9n root/usr/share/man/man1/rollpress.1
cp root/usr/share/doc/rollpress/LICENSE root/usr/share/doc/rollpress/copyright

# dpkg-shlibdeps will not run outside a source package.
mkdir debian root/DEBIAN
echo 'Source: rollpress' >debian/control
depends=$(dpkg-shlibdeps -O root/usr/bin/rollpress)

cat >root/DEBIAN/control <<CONTROL
Package: rollpress
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: The Rollpress project
Installed-Size: $(du -sk root/usr | cut -f1)
Depends: ${depends#shlibs:Depends=}
Section: text
Priority: optional
Description: rolls tabletop zines and typesets them
 Rollpress rolls a seeded instance from a Markdown rule text and its tables,
 and typesets it as PDF and HTML, for a home printer or print on demand.
CONTROL
chmod -R go=rX root
dpkg-deb --root-owner-group -Zgzip --build root ..
