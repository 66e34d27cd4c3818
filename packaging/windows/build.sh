#!/usr/bin/env bash
# Builds dist/xo-nim-VERSION-windows.zip, in Git Bash on Windows or with MinGW on Linux.
# Any arguments go to `cargo build`.
set -euo pipefail
cd "$(dirname "$0")/../.."
source packaging/common.sh

target=$(rustc --print host-tuple)
[[ $target == *windows* ]] || target=x86_64-pc-windows-gnu
cargo build --profile dist --locked --target "$target" "$@"
add_single_file "$stage/xo-nim"
add_documents "$stage/xo-nim" "$target"
cp "$target_dir/$target"/dist/xo-nim{,-term}.exe "$stage/xo-nim"
"$python" -m zipfile -c "dist/xo-nim-$version-windows.zip" "$stage/xo-nim"
