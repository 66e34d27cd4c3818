#!/usr/bin/env bash
# Renders icon.svg for each platform. Needs librsvg2-bin, imagemagick, pngquant and icnsutils.
set -euo pipefail
cd "$(dirname "$0")"
for size in 16 32 48 128 192 256 512; do
    rsvg-convert --width "$size" icon.svg --output "$size.png"
done
convert 16.png 32.png 48.png 256.png icon.ico
png2icns icon.icns 16.png 32.png 128.png 256.png 512.png
rm 16.png 32.png
# These two are for a home screen, and count in the size of the site.
pngquant --force --ext .png 64 192.png 512.png
