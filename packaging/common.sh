# shellcheck shell=bash
# What the three build scripts share. They source it from the project's root.

version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -n 1)
target_dir=${CARGO_TARGET_DIR:-target}
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p dist
export version target_dir

python=python3
"$python" --version >/dev/null 2>&1 || python=python

# add_documents FOLDER TARGET...: the players' guides, and the licences of all that ships.
add_documents() {
    mkdir -p "$1"
    cp README.md README.fr.md LICENSE-MIT LICENSE-APACHE "$1"
    cp -R docs "$1"
    "$python" packaging/notices.py "$1/THIRD-PARTY.txt" "${@:2}"
}

# add_single_file FOLDER: the game as one web page, from which `Give work` makes a file for pupils.
add_single_file() {
    [[ -f dist/xo-nim.html ]] || packaging/web/build.sh
    mkdir -p "$1"
    cp dist/xo-nim.html "$1"
}
