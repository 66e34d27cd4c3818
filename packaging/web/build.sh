#!/usr/bin/env bash
# Builds the game for browsers: the site in dist/web/, and the single file dist/xo-nim.html.
set -euo pipefail
cd "$(dirname "$0")/../.."
source packaging/common.sh
source packaging/web/module.sh

build_module "$stage" --bin xo-nim
build_unpacker "$stage"
"$python" packaging/notices.py "$stage/THIRD-PARTY.txt" "$web_target"
"$python" packaging/web/assemble.py "$stage" dist
echo "Built dist/web/ and dist/xo-nim.html, version $version."
