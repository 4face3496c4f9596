//! Names as pages write them, with and without their subscripts.

use spec::Expr;

use super::operands::formula_of;

pub fn is_index(name: &str) -> bool {
    matches!(name, "i" | "j" | "I")
}

/// `a` for `a_i` and `a_{i,j}`, and for `ai`, which a copy may have made of them.
pub fn without_index(name: &str) -> &str {
    match name.split_once('_') {
        Some((stem, index)) if index.trim_start_matches('{').starts_with(['i', 'j', 'k']) => stem,
        Some((stem, index)) if index.contains(['…', ',']) => stem,
        Some(_) => name,
        None if name.len() == 3 && name.ends_with("ij") => &name[..1],
        None if (2..=3).contains(&name.len()) && name.ends_with(['i', 'j']) => {
            &name[..name.len() - 1]
        }
        None => name,
    }
}

/// `a` for `a_1` and `a1` too.
pub fn list_name(name: &str) -> &str {
    let stem = name.split('_').next().unwrap_or(name);
    without_index(stem.trim_end_matches(|c: char| c.is_ascii_digit()))
}

/// How long `a_1, …, a_n` is.
pub fn listed_length(names: &[String]) -> Option<Expr> {
    let stem = list_name(names.first()?);
    let index = |name: &str| {
        let index = name.strip_prefix(stem)?.trim_start_matches('_');
        let index = index.strip_prefix('{').and_then(|i| i.strip_suffix('}')).unwrap_or(index);
        formula_of(index.rsplit(',').next()?)
    };
    Some(Expr::count_between(index(&names[0])?, index(names.last()?)?))
}

pub fn is_plain(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// The name that an item has until the plan is whole. No page has one like it.
pub fn placeholder(number: usize) -> String {
    format!("?{number}")
}
