//! A type as C++ and Java drivers know it: just enough to choose between overloads.
//!
//! The exact type is the solution's own. The drivers have the same numbers.

use anyhow::{Result, bail};
use messages::say;
use notation::Type;

use super::Unusable;

const LIST: u32 = 10;

pub fn of(kind: &Type) -> Result<u32> {
    Ok(match kind {
        Type::Nothing => 0,
        Type::Integer(_) | Type::Float | Type::Bool => 1,
        Type::Char | Type::Text => 2,
        Type::Tree => 3,
        Type::LinkedList => 4,
        Type::Node => 5,
        Type::List(item) => LIST + of(item)?,
        Type::Tuple(_) | Type::Unknown(_) => {
            bail!(Unusable::Unsupported(say!(tools.the_type, kind)))
        }
    })
}
