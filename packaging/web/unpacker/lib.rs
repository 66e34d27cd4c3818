//! A small module that unpacks the large one in the single file. `page/module.js` calls it.

use std::cell::RefCell;

thread_local!(static BYTES: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });

/// Where to put `length` packed bytes.
#[unsafe(no_mangle)]
pub extern "C" fn make_room(length: usize) -> *mut u8 {
    BYTES.set(vec![0; length]);
    BYTES.with_borrow_mut(Vec::as_mut_ptr)
}

/// Where they are once unpacked. If they are damaged, the browser refuses what it finds there.
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> *const u8 {
    BYTES.set(miniz_oxide::inflate::decompress_to_vec_zlib(&BYTES.take()).unwrap_or_default());
    BYTES.with_borrow(Vec::as_ptr)
}
