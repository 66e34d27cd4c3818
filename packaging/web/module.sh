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

export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=-Ctarget-feature=-reference-types
# What Safari 15.4 runs soundly. wasm-opt refuses a module that needs more.
web_features=(--mvp-features --enable-{bulk-memory,multivalue,mutable-globals,nontrapping-float-to-int,sign-ext})
if wasm-opt --help | grep -q bulk-memory-opt; then web_features+=(--enable-bulk-memory-opt); fi

# build_module FOLDER --bin|--example NAME: leaves app.wasm and app.js in that folder.
build_module() {
    local built=${target_dir:?}/$web_target/web
    [[ $2 == --bin ]] || built+=/examples
    # Left alone, the linker folds whatever is called once into a few huge functions, and a browser
    # compiles each whole before the first frame. Dearer inlining keeps them apart, and smaller.
    # The option is internal to LLVM, so a Rust that has lost it builds without.
    local inlining=-Cllvm-args=-inline-instr-cost=150
    rustc $inlining --target $web_target --crate-type lib --emit "obj=$1/probe.o" - </dev/null 2>/dev/null || inlining=
    cargo rustc --locked --profile web --target $web_target "$2" "$3" -- ${inlining:+"$inlining"}
    cargo run --locked --quiet --manifest-path packaging/web/bindgen/Cargo.toml \
        --target-dir "$target_dir/bindgen" -- "$built/$3.wasm" "$1"
    # In the order of their names, like functions are neighbours, and gzip saves 4% more. The
    # stronger levels of optimisation give a smaller file that is larger in gzip.
    wasm-opt "${web_features[@]}" -O1 --reorder-functions-by-name --strip-debug "$1/app_bg.wasm" --output "$1/app.wasm"
}

# build_unpacker FOLDER: leaves unpacker.wasm there.
build_unpacker() {
    cargo build --locked --release --target $web_target --manifest-path packaging/web/unpacker/Cargo.toml \
        --target-dir "$target_dir/unpacker"
    wasm-opt "${web_features[@]}" -O1 "$target_dir/unpacker/$web_target/release/unpacker.wasm" --output "$1/unpacker.wasm"
}
