"""All of it is in `unicodedata.rs`."""
