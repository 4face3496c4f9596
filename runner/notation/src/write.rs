//! Prints values as LeetCode does: compact JSON, with five decimals for floats.

use std::fmt::Write as _;

use crate::nodes::ListLike;
use crate::say;

pub trait Write {
    /// Such a value may be too deep to drop.
    const HAS_NODES: bool = false;
    /// The type of a function that answers in place.
    const IS_NOTHING: bool = false;

    fn write(&self, out: &mut String);

    /// The value as a whole input: one argument a line.
    fn write_arguments(&self, out: &mut String) {
        self.write(out);
        out.push('\n');
    }

    fn as_length(&self) -> Option<i128> {
        None
    }

    /// Keeps the first `length` items. Gives false if this is no list.
    fn keep_first(&mut self, _length: i128) -> bool {
        false
    }
}

macro_rules! write_integers {
    ($($integer:ty)*) => {$(
        impl Write for $integer {
            fn write(&self, out: &mut String) {
                let _ = write!(out, "{self}");
            }

            fn as_length(&self) -> Option<i128> {
                Some(*self as i128)
            }
        }
    )*};
}
write_integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

impl Write for f64 {
    fn write(&self, out: &mut String) {
        let _ = write!(out, "{self:.5}");
    }
}

impl Write for bool {
    fn write(&self, out: &mut String) {
        out.push_str(if *self { "true" } else { "false" });
    }
}

impl Write for () {
    const IS_NOTHING: bool = true;

    fn write(&self, out: &mut String) {
        out.push_str("null");
    }
}

/// A value of a tree's level order, or a node that is answered by its value.
impl Write for Option<i32> {
    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => ().write(out),
        }
    }
}

impl Write for char {
    fn write(&self, out: &mut String) {
        write_string([*self], out);
    }
}

impl Write for String {
    fn write(&self, out: &mut String) {
        write_string(self.chars(), out);
    }
}

fn write_string(characters: impl IntoIterator<Item = char>, out: &mut String) {
    out.push('"');
    for character in characters {
        match character {
            '"' => out.push_str("\\\""),
            '\\' => out.push_str("\\\\"),
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            _ if character.is_control() => {
                let _ = write!(out, "\\u{:04x}", character as u32);
            }
            _ => out.push(character),
        }
    }
    out.push('"');
}

fn write_items<T: Write>(items: &[T], out: &mut String) {
    out.push('[');
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            out.push(',');
        }
        item.write(out);
    }
    out.push(']');
}

impl<T: Write> Write for Vec<T> {
    const HAS_NODES: bool = T::HAS_NODES;

    fn write(&self, out: &mut String) {
        write_items(self, out);
    }

    fn keep_first(&mut self, length: i128) -> bool {
        let size = self.len();
        let fits = (0..=size as i128).contains(&length);
        assert!(fits, "{}", say!(program.impossible_length, length, size));
        self.truncate(length as usize);
        true
    }
}

impl<T: Write, const LENGTH: usize> Write for [T; LENGTH] {
    fn write(&self, out: &mut String) {
        write_items(self, out);
    }
}

impl<Node: ListLike> Write for Option<Box<Node>> {
    const HAS_NODES: bool = true;

    fn write(&self, out: &mut String) {
        let nodes = std::iter::successors(self.as_deref(), |node| node.parts().1);
        nodes.map(|node| node.parts().0).collect::<Vec<i32>>().write(out);
    }
}

/// Calls a macro with the fields of every tuple that may stand for a function's arguments.
#[macro_export]
macro_rules! for_tuples {
    ($then:ident) => {
        $then! {
            (0 A) (0 A, 1 B) (0 A, 1 B, 2 C) (0 A, 1 B, 2 C, 3 D) (0 A, 1 B, 2 C, 3 D, 4 E)
            (0 A, 1 B, 2 C, 3 D, 4 E, 5 F) (0 A, 1 B, 2 C, 3 D, 4 E, 5 F, 6 G)
            (0 A, 1 B, 2 C, 3 D, 4 E, 5 F, 6 G, 7 H)
        }
    };
}

macro_rules! write_tuples {
    ($(($($field:tt $item:ident),+))*) => {$(
        impl<$($item: Write),+> Write for ($($item,)+) {
            fn write(&self, out: &mut String) {
                $(out.push(if $field == 0 { '[' } else { ',' }); self.$field.write(out);)+
                out.push(']');
            }

            fn write_arguments(&self, out: &mut String) {
                $(self.$field.write(out); out.push('\n');)+
            }
        }
    )*};
}
for_tuples!(write_tuples);
