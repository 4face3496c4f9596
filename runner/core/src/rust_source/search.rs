//! Tells whether a solution looks like a search, so that a failure can point to `judge trace`.

use std::collections::HashSet;

use proc_macro2::{Delimiter, TokenTree};

use super::tokens::{is_group, is_sign, is_word, walk};

const POPS: [&str; 5] = ["pop", "pop_front", "pop_back", "pop_first", "pop_last"];

/// What one function does.
#[derive(Default)]
struct Function {
    name: String,
    calls: HashSet<String>,
    /// The first parameters of its closures. By that, a closure calls itself.
    closures: HashSet<String>,
    has_loop: bool,
    pops: bool,
    /// The variables in the conditions of its `while` loops.
    tested: HashSet<String>,
    /// The lists that it adds to, or replaces.
    refilled: HashSet<String>,
    /// It has `grid[r][c]`, or goes through `edges[u]`.
    has_places: bool,
}

/// Whether a function recurses, or empties a queue on a grid, a graph or a tree.
pub fn has_search(source: &str, has_tree: bool) -> bool {
    let mut functions = Vec::new();
    walk(source, &mut |tokens, _| {
        if let [keyword, TokenTree::Ident(name), rest @ ..] = tokens
            && is_word(keyword, "fn")
            && let Some(TokenTree::Group(body)) = rest.get(before_block(rest).len())
        {
            let mut function = Function { name: name.to_string(), ..Function::default() };
            function.read(&Vec::from_iter(body.stream()));
            functions.push(function);
        }
    });
    let walks = |it: &Function| (has_tree || it.has_places) && it.has_queue();
    functions.iter().any(|it| walks(it) || it.recurses(&functions))
}

impl Function {
    fn read(&mut self, tokens: &[TokenTree]) {
        for (index, token) in tokens.iter().enumerate() {
            let after = &tokens[index + 1..];
            match token {
                TokenTree::Ident(word) => self.read_word(&tokens[..index], word.to_string(), after),
                TokenTree::Group(group) => {
                    let is_index = index > 0 && matches!(tokens[index - 1], TokenTree::Ident(_));
                    self.has_places |= is_index && is_variable_index(token) && is_list(after);
                    self.read(&Vec::from_iter(group.stream()));
                }
                _ => {}
            }
        }
    }

    fn read_word(&mut self, before: &[TokenTree], word: String, after: &[TokenTree]) {
        match &*word {
            "loop" | "for" => self.has_loop = true,
            "while" => {
                self.has_loop = true;
                self.tested.extend(measured_lists(before_block(after)));
            }
            "in" => {
                let is_lookup = |it: &TokenTree| is_variable_index(it) || is_word(it, "get");
                let list = before_block(after);
                self.has_places |= list.iter().skip(1).any(is_lookup);
            }
            _ if POPS.contains(&&*word) => self.pops = true,
            _ if before.last().is_some_and(|it| is_sign(it, '|'))
                && after.first().is_some_and(|it| is_sign(it, ',') || is_sign(it, ':')) =>
            {
                _ = self.closures.insert(word)
            }
            _ if ["call", "f"].contains(&&*method(after)) => _ = self.calls.insert(word),
            _ if is_refill(before, after) => _ = self.refilled.insert(word),
            _ if is_own_call(before, after) => _ = self.calls.insert(word),
            _ => {}
        }
    }

    fn has_queue(&self) -> bool {
        (self.has_loop && self.pops) || !self.tested.is_disjoint(&self.refilled)
    }

    /// Also by way of `all` the other functions.
    fn recurses(&self, all: &[Self]) -> bool {
        let mut reached = HashSet::new();
        let mut open = Vec::from_iter(&self.calls);
        while let Some(name) = open.pop() {
            if reached.insert(name) {
                open.extend(all.iter().filter(|it| it.name == *name).flat_map(|it| &it.calls));
            }
        }
        reached.contains(&self.name) || !self.closures.is_disjoint(&self.calls)
    }
}

fn before_block(tokens: &[TokenTree]) -> &[TokenTree] {
    tokens.split(|token| is_group(token, Delimiter::Brace)).next().unwrap_or_default()
}

/// The method's name, if the tokens start with `.name`.
fn method(tokens: &[TokenTree]) -> String {
    match tokens {
        [dot, TokenTree::Ident(name), ..] if is_sign(dot, '.') => name.to_string(),
        _ => String::new(),
    }
}

/// `queue`, for `head < queue.len()` or `!queue.is_empty()`.
fn measured_lists(condition: &[TokenTree]) -> impl Iterator<Item = String> {
    let is_measured = |it: &&[TokenTree]| ["len", "is_empty", "get"].contains(&&*method(&it[1..]));
    condition.windows(3).filter(is_measured).map(|tokens| tokens[0].to_string())
}

/// `[at + 1]`, but not `[0]`.
fn is_variable_index(token: &TokenTree) -> bool {
    let TokenTree::Group(group) = token else { return false };
    group.delimiter() == Delimiter::Bracket
        && group.stream().into_iter().any(|token| matches!(token, TokenTree::Ident(_)))
}

/// Whether what stands before these tokens is used as a list.
fn is_list(after: &[TokenTree]) -> bool {
    after.first().is_some_and(is_variable_index)
        || ["iter", "into_iter", "len"].contains(&&*method(after))
}

/// `level.push(…)`, `level = …` or `&mut level`, but not its `let`.
fn is_refill(before: &[TokenTree], after: &[TokenTree]) -> bool {
    match before {
        [.., sign, last] if is_word(last, "mut") => is_sign(sign, '&'),
        [.., last] if is_word(last, "let") => false,
        _ => {
            matches!(after, [one, two, ..] if is_sign(one, '=') && !is_sign(two, '='))
                || ["push", "push_back", "extend", "drain"].contains(&&*method(after))
        }
    }
}

/// `name(…)`, `self.name(…)` or `Self::name(…)`, but not `Vec::new()` or `list.len()`.
fn is_own_call(before: &[TokenTree], after: &[TokenTree]) -> bool {
    let is_own = match before {
        [.., last] if is_word(last, "fn") => false,
        [.., receiver, dot] if is_sign(dot, '.') => is_word(receiver, "self"),
        [.., class, one, two] if is_sign(one, ':') && is_sign(two, ':') => {
            is_word(class, "Self") || is_word(class, "Solution")
        }
        _ => true,
    };
    is_own && after.first().is_some_and(|next| is_group(next, Delimiter::Parenthesis))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recursions_queues_and_levels_are_searches() {
        for source in [
            "fn fib(n: usize) { if memo[n] { fib(n - 1) } }",
            "fn f() { fix(|go, n| go(n - 1)) }",
            "fn go(r: usize) { if grid[r][c] { go(r + 1) } }",
            "impl S { fn a(&self) { for &v in &edges[u] { self.b(v) } } fn b() { Self::a() } }",
            "fn f() { while let Some(u) = queue.pop_front() { edges[u].iter().count(); } }",
            "fn f() { while head < queue.len() { grid[r][c] = 1; queue.push(1); } }",
            "fn f() { while !level.is_empty() { seen[r][c] = true; level = next; } }",
        ] {
            assert!(has_search(source, false), "{source}");
        }
        assert!(has_search("fn depth(node: Tree) { depth(node.left) }", true));
    }

    #[test]
    fn tables_and_plain_stacks_are_none() {
        for source in [
            "fn f() { for r in 0..n { for c in 0..m { best[r][c] = 1; } } }",
            "fn new() { let all = Vec::new(); all[r][c] }",
            "fn f() { let mut row = vec![]; while at < row.len() { all.push(grid[r][c]); } }",
            "fn f() { while let Some(top) = stack.pop() { grid[0].len(); } }",
        ] {
            assert!(!has_search(source, false), "{source}");
        }
    }
}
