//! Checks inputs against the text of their constraints.
//!
//! This is a second opinion on the generator, so it must never use `spec` or `generate`, or copy
//! from them. It knows only the lines, the starter's signatures, and inputs as JSON.
//!
//! A line is not audited if the page's own examples fail it as it is read here. The audit takes
//! `[0,1]` and `[1,0]` for different edges, judges the arguments of a design problem's first 100
//! calls, and is exact for numbers up to 2^53.

macro_rules! regex {
    ($pattern:literal) => {{
        static REGEX: std::sync::OnceLock<regex::Regex> = std::sync::OnceLock::new();
        REGEX.get_or_init(|| regex::Regex::new($pattern).unwrap())
    }};
}

mod formula;
mod scope;
mod sentence;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::{Value, json};

use formula::{Comparison, Term, chain, plain, term};
use scope::{Arguments, Scope, leaves};

/// Only the first calls have their arguments judged, since each repeats the constructor's work.
const MOST_CALLS: usize = 100;

#[derive(Default)]
pub struct Audit {
    /// The parameters of each function.
    functions: HashMap<String, Vec<String>>,
    /// The parameters that are trees or linked lists.
    linked: Vec<String>,
    /// Named lengths and named columns.
    definitions: HashMap<String, Term>,
}

/// The calls in one input, each with the name of its function.
pub struct Input(Vec<(String, Arguments)>);

pub enum Rule {
    Chain(Vec<Comparison>),
    Sentence(Vec<Term>, sentence::Test),
    /// Groups of methods, and the most calls to each group.
    Calls(Vec<Vec<String>>, Term),
}

impl Audit {
    pub fn new(signatures: &str, lines: &[&str]) -> Self {
        let mut audit = Self::default();
        let parameter = regex!(r"(\w+): ([^,)]*)");
        for function in regex!(r"fn (\w+)(.*)").captures_iter(signatures) {
            let parameters = audit.functions.entry(plain(&function[1])).or_default();
            for parameter in parameter.captures_iter(&function[2]) {
                parameters.push(plain(&parameter[1]));
                audit.linked.extend(parameter[2].contains("Node").then(|| plain(&parameter[1])));
            }
        }
        lines.iter().for_each(|line| audit.learn(line));
        audit
    }

    fn knows(&self, name: &str) -> bool {
        self.definitions.contains_key(name)
            || self.functions.values().flatten().any(|parameter| parameter == name)
    }

    /// Notes the names that `edges[i] = [ui, vi]` or `1 <= n == grid[i].length` gives.
    fn learn(&mut self, line: &str) {
        if let Some((list, names)) = columns(line) {
            for (index, name) in names.iter().enumerate() {
                self.define(name, &format!("{list}[{index}]"));
            }
        }
        let line = regex!(r"\[[a-z]\]").replace_all(line, "[0]").into_owned();
        let line = self.as_chain(&line);
        for equals in regex!("[<>!]=?").split(&line) {
            let sides = equals.split('=').map(str::trim).filter(|side| !side.is_empty());
            sides.permutations(2).for_each(|sides| self.define(sides[0], sides[1]));
        }
    }

    fn define(&mut self, name: &str, text: &str) {
        // A definition uses only known names, so that none can lead back to itself.
        let mut used = regex!(r"(?:^|[^.\[\w])([a-zA-Z]\w*)(\(?)").captures_iter(text);
        let is_known = used.all(|used| &used[2] == "(" || self.knows(&plain(&used[1])));
        if let (Some(Term::Name(name)), Some(value)) = (term(name), term(text))
            && is_known
            && !self.knows(&name)
        {
            self.definitions.insert(name, value);
        }
    }

    /// The known terms that a text mentions.
    fn subjects<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let terms = regex!(r"([a-zA-Z][a-zA-Z0-9_]*)(?:\[[a-z0-9]\])*(?:\.length|\.val)?");
        let terms = terms.captures_iter(text).map(|found| found.extract());
        let known = terms.filter(|(all, [name])| *all == "Node.val" || self.knows(&plain(name)));
        known.map(|(all, _)| all).collect()
    }

    /// Spells columns, node counts and ranges as chains.
    fn as_chain(&self, line: &str) -> String {
        let line = line.trim_end_matches(['.', '。', ' ']);
        if let Some((list, names)) = columns(line) {
            return format!("{list}.length == {}", names.len());
        }
        if let Some(sum) =
            regex!(r"^(?:Sum of (\w+) does not exceed|(\w+) 的和不超过)(.*)").captures(line)
        {
            let (_, [list, limit]) = sum.extract();
            return format!("sum({list}) <= {limit}");
        }
        let range = regex!(r"^(.*)\[([^\[\],']+),([^\[\],]+)\] ?(?:范围|区间)?内?$").captures(line);
        let mut subjects = self.subjects(range.as_ref().map_or("", |range| &range[1])).join(",");
        if regex!("number of (the )?nodes|[节结]点的?[总个]?数").is_match(line) {
            let is_named = |name: &&String| subjects.split(',').any(|one| plain(one) == **name);
            let mut trees = self.linked.iter().filter(is_named).collect_vec();
            if trees.is_empty() {
                let all = if regex!("both|each|两|每").is_match(line) { usize::MAX } else { 1 };
                trees.extend(self.linked.iter().take(all));
            }
            subjects = trees.iter().map(|tree| format!("nodes({tree})")).join(",");
            if let Some(name) = regex!("(?:is|为|是) ([a-z]+)$").captures(line) {
                return format!("{} == {subjects}", &name[1]);
            }
        } else if !regex!("in the range|在").is_match(line) {
            return line.into();
        }
        range.map_or(line.into(), |range| format!("{} <= {subjects} <= {}", &range[2], &range[3]))
    }

    /// What the line asks, if the audit can tell.
    pub fn rule(&self, line: &str) -> Option<Rule> {
        let line = &self.as_chain(line);
        if let Some(comparisons) = chain(line) {
            return Some(Rule::Chain(comparisons));
        }
        if regex!("(?i)at most.*call|call.*at most|调用").is_match(line) {
            let limit = term(regex!(r"(?-u:\b)[0-9][0-9 *^]*").find(line)?.as_str())?;
            let words = regex!("[a-zA-Z][a-zA-Z0-9_]*").find_iter(line);
            let words = words.map(|word| plain(word.as_str()));
            let methods = words.filter(|word| self.functions.contains_key(word)).collect_vec();
            let group =
                if regex!("each|每|各|分别").is_match(line) { 1 } else { methods.len() };
            let groups = methods.chunks(group.max(1)).map(Vec::from).collect_vec();
            return (!groups.is_empty()).then_some(Rule::Calls(groups, limit));
        }
        let mut subjects = self.subjects(&line[..sentence::verb(line).unwrap_or(line.len())]);
        if let Some(key) = regex!("(?:sorted.* by|按照?) (.*)").captures(line)
            && let [column] = self.subjects(key.get(1)?.as_str())[..]
        {
            subjects = vec![column];
        } else if let Some(rows) =
            regex!(r"^(?:All|Each|所有|每一?个) ?(\w+)\[i\] (?:is|are|都|互)").captures(line)
        {
            // This compares the rows with each other, and not the values within a row.
            subjects = vec![rows.get(1)?.as_str()];
        } else if subjects.is_empty() {
            subjects = self.subjects(line);
        }
        if subjects.is_empty() {
            let is_linked = !self.linked.is_empty() && regex!("tree|list|树|链表").is_match(line);
            subjects.push(if is_linked { &self.linked[0] } else { "edges" });
        }
        let mut terms: Vec<Term> = subjects.into_iter().map(term).collect::<Option<_>>()?;
        if regex!(r"[(\[]\w+, ?\w+[)\]]").is_match(line) && terms.len() == 2 {
            terms = vec![Term::Apply("pair".into(), terms)];
        }
        Some(Rule::Sentence(terms, sentence::test(line)?))
    }

    /// Reads a value for each parameter, or a design problem's methods and their arguments.
    pub fn input(&self, text: &str) -> Option<Input> {
        let values = serde_json::Deserializer::from_str(text).into_iter();
        let values: Vec<Value> = values.try_collect().ok()?;
        let call = |name: String, values: &[Value]| {
            let parameters = self.functions.get(&name)?.iter().cloned();
            let mut arguments: Arguments = parameters.zip(values.iter().cloned()).collect();
            let linked = self.linked.iter().filter_map(|name| arguments.get(name));
            let nodes = linked.filter(|value| value.is_array()).flat_map(leaves).collect_vec();
            let nodes = json!(nodes);
            if !self.linked.is_empty() {
                arguments.entry("node".into()).or_insert(nodes);
            }
            Some((name, arguments))
        };
        if !self.functions.contains_key("new") {
            return Some(Input(vec![call(self.functions.keys().next()?.clone(), &values)?]));
        }
        let calls = values.first()?.as_array()?.iter().zip(values.get(1)?.as_array()?);
        let calls = calls.enumerate().map(|(index, (name, values))| {
            call(plain(if index == 0 { "new" } else { name.as_str()? }), values.as_array()?)
        });
        calls.collect::<Option<_>>().map(Input)
    }

    /// Whether the input keeps the rule, if the audit can tell.
    pub fn keeps(&self, rule: &Rule, Input(calls): &Input) -> Option<bool> {
        let scope = |arguments| Scope { arguments: [arguments, &calls[0].1], audit: self };
        let mut scopes = calls.iter().take(MOST_CALLS).map(|(_, arguments)| scope(arguments));
        match rule {
            Rule::Chain(comparisons) => scopes.try_fold(true, |all, scope| {
                comparisons.iter().try_fold(all, |all, one| Some(all & scope.holds(one)?))
            }),
            Rule::Sentence(terms, test) => scopes.try_fold(true, |all, scope| {
                terms.iter().try_fold(all, |all, term| Some(all & test(&scope.values(term)?)?))
            }),
            Rule::Calls(groups, limit) => {
                let limit = scopes.next()?.values(limit)?.first()?.as_f64()? as usize;
                let count = |group: &[_]| calls.iter().filter(|one| group.contains(&one.0)).count();
                Some(groups.iter().all(|group| count(group) <= limit))
            }
        }
    }
}

/// The list and the names in `edges[i] = [ui, vi]`.
fn columns(line: &str) -> Option<(&str, Vec<&str>)> {
    let (_, [list, names]) = regex!(r"^(\S+) ==? \[([\w, ]+)\]\.?$").captures(line)?.extract();
    Some((list, names.split(',').map(str::trim).collect()))
}
