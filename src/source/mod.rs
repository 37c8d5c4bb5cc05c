//! Bytes as a user saved them, turned into text with spans; and the one diagnostic type.

mod data;
mod decode;
mod diagnostic;
mod fix;
mod fnv;
pub mod french;
mod kind;
mod name;
mod number;
mod text;

pub use data::DataFile;
pub use decode::{MAX_FILE_BYTES, decode, decode_narrow, is_wide};
pub use diagnostic::{Diagnostic, Excerpt, Severity};
pub use fix::{Fix, quoted};
pub use fnv::Fnv;
pub use french::{counted, grouped};
pub use kind::{Kind, TELLING_BYTES, ascii_start};
pub use name::{Key, fold, nearest, starts_loose_accent, unaccent};
pub use number::{Number, parse_number, plain_number};
pub use text::{Source, Span, printable};
