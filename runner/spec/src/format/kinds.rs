//! What the types of an input hold.

use notation::Type;

use crate::data::Data;

/// The type of what a list, a string or a tree holds.
pub fn item_of(kind: &Type) -> Option<&Type> {
    static CHAR: Type = Type::Char;
    static VALUE: Type = Type::Integer("i32");
    match kind {
        Type::Text => Some(&CHAR),
        Type::Tree | Type::LinkedList => Some(&VALUE),
        _ => kind.item(),
    }
}

pub fn character(data: &Data) -> char {
    data.number().and_then(|code| char::from_u32(code as u32)).unwrap_or('?')
}

/// How many arguments each call has, if this is the type of a method's calls.
pub fn arguments_of_calls(kind: &Type) -> Option<usize> {
    match kind.item()? {
        Type::Tuple(fields) if fields.last() == Some(&Type::Nothing) => Some(fields.len() - 1),
        _ => None,
    }
}
