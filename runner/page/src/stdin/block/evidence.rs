//! What the samples settle of a folded block: which groups are strings, and where lines end.

use std::ptr;

use spec::format::Seen;
use spec::{Alternative, Field, Length};

use super::pieces::Symbol;
use crate::stdin::layout::{Draft, list_of, rows_of};

/// Every choice among so many groups is tried.
const MAX_STRINGS: usize = 5;

/// `None` if the samples do not fit. A page often has spaces in `c_1 c_2 … c_W` where its input has
/// none, so such a group is a string if the samples need that.
pub fn fitted(fields: &[Field], samples: &[String]) -> Option<Draft> {
    let mut whole = Field::Tuple(fields.to_vec());
    whole.rename(&|name| Symbol::of(name).plain());
    let lists = whole.all().into_iter().filter_map(words_in_a_line).count();
    (0..1 << lists.min(MAX_STRINGS)).find_map(|strings| {
        let draft = with_strings(&whole, strings);
        let words = draft.words(samples)?;
        if words.iter().any(|word| matches!(word.variable, Field::Choice(_)) && !word.starts_line) {
            return None;
        }
        let lined = Lines(&words).fields(&draft.whole.children(), true);
        Some(Draft { whole: Field::Tuple(lined), widths: draft.widths.clone() })
    })
}

/// The variable and the length of a group such as `(c)[W]`.
fn words_in_a_line(field: &Field) -> Option<(&Field, &Length)> {
    let Field::List { item, length } = field else { return None };
    let [variable @ Field::Variable { .. }] = item.children()[..] else { return None };
    Some((variable, length))
}

/// `strings` has a bit for each group of words in a line, which says if it is one string.
fn with_strings(whole: &Field, mut strings: usize) -> Draft {
    let mut whole = whole.clone();
    let mut widths = Vec::new();
    whole.change_all(&mut |field| {
        let Some((variable, length)) = words_in_a_line(field) else { return };
        let is_string = strings & 1 == 1;
        strings >>= 1;
        if is_string && let Some((name, width)) = variable.name().zip(length.formula()) {
            widths.push((name.into(), width.clone()));
            *field = variable.clone();
        }
    });
    Draft { whole, widths }
}

/// The words of the samples, which show where the lines end.
struct Lines<'a>(&'a [Seen<'a>]);

impl Lines<'_> {
    /// The fields as a layout has them. `breaks` is what holds where no sample shows it.
    fn fields(&self, fields: &[&Field], breaks: bool) -> Vec<Field> {
        let mut all = Vec::new();
        for field in fields.iter().filter(|field| ***field != Field::LineBreak) {
            if !all.is_empty() && self.starts_line(field).unwrap_or(breaks) {
                all.push(Field::LineBreak);
            }
            all.push(self.field(field));
        }
        all
    }

    fn field(&self, field: &Field) -> Field {
        match field {
            Field::List { item, length } => self.group(item, length.clone()),
            Field::Choice(kinds) => Field::Choice(kinds.iter().map(|it| self.query(it)).collect()),
            _ => field.clone(),
        }
    }

    fn group(&self, item: &Field, length: Length) -> Field {
        let body = item.children();
        // The first word of a later round opens no list beyond those in the round.
        let has_lines = self.starts_line(item).unwrap_or(body.contains(&&Field::LineBreak));
        match &self.fields(&body, false)[..] {
            [variable] if !has_lines && variable.as_count().is_some() => list_of(variable, length),
            row => rows_of(row.to_vec(), length),
        }
    }

    fn query(&self, Alternative { tag, fields }: &Alternative) -> Alternative {
        Alternative { tag: tag.clone(), fields: self.fields(&Vec::from_iter(fields), false) }
    }

    /// Whether its first word does, if a sample shows that.
    fn starts_line(&self, mut field: &Field) -> Option<bool> {
        let mut lists = 0;
        while let Field::List { .. } | Field::Tuple(_) = field {
            lists += usize::from(matches!(field, Field::List { .. }));
            field = field.children().into_iter().find(|first| **first != Field::LineBreak)?;
        }
        let is_first = |word: &&Seen| ptr::eq(word.variable, field) && word.lists_opened == lists;
        Some(self.0.iter().rfind(is_first)?.starts_line)
    }
}
