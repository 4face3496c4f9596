//! Names for the items that the Input section leaves without one.

use std::ops::Deref;

use itertools::Itertools;
use messages::say;
use spec::Expr;

use super::operands::{is_index, is_plain, list_name, without_index};
use super::plan::{Place, Plan, Variable};
use super::roles::{Kind, Role};
use super::terms::{Term, terms};

/// The names anywhere on a page, in its order.
#[derive(Default)]
pub struct PageNames {
    all: Vec<String>,
    /// Those before a `≤` or a `<`.
    bounded: Vec<String>,
    /// Those after the word "string".
    strings: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Text,
    Single,
    List,
}

impl PageNames {
    pub fn of(sentences: &[&str]) -> Self {
        let mut names = Self::default();
        for sentence in sentences {
            let terms = terms(&sentence.replace(['(', ')', '（', '）'], " "));
            let mut run: Vec<String> = Vec::new();
            for (at, (term, written)) in terms.iter().enumerate() {
                names.all.extend(term.count().iter().flat_map(Expr::names).map(String::from));
                match term {
                    Term::Name(name) if !is_index(name) => {
                        // A longer word there is an example of a string.
                        let follows_noun =
                            at > 0 && terms[at - 1].0 == Term::Role(Role::Noun(Kind::Text));
                        if follows_noun && list_name(name).len() == 1 {
                            names.strings.push(name.clone());
                        }
                        run.push(name.clone());
                    }
                    _ if written.starts_with(['≤', '<']) => names.bounded.append(&mut run),
                    _ if written.starts_with(',') => {}
                    _ => run.clear(),
                }
            }
        }
        names
    }

    /// Those that suit the shape, and that no item has.
    fn free(&self, shape: Shape, plan: &Plan) -> Vec<&str> {
        let suits = |name: &&String| {
            shape == Shape::Text || (shape == Shape::Single) == (without_index(name) == *name)
        };
        let names = if shape == Shape::Text { &self.strings } else { &self.bounded };
        let names = names.iter().filter(suits).map(|name| without_index(name));
        names.filter(|name| is_plain(name) && !is_taken(plan, name)).unique().collect()
    }

    fn made_up(&self, shape: Shape, plan: &Plan) -> String {
        let (letters, word) = match shape {
            Shape::Text => ("stwuv", "word"),
            // Where the page says nothing, an input of one number is the usual `n`.
            Shape::Single if plan.variables.len() == 1 && !plan.doubts.is_empty() => {
                ("nxyz", "number")
            }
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

/// Names every item. The page's own names are used where it has just as many as are needed.
pub fn complete(plan: &mut Plan, page: &impl Deref<Target = PageNames>) {
    for shape in [Shape::Text, Shape::Single, Shape::List] {
        let is_unnamed = |it: &Variable| !is_plain(&it.name) && shape_of(it) == shape;
        let unnamed = plan.variables.iter().positions(is_unnamed).collect_vec();
        if unnamed.is_empty() {
            continue;
        }
        let old = unnamed.iter().map(|&at| plan.variables[at].name.clone()).collect_vec();
        let free = page.free(shape, plan);
        let is_match = free.len() == unnamed.len();
        if is_match && free.len() > 1 {
            plan.doubts.push(say!(page.unsaid_order, names = messages::list(&free)));
        }
        for (index, at) in unnamed.into_iter().enumerate() {
            let new = if is_match { free[index].into() } else { page.made_up(shape, plan) };
            plan.rename(&old[index], &new);
            plan.variables[at].is_made_up = !is_match;
        }
    }
}

fn shape_of(variable: &Variable) -> Shape {
    match (variable.kind, variable.place) {
        (Kind::Text, _) => Shape::Text,
        (_, Place::Single) => Shape::Single,
        _ => Shape::List,
    }
}

fn is_taken(plan: &Plan, name: &str) -> bool {
    plan.variables.iter().any(|it| it.name.eq_ignore_ascii_case(name))
}
