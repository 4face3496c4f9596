//! What random numbers do not have by themselves: distinct values, an order, or a graph's shape.

use itertools::Itertools;
use spec::fact::Property;
use spec::words::{Match, Notion, Text};
use spec::{Expr, Fact, Relation, Unread};

use super::clause::{Clause, lead};
use super::findings::Findings;
use super::variables::{Variable, are_one_row};
use crate::facts::numbered;

/// 唯一 is said of answers.
const DISTINCT: &str = "(pairwise|两两)? !(唯一) {Distinct}|(不|没有)重复|\
    no two {word} ..4 same (position|point|cell|place|coordinate)";
const ONE_BY_ONE: &str = "each|within|respectively|separately|各自|分别|每个(数组|序列)";
const PERMUTATION: &str = "{Permutation}|(一个|原定|给出的|表示)排列";
const ORDER: &str = "{Strictly}? ({Ascending}|{Increasing}|down=({Descending}|{Decreasing}))|\
    由小到大|sorted";
const OPTIONAL: &str =
    "not (necessar~|guarant~)|{May}|possibly|不一定|不保证|可以有|是否|whether|とは限";
const DENIAL: &str = "no|not|without|neither|' t|没有|无|不";
const CONNECTED: &str = "{Connected} ({word}? {word}? graph|的? (无向)? 图)|graph is {Connected}|\
    (都|均|图|保证) 是? (相互)? {Connected}|(相互|互相)到达|連結";
const REACHABLE: &str = "(reach|get to|get from|travel from) (any|every|each)";
const SHAPES: [(Notion, &str); 7] = [
    (Notion::Tree, "tree|(一|这)棵 ..16 树|(构成|形成|是)树|有根树|二叉树|の木|木が"),
    (Notion::Connected, CONNECTED),
    (Notion::Connected, REACHABLE),
    (Notion::Simple, "{Simple} ({word}? {word}? graph|..6 图)|graph is {Simple}|単純"),
    (Notion::Acyclic, "{Acyclic}|no cycles"),
    (Notion::Loops, "{Loops}|loop|to itself"),
    (Notion::Repeated, "{Repeated} (edge|road|边)|{AtMost} one (edge|road)"),
];

/// What came of a sentence's structure words.
#[derive(Default)]
pub struct Structures {
    /// A sample breaks one, so it may well be about something else.
    pub is_contradicted: bool,
    /// No line says one of them.
    pub is_unsaid: bool,
}

impl Structures {
    /// Says whether the facts were added.
    fn note(&mut self, outcome: Result<(), Unread>) -> bool {
        self.is_contradicted |= outcome == Err(Unread::Contradicted);
        self.is_unsaid |= outcome == Err(Unread::NotUnderstood);
        outcome.is_ok()
    }

    /// Adds for each list the first of its readings that the samples keep.
    fn add_for_each(
        &mut self,
        lists: &[Variable],
        findings: &mut Findings,
        readings: impl Fn(&Variable, &Findings) -> Vec<Vec<Fact>>,
    ) -> bool {
        self.is_unsaid |= lists.is_empty();
        let mut are_kept = !lists.is_empty();
        for list in lists {
            are_kept &= self.note(add_first(readings(list, findings), findings));
        }
        are_kept
    }
}

fn add_first(readings: Vec<Vec<Fact>>, findings: &mut Findings) -> Result<(), Unread> {
    let mut why = Unread::NotUnderstood;
    for facts in readings {
        match findings.spec.add(&facts) {
            Ok(()) => return Ok(()),
            Err(Unread::Contradicted) => why = Unread::Contradicted,
            Err(_) => {}
        }
    }
    Err(why)
}

/// Whether its clause allows or doubts a phrase, as in "there may be loops" and "different roads
/// may cross".
fn is_optional(phrase: &Match) -> bool {
    // A comma between two names ends no clause.
    let is_before_names =
        phrase.before.ends_with(&format!("({OPTIONAL}) ({{letter}} ,)+ {{letter}} ..2"));
    lead(phrase).has(OPTIONAL)
        || is_before_names
        || phrase.after.starts_with("{word} {word}? {May} !{Not}")
}

pub fn read_lists(clause: &mut Clause, findings: &mut Findings) -> Structures {
    let mut result = Structures::default();
    if !findings.has_layout {
        result.is_unsaid = [PERMUTATION, DISTINCT, ORDER].iter().any(|it| clause.rest.has(it));
        return result;
    }
    if let Some(word) = clause.rest.find(PERMUTATION) {
        let mut lists = clause.subjects(&word.text, |it| it.is_many);
        if lists.is_empty() {
            lists = findings.variables.matching(|it| it.depth > 0);
        }
        if result.add_for_each(&lists, findings, permutations) {
            let range =
                clause.rest.find("from {number} to {Formula}|{number} ('~'|到|至) {Formula}");
            for used in clause.rest.find_all(PERMUTATION).chain(range) {
                clause.mark_used(&used.text);
            }
        }
    }
    for word in clause.rest.find_all(DISTINCT).filter(|word| !is_optional(word)) {
        if read_distinct(clause, &word.text, findings, &mut result) {
            clause.mark_used(&word.text);
        }
    }
    for word in clause.rest.find_all(ORDER).filter(|word| !is_optional(word)) {
        let lists = clause.subjects(&word.text, |it| it.is_many);
        // Rows are in the order of one column, or of something that is no column.
        if lists.len() > 1 && are_one_row(&lists) && clause.named_before(&word.text).is_empty() {
            result.is_unsaid = true;
        } else if result.add_for_each(&lists, findings, |list, _| orders(list, &word)) {
            clause.mark_used(&word.text);
        }
    }
    result
}

/// The list has each number from 1 to `size`, or from 0, at most once.
pub fn permutation(list: &Variable, size: &Expr, first: usize) -> Vec<Fact> {
    let (values, column) = list.column();
    let distinct = Fact::Has(values, Property::Distinct(Vec::from_iter(column)));
    [vec![distinct], numbered(list.measure(), size.clone(), first)].concat()
}

fn permutations(list: &Variable, findings: &Findings) -> Vec<Vec<Fact>> {
    let sizes = findings.variables.sizes();
    let sizes = sizes.iter().map(Variable::measure).chain([Expr::Length(list.column().0)]);
    let readings = sizes.cartesian_product([1, 0]).filter(|_| list.is_integer());
    readings.map(|(size, first)| permutation(list, &size, first)).collect()
}

fn orders(list: &Variable, word: &Match) -> Vec<Vec<Fact>> {
    let (values, column) = list.column();
    let descending = word.get("down").is_some();
    let may_be_strict = word.text.starts_with("{Strictly}|{Increasing}|{Decreasing}");
    let strictness = if may_be_strict { &[true, false][..] } else { &[false] };
    let sorted = |&strict: &bool| {
        vec![Fact::Has(values.clone(), Property::Sorted { column, descending, strict })]
    };
    strictness.iter().filter(|_| !list.is_text()).map(sorted).collect()
}

fn read_distinct(
    clause: &Clause,
    word: &Text,
    findings: &mut Findings,
    result: &mut Structures,
) -> bool {
    let mut subjects = clause.subjects(word, |_| true);
    if subjects.is_empty() {
        subjects = findings.variables.matching(|it| it.is_many);
    }
    if subjects.len() > 1 && are_one_row(&subjects) {
        let is_kept = read_distinct_row(&subjects, &clause.rest, findings);
        result.is_unsaid |= !is_kept;
        return is_kept;
    }
    subjects.retain(|it| it.is_many || it.is_text());
    let readings = |list: &Variable, findings: &Findings| {
        Vec::from_iter(findings.spec.distinct_values(&list.path))
    };
    result.add_for_each(&subjects, findings, readings)
        && keep_apart(&subjects, &clause.rest, findings)
}

/// "All values in a and b are distinct" is also said across the lists, unless a sample shows
/// otherwise. Says whether lines now say all of it.
fn keep_apart(lists: &[Variable], sentence: &Text, findings: &mut Findings) -> bool {
    if sentence.has(ONE_BY_ONE) {
        return true;
    }
    let numbers = lists.iter().filter(|it| it.is_number());
    numbers.tuple_combinations().all(|(one, other)| {
        let apart = if one.depth == 0 {
            // The columns of the same rows.
            Fact::Has(one.column().0, Property::DistinctNumbers)
        } else {
            Fact::Among { part: one.item(), list: other.path.clone(), is_member: false }
        };
        findings.spec.add(&[apart]) != Err(Unread::NotUnderstood)
    })
}

/// It may mean the numbers of a row, the rows, or each column. All that hold are kept to.
fn read_distinct_row(row: &[Variable], sentence: &Text, findings: &mut Findings) -> bool {
    let has_rows = row[0].is_many;
    let distinct = |columns: &[Variable]| {
        let places = columns.iter().filter_map(|it| it.column().1).collect();
        Fact::Has(row[0].column().0, Property::Distinct(places))
    };
    let mut is_kept = has_rows && findings.add(distinct(row));
    if has_rows && sentence.has("point|pairs|cell|edges|position|place|coordinates|坐标|点") {
        return is_kept;
    }
    for (one, other) in row.iter().map(|it| Expr::Value(it.item())).tuple_combinations() {
        is_kept |= findings.compare(&[(&one, Relation::Unequal, &other)]);
    }
    if has_rows && sentence.has("all|所有|各") {
        let columns = row.chunks(1).filter(|column| findings.add(distinct(column))).count();
        is_kept |= columns > 0;
        if columns == row.len() {
            is_kept &= keep_apart(row, sentence, findings);
        }
    }
    is_kept
}

pub fn read_graph(clause: &mut Clause, findings: &mut Findings) -> Structures {
    let mut result = Structures::default();
    let sentence = clause.rest.clone();
    for (shape, pattern) in SHAPES {
        let Some(word) = sentence.find(pattern) else { continue };
        let must_be_denied = matches!(shape, Notion::Loops | Notion::Repeated);
        let is_claimed = !must_be_denied || sentence.has(DENIAL) || word.text.has("{AtMost}");
        // In "you can reach any city", the "can" doubts nothing.
        let is_sure = !is_optional(&word) || word.text.is(REACHABLE);
        if is_claimed && is_sure && result.note(findings.add_shape(shape)) {
            clause.mark_used(&word.text);
        }
    }
    result
}
