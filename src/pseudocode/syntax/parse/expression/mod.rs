//! Values and tests.

mod collection;
mod conditional;
mod draw;
mod interval;
mod number;
mod operand;
mod operator;
mod phrase;
mod pointer;
mod product;
mod property;
mod slice;

use super::*;
pub use operand::Commas;
pub use operator::*;
