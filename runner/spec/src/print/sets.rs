//! Writes alphabets, and other sets that values are taken from.

use messages::{Message, message, say};
use notation::Type;

use super::formulas::name;
use crate::data::Data;
use crate::fact::{Expr, Path};
use crate::read::Scope;

const CLASSES: [(char, char, Message); 4] = [
    (' ', '~', message!(facts.printable)),
    ('a', 'z', message!(facts.lowercase)),
    ('A', 'Z', message!(facts.uppercase)),
    ('0', '9', message!(facts.digits)),
];
/// Fewer members in a row are listed.
const SHORTEST_RUN: usize = 5;

pub fn line(scope: &Scope<'_>, path: &Path, choices: &[Data]) -> Option<String> {
    let numbers: Vec<i64> = choices.iter().filter_map(Data::number).collect();
    let members = match scope.kind(path) {
        // A single word would be read as its characters.
        Type::Text if choices.len() < 2 => return None,
        Type::Text => {
            choices.iter().map(|word| quoted(&word.numbers(), '"')).collect::<Option<_>>()?
        }
        Type::Char => characters(numbers)?,
        _ => runs(&numbers, &|number| Some(number.to_string()))?,
    };
    let (last, others) = members.split_last()?;
    let others = messages::list(others);
    let listed = |several: String| if members.len() > 1 { several } else { last.clone() };
    Some(match path.split_last()? {
        (Expr::Index(_), string) if *scope.kind(string) == Type::Text => {
            let members = listed(say!(facts.all_of, others, last));
            say!(facts.consists_of, name = name(scope, &string.to_vec())?, members)
        }
        _ => {
            let members = listed(say!(facts.any_of, others, last));
            say!(facts.is_one_of, name = name(scope, path)?, members)
        }
    })
}

pub fn character(code: i64) -> Option<String> {
    quoted(&[code], '\'')
}

fn quoted(codes: &[i64], usual: char) -> Option<String> {
    let text: Option<String> =
        codes.iter().map(|&code| char::from_u32(code.try_into().ok()?)).collect();
    let text = text?.replace('\n', "\\n").replace('\t', "\\t");
    let quote = [usual, '"', '`'].into_iter().find(|quote| !text.contains(*quote))?;
    Some(format!("{quote}{text}{quote}"))
}

fn characters(mut codes: Vec<i64>) -> Option<Vec<String>> {
    let mut members = Vec::new();
    for (first, last, words) in CLASSES {
        let class = first as i64..=last as i64;
        if class.clone().all(|code| codes.contains(&code)) {
            codes.retain(|code| !class.contains(code));
            members.push(words.to_string());
        }
    }
    members.extend(runs(&codes, &character)?);
    Some(members)
}

fn runs(numbers: &[i64], text: &dyn Fn(i64) -> Option<String>) -> Option<Vec<String>> {
    let mut members = Vec::new();
    for run in numbers.chunk_by(|low, high| low + 1 == *high) {
        // A lone range of numbers would be read as bounds.
        let is_bounds = run.len() == numbers.len() && text(run[0])? == run[0].to_string();
        if run.len() >= SHORTEST_RUN && !is_bounds {
            members.push(say!(facts.run, first = text(run[0])?, last = text(run[run.len() - 1])?));
        } else {
            members.extend(run.iter().map(|number| text(*number)).collect::<Option<Vec<_>>>()?);
        }
    }
    Some(members)
}
