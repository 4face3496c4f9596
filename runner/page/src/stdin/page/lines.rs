//! Puts together the lines that a browser breaks when it copies a formula.

use itertools::Itertools;

use crate::tex::script;

/// KaTeX ends a stack that reaches below the line, such as a subscript, with this on its own line.
pub const BELOW: &str = "\u{200b}";
/// KaTeX draws `≠` as this stroke over `=`.
const STROKE: &str = "\u{e020}";

/// Whether KaTeX has given a power a line of its own.
pub fn has_broken_formula(text: &str) -> bool {
    let is_script = |(base, script, rest): (&str, &str, &str)| {
        base.ends_with(' ') && !script.is_empty() && !script.contains(' ') && rest.starts_with(' ')
    };
    text.lines().tuple_windows().any(|(base, power)| is_power_of_ten(base, power))
        || text.lines().tuple_windows().any(is_script)
}

/// This much is left of a power even where the spaces at the ends of lines were trimmed.
fn is_power_of_ten(base: &str, power: &str) -> bool {
    let before = base.trim_end().strip_suffix("10");
    before
        .is_some_and(|before| !before.is_empty() && !before.ends_with(|c: char| c.is_ascii_digit()))
        && power.len() <= 2
        && power.parse::<u8>().is_ok()
}

/// KaTeX gives each script a line. A space ends the line before it, and starts the line after it.
pub fn join_scripts(text: &str, marks_subscripts: bool) -> Vec<String> {
    let text = text.replace(&format!("\n{STROKE}\n="), "≠").replace(&format!("{STROKE}="), "≠");
    let text = text.replace(&format!("\n{STROKE}\n∈"), "∉");
    let mut lines: Vec<String> = Vec::new();
    // The end of the text closes a stack too.
    for line in text.lines().chain([""]) {
        let must_close = match &lines[..] {
            [.., last] if last == BELOW => true,
            [.., base, power] => line.is_empty() && is_power_of_ten(base, power),
            _ => false,
        };
        if (must_close || line.starts_with(' '))
            && close_stack(&mut lines, marks_subscripts)
            && let Some(last) = lines.last_mut()
        {
            *last += line.strip_prefix(' ').unwrap_or(line);
        } else {
            lines.push(line.into());
        }
    }
    lines
}

/// Moves the stack at the end of `lines` into the line that it belongs to, if there is one.
fn close_stack(lines: &mut Vec<String>, marks_subscripts: bool) -> bool {
    const LONGEST_POWER: usize = 24;
    // Where zero-width spaces were taken out, an empty line is left of the mark.
    let has_empty_mark = !marks_subscripts
        && matches!(&lines[..], [.., base, low, mark] if base.ends_with(' ') && !low.is_empty() && mark.is_empty());
    let is_below = lines.pop_if(|last| last == BELOW || has_empty_mark).is_some();
    let most = if is_below { 3 } else { 1 };
    let is_base = |height: &usize| {
        lines.len().checked_sub(height + 1).is_some_and(|base| lines[base].ends_with(' '))
    };
    let is_trimmed =
        matches!(&lines[..], [.., base, top] if is_below || is_power_of_ten(base, top));
    let Some(height) = (1..=most).find(is_base).or(is_trimmed.then_some(1)) else {
        return false;
    };
    let top = &lines[lines.len() - 1];
    if !is_below && (top.is_empty() || top.len() > LONGEST_POWER || top.contains("  ")) {
        return false;
    }
    let stack = lines.split_off(lines.len() - height);
    let Some(base) = lines.last_mut() else { return false };
    if base.ends_with(' ') {
        base.pop();
    }
    let has_base = base.ends_with(|c: char| c.is_ascii_alphanumeric() || "∑∏)]∣".contains(c));
    let follows_name = !marks_subscripts && base.ends_with(|c: char| c.is_ascii_alphabetic());
    let stack = stack.iter().map(|line| line.trim()).filter(|line| !line.is_empty()).collect_vec();
    *base += &match stack[..] {
        [low, sign @ ("∑" | "∏"), high] => {
            format!("{sign}{}{} ", script('_', low), script('^', high))
        }
        [low, sign @ ("∑" | "∏" | "max" | "min")] => format!("{sign}{} ", script('_', low)),
        [low, high] if has_base => script('_', low) + &script('^', high),
        [low, high] => format!("({high})/({low})"),
        ["′"] => "'".into(),
        [only] if is_below || (follows_name && matches!(only, "i" | "j" | "1")) => {
            script('_', only)
        }
        [only] => script('^', only),
        _ => stack.concat(),
    };
    true
}

/// AtCoder starts a line before each formula, wherever in a sentence it stands.
pub fn join_before_formulas(lines: Vec<String>) -> Vec<String> {
    join(lines, |line, next| {
        // Only the format block keeps two spaces, and there they end a line.
        let is_complete = line.chars().all(|c| " :.⋮".contains(c))
            || (line.ends_with("  ") && !line.trim_end().ends_with(['…', '⋯']));
        let is_open = line.ends_with(|c| " (（、，,「[-はがをにのとで".contains(c));
        let goes_on = next.starts_with([')', '）', '≤', '≠', '=']);
        !is_complete && (is_open || goes_on) && !matches!(next.trim(), "" | "⋮")
    })
}

/// Codeforces ends a line after each formula.
pub fn join_after_formulas(lines: Vec<String>) -> Vec<String> {
    join(lines, |line, next| {
        let goes_on = next.starts_with(|c| " \u{a0}\u{2009}),.;:-—–'’\"»?!]".contains(c));
        goes_on && !line.trim().is_empty() && !line.ends_with([' ', '.', ':', ';'])
    })
}

fn join(lines: Vec<String>, belong_together: impl Fn(&str, &str) -> bool) -> Vec<String> {
    let mut joined: Vec<String> = Vec::new();
    for line in lines {
        match joined.last_mut() {
            Some(last) if belong_together(last, &line) => *last += &line,
            _ => joined.push(line),
        }
    }
    joined
}
