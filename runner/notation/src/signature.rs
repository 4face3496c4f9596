//! The functions that LeetCode calls, and the `harness::leetcode!` line that describes them.

use crate::Type;

/// The two arguments that make a design problem's case.
pub const DESIGN_PARAMETERS: &[&str] = &["methods", "arguments"];

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub kind: Type,
    pub in_place: bool,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub returns: Type,
    /// The argument that holds the answer of a function that works in place.
    pub answer_in: usize,
}

#[derive(Clone, Debug)]
pub enum Signature {
    Function(Function),
    Design { class: String, constructor: Function, methods: Vec<Function> },
    RoundTrip { class: String, encode: Function, decode: Function },
}

/// Whether two names differ at most as `snake_case` and `camelCase` do.
pub fn same_name(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.trim_start_matches("r#").chars().filter(|&c| c != '_').map(|c| c.to_ascii_lowercase())
    }
    letters(one).eq(letters(other))
}

/// A method's name as a design problem's input has it.
pub fn camel_case(name: &str) -> String {
    let mut parts = name.trim_start_matches("r#").split('_');
    let first = parts.next().unwrap_or_default().to_owned();
    let capital =
        |part: &str| part.split_at_checked(1).map_or(part.into(), |(a, b)| a.to_uppercase() + b);
    first + &parts.map(capital).collect::<String>()
}

impl Function {
    fn call(&self) -> String {
        let parameter = |parameter: &Parameter| match parameter.kind {
            Type::Node => format!("{}: node", parameter.name),
            _ => parameter.name.clone(),
        };
        let parameters: Vec<String> = self.parameters.iter().map(parameter).collect();
        let returns = match self.answer_in {
            _ if self.returns == Type::Node => " -> node".into(),
            0 => String::new(),
            index => format!(" -> {}", self.parameters[index].name),
        };
        format!("{}({}){returns}", self.name, parameters.join(", "))
    }
}

impl Signature {
    /// The head of the `harness::leetcode!` call, as it stands in `main.rs`.
    pub fn call(&self) -> String {
        match self {
            Self::Function(function) => function.call(),
            Self::Design { class, constructor, methods } => {
                let line = |method: &Function| format!("        {},\n", method.call());
                let methods: String = methods.iter().map(line).collect();
                format!("{class}::{} {{\n{methods}    }}", constructor.call())
            }
            Self::RoundTrip { class, encode, decode } => {
                format!("{class}::{}({})", decode.name, encode.call())
            }
        }
    }

    pub fn class(&self) -> &str {
        match self {
            Self::Function(_) => "Solution",
            Self::Design { class, .. } | Self::RoundTrip { class, .. } => class,
        }
    }

    /// All that LeetCode calls.
    pub fn functions(&self) -> Vec<&Function> {
        match self {
            Self::Function(function) => vec![function],
            Self::Design { constructor, methods, .. } => {
                [constructor].into_iter().chain(methods).collect()
            }
            Self::RoundTrip { encode, decode, .. } => vec![encode, decode],
        }
    }

    /// What one case consists of.
    pub fn inputs(&self) -> Vec<Parameter> {
        match self {
            Self::Function(function) | Self::RoundTrip { encode: function, .. } => {
                function.parameters.clone()
            }
            Self::Design { .. } => {
                let kinds = [Type::Text.list(), Type::Unknown(String::new()).list().list()];
                let input =
                    |(&name, kind)| Parameter { name: String::from(name), kind, in_place: false };
                DESIGN_PARAMETERS.iter().zip(kinds).map(input).collect()
            }
        }
    }

    pub fn answer(&self) -> Type {
        match self {
            Self::Function(function)
                if function.returns == Type::Nothing || self.returns_length() =>
            {
                let changed = function.parameters.get(function.answer_in);
                changed.map_or(Type::Nothing, |it| it.kind.clone())
            }
            Self::Function(function) | Self::RoundTrip { decode: function, .. } => {
                function.returns.clone()
            }
            Self::Design { .. } => Type::Unknown(String::new()).list(),
        }
    }

    /// Whether the function changes a list in place and returns how much of it counts.
    pub fn returns_length(&self) -> bool {
        let Self::Function(function) = self else { return false };
        let is_changed_list = |first: &Parameter| first.in_place && first.kind.item().is_some();
        matches!(function.returns, Type::Integer(_))
            && function.parameters.first().is_some_and(is_changed_list)
    }
}
