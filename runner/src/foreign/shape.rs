//! A type as C++ and Java drivers know it: just enough to choose between overloads.
//!
//! The exact type is the solution's own. The drivers have the same numbers.

use anyhow::{Result, bail};
use messages::say;
use notation::{Function, Signature, Type};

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

/// What a driver calls. A constructor returns its class, which is no answer.
pub fn functions(signature: &Signature) -> Vec<Function> {
    let mut functions = Vec::from_iter(signature.functions().into_iter().cloned());
    if let Signature::Design { .. } = signature {
        functions[0].returns = Type::Nothing;
    }
    functions
}
