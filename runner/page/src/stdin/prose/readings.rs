//! The rows that one part of the prose may mean.

use super::arrangements::arrangements;
use super::count::Count;
use super::groups::Group;
use super::parts::{Lines, Part};
use super::queries;
use super::row::{Item, Kind, Plan, Repeat, Row};
use super::tokens::Token;
use crate::phrases;

#[derive(Clone, Default)]
pub struct Reading {
    pub rows: Vec<Row>,
    pub cost: u32,
    pub doubt: Option<String>,
}

const END_OF_FILE: &str = "end of file|end of the file|end of input|EOF|文件末|文件结束|文件尾";
/// The notation cannot say that a special line ends the input.
const END_MARK: &str = "结束|终止|结尾|为止|完毕|terminat|ends with|ended by|until";

pub struct Reader<'a> {
    pub part: &'a Part,
    /// The parts after it.
    pub later: &'a [Part],
    /// What has been read before it.
    pub plan: &'a Plan,
}

impl Reader<'_> {
    pub fn readings(&self) -> Vec<Reading> {
        let mut all = Vec::new();
        let contents = self.contents();
        let names = self.fresh_names(&self.part.tokens, &[]);
        for (repeat, cost, doubt) in self.repeats() {
            if repeat != Repeat::Once {
                for variants in queries::variants(self.part, self.later) {
                    let row = Row { variants, repeat: repeat.clone(), ..Row::default() };
                    all.push(Reading { rows: vec![row], cost, doubt: doubt.clone() });
                }
            }
            for content in &contents {
                let doubt = content.doubt.clone().or(doubt.clone());
                for (rows, extra) in arrangements(&content.items, &repeat, &names) {
                    all.push(Reading {
                        rows,
                        cost: cost + content.cost + extra,
                        doubt: doubt.clone(),
                    });
                }
            }
        }
        all.extend(self.matrices());
        all
    }

    fn repeats(&self) -> Vec<(Repeat, u32, Option<String>)> {
        match &self.part.lines {
            Lines::Opening | Lines::One => vec![(Repeat::Once, 0, None)],
            Lines::Counted(count) => {
                // "The next t lines" are the cases themselves.
                let cases = self.plan.cases.iter().flat_map(|cases| cases.count.names());
                if cases.into_iter().any(|name| count.names().any(|own| own == name)) {
                    return vec![(Repeat::Once, 1, None)];
                }
                vec![(Repeat::Times(count.clone()), 0, None)]
            }
            Lines::Uncounted => {
                let mut all = vec![(Repeat::Once, 3, None)];
                if self.may_run_to_the_end() {
                    let is_said = phrases::has(&self.part.text, END_OF_FILE)
                        || phrases::has(&self.part.text, "若干|several");
                    let doubt =
                        "the page does not say that the lines go on to the end of the input";
                    all.push(if is_said {
                        (Repeat::ToEnd, 4, None)
                    } else {
                        (Repeat::ToEnd, 6, Some(doubt.into()))
                    });
                }
                for (count, cost) in self.guessed_counts() {
                    let doubt =
                        "the page does not say how many lines there are, so the samples decided";
                    let is_said = count
                        .names()
                        .all(|name| self.part.asides.iter().any(|aside| aside == name));
                    all.push((Repeat::Times(count), cost, (!is_said).then(|| doubt.into())));
                }
                all
            }
        }
    }

    pub fn may_run_to_the_end(&self) -> bool {
        let has = |cues| {
            [self.part].into_iter().chain(self.later).any(|part| phrases::has(&part.text, cues))
        };
        self.plan.cases.is_none() && (has(END_OF_FILE) || !has(END_MARK))
    }

    /// The earlier numbers, for a count that the prose leaves out. Those that it mentions come first.
    pub fn guessed_counts(&self) -> Vec<(Count, u32)> {
        let cases = self.plan.cases.as_ref().map(|cases| &cases.count);
        let counts = self.plan.scalars().map(|item| {
            let is_mentioned = self.part.tokens.contains(&Token::Name(item.name.clone()))
                || self.part.asides.contains(&item.name);
            let count = Count::named(&item.name);
            // A square sample fits the number of rows too, but a table has its own width.
            let is_height = self.part.lines == Lines::Counted(count.clone());
            (count, if is_mentioned { 2 } else { 3 + u32::from(is_height) })
        });
        counts.filter(|(count, _)| Some(count) != cases).collect()
    }

    /// "An n × m matrix".
    fn matrices(&self) -> Vec<Reading> {
        let mut all = Vec::new();
        let sides = self.part.tokens.iter().find_map(|token| token.count()?.sides());
        if let (Some((height, width)), false) = (sides, self.part.is_repeated()) {
            let name = self.list_name(&Group::default(), &[]);
            let numbers = Item {
                name: name.clone(),
                repeat: Repeat::Times(width.clone()),
                ..Item::default()
            };
            let letters = Item { name, kind: Kind::Text, width: Some(width), ..Item::default() };
            for item in [numbers, letters] {
                let row = Row {
                    items: vec![item],
                    repeat: Repeat::Times(height.clone()),
                    ..Row::default()
                };
                all.push(Reading { rows: vec![row], cost: 2, doubt: None });
            }
        }
        all
    }
}
