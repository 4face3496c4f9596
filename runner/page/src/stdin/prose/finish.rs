//! Makes a layout, with its types and facts, of a plan that reads every sample.

use itertools::Itertools;
use notation::Type;
use spec::format::Seen;
use spec::words::Text;
use spec::{Fact, Field};

use super::facts::alphabet;
use super::operands::without_index;
use super::parts::Part;
use super::plan::{Place, Plan, Variable};
use super::roles::Kind;
use super::{facts, queries};
use crate::stdin::huge::{Huge, is_of_huge_number};
use crate::stdin::layout::{INTEGER, Layout, type_shown};

/// The prose often says "number" for a decimal or for a string of digits.
pub fn settle_kinds(plan: &mut Plan, samples: &[String]) -> Option<()> {
    let draft = plan.draft()?;
    let words = draft.words(samples)?;
    for variable in &mut plan.variables {
        if matches!(variable.kind, Kind::Integer | Kind::Unsaid) {
            let own = words_of(variable, &words);
            variable.kind = match type_shown(&own) {
                Type::Integer(_) => Kind::Integer,
                Type::Float => Kind::Real,
                // So few may be short strings.
                Type::Char if own.len() > 2 => Kind::Char,
                _ => Kind::Text,
            };
        }
    }
    Some(())
}

pub fn layout(plan: &Plan, parts: &[Part], huge: &[Huge], samples: &[String]) -> Option<Layout> {
    let draft = plan.draft()?;
    let words = draft.words(samples)?;
    let digits = |variable: &Variable| {
        let text = parts.get(variable.part).map(|part| &part.text);
        let is_meant =
            plan.variables.len() == 1 || variable.is_alone && text.is_some_and(is_of_huge_number);
        let named = huge.iter().find(|(name, _)| without_index(name) == variable.name);
        let unnamed = huge.iter().find(|(name, _)| name.is_empty());
        let (_, digits) =
            named.or(unnamed.filter(|_| is_meant && variable.kind == Kind::Integer))?;
        let is_count = draft.whole.counts().contains(&&*variable.name);
        (variable.place != Place::Query && !is_count).then_some(*digits)
    };
    let mut layout = draft.layout(&|field: &Field| {
        let variable = plan.variables.iter().find(|it| field.name() == Some(&it.name));
        match variable.filter(|it| digits(it).is_none()).map(|it| it.kind) {
            Some(Kind::Integer | Kind::Unsaid) => INTEGER,
            Some(Kind::Real) => Type::Float,
            Some(Kind::Char) => Type::Char,
            Some(Kind::Text) | None => Type::Text,
        }
    })?;
    let section = Text::new(&String::from_iter(parts.iter().map(|part| &*part.written)));
    let unsaid = Text::new("");
    for variable in plan.variables.iter().filter(|it| it.place != Place::Query) {
        let word = layout.word_of(&variable.name)?;
        let text = parts.get(variable.part).map_or(&unsaid, |part| &part.text);
        let mut found: Vec<Fact> = Vec::new();
        if let Some(digits) = digits(variable) {
            found.extend(facts::of_huge_number(&layout, &word, digits));
        } else if matches!(variable.kind, Kind::Text | Kind::Char) {
            let own = words_of(variable, &words);
            let alphabet = alphabet(text, &own).or_else(|| alphabet(&section, &own));
            found.extend(alphabet.map(|it| facts::consists_of(&layout, &word, it)));
            let is_open = variable.kind == Kind::Text && !plan.has_width(&variable.name);
            if variable.is_made_up && is_open && variable.is_alone {
                found.extend(facts::longest(&layout, &word, text));
            }
        } else if variable.is_made_up {
            found.extend(facts::bounds(&layout, &word, text, variable.is_alone));
            if variable.is_alone && variable.place == Place::List {
                found.extend(facts::arrangement(&layout, &word, text));
            }
        }
        layout.facts.extend(found);
    }
    let doubts = plan.doubts.iter().cloned().chain(queries::doubts(&draft.whole, &words));
    layout.doubts = doubts.unique().collect();
    let renamed =
        plan.variables.iter().filter_map(|it| Some((it.name.clone(), it.page_name.clone()?)));
    layout.page_names = renamed.unique().collect();
    Some(layout)
}

fn words_of<'a>(variable: &Variable, words: &[Seen<'a>]) -> Vec<&'a str> {
    words.iter().filter(|word| word.name() == variable.name).map(|word| word.text).collect()
}
