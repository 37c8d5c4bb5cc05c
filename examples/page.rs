//! The page's engine, built natively: a request on each line in, a reply on each line out.
//!
//! `web/tests/parity.test.js` compares it with the wasm module.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    let mut page = pasapas::Page::default();
    for request in io::stdin().lines() {
        writeln!(io::stdout(), "{}", page.call(&request?))?;
    }
    Ok(())
}
