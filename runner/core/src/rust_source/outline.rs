//! Cuts tokens into items, and reads the heads of functions and of `impl` blocks.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::tokens::{is_group, is_sign, is_word};

/// From its keyword to its end.
pub struct Item {
    pub is_public: bool,
    pub tokens: Vec<TokenTree>,
}

/// A function up to its body.
pub struct Head {
    pub name: String,
    /// Each pattern with its type. `self` is left out.
    pub parameters: Vec<(Vec<TokenTree>, Vec<TokenTree>)>,
    pub returns: Option<Vec<TokenTree>>,
}

/// The items of a file, or of a block.
pub fn items(stream: TokenStream) -> Vec<Item> {
    let tokens = Vec::from_iter(stream);
    let is_end = |token: &TokenTree| is_sign(token, ';') || is_group(token, Delimiter::Brace);
    tokens.split_inclusive(is_end).map(Item::new).collect()
}

impl Item {
    fn new(tokens: &[TokenTree]) -> Self {
        const QUALIFIERS: [&str; 5] = ["pub", "const", "async", "unsafe", "extern"];
        let tokens = without_attributes(tokens);
        let is_keyword = |token: &TokenTree| matches!(token, TokenTree::Ident(word) if !QUALIFIERS.iter().any(|it| word == it));
        let start = tokens.iter().position(is_keyword).unwrap_or(tokens.len());
        let is_public = tokens.first().is_some_and(|first| is_word(first, "pub"));
        Self { is_public, tokens: tokens[start..].to_vec() }
    }

    /// What follows `keyword`, if the item starts with that.
    pub fn after(&self, keyword: &str) -> Option<&[TokenTree]> {
        let (first, rest) = self.tokens.split_first()?;
        is_word(first, keyword).then_some(rest)
    }

    /// The items of an `impl` block of `class` that is for no trait.
    pub fn members_of(&self, class: &str) -> Option<Vec<Item>> {
        let [head @ .., TokenTree::Group(body)] = self.after("impl")? else { return None };
        let mut last_word = None;
        for (_, token) in outside_angles(before_where(head)) {
            match token {
                TokenTree::Ident(word) if word == "for" => return None,
                TokenTree::Ident(word) => last_word = Some(word),
                _ => {}
            }
        }
        (last_word? == class).then(|| items(body.stream()))
    }

    /// `None` unless it is a function.
    pub fn head(&self) -> Option<Head> {
        let [TokenTree::Ident(name), rest @ ..] = self.after("fn")? else { return None };
        let rest = match rest {
            [start @ .., body] if is_group(body, Delimiter::Brace) => before_where(start),
            _ => before_where(rest),
        };
        let (position, TokenTree::Group(list)) = *outside_angles(rest).first()? else {
            return None;
        };
        let returns = match &rest[position + 1..] {
            [] => None,
            [dash, tip, kind @ ..]
                if is_sign(dash, '-') && is_sign(tip, '>') && !kind.is_empty() =>
            {
                Some(kind.to_vec())
            }
            _ => return None,
        };
        let mut parameters = Vec::new();
        for parameter in comma_separated(&Vec::from_iter(list.stream())) {
            let parameter = without_attributes(parameter);
            let colon = parameter.iter().position(|token| is_sign(token, ':'));
            let pattern = &parameter[..colon.unwrap_or(parameter.len())];
            if !is_word(pattern.last()?, "self") {
                let kind = Some(&parameter[colon? + 1..]).filter(|kind| !kind.is_empty())?;
                parameters.push((pattern.to_vec(), kind.to_vec()));
            }
        }
        Some(Head { name: name.to_string(), parameters, returns })
    }
}

/// The parts of a list of types or of parameters.
pub fn comma_separated(tokens: &[TokenTree]) -> Vec<&[TokenTree]> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (index, token) in outside_angles(tokens) {
        if is_sign(token, ',') {
            parts.push(&tokens[start..index]);
            start = index + 1;
        }
    }
    if start < tokens.len() {
        parts.push(&tokens[start..]);
    }
    parts
}

/// The tokens that are in no `<…>`, with their indices. To the lexer, those are no brackets.
fn outside_angles(tokens: &[TokenTree]) -> Vec<(usize, &TokenTree)> {
    let mut outside = Vec::new();
    let mut depth = 0usize;
    for (index, token) in tokens.iter().enumerate() {
        let is_arrow = index > 0 && is_sign(&tokens[index - 1], '-');
        if is_sign(token, '<') {
            depth += 1;
        } else if is_sign(token, '>') && !is_arrow {
            depth = depth.saturating_sub(1);
        } else if depth == 0 {
            outside.push((index, token));
        }
    }
    outside
}

fn before_where(tokens: &[TokenTree]) -> &[TokenTree] {
    tokens.split(|token| is_word(token, "where")).next().unwrap_or_default()
}

/// Documentation comments are attributes too.
fn without_attributes(mut tokens: &[TokenTree]) -> &[TokenTree] {
    while let [hash, TokenTree::Group(_), rest @ ..] | [hash, _, TokenTree::Group(_), rest @ ..] =
        tokens
        && is_sign(hash, '#')
    {
        tokens = rest;
    }
    tokens
}
