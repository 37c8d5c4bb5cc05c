//! Python 3.11, as far as a course uses it. What runs gives CPython's result, and what is not
//! covered is refused by name.

mod compile;
mod library;
mod machine;
mod objects;
mod seam;
mod syntax;
mod watch;

pub use seam::Python;
