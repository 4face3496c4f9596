//! Puts the printed lines of a page into the user's language.
//!
//! A page is always read with English lines, since its readers search them. So the language decides
//! only how a finished line is worded, and never which inputs are legal.

use messages::Language;

use crate::fact::Fact;
use crate::read::{Line, Scope, with_translated_readings};
use crate::words::closed_up;

/// One line for each of `lines`. Those in a page's own words stay as they are. `printed` has the
/// facts that lines were made from, since a line may be read more strictly than it was meant.
pub fn translated(mut scope: Scope<'_>, printed: &[Fact], lines: &[String]) -> Vec<String> {
    if Language::current() == Language::English {
        return lines.to_vec();
    }
    let lines = scope.read_all(lines);
    let text = |line| {
        reworded(&scope, printed, line).unwrap_or_else(|| with_translated_readings(&line.text))
    };
    lines.iter().map(text).collect()
}

/// `None` unless the line is the printer's, and its translation means just the same.
fn reworded(scope: &Scope<'_>, printed: &[Fact], line: &Line) -> Option<String> {
    let english = |fact: &Fact| Language::English.during(|| super::line(scope, fact));
    let mut sources = line.facts.iter().chain(printed);
    let fact = sources.find(|fact| english(fact).as_ref() == Some(&line.text))?;
    let again = scope.read(&closed_up(&super::line(scope, fact)?));
    (again.facts == line.facts && again.unread == line.unread).then_some(again.text)
}
