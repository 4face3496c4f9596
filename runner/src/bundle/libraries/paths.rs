//! Rewrites the paths of code whose crates have become modules of the paste.

use std::collections::HashMap;

use itertools::Itertools;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

use crate::rust_source::tokens::{
    after_segment, ends_in_colons, is_group, is_macro_call, is_sign, is_word,
};
use crate::rust_source::{self, Edits};

#[derive(Default)]
pub struct Paths<'a> {
    /// The module that the code has become. `None` for the solution, which stays the crate's root.
    pub module: Option<&'a str>,

    /// The new path of each crate.
    pub crates: HashMap<String, String>,
    /// The macros that each of those exports, for `#[macro_use]`.
    pub macros_of: HashMap<String, Vec<&'a str>>,
    /// The code's own exported macros.
    pub exported: Vec<&'a str>,
}

/// An exported macro lands in the root of the paste, where its own name may be taken.
pub fn exported_name(module: &str, name: &str) -> String {
    format!("__{module}_{name}")
}

#[derive(Clone, Copy, Default)]
struct Context {
    /// The code is in a module, or may be expanded in one.
    is_nested: bool,
    in_import: bool,
    /// In the braces of `a::{…}`, where no path starts.
    in_branch: bool,
    in_macro_rules: bool,
    /// There, a plain `crate` is the caller's.
    in_exported_macro: bool,
}

struct Mender<'a> {
    paths: Paths<'a>,
    /// The new path of each macro that is called by its bare name.
    macros: HashMap<String, String>,
    /// The modules of the current one. Each hides a crate of its name.
    children: Vec<String>,
    edits: Edits<'a>,
}

impl Paths<'_> {
    pub fn mend(self, text: &str) -> String {
        let tokens = rust_source::lex(text).unwrap_or_default();
        let module = self.module.unwrap_or_default();
        let path = |name| format!("crate::{}", exported_name(module, name));
        let macros = self.exported.iter().map(|name| (name.to_string(), path(name))).collect();
        let context = Context { is_nested: self.module.is_some(), ..Context::default() };
        let mut mender = Mender { macros, paths: self, children: vec![], edits: Edits::new(text) };
        mender.read_extern_crates(&Vec::from_iter(tokens.clone()));
        mender.module(tokens, context);
        mender.edits.apply()
    }
}

impl Mender<'_> {
    /// At the root, these items give names to every module.
    fn read_extern_crates(&mut self, tokens: &[TokenTree]) {
        for (index, (first, second, name)) in tokens.iter().tuple_windows().enumerate() {
            if !is_word(first, "extern") || !is_word(second, "crate") {
                continue;
            }
            let name = name.to_string();
            let path = match (&*name, self.paths.module) {
                ("self", Some(module)) => format!("crate::{module}"),
                ("std" | "core" | "alloc", Some(_)) => "::std".into(),
                _ => match self.paths.crates.get(&name) {
                    Some(path) => path.clone(),
                    None => continue,
                },
            };
            let alias = match &tokens[index + 3..] {
                [keyword, alias, ..] if is_word(keyword, "as") => alias.to_string(),
                _ => name.clone(),
            };
            let ends_item = |it: &TokenTree| is_sign(it, ';') || is_group(it, Delimiter::Brace);
            let item = tokens[..index].rsplit(ends_item).next().unwrap_or_default();
            let is_macro_use = |(hash, body): &(&TokenTree, &TokenTree)| {
                is_sign(hash, '#') && body.to_string().contains("macro_use")
            };
            if let Some((hash, body)) = item.iter().tuple_windows().find(is_macro_use) {
                self.edits.remove(start(hash)..end(body));
                for name in self.paths.macros_of.get(&name).into_iter().flatten() {
                    self.macros.entry(name.to_string()).or_insert(format!("{path}::{name}"));
                }
            }
            // The solution's root has the module under that very name already.
            let is_there = self.paths.module.is_none() && path == format!("crate::{alias}");
            let last = tokens[index..].iter().find(|it| is_sign(it, ';')).unwrap_or(first);
            let import = format!("use {path} as {};", if is_there { "_" } else { &alias });
            self.edits.replace(start(first)..end(last), import);
            if alias != "std" && alias != "core" {
                self.paths.crates.insert(alias, path);
            }
        }
    }

    fn module(&mut self, stream: TokenStream, context: Context) {
        let tokens = Vec::from_iter(stream.clone());
        let children =
            tokens.windows(2).filter(|it| is_word(&it[0], "mod")).map(|it| it[1].to_string());
        let outer = std::mem::replace(&mut self.children, children.collect());
        self.descend(stream, context);
        self.children = outer;
    }

    fn descend(&mut self, stream: TokenStream, outer: Context) {
        let tokens = Vec::from_iter(stream);
        let mut context = outer;
        for (index, token) in tokens.iter().enumerate() {
            let (before, rest) = tokens.split_at(index);
            match token {
                TokenTree::Group(group) => self.group(group, before, context),
                TokenTree::Punct(sign) if sign.as_char() == ';' => context = outer,
                TokenTree::Ident(word) if word == "use" => {
                    context.in_import = !rest.get(1).is_some_and(|it| is_sign(it, '<'))
                }
                TokenTree::Ident(word) => self.word(&word.to_string(), before, rest, context),
                _ => {}
            }
        }
    }

    fn group(&mut self, group: &Group, before: &[TokenTree], mut context: Context) {
        match (before, self.paths.module) {
            ([.., keyword], Some(module))
                if is_word(keyword, "pub") && group.stream().to_string() == "crate" =>
            {
                // What a macro makes may be outside the library.
                if !context.in_macro_rules {
                    self.edits.replace(group.span().byte_range(), format!("(in crate::{module})"));
                }
                return;
            }
            ([.., keyword, _, name], _) if is_word(keyword, "macro_rules") => {
                context.in_macro_rules = true;
                context.is_nested = true;
                context.in_exported_macro = self.paths.exported.iter().any(|it| is_word(name, it));
            }
            ([.., keyword, _], _) if is_word(keyword, "mod") => {
                return self.module(group.stream(), Context { is_nested: true, ..context });
            }
            _ => context.in_branch |= context.in_import && ends_in_colons(before),
        }
        self.descend(group.stream(), context);
    }

    fn word(&mut self, word: &str, before: &[TokenTree], rest: &[TokenTree], context: Context) {
        let follows = |sign: char| before.last().is_some_and(|last| is_sign(last, sign));
        let follows_word = |word: &str| before.last().is_some_and(|last| is_word(last, word));
        let own = start(&rest[0])..end(&rest[0]);
        // `::name`, where the colons do not continue a path.
        let global = match before {
            _ if !ends_in_colons(before) => None,
            [.., last, colon, _]
                if end(last) == start(colon)
                    && (!matches!(last, TokenTree::Punct(_)) || is_sign(last, '>')) =>
            {
                None
            }
            _ => Some(start(&before[before.len() - 2])),
        };
        let is_first = global.is_some()
            || !(ends_in_colons(before)
                || context.in_branch
                || follows('$')
                || follows_word("as") && context.in_import);
        let is_prefix = after_segment(rest).is_some_and(|next| !is_sign(&next[0], '<'));
        let is_leaf = context.in_import && !is_prefix;
        // `use name;` must still bind `name`.
        let bound = |path: &str| {
            let is_renamed = is_leaf
                && !path.ends_with(&format!("::{word}"))
                && !rest.get(1).is_some_and(|next| is_word(next, "as"));
            if is_renamed { format!("{path} as {word}") } else { path.into() }
        };
        let whole = global.unwrap_or(own.start)..own.end;
        let is_defined = matches!(before, [.., keyword, _] if is_word(keyword, "macro_rules"));
        let is_hidden = global.is_none() && self.children.iter().any(|child| child == word);
        let crate_path = if is_hidden { None } else { self.paths.crates.get(word) };
        match (self.paths.module, crate_path, self.macros.get(word)) {
            (Some(module), ..)
                if word == "crate"
                    && !follows_word("extern")
                    && (follows('$') || !context.in_exported_macro) =>
            {
                self.edits.insert(own.end, format!("::{module}"))
            }
            (Some(module), ..) if is_defined && self.paths.exported.contains(&word) => {
                self.edits.replace(own, exported_name(module, word))
            }
            (_, Some(path), _) if is_first && (is_prefix || is_leaf) => {
                let is_in_scope =
                    !context.is_nested && global.is_none() && *path == format!("crate::{word}");
                if !is_in_scope {
                    self.edits.replace(whole, bound(path));
                    if let Some([TokenTree::Group(branches), ..]) = after_segment(rest) {
                        self.name_self(branches, word);
                    }
                }
            }
            (.., Some(path)) if is_first && (is_leaf || is_macro_call(rest)) => {
                self.edits.replace(whole, bound(path))
            }
            _ => {}
        }
    }

    /// `self` in `name::{self}` would take the module's new name.
    fn name_self(&mut self, branches: &Group, name: &str) {
        let tokens = Vec::from_iter(branches.stream());
        for branch in tokens.split(|token| is_sign(token, ',')) {
            if let [only] = branch
                && is_word(only, "self")
            {
                self.edits.insert(end(only), format!(" as {name}"));
            }
        }
    }
}

fn start(token: &TokenTree) -> usize {
    token.span().byte_range().start
}

fn end(token: &TokenTree) -> usize {
    token.span().byte_range().end
}
