/** Starts the module. wasm-bindgen writes it, and `assemble.py` puts it in the page. */
declare function wasm_bindgen(options: { module_or_path: Response | Uint8Array }): Promise<unknown>;

/** What `packaging/web/unpacker` exports. The numbers are lengths and addresses in its memory. */
type Unpacker = {
  memory: WebAssembly.Memory;
  make_room(length: number): number;
  unpack(): number;
};
