//! Reads the signatures of LeetCode's functions from Rust source.

use notation::{Function, Parameter, Signature, Type};
use proc_macro2::{TokenStream, TokenTree};

use crate::rust_source::lex;
use crate::rust_source::outline::{self, Head, Item, comma_separated};
use crate::rust_source::tokens::{is_sign, is_word};

/// The aliases among the items of `file` are resolved.
pub fn function(head: &Head, file: &[Item]) -> Function {
    let kind = |rust: &[TokenTree]| Type::from_rust(&spelling(rust, file, 0));
    let mut parameters = Vec::new();
    for (pattern, rust) in &head.parameters {
        let is_plain = pattern.iter().all(|token| matches!(token, TokenTree::Ident(_)));
        let name = match pattern.last() {
            Some(name) if is_plain && !is_word(name, "_") => name.to_string(),
            _ => format!("argument_{}", parameters.len() + 1),
        };
        let borrowed = mutably_borrowed(rust);
        let in_place = borrowed.is_some();
        parameters.push(Parameter { name, kind: kind(borrowed.unwrap_or(rust)), in_place });
    }
    let returns = head.returns.as_deref().map_or(Type::Nothing, kind);
    Function { name: head.name.clone(), answer_in: 0, parameters, returns }
}

/// `T`, for `&mut T` or `&'a mut T`.
fn mutably_borrowed(rust: &[TokenTree]) -> Option<&[TokenTree]> {
    let rest = match rust {
        [sign, tick, _, rest @ ..] if is_sign(sign, '&') && is_sign(tick, '\'') => rest,
        [sign, rest @ ..] if is_sign(sign, '&') => rest,
        _ => return None,
    };
    is_word(rest.first()?, "mut").then(|| &rest[1..])
}

/// Joins the head of a `harness::leetcode!` call with the types in an approach's `source`.
pub fn of_call(head: &str, source: &str) -> Option<Signature> {
    let file = outline::items(lex(source)?);
    let tokens: Vec<TokenTree> = head.parse::<TokenStream>().ok()?.into_iter().collect();
    let function = |class: &str, name: &TokenTree| {
        let members = file.iter().filter_map(|item| item.members_of(class)).flatten();
        let head = members.filter_map(|item| item.head()).find(|head| is_word(name, &head.name))?;
        Some(self::function(&head, &file))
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
            match answer.last().map(ToString::to_string).as_deref() {
                None => {}
                Some("node") => function.returns = Type::Node,
                Some(name) => {
                    function.answer_in = function.parameters.iter().position(|p| p.name == name)?
                }
            }
            Some(Signature::Function(function))
        }
        [class, _, _, new, first, TokenTree::Group(listed)] => {
            let class = class.to_string();
            // The statement knows the parameters by the call's names, which a solution may change.
            let method = |name: &TokenTree, parameters: &TokenTree| {
                let TokenTree::Group(written) = parameters else { return None };
                let mut method = function(&class, name)?;
                let written = written.stream().to_string();
                for (it, name) in method.parameters.iter_mut().zip(written.split_terminator(',')) {
                    it.name = name.trim().to_owned();
                }
                Some(method)
            };
            let listed: Vec<TokenTree> = listed.stream().into_iter().collect();
            let methods = listed.windows(2).filter_map(|pair| method(&pair[0], &pair[1])).collect();
            Some(Signature::Design { constructor: method(new, first)?, methods, class })
        }
        [class, _, _, decode, TokenTree::Group(inner)] => {
            let class = class.to_string();
            let encode = function(&class, &inner.stream().into_iter().next()?)?;
            Some(Signature::RoundTrip { encode, decode: function(&class, decode)?, class })
        }
        _ => None,
    }
}

/// A type without its spaces and paths, and with the aliases in `file` resolved.
fn spelling(rust: &[TokenTree], file: &[Item], depth: usize) -> String {
    /// Deeper than any real type, so that a circle of aliases ends.
    const MAX_DEPTH: usize = 32;
    let as_written = || TokenStream::from_iter(rust.to_vec()).to_string().replace(' ', "");
    let angle = rust.iter().position(|token| is_sign(token, '<'));
    let (path, generics) = rust.split_at(angle.unwrap_or(rust.len()));
    let Some(name) = last_segment(path).filter(|_| depth < MAX_DEPTH) else { return as_written() };
    if let Some(meaning) = file.iter().find_map(|item| meaning_of_alias(item, &name)) {
        return spelling(meaning, file, depth + 1);
    }
    let [_, arguments @ .., _] = generics else { return name };
    match comma_separated(arguments)[..] {
        [inner] => format!("{name}<{}>", spelling(inner, file, depth + 1)),
        _ => as_written(),
    }
}

/// `Rc`, for `std::rc::Rc`. `None` for what is no path.
fn last_segment(path: &[TokenTree]) -> Option<String> {
    let mut last = None;
    for segment in path.split(|token| is_sign(token, ':')) {
        match segment {
            [] => {}
            [TokenTree::Ident(name)] => last = Some(name.to_string()),
            _ => return None,
        }
    }
    last
}

/// `T`, if the item is `type NAME = T;`.
fn meaning_of_alias<'a>(item: &'a Item, name: &str) -> Option<&'a [TokenTree]> {
    let [own, rest @ .., _] = item.after("type")? else { return None };
    let equals = rest.iter().position(|token| is_sign(token, '='))?;
    is_word(own, name).then(|| &rest[equals + 1..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_design_problem_keeps_the_names_of_its_call() {
        let code = "impl Cache { fn new(c: i32) -> Self {} fn put(&self, k: i32, v: i32) {} }";
        let signature = of_call("Cache::new(capacity) { put(key, value), }", code);
        let Some(Signature::Design { constructor, methods, .. }) = signature else { panic!() };
        let parameters = constructor.parameters.iter().chain(&methods[0].parameters);
        assert!(parameters.map(|it| &it.name).eq(["capacity", "key", "value"]));
    }

    #[test]
    fn types_are_read_through_paths_aliases_and_other_items() {
        let code = "#![allow(unused)] harness::prelude!(); use std::{cell::RefCell, rc::Rc};
            pub(crate) type Row = std::vec::Vec<char>;
            impl Other { fn f(wrong: i32) {} }
            impl Trait for Solution { fn f(wrong: i32) {} }
            impl<'a> crate::Solution where Self: Sized {
                const STEPS: Steps = Steps { f: 1 };
                /// Its comment.
                #[inline] pub fn f<F: Fn(i32) -> i32>(
                    #[allow(unused)] mut a:&'a mut Vec::<Row,>, _: Option<Rc<RefCell<TreeNode>>>,
                    (x, y): HashMap<i32, i32>,
                ) -> Vec<Vec<i32>> where F: Copy { todo!() }
            }";
        let Some(Signature::Function(function)) = of_call("f(a, b, c)", code) else { panic!() };
        let kinds =
            Vec::from_iter(function.parameters.iter().map(|it| (it.kind.clone(), it.in_place)));
        let grid = Type::from_rust("Vec<Vec<char>>");
        let map = Type::from_rust("HashMap<i32,i32>");
        assert_eq!(kinds, [(grid, true), (Type::Tree, false), (map, false)]);
        assert_eq!(function.returns, Type::from_rust("Vec<Vec<i32>>"));
    }

    #[test]
    fn a_broken_head_gives_no_signature() {
        for head in ["f(n)", "f(n:)", "f(n: i32) ->", "f(n: i32) i32", "f", "f(, n: i32)"] {
            let code = format!("impl Solution {{ fn {head} {{}} }}");
            assert!(of_call("f(n)", &code).is_none(), "{head}");
        }
    }
}
