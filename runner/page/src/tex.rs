//! Writes TeX as plain text.

use spec::words::signs::{command, command_name};

/// Braces nest no deeper on a real page, and each level takes stack.
const DEEPEST: usize = 32;

/// A power or a subscript, in braces unless it is one letter or one number.
pub fn script(sign: char, content: &str) -> String {
    let content = content.replace(' ', "");
    let is_number = content.chars().all(|c| c.is_ascii_digit());
    match content.chars().count() {
        0 => String::new(),
        1 => format!("{sign}{content}"),
        _ if is_number => format!("{sign}{content}"),
        _ => format!("{sign}{{{content}}}"),
    }
}

/// `text` with each formula between dollar signs made plain. Code and a lone `$` stay.
pub fn without_formulas(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(['$', '`', '\\']) {
        plain += &rest[..start];
        rest = &rest[start..];
        if let Some(escaped) = rest.strip_prefix('\\') {
            let is_escape = escaped.starts_with(['$', '*', '_', '#', '[', ']', '%', '~']);
            plain += if is_escape { &escaped[..1] } else { "\\" };
            rest = &escaped[usize::from(is_escape)..];
            continue;
        }
        let is_code = rest.starts_with('`');
        let inside = rest.trim_start_matches(if is_code { '`' } else { '$' });
        let fence = &rest[..rest.len() - inside.len()];
        // In `$a$$b$`, the first of two signs ends a formula.
        let end = inside.match_indices(fence).map(|(end, _)| end).find(|&end| {
            is_code || !inside[..end].ends_with('\\') || inside[..end].ends_with("\\\\")
        });
        match end {
            Some(end) if fence.len() > 1 || !inside[..end].contains("\n\n") => {
                let content = &inside[..end];
                plain += &if is_code { format!("`{content}`") } else { formula(content, 0) };
                rest = &inside[end + fence.len()..];
            }
            _ => {
                plain += fence;
                rest = inside;
            }
        }
    }
    plain + rest
}

/// A page that is copied before its formulas are set has TeX with no dollar signs round it.
pub fn without_bare_commands(line: &str) -> String {
    let commands = [
        "\\le", "\\ge", "\\neq", "\\times", "\\sum", "\\ldots", "\\cdot", "\\dots", "\\vdots",
        "\\frac",
    ];
    let is_bare =
        !line.contains(['$', '`']) && commands.iter().any(|command| line.contains(command));
    if is_bare { formula(line, 0) } else { line.into() }
}

fn formula(source: &str, depth: usize) -> String {
    if depth > DEEPEST {
        return source.into();
    }
    let mut plain = String::new();
    let mut rest = source.trim();
    let argument = |rest: &mut &str| formula(take_argument(rest), depth + 1);
    while let Some(next) = rest.chars().next() {
        if next == '{' {
            plain += &argument(&mut rest);
            continue;
        }
        let token = take_token(&mut rest);
        match token.strip_prefix('\\') {
            Some(name) if command(name) == Some("frac") => {
                plain += &format!("({})/({})", argument(&mut rest), argument(&mut rest));
            }
            Some("verb") => {
                let fence = take_token(&mut rest);
                let (code, after) = rest.split_once(fence).unwrap_or((rest, ""));
                plain += &format!("`{code}`");
                rest = after;
            }
            // A thin space between digits only groups them.
            Some(",")
                if plain.ends_with(char::is_numeric) && rest.starts_with(char::is_numeric) => {}
            Some("sqrt") => plain += &format!("√({})", argument(&mut rest)),
            Some("texttt" | "mathtt") => plain += &format!("`{}`", argument(&mut rest)),
            Some("hspace" | "vspace" | "phantom" | "color" | "textcolor" | "begin" | "end") => {
                take_argument(&mut rest);
                plain.push(' ');
            }
            Some("not") if rest.trim_start().starts_with('=') => {
                rest = &rest.trim_start()[1..];
                plain.push('≠');
            }
            Some("not") if rest.trim_start().starts_with("\\in") => {
                rest = &rest.trim_start()[3..];
                plain.push('∉');
            }
            Some(name) => plain += command(name).unwrap_or(name),
            None if next == '_' || next == '^' => {
                plain.truncate(plain.trim_end().len());
                plain += &script(next, &argument(&mut rest));
                // In `a_ib_i`, the subscript ends after one letter.
                if rest.starts_with(|c: char| c.is_ascii_alphanumeric()) {
                    plain.push(' ');
                }
            }
            None if next == '~' || next == '&' || next.is_whitespace() => plain.push(' '),
            None => plain.push(next),
        }
    }
    plain
}

/// Takes a command or a character from the start of `rest`.
fn take_token<'a>(rest: &mut &'a str) -> &'a str {
    let length = match rest.strip_prefix('\\') {
        Some(name) => 1 + command_name(name).len(),
        None => rest.chars().next().map_or(0, char::len_utf8),
    };
    let token;
    (token, *rest) = rest.split_at(length);
    token
}

/// Takes a group in braces, or else one token.
fn take_argument<'a>(rest: &mut &'a str) -> &'a str {
    *rest = rest.trim_start();
    let Some(inside) = rest.strip_prefix('{') else { return take_token(rest) };
    *rest = inside;
    let mut open = 1;
    while !rest.is_empty() {
        match take_token(rest) {
            "{" => open += 1,
            "}" if open == 1 => return &inside[..inside.len() - rest.len() - 1],
            "}" => open -= 1,
            _ => {}
        }
    }
    inside
}
