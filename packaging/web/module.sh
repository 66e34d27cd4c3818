# shellcheck shell=bash
# Builds a WebAssembly module, for the game or for the empty page that it is measured beside.
# Source it from the project's root, after common.sh.

web_target=wasm32-unknown-unknown

need() {
    echo "$1 is missing. $2" >&2
    exit 1
}

command -v cargo >/dev/null || need Rust "Install it with rustup."
[[ -d $(rustc --print target-libdir --target $web_target) ]] ||
    need "Rust's WebAssembly target" "Run: rustup target add $web_target"
command -v wasm-opt >/dev/null || need wasm-opt "Install binaryen, version 116 or later."
command -v "${python:?}" >/dev/null || need "Python 3" "Install it."

# build_module FOLDER --bin|--example NAME: leaves app.wasm and app.js in that folder.
build_module() {
    local built=${target_dir:?}/$web_target/web
    [[ $2 == --bin ]] || built+=/examples
    # Left alone, the linker folds whatever is called once into a few huge functions, and a browser
    # compiles each whole before the first frame. Dearer inlining keeps them apart, and smaller.
    cargo rustc --locked --profile web --target $web_target "$2" "$3" -- -C llvm-args=-inline-instr-cost=150
    cargo run --locked --quiet --manifest-path packaging/web/bindgen/Cargo.toml \
        --target-dir "$target_dir/bindgen" -- "$built/$3.wasm" "$1"
    # In the order of their names, like functions are neighbours, and gzip saves 4% more. The
    # stronger levels of optimisation give a smaller file that is larger in gzip.
    wasm-opt -O1 --reorder-functions-by-name --strip-debug "$1/app_bg.wasm" --output "$1/app.wasm"
}
