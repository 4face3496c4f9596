//! Verdicts, their causes and their cases as lines for a terminal. Nothing here runs or prints.

pub mod cause;
pub mod evidence;
mod excerpt;
pub mod failure;
pub mod layout;
pub mod picture;
pub mod table;
