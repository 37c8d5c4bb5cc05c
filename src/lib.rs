//! A teaching notebook that steps through French pseudocode and Python.
//!
//! The product is the `pasapas` command; the library's whole public surface is [`main`], and
//! [`Page`] for the web page.
//! `docs/architecture.md` maps the modules.

#![cfg_attr(
    not(test),
    deny(
        clippy::disallowed_methods,
        clippy::disallowed_types,
        clippy::print_stdout,
        clippy::print_stderr
    )
)]
// What only the terminal and the commands use is left out of the page by the linker.
#![cfg_attr(not(feature = "native"), allow(dead_code, unused_imports))]

mod course;
mod engine;
mod export;
#[cfg(test)]
mod fuzz;
mod languages;
mod lesson;
mod notebook;
mod pseudocode;
mod python;
mod source;
mod timeline;
mod trace;
#[cfg(test)]
mod typescript;
mod view;

#[cfg(feature = "native")]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod cli;
#[cfg(feature = "native")]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod store;
#[cfg(feature = "native")]
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod terminal;

#[cfg(feature = "native")]
pub use cli::main;
pub use notebook::page::Page;
