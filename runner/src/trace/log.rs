//! What a traced run recorded.
//!
//! | Line | Says |
//! |---|---|
//! | `T [1,null,2]` | The input has this tree |
//! | `N site .r=1 .node=0:4` | The next state. A node is its tree and its index |
//! | `S state depth ITEMS` | A step. Each item that waits starts with a bar. `!` before them says that the queue could be read |
//! | `B search` | With the next step, a loop over a queue starts anew |
//! | `V VALUES` | What that step carried, as text |
//! | `R step VALUES` | What the call of a step returned |
//! | `C state visits went_on` | A state's counts so far |
//! | `A search time` | When a search was last at work |
//! | `X steps` | It was cut off |

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

/// The runtime writes at most so many items of a queue.
const MAX_WAITING: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(i64),
    Node { tree: usize, index: usize },
}

/// Values with their labels, such as `.item.0`.
pub type Values<'a> = Vec<(&'a str, Value)>;

pub struct State<'a> {
    pub site: usize,
    pub values: Values<'a>,
    pub visits: usize,
    pub went_on: usize,
}

#[derive(Default)]
pub struct Step<'a> {
    pub state: usize,
    pub site: usize,
    pub depth: usize,
    waiting: &'a str,
    pub carried: Vec<Carried<'a>>,
    pub result: Option<Carried<'a>>,
}

/// A value as text.
pub struct Carried<'a> {
    pub label: &'a str,
    pub text: &'a str,
    pub hash: u64,
    /// It is behind `&mut` or in a `RefCell`.
    pub is_shared: bool,
    pub is_list: bool,
    /// The hash is only that of its start and its address.
    pub is_long: bool,
    /// It cannot be printed.
    pub is_opaque: bool,
}

fn carried(text: &str) -> impl Iterator<Item = Carried<'_>> {
    text.split('\t').skip(1).tuples().filter_map(|(label, flags, hash, text)| {
        let (is_shared, is_list, is_long, is_opaque) =
            flags.chars().map(|it| it == '1').collect_tuple()?;
        let hash = hash.parse().ok()?;
        Some(Carried { label, text, hash, is_shared, is_list, is_long, is_opaque })
    })
}

#[derive(Default)]
pub struct Log<'a> {
    pub trees: Vec<&'a str>,
    /// By first visit.
    pub states: Vec<State<'a>>,
    pub steps: Vec<Step<'a>>,
    /// The steps with which a loop over a queue starts anew.
    pub starts: HashSet<usize>,
    pub last_active: HashMap<usize, usize>,
    pub cut_off: Option<usize>,
}

fn values(text: &str) -> Values<'_> {
    let value = |text: &str| match text.split_once(':') {
        Some((tree, index)) => {
            Some(Value::Node { tree: tree.parse().ok()?, index: index.parse().ok()? })
        }
        None => text.parse().ok().map(Value::Number),
    };
    let pairs = text.split(' ').filter_map(|word| word.split_once('='));
    pairs.filter_map(|(label, text)| Some((label, value(text)?))).collect()
}

impl<'a> Step<'a> {
    pub fn has_whole_queue(&self) -> bool {
        self.waiting.starts_with('!') && self.waiting.matches('|').count() < MAX_WAITING
    }

    pub fn waiting(&self) -> impl Iterator<Item = Values<'a>> {
        self.waiting.split('|').skip(1).map(values)
    }
}

impl<'a> Log<'a> {
    pub fn read(text: &'a str) -> Self {
        let mut log = Self::default();
        // A program that was stopped may have written half a line.
        for line in text[..text.rfind('\n').unwrap_or(0)].lines() {
            log.add(line);
        }
        log
    }

    fn add(&mut self, line: &'a str) -> Option<()> {
        let (letter, mut rest) = line.split_once(' ')?;
        let mut number = || {
            let word;
            (word, rest) = rest.split_once(' ').unwrap_or((rest, ""));
            word.parse::<usize>().ok()
        };
        match letter {
            "N" => {
                let site = number()?;
                self.states.push(State { site, values: values(rest), visits: 1, went_on: 0 })
            }
            "S" => {
                let state = number()?;
                let depth = number()?;
                let site = self.states.get(state)?.site;
                self.steps.push(Step { state, site, depth, waiting: rest, ..Step::default() })
            }
            "V" => self.steps.last_mut()?.carried = carried(rest).collect(),
            "R" => {
                let step = self.steps.get_mut(number()?)?;
                step.result = carried(rest).next();
            }
            "C" => {
                let state = self.states.get_mut(number()?)?;
                (state.visits, state.went_on) = (number()?, number()?);
            }
            "A" => _ = self.last_active.insert(number()?, number()?),
            "B" => _ = self.starts.insert(self.steps.len()),
            "X" => self.cut_off = number(),
            _ => self.trees.push(rest),
        }
        Some(())
    }

    /// Adds each line of `stderr` that is one or two integers, as a visit at `site`.
    pub fn add_printed(&mut self, site: usize, stderr: &'a str) {
        const KEPT_STEPS: usize = 20_000;
        let mut known = HashMap::new();
        let lines = stderr.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        for (step, values) in lines.filter_map(printed).enumerate() {
            let state = *known.entry(values.clone()).or_insert(self.states.len());
            if state == self.states.len() {
                self.states.push(State { site, values, visits: 0, went_on: 0 });
            }
            self.states[state].visits += 1;
            if step < KEPT_STEPS {
                self.steps.push(Step { state, site, ..Step::default() });
            }
        }
    }
}

/// Reads `1 2`, `(1, 2)`, `r=1 c=2` or `7`.
fn printed(line: &str) -> Option<Values<'static>> {
    let words = line.split(|c: char| c.is_whitespace() || ",()[]".contains(c));
    let number = |word: &str| word.rsplit('=').next()?.parse().ok().map(Value::Number);
    match words.filter(|word| !word.is_empty()).map(number).collect::<Option<Vec<_>>>()?[..] {
        [node] => Some(vec![(".node", node)]),
        [row, column] => Some(vec![(".row", row), (".column", column)]),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn half_a_line_is_left_out() {
        let log = Log::read("N 0 .r=-1 .n=0:4\nS 0 2 | =7| =8\nC 0 5 1\nC 0 9");
        let node = Value::Node { tree: 0, index: 4 };
        assert_eq!(log.states[0].values, [(".r", Value::Number(-1)), (".n", node)]);
        assert_eq!((log.states[0].visits, log.steps[0].waiting().count()), (5, 2));
    }

    #[test]
    fn only_lines_of_integers_are_visits() {
        let mut log = Log::default();
        log.add_printed(0, "1 2\nsum is 3\n(1, 2)\nr=0 c=2\n1 2 3\n4 4");
        assert_eq!(Vec::from_iter(log.states.iter().map(|state| state.visits)), [2, 1]);
    }
}
