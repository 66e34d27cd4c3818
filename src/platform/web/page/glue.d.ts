/** Starts the module. wasm-bindgen writes it, and `build.sh` puts it in the page. */
declare function wasm_bindgen(options: { module_or_path: Response }): Promise<unknown>;
