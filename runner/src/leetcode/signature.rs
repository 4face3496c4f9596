//! The functions that LeetCode calls, and the `harness::leetcode!` line that describes them.

use proc_macro2::{TokenStream, TokenTree};

use super::Type;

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
}

#[derive(Clone, Debug)]
pub enum Signature {
    Function(Function),
    Design { class: String, constructor: Function, methods: Vec<Function> },
    RoundTrip { class: String, encode: Function, decode: Function },
}

/// The inherent `impl` blocks of a file, with their types' names.
pub fn impls(file: &syn::File) -> impl Iterator<Item = (String, &syn::ItemImpl)> {
    file.items.iter().filter_map(|item| match item {
        syn::Item::Impl(block) if block.trait_.is_none() => match &*block.self_ty {
            syn::Type::Path(path) => Some((path.path.segments.last()?.ident.to_string(), block)),
            _ => None,
        },
        _ => None,
    })
}

pub fn methods<'a>(file: &'a syn::File, class: &str) -> Vec<&'a syn::ImplItemFn> {
    let items = impls(file).filter(|(name, _)| name == class).flat_map(|(_, block)| &block.items);
    items
        .filter_map(|item| if let syn::ImplItem::Fn(method) = item { Some(method) } else { None })
        .collect()
}

impl Function {
    pub fn from_rust(rust: &syn::Signature, file: &syn::File) -> Self {
        let typed = rust.inputs.iter().filter_map(|input| match input {
            syn::FnArg::Typed(typed) => Some(typed),
            syn::FnArg::Receiver(_) => None,
        });
        let parameter = |(typed, number): (&syn::PatType, usize)| {
            let name = match &*typed.pat {
                syn::Pat::Ident(pattern) => pattern.ident.to_string(),
                _ => format!("argument_{number}"),
            };
            let (rust, in_place) = match &*typed.ty {
                syn::Type::Reference(to) if to.mutability.is_some() => (&*to.elem, true),
                other => (other, false),
            };
            Parameter { name, kind: Type::from_rust(rust, file), in_place }
        };
        Self {
            name: rust.ident.to_string(),
            parameters: typed.zip(1..).map(parameter).collect(),
            returns: match &rust.output {
                syn::ReturnType::Default => Type::Nothing,
                syn::ReturnType::Type(_, rust) => Type::from_rust(rust, file),
            },
        }
    }

    fn call(&self) -> String {
        let parameter = |parameter: &Parameter| match parameter.kind {
            Type::Node => format!("{}: node", parameter.name),
            _ => parameter.name.clone(),
        };
        let parameters: Vec<String> = self.parameters.iter().map(parameter).collect();
        let returns = if self.returns == Type::Node { " -> node" } else { "" };
        format!("{}({}){returns}", self.name, parameters.join(", "))
    }
}

impl Signature {
    /// Joins the head of a `harness::leetcode!` call with the types in an approach's `file`.
    pub fn of_call(head: &str, file: &syn::File) -> Option<Self> {
        let tokens: Vec<TokenTree> = head.parse::<TokenStream>().ok()?.into_iter().collect();
        let function = |class: &str, name: &TokenTree| {
            let found =
                methods(file, class).into_iter().find(|m| m.sig.ident == name.to_string())?;
            Some(Function::from_rust(&found.sig, file))
        };
        match &tokens[..] {
            [name, TokenTree::Group(parameters), answer @ ..] => {
                let mut function = function("Solution", name)?;
                let written = parameters.stream().to_string();
                for (parameter, written) in function.parameters.iter_mut().zip(written.split(',')) {
                    let (name, kind) = written.split_once(':').unwrap_or((written, ""));
                    parameter.name = name.trim().to_owned();
                    if kind.trim() == "node" {
                        parameter.kind = Type::Node;
                    }
                }
                if !answer.is_empty() {
                    function.returns = Type::Node;
                }
                Some(Self::Function(function))
            }
            [class, _, _, new, _, TokenTree::Group(listed)] => {
                let class = class.to_string();
                let methods =
                    listed.stream().into_iter().filter_map(|n| function(&class, &n)).collect();
                Some(Self::Design { constructor: function(&class, new)?, methods, class })
            }
            [class, _, _, decode, TokenTree::Group(inner)] => {
                let class = class.to_string();
                let encode = function(&class, &inner.stream().into_iter().next()?)?;
                Some(Self::RoundTrip { encode, decode: function(&class, decode)?, class })
            }
            _ => None,
        }
    }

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

    /// What one case consists of.
    pub fn inputs(&self) -> Vec<Parameter> {
        match self {
            Self::Function(function) | Self::RoundTrip { encode: function, .. } => {
                function.parameters.clone()
            }
            Self::Design { .. } => {
                let items = [Type::Text, Type::List(Box::new(Type::Unknown(String::new())))];
                let input = |(name, item): (&&str, Type)| Parameter {
                    name: (*name).to_owned(),
                    kind: Type::List(Box::new(item)),
                    in_place: false,
                };
                harness::internal::DESIGN_PARAMETERS.iter().zip(items).map(input).collect()
            }
        }
    }

    pub fn answer(&self) -> Type {
        match self {
            Self::Function(function)
                if function.returns == Type::Nothing || self.returns_length() =>
            {
                function.parameters.first().map_or(Type::Nothing, |first| first.kind.clone())
            }
            Self::Function(function) | Self::RoundTrip { decode: function, .. } => {
                function.returns.clone()
            }
            Self::Design { .. } => Type::List(Box::new(Type::Unknown(String::new()))),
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
