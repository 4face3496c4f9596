//! LeetCode's types, as data.

use harness::internal::{ListNode, Parsed, Parser, Read, TreeNode, Write};
use quote::ToTokens;

pub type Tree = Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Nothing,
    Integer(String),
    Float,
    Bool,
    Char,
    Text,
    List(Box<Type>),
    Tree,
    LinkedList,
    /// A node of the first argument's tree, written as its value.
    Node,
    /// One that the harness cannot read, by its name.
    Unknown(String),
}

impl Type {
    /// `file` is searched for aliases.
    pub fn from_rust(rust: &syn::Type, file: &syn::File) -> Self {
        const INTEGERS: &str = "i8 i16 i32 i64 isize u8 u16 u32 u64 usize";
        if matches!(rust, syn::Type::Tuple(unit) if unit.elems.is_empty()) {
            return Self::Nothing;
        }
        let names = nested_names(rust, file);
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        let depth = names.iter().take_while(|name| **name == "Vec").count();
        let item = match names[depth..] {
            [name] if INTEGERS.split(' ').any(|integer| integer == name) => {
                Self::Integer(name.into())
            }
            ["f64"] => Self::Float,
            ["bool"] => Self::Bool,
            ["char"] => Self::Char,
            ["String"] => Self::Text,
            ["Option", "Rc", "RefCell", "TreeNode"] => Self::Tree,
            ["Option", "Box", "ListNode"] => Self::LinkedList,
            _ => return Self::Unknown(rust.to_token_stream().to_string().replace(' ', "")),
        };
        (0..depth).fold(item, |item, _| Self::List(Box::new(item)))
    }

    pub fn to_rust(&self) -> String {
        match self {
            Self::Nothing => "()".into(),
            Self::Integer(name) | Self::Unknown(name) => name.clone(),
            Self::Float => "f64".into(),
            Self::Bool => "bool".into(),
            Self::Char => "char".into(),
            Self::Text => "String".into(),
            Self::List(item) => format!("Vec<{}>", item.to_rust()),
            Self::Tree | Self::Node => "Option<Rc<RefCell<TreeNode>>>".into(),
            Self::LinkedList => "Option<Box<ListNode>>".into(),
        }
    }

    pub fn item(&self) -> Option<&Self> {
        match self {
            Self::List(item) => Some(item),
            _ => None,
        }
    }

    /// Reads a value with the harness, and gives it as compact JSON.
    pub fn read(&self, parser: &mut Parser<'_>) -> Parsed<String> {
        fn typed<T: Read + Write>(parser: &mut Parser<'_>) -> Parsed<String> {
            let value = T::read(parser)?;
            let mut json = String::new();
            value.write(&mut json);
            if T::HAS_NODES {
                // A long chain is too deep to drop.
                std::mem::forget(value);
            }
            Ok(json)
        }
        match self {
            Self::Integer(name) if name == "i32" => typed::<i32>(parser),
            Self::Integer(name) if name.starts_with('u') => typed::<u64>(parser),
            Self::Integer(_) => typed::<i64>(parser),
            Self::Float => f64::read(&mut { *parser }).and_then(|_| parser.any_value()),
            Self::Node if !{ *parser }.eat_null() => typed::<i32>(parser),
            Self::Bool => typed::<bool>(parser),
            Self::Char => typed::<char>(parser),
            Self::Text => typed::<String>(parser),
            Self::Tree => typed::<Tree>(parser),
            Self::LinkedList => typed::<Option<Box<ListNode>>>(parser),
            Self::List(item) if **item == Self::Char => typed::<Vec<char>>(parser),
            Self::List(row) if row.item() == Some(&Self::Char) => typed::<Vec<Vec<char>>>(parser),
            Self::List(item) => {
                Ok(format!("[{}]", parser.list(|parser| item.read(parser))?.join(",")))
            }
            Self::Nothing | Self::Node | Self::Unknown(_) => parser.any_value(),
        }
    }
}

/// `Vec<Option<T>>` as `["Vec", "Option", "T"]`. It ends with an empty name at any other shape.
fn nested_names<'a>(mut rust: &'a syn::Type, file: &'a syn::File) -> Vec<String> {
    /// Deeper than any real type, so that a circle of aliases ends.
    const MAX_STEPS: usize = 32;
    let mut names = Vec::new();
    for _ in 0..MAX_STEPS {
        let syn::Type::Path(path) = rust else { break };
        let Some(last) = path.path.segments.last() else { break };
        let alias = file.items.iter().find_map(|item| match item {
            syn::Item::Type(alias) if alias.ident == last.ident => Some(&*alias.ty),
            _ => None,
        });
        if let Some(meaning) = alias {
            rust = meaning;
            continue;
        }
        names.push(last.ident.to_string());
        let syn::PathArguments::AngleBracketed(generics) = &last.arguments else { return names };
        let Some(syn::GenericArgument::Type(inner)) = generics.args.first() else { break };
        rust = inner;
    }
    names.push(String::new());
    names
}
