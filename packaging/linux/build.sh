#!/usr/bin/env bash
# Builds dist/xo-nim_VERSION_ARCH.deb. Needs dpkg-dev.
set -euo pipefail
cd "$(dirname "$0")/../.."
source packaging/common.sh
umask 022

cargo build --profile dist --locked
root=$stage/root
share=$root/usr/share
install -D -t "$root/usr/bin" "$target_dir"/dist/xo-nim{,-term}
install -D -m 644 -t "$share/applications" packaging/linux/xo-nim.desktop
install -D -m 644 assets/icon/icon.svg "$share/icons/hicolor/scalable/apps/xo-nim.svg"
for size in 48 128 256; do
    install -D -m 644 "assets/icon/$size.png" "$share/icons/hicolor/${size}x$size/apps/xo-nim.png"
done
mkdir "$share/metainfo" "$root/DEBIAN" "$stage/debian"
sed "s/@VERSION@/$version/; s/@DATE@/$(git log -1 --format=%cs 2>/dev/null || date +%F)/" \
    packaging/linux/games.xo_nim.XoNim.metainfo.xml >"$share/metainfo/games.xo_nim.XoNim.metainfo.xml"
add_single_file "$share/xo-nim"
add_documents "$share/doc/xo-nim" "$(rustc --print host-tuple)"
cat - LICENSE-MIT >"$share/doc/xo-nim/copyright" <<END
X-O & Nim is under the MIT licence below or, at your choice, the Apache License 2.0
(/usr/share/common-licenses/Apache-2.0). THIRD-PARTY.txt covers its font and libraries.

END

touch "$stage/debian/control"
linked=$(cd "$stage" && dpkg-shlibdeps -O root/usr/bin/* 2>/dev/null | sed 's/^shlibs:Depends=//')
# Opened at run time, where dpkg-shlibdeps cannot see them.
loaded="libegl1, libgl1, libfontconfig1, libwayland-client0, libwayland-egl1, libx11-6, libx11-xcb1"
loaded+=", libxcb1, libxcursor1, libxi6, libxkbcommon0, libxkbcommon-x11-0, libxrender1"
architecture=$(dpkg --print-architecture)
cat >"$root/DEBIAN/control" <<END
Package: xo-nim
Version: $version
Architecture: $architecture
Maintainer: ${MAINTAINER:-The X-O & Nim developers <developers@xo-nim.invalid>}
Installed-Size: $(du -sk "$root" | cut -f 1)
Section: games
Priority: optional
Depends: $linked, $loaded
Recommends: fonts-noto-core, zenity | kdialog | x11-utils, xdg-desktop-portal | zenity, xdg-utils
Suggests: fonts-noto-cjk, fonts-noto-color-emoji
Description: tic-tac-toe and Nim, with a coach that shows why you lost
 Two classic games for two people at one computer, or for one person against
 it, in French and English, in a window or in a terminal.
END
dpkg-deb --root-owner-group -Zxz --build "$root" "dist/xo-nim_${version}_$architecture.deb"
