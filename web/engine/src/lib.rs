//! The notebook behind two exports that carry JSON.
//!
//! It is a crate of its own because `no_mangle` is an unsafe attribute, which `pasapas` forbids.

use std::cell::RefCell;

use pasapas::Page;

thread_local! {
    static PAGE: RefCell<Page> = RefCell::default();
    /// A request, then its reply.
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
}

/// Where the page is to write a request of `length` bytes.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = vec![0; length];
        buffer.as_mut_ptr()
    })
}

/// Where the reply starts. It ends with a zero byte, which JSON never holds.
#[unsafe(no_mangle)]
pub extern "C" fn call() -> *const u8 {
    BUFFER.with_borrow_mut(|buffer| {
        let reply = PAGE.with_borrow_mut(|page| page.call(&String::from_utf8_lossy(buffer)));
        *buffer = reply.into_bytes();
        buffer.push(0);
        buffer.as_ptr()
    })
}
