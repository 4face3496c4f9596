//! What random numbers do not have by themselves: distinct values, an order, or a graph's shape.

use itertools::Itertools;

use super::clause::Clause;
use super::found::{Found, Outcome};
use super::pointers;
use super::variables::Variable;

const DISTINCT: &str = r"[Nn]o two \w+ [\w ]{0,20}same (position|point|cell|place|coordinates)|(pairwise )?(distinct|different|unique)\b|互不相[同等]|各不相[同等]|两两不相?[同等]|互不重复|不重复|没有重复|互异|不相?同|相異なる";
const PERMUTATION: &str = r"permutations?|的一?个?全?排列|一个排列|(原定|给出的|表示)排列|順列";
const ASCENDING: &str = r"(strictly )?(increasing|ascending)|non-?decreasing|sorted|严格递增|递增|升序|从小到大|由小到大|单调不[减降]|不下降|非降";
const DESCENDING: &str =
    r"(strictly )?(decreasing|descending)|non-?increasing|递减|降序|从大到小|由大到小|单调不[增升]";
pub const TREE: &str =
    r"\btree\b|[一这]棵.{0,16}树|(构成|形成|是)树|有根树|无根树|树形|二叉树|の木|木が|木です";
const CONNECTED: &str = r"\bconnected (\w+ ){0,2}graph|graph is connected|(reach|get to|get from|travel from) (any|every|each)|[连联]通的?(无向)?图|(都|均|图|保证)是?(相互)?[连联]通|[相互]{2}到达|連結";
const NO_LOOPS: &str = r"(self-?| )loops?|自环|to itself|with itself";
const NO_REPEATS: &str = r"(multiple|parallel|repeated|duplicate) (edges|roads)|(at most|no more than) one (edge|road)|重边";
const SIMPLE: &str = r"simple (\w+ ){0,2}graph|graph is simple|简单.{0,6}图|単純";
const ACYCLIC: &str = r"acyclic|\bDAG\b|no cycles|无环|没有环|不存在环";

/// What came of a sentence's structure words.
#[derive(Default)]
pub struct Structures {
    /// A sample breaks one, so it may well be about something else.
    pub is_contradicted: bool,
    /// No line says one of them.
    pub is_unsaid: bool,
}

impl Structures {
    fn note(&mut self, outcome: Outcome) -> bool {
        self.is_contradicted |= outcome == Outcome::Contradicted;
        self.is_unsaid |= outcome == Outcome::NotUnderstood;
        outcome == Outcome::Kept
    }
}

/// Whether the words before a place allow or doubt what follows, as in "there may be loops".
fn is_optional(clause: &Clause, at: usize) -> bool {
    is_match!(
        r"(?i)not necessar|not guarant|\b(may|can|might)\b|possibly|可能|不一定|不保证|未必|可以有|是否|whether|とは限",
        clause.lead(at)
    )
}

pub fn read_lists(clause: &mut Clause, found: &mut Found<'_>) -> Structures {
    let (text, mut result) = (clause.rest.clone(), Structures::default());
    if let Some(word) = pattern!(PERMUTATION).find(&text) {
        let sizes = pointers::sizes(found);
        let wordings = |list: &Variable| {
            let name =
                if list.depth == 2 { format!("{}[i]", list.name) } else { list.name.clone() };
            let sizes = sizes.iter().map(|it| it.name.clone()).chain([format!("{name}.length")]);
            let ranges =
                sizes.flat_map(|size| [format!("1 to {size}"), format!("0 to {size} - 1")]);
            ranges.map(|range| format!("{name} is a permutation of {range}")).collect_vec()
        };
        let mut lists = clause.subjects(&word.range(), |it| it.is_many);
        if lists.is_empty() {
            lists = found.variables.matching(|it| it.depth > 0);
        }
        if add_for_each(&lists, wordings, found, &mut result) {
            for word in pattern!(PERMUTATION).find_iter(&text) {
                clause.erase(word.range());
            }
            if let Some(range) = pattern!(r"from \d to \w|\d ?(~|到|至) ?\w").find(&text) {
                clause.erase(range.range());
            }
        }
    }
    for word in pattern!(DISTINCT).find_iter(&text) {
        if !is_optional(clause, word.start())
            && read_distinct(clause, &word.range(), found, &mut result)
        {
            clause.erase(word.range());
        }
    }
    let orders = [
        (pattern!(DESCENDING), "in descending order", "decreasing"),
        (pattern!(ASCENDING), "in ascending order", "increasing"),
    ];
    for (pattern, order, strict_order) in orders {
        let text = clause.rest.clone();
        let Some(word) = pattern.find(&text) else { continue };
        if is_optional(clause, word.start()) || text[..word.start()].ends_with("non-") {
            continue;
        }
        let may_be_strict = is_match!("^(strictly|increasing|decreasing|严格|递)", word.as_str());
        let wordings = |list: &Variable| {
            let strict = may_be_strict.then(|| format!("{} is strictly {strict_order}", list.name));
            strict.into_iter().chain([format!("{} is sorted {order}", list.name)]).collect_vec()
        };
        let lists = clause.subjects(&word.range(), |it| it.is_many);
        if add_for_each(&lists, wordings, found, &mut result) {
            clause.erase(word.range());
        }
    }
    result
}

fn add_for_each<T: AsRef<[String]>>(
    lists: &[Variable],
    wordings: impl Fn(&Variable) -> T,
    found: &mut Found<'_>,
    result: &mut Structures,
) -> bool {
    result.is_unsaid |= lists.is_empty();
    let mut are_kept = !lists.is_empty();
    for list in lists {
        are_kept &= result.note(found.add_first(wordings(list).as_ref()));
    }
    are_kept
}

fn read_distinct(
    clause: &Clause,
    span: &std::ops::Range<usize>,
    found: &mut Found<'_>,
    result: &mut Structures,
) -> bool {
    let mut subjects = clause.subjects(span, |_| true);
    if subjects.is_empty() {
        subjects = found.variables.matching(|it| it.is_many);
    }
    let is_one_row =
        subjects.iter().all(|it| it.depth == 0) && subjects.iter().map(Variable::owner).all_equal();
    if subjects.len() > 1 && is_one_row {
        // It may mean the numbers of a row, the rows, or each column. All that hold are kept to.
        let mut is_kept = false;
        if found.has_layout() && subjects[0].is_many {
            let row = subjects.iter().map(|it| format!("{}_i", it.name)).join(", ");
            is_kept |= found.add(&format!("the pairs ({row}) are distinct")) == Outcome::Kept;
        }
        let means_rows = is_match!(
            r"(?i)points?|pairs|cells?|edges|position|place|coordinates|坐标|点",
            &clause.rest
        );
        if !means_rows || !subjects[0].is_many {
            for (one, other) in subjects.iter().tuple_combinations() {
                is_kept |= found.add(&format!("{} != {}", one.name, other.name)) == Outcome::Kept;
            }
            for column in subjects.iter().filter(|it| it.is_many) {
                if is_match!(r"(?i)\ball\b|所有|各", &clause.rest) {
                    is_kept |= found.add(&format!("the values of {} are distinct", column.name))
                        == Outcome::Kept;
                }
            }
        }
        result.is_unsaid |= !is_kept;
        return is_kept;
    }
    subjects.retain(|it| it.is_many || it.is_text());
    let wordings = |list: &Variable| {
        let name = &list.name;
        [format!("the values of {name} are distinct"), format!("{name}_i != {name}_j")]
    };
    add_for_each(&subjects, wordings, found, result)
}

pub fn read_graph(clause: &mut Clause, found: &mut Found<'_>) -> Structures {
    let (text, mut result) = (clause.rest.clone(), Structures::default());
    let is_denied = is_match!(r"(?i)\b(no|not|without|neither)\b|n't|没有|无|不", &text);
    let shapes = [
        (pattern!(TREE), true, "The graph is a tree"),
        (pattern!(CONNECTED), true, "The graph is connected"),
        (pattern!(SIMPLE), true, "The graph is simple"),
        (pattern!(ACYCLIC), true, "The graph is acyclic"),
        (pattern!(NO_LOOPS), is_denied, "There are no self-loops"),
        (
            pattern!(NO_REPEATS),
            is_denied || text.contains("at most"),
            "There are no repeated edges",
        ),
    ];
    for (pattern, is_claimed, line) in shapes {
        let Some(word) = pattern.find(&text) else { continue };
        let may_reach = is_match!("^(reach|get|travel)", word.as_str());
        if !is_claimed || is_optional(clause, word.start()) && !may_reach {
            continue;
        }
        let outcome = if pointers::pairs(found).is_empty() && !is_match!("(?i)parent|父", &text)
            || !found.has_layout()
        {
            Outcome::NotUnderstood
        } else {
            found.add(line)
        };
        if result.note(outcome) {
            clause.erase(word.range());
        }
    }
    result
}
