//! `bindgen MODULE FOLDER` does what `wasm-bindgen --target no-modules` does. Built from here, it
//! always has the version that the game needs.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let (module, folder) = arguments.next().zip(arguments.next()).ok_or("bindgen MODULE FOLDER")?;
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(module)
        .out_name("app")
        .no_modules(true)?
        .generate(folder)?;
    Ok(())
}
