//! Examples that older pages write freely: as prose, with drawings, or as calls in Java.

use std::borrow::Cow;

use itertools::Itertools;
use notation::{Parser, Signature, Type, same_name};
use spec::words::Text;

const INPUT_LABELS: [&str; 3] = ["输入：", "输入:", "Input:"];

/// Some pages come as Markdown on one line. This gives them their lines back.
pub fn unfolded(line: &str) -> Cow<'_, str> {
    let has = |marks: &[&str]| marks.iter().any(|mark| line.contains(mark));
    if !(has(&["`", "**"]) && has(&INPUT_LABELS) && has(&["输出：", "输出:", "Output:"])) {
        return line.into();
    }
    let unfold = |(index, part): (usize, &str)| {
        let mut part = part.to_owned();
        let is_code = index % 2 == 1;
        if !is_code {
            for mark in [" >", "**", "!["] {
                part = part.replace(mark, "\n");
            }
        }
        for label in INPUT_LABELS {
            part = part.replace(label, &format!("\n{label}"));
        }
        part
    };
    line.split('`').enumerate().map(unfold).collect::<String>().into()
}

/// An example in prose, as the text that has its arguments and the text that has its answer.
pub fn halves(prose: &str) -> Option<(&str, &str)> {
    let verb = Text::new(prose).find_all("返回|答案|输出|return~|answer is").last()?.text.span();
    Some((&prose[..verb.start], &prose[verb.end..]))
}

/// The values that stand in `text` above any drawing, each as JSON. They end at a broken one.
pub fn values(text: &str) -> impl Iterator<Item = Option<String>> {
    let mut parser = Parser::new(above_drawing(text));
    std::iter::from_fn(move || {
        loop {
            let next = parser.peek()?;
            let rest = parser.rest();
            let length = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_');
            let word = &rest[..length.unwrap_or(rest.len())];
            let is_number = rest.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit());
            if is_number || "[{\"'".contains(next) || matches!(word, "true" | "false" | "null") {
                let value = if is_number { chain(&mut parser) } else { parser.any_value().ok() };
                if value.is_none() {
                    parser.at = parser.text.len();
                }
                return Some(value);
            }
            parser.at += match next {
                // A remark, such as the same number in binary.
                '(' => rest.find([')', '）', '\n']).unwrap_or(rest.len()),
                _ => word.len().max(rest.chars().next()?.len_utf8()),
            };
        }
    })
}

/// A number, or a linked list that is written `1->2->3`.
fn chain(parser: &mut Parser<'_>) -> Option<String> {
    let rest = parser.rest();
    let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && !"->.".contains(c));
    let written = rest[..end.unwrap_or(rest.len())].trim_end_matches('.');
    parser.at += written.len();
    let items = written.split("->").filter(|item| !item.eq_ignore_ascii_case("null"));
    let items: Vec<_> =
        items.map(|item| Parser::new(item).any_value().ok()).collect::<Option<_>>()?;
    Some(if written.contains("->") { format!("[{}]", items.join(",")) } else { items.concat() })
}

/// A tree or a table starts one line above its first strokes.
fn above_drawing(text: &str) -> &str {
    let mut above = text.len();
    let mut end = 0;
    for line in text.split_inclusive('\n') {
        if !line.trim().is_empty() {
            if line.chars().all(|c| c.is_whitespace() || "/\\-|".contains(c)) {
                return &text[..above];
            }
            above = end;
        }
        end += line.len();
    }
    text
}

/// Lines such as `queue.pop(); // returns 1`, as a design problem's input and answer.
pub fn calls(text: &str, signature: &Signature) -> Option<(String, String)> {
    let Signature::Design { class, constructor, methods } = signature else { return None };
    let mut calls = Vec::new();
    for line in text.lines() {
        let Some(open) = line.find('(') else { continue };
        let name = line[..open].rsplit(|c: char| !c.is_ascii_alphanumeric() && c != '_').next()?;
        if name.is_empty() {
            continue;
        }
        let mut parser = Parser::new(&line[open..]);
        let arguments = parser.any_value().ok()?;
        let method = methods.iter().find(|method| same_name(&method.name, name));
        let result = match method.map(|method| &method.returns) {
            None | Some(Type::Nothing) => "null".into(),
            Some(_) => {
                let remark = parser.rest();
                values(halves(remark).map_or(remark, |(_, answer)| answer)).next()??
            }
        };
        calls.push((format!("{name:?}"), arguments, result));
    }
    let class = format!("{class:?}");
    if !same_name(&calls.first()?.0, &class) && constructor.parameters.is_empty() {
        calls.insert(0, (class, "[]".into(), "null".into()));
    }
    let (names, arguments, results): (Vec<_>, Vec<_>, Vec<_>) = calls.into_iter().multiunzip();
    let list = |items: Vec<String>| format!("[{}]\n", items.join(","));
    Some((list(names) + &list(arguments), list(results)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_found_among_words_and_above_drawings() {
        for (text, wanted) in [
            ("给出 row2 = [1, 2]，以及 k = -3。", "[1,2] -3"),
            ("4->5->NULL 和 k = 2（或者 0b10）", "[4,5] 2"),
            ("给定 [1,2]\n  1\n /\n2\n", "[1,2]"),
            ("[[1],[2], k = 3", "broken"),
        ] {
            assert_eq!(
                values(text).map(|value| value.unwrap_or("broken".into())).join(" "),
                wanted
            );
        }
    }
}
