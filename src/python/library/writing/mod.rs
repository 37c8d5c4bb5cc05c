//! Values as text: `repr`, `str`, `format` and `%`.

mod formats;
mod percent;
mod reprs;
mod templates;

pub(super) use formats::character;
pub use formats::format;
pub(super) use percent::percent;
pub(super) use reprs::layout;
pub use reprs::{ascii, repr, str};
pub(super) use templates::fill;
