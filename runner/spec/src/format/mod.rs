//! How a problem's input is laid out: its types, the names of its parts, and its text.

mod field;
mod form;
mod layout;
mod leetcode;
mod lines;
mod stdin;

use notation::{Signature, Type};

use crate::data::Data;
use crate::fact::{Expr, Fact, INDICES, Path};
pub use field::{Alternative, Field, Length};
pub use layout::parse_layout;

/// The index variable that counts the calls of a method, or the rounds of a loop. A loop within a
/// loop has the one before.
pub const ROUND: usize = INDICES - 1;

#[derive(Clone)]
enum Layout {
    LeetCode(Signature),
    /// From a program, which does not say where lines end.
    Stdin(Field),
    /// From the `layout` notation, which does.
    Lines(Field),
}

#[derive(Clone)]
pub struct Format {
    layout: Layout,
    /// A tuple of all arguments. A design problem has a list of calls for each method, each call
    /// with its arguments and then its time.
    pub kind: Type,
    /// Several methods may have a parameter of one name.
    pub names: Vec<(String, Path)>,
    /// The list of each method's calls.
    pub methods: Vec<(String, Path)>,
    /// What holds without being said, such as that a list is as long as the number before it.
    pub implied: Vec<Fact>,
    /// The columns that say of which kind a query is.
    pub query_kinds: Vec<Path>,
    decimals: form::Decimals,
}

impl Format {
    pub fn is_stdin(&self) -> bool {
        matches!(self.layout, Layout::Stdin(_) | Layout::Lines(_))
    }

    /// Whether it comes from the `layout` notation.
    pub fn has_layout(&self) -> bool {
        matches!(self.layout, Layout::Lines(_))
    }

    /// `None` if the path has a step that the type does not.
    pub fn kind_at(&self, path: &[Expr]) -> Option<&Type> {
        path.iter().try_fold(&self.kind, |kind, step| match kind {
            Type::Tuple(fields) => fields.get(usize::try_from(step.constant()?).ok()?),
            _ => item_of(kind),
        })
    }

    /// A path as a constraint would write it.
    pub fn describe(&self, path: &[Expr]) -> Option<String> {
        let is_start = |named: &Path| {
            named.len() <= path.len()
                && named.iter().zip(path).all(|(a, b)| a.constant() == b.constant())
        };
        let (name, start) = self
            .names
            .iter()
            .filter(|(_, named)| is_start(named))
            .max_by_key(|(_, named)| named.len())?;
        let mut letters = "ijkl".chars().cycle();
        let step = |step: &Expr| {
            step.constant().map_or_else(
                || format!("[{}]", letters.next().unwrap_or('i')),
                |at| format!("[{at}]"),
            )
        };
        Some(name.clone() + &path[start.len()..].iter().map(step).collect::<String>())
    }

    /// The inputs in a text. One that does not fit the format is left out.
    pub fn read(&self, text: &str) -> Vec<Data> {
        match &self.layout {
            Layout::LeetCode(signature) => leetcode::read(signature, &self.kind, text),
            Layout::Stdin(whole) | Layout::Lines(whole) => Vec::from_iter(stdin::read(whole, text)),
        }
    }

    /// Why a text is no input of this format, if it is not.
    pub fn misfit(&self, text: &str) -> Option<String> {
        match &self.layout {
            Layout::Stdin(whole) | Layout::Lines(whole) => stdin::read(whole, text).err(),
            Layout::LeetCode(_) if self.read(text).is_empty() => {
                Some("it does not have the signature's arguments".into())
            }
            Layout::LeetCode(_) => None,
        }
    }

    pub fn write(&self, data: &Data) -> String {
        match &self.layout {
            Layout::LeetCode(signature) => leetcode::write(signature, &self.kind, data),
            Layout::Stdin(whole) => stdin::write(whole, data),
            Layout::Lines(whole) => lines::write(whole, data, &self.decimals),
        }
    }
}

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

fn character(data: &Data) -> char {
    data.number().and_then(|code| char::from_u32(code as u32)).unwrap_or('?')
}

/// How many arguments each call has, if this is the type of a method's calls.
pub fn arguments_of_calls(kind: &Type) -> Option<usize> {
    match kind.item()? {
        Type::Tuple(fields) if fields.last() == Some(&Type::Nothing) => Some(fields.len() - 1),
        _ => None,
    }
}
