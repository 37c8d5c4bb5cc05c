//! A teaching notebook that steps through French pseudocode.
//!
//! The product is the `pasapas` command; [`main`] is the library's whole public surface.
//! `docs/architecture.md` maps the modules.

mod cli;
mod export;
#[cfg(test)]
mod fuzz;
mod lesson;
mod pseudocode;
mod source;
mod store;
mod terminal;
mod timeline;
mod trace;
mod view;

pub use cli::main;
