#!/usr/bin/env bash
# Builds dist/xo-nim-VERSION-macos.zip on a Mac: one bundle for Apple and Intel processors.
set -euo pipefail
cd "$(dirname "$0")/../.."
source packaging/common.sh

targets=(aarch64-apple-darwin x86_64-apple-darwin)
app="$stage/X-O & Nim.app"
for target in "${targets[@]}"; do
    MACOSX_DEPLOYMENT_TARGET=11.0 cargo build --profile dist --locked --target "$target"
done
mkdir -p "$app/Contents/MacOS"
for program in xo-nim xo-nim-term; do
    lipo -create -output "$app/Contents/MacOS/$program" \
        "$target_dir/${targets[0]}/dist/$program" "$target_dir/${targets[1]}/dist/$program"
done
add_single_file "$app/Contents/Resources"
add_documents "$app/Contents/Resources" "${targets[@]}"
cp assets/icon/icon.icns "$app/Contents/Resources"
sed "s/@VERSION@/$version/" packaging/macos/Info.plist >"$app/Contents/Info.plist"
# An ad hoc signature, without which Apple's processors refuse to run it.
codesign --force --deep --sign - "$app"
ditto -c -k --keepParent "$app" "dist/xo-nim-$version-macos.zip"
