//! Names for the items that the Input section leaves without one.

use itertools::Itertools;

use super::count::Count;
use super::lexicon::Word;
use super::names::{is_index, is_plain, list_name, without_index};
use super::row::{Item, Kind, Plan, Repeat, Row};
use super::tokens::{Token, tokens};
use crate::sentences::sentences;

/// No integer type holds a number with more digits.
const MOST_DIGITS: u32 = 38;

/// The names anywhere on a page, in its order.
#[derive(Default)]
pub struct PageNames {
    all: Vec<String>,
    /// Those before a `≤` or a `<`.
    bounded: Vec<String>,
    /// Those after the word "string".
    strings: Vec<String>,
    /// Those with a bound such as `10^1000`, and its exponent.
    pub huge: Vec<(String, u32)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Text,
    Single,
    List,
}

impl PageNames {
    pub fn of(page: &str) -> Self {
        let mut names = Self::default();
        for sentence in sentences(page) {
            let tokens = tokens(&sentence.written.replace(['(', ')', '（', '）'], " "));
            let mut run: Vec<String> = Vec::new();
            for (at, (token, written)) in tokens.iter().enumerate() {
                names.all.extend(token.count().iter().flat_map(Count::names).map(String::from));
                match token {
                    Token::Name(name) if !is_index(name) => {
                        // A longer word there is an example of a string.
                        let is_short = list_name(name).len() == 1;
                        if is_short
                            && at > 0
                            && tokens[at - 1].0 == Token::Word(Word::Noun(Kind::Text))
                        {
                            names.strings.push(name.clone());
                        }
                        run.push(name.clone());
                    }
                    _ if written.starts_with(['≤', '<']) => {
                        let bound =
                            tokens[at + 1..].iter().take(5).map(|(_, written)| written).join("");
                        if let Some(digits) = huge_exponent(&bound) {
                            names.huge.extend(
                                run.iter().map(|name| (without_index(name).into(), digits)),
                            );
                        }
                        names.bounded.append(&mut run);
                    }
                    _ if written.starts_with(',') => {}
                    _ => run.clear(),
                }
            }
        }
        names
    }

    /// Those that suit the shape, and that no item has.
    fn free(&self, shape: Shape, plan: &Plan) -> Vec<&str> {
        let mut names =
            Vec::from_iter(if shape == Shape::Text { &self.strings } else { &self.bounded });
        if shape != Shape::Text {
            names.retain(|name| (shape == Shape::Single) == (without_index(name) == *name));
        }
        let names = names.into_iter().map(|name| without_index(name));
        names.filter(|name| is_plain(name) && !is_taken(plan, name)).unique().collect()
    }

    fn made_up(&self, shape: Shape, plan: &Plan) -> String {
        let (letters, word) = match shape {
            Shape::Text => ("stwuv", "word"),
            Shape::Single => ("xyzuvwpqr", "number"),
            Shape::List => ("abcdefgh", "list"),
        };
        let numbered = (1..).map(|number| format!("{word}{number}"));
        let is_on_page = |name: &str| {
            self.all.iter().any(|used| used == name || list_name(used).eq_ignore_ascii_case(name))
        };
        let mut names = letters.chars().map(String::from).chain(numbered);
        names.find(|name| !is_taken(plan, name) && !is_on_page(name)).unwrap_or_default()
    }
}

fn huge_exponent(bound: &str) -> Option<u32> {
    let rest = bound.strip_prefix("10^")?.trim_start_matches('{');
    let exponent = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
    (exponent > MOST_DIGITS).then_some(exponent)
}

/// The name that an item has until the plan is whole. No page has one like it.
pub fn placeholder(number: usize) -> String {
    format!("?{number}")
}

/// Names every item, and gives the names that had to be made up. The page's own are used where it
/// has just as many as are needed.
pub fn complete(plan: &mut Plan, page: &PageNames) -> Vec<String> {
    let mut made_up = Vec::new();
    for shape in [Shape::Text, Shape::Single, Shape::List] {
        let mut unnamed = Vec::new();
        for row in &plan.rows {
            let items = row
                .all_items()
                .filter(|item| !is_plain(&item.name) && shape_of(row, item) == shape);
            unnamed.extend(items.map(|item| item.name.clone()));
        }
        let free = page.free(shape, plan);
        let is_match = free.len() == unnamed.len();
        if is_match && free.len() > 1 {
            plan.doubts
                .push(format!("the page does not say in which order {} come", free.join(", ")));
        }
        for (index, old) in unnamed.iter().enumerate() {
            let new = if is_match { free[index].into() } else { page.made_up(shape, plan) };
            rename(plan, old, &new);
            if !is_match {
                made_up.push(new);
            }
        }
    }
    made_up
}

fn shape_of(row: &Row, item: &Item) -> Shape {
    if item.kind == Kind::Text {
        Shape::Text
    } else if row.repeat == Repeat::Once && item.repeat == Repeat::Once {
        Shape::Single
    } else {
        Shape::List
    }
}

fn is_taken(plan: &Plan, name: &str) -> bool {
    plan.items().any(|item| item.name.eq_ignore_ascii_case(name))
}

fn rename(plan: &mut Plan, old: &str, new: &str) {
    let rename = |count: &mut Count| {
        let renamed = count.renamed(|name| Some(if name == old { new } else { name }.into()));
        *count = renamed.unwrap_or_default();
    };
    if let Some(cases) = &mut plan.cases {
        rename(&mut cases.count);
    }
    for row in &mut plan.rows {
        if let Repeat::Times(count) = &mut row.repeat {
            rename(count);
        }
        for item in row.all_items_mut() {
            if item.name == old {
                item.name = new.into();
            }
            if let Repeat::Times(count) = &mut item.repeat {
                rename(count);
            }
            if let Some(width) = &mut item.width {
                rename(width);
            }
        }
    }
}
