//! Reads the samples by a plan, line by line. That is stricter than the judge's reading by words,
//! and so tells more readings apart.

use std::collections::HashMap;

use super::count::Count;
use super::row::{Item, Kind, Plan, Repeat, Row};

/// The words of each line that has any.
pub type Sample<'a> = Vec<Vec<&'a str>>;

/// The words that each name stood for.
pub type Seen<'a> = HashMap<String, Vec<&'a str>>;

pub fn sample(text: &str) -> Sample<'_> {
    let lines = text.lines().map(|line| Vec::from_iter(line.split_whitespace()));
    lines.filter(|words| !words.is_empty()).collect()
}

/// Whether the plan may still grow into one that reads the sample.
pub fn starts(plan: &Plan, sample: &Sample) -> bool {
    Reader { lines: sample, seen: &mut Seen::new() }.rows(&plan.rows).is_some()
}

/// `None` unless the plan reads every sample to its end.
pub fn whole<'a>(plan: &Plan, samples: &[Sample<'a>]) -> Option<Seen<'a>> {
    let mut seen = Seen::new();
    for sample in samples {
        let mut reader = Reader { lines: sample, seen: &mut seen };
        let start = plan.cases.as_ref().map_or(plan.rows.len(), |cases| cases.start);
        reader.rows(&plan.rows[..start])?;
        if let Some(cases) = &plan.cases {
            for _ in 0..reader.line_count(&cases.count)? {
                reader.rows(&plan.rows[start..])?;
            }
        }
        if !reader.lines.is_empty() {
            return None;
        }
    }
    Some(seen)
}

struct Reader<'r, 'a> {
    lines: &'r [Vec<&'a str>],
    seen: &'r mut Seen<'a>,
}

impl<'a> Reader<'_, 'a> {
    fn value(&self, count: &Count) -> Option<usize> {
        count.value(|name| self.seen.get(name)?.last()?.parse().ok())
    }

    fn line_count(&self, count: &Count) -> Option<usize> {
        self.value(count).filter(|&lines| lines <= self.lines.len())
    }

    fn rows(&mut self, rows: &[Row]) -> Option<()> {
        for row in rows {
            let times = match &row.repeat {
                Repeat::Once => 1,
                Repeat::Times(count) => self.line_count(count)?,
                Repeat::ToEnd => self.lines.len(),
            };
            for _ in 0..times {
                self.line(row)?;
            }
        }
        Some(())
    }

    fn line(&mut self, row: &Row) -> Option<()> {
        if let [Item { repeat: Repeat::Times(count), .. }] = &row.items[..]
            && self.value(count)? == 0
        {
            return Some(());
        }
        let (line, later) = self.lines.split_first()?;
        self.lines = later;
        if row.variants.is_empty() {
            return self.words(&row.items, line);
        }
        let variant = row.variants.iter().find(|variant| variant.tag == line[0])?;
        self.words(&variant.items, &line[1..])
    }

    fn words(&mut self, items: &[Item], mut words: &[&'a str]) -> Option<()> {
        for item in items {
            let length = match &item.repeat {
                Repeat::Once => 1,
                Repeat::Times(count) => self.value(count)?,
                Repeat::ToEnd => words.len(),
            };
            let (own, rest) = words.split_at_checked(length)?;
            words = rest;
            let width = match &item.width {
                Some(width) => Some(self.value(width)?),
                None => None,
            };
            for word in own {
                if !is_of_kind(word, item.kind) || width.is_some_and(|width| word.len() != width) {
                    return None;
                }
            }
            self.seen.entry(item.name.clone()).or_default().extend(own);
        }
        words.is_empty().then_some(())
    }
}

/// "Number" is said of decimals too, so the samples settle that afterwards.
fn is_of_kind(word: &str, kind: Kind) -> bool {
    match kind {
        Kind::Integer | Kind::Real => is_number(word),
        Kind::Char => word.len() == 1,
        Kind::Text | Kind::Unsaid => word.is_ascii(),
    }
}

pub fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok() && word.ends_with(|c: char| c.is_ascii_digit())
}
