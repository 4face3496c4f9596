//! Turns one sentence into facts, and into a promise if a clause of it is left open.

use itertools::Itertools;
use spec::fact::Property;
use spec::words::Text;
use spec::{Field, Length};

use super::clause::{Clause, last_clause};
use super::comparisons::Formula;
use super::findings::Findings;
use super::leftover::{Leftover, cut_down};
use super::sentence::{Sentence, is_guarantee};
use super::variables::Variable;
use super::{bounds, comparisons, numbers, strings, structures};

const CONDITION: &str = "(if|when|may|can) (!'(' ..1)* $|如果|若 !干|当|可能";
const WAIVER: &str = "不保证|可能|不一定|not (guarant~|necessar~)";
const AN_ORDER: &str = "排列|{Ascending}|{Descending}|{Increasing}|{Decreasing}";
const EXPLAINS: &str =
    ":|if|when|mean~|denot~|如果|若|当|时|则|表示|代表|其中|where|so|let|设|令|记";
const DECIMALS: &str = "小数点后 ..6 {AtMost} 有? {number} 位?|{AtMost} 有? {number} digits? ({DecimalPlaces}|decimals)";
const ENDING: &str = "(end~|terminat~) (with|by)|end of the? input|结束|结尾|终止";
const LINKS: &str =
    "(左|右)(儿子|孩子|子(节|结)点)|(left|right) (child|son)|(表示|代表)(没有|不存在)";
const LONG_NUMBER: &str = "高精度的?";
const CLAIM: &str = "≤|<|≥|>|=|≠|{AtMost}|{AtLeast}|{Below}|{Above}|{Range}|{Tree}|{Graph}";
const QUERY_TYPE: &str = "({number} ≤)? (op~|type~) (∈|≤) (!{word} {any})*";

/// Where a sentence stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// Among the limits or in the Input section. A formula that cannot be read is stored there too,
    /// so that the user can reword it.
    Limits,
    Elsewhere,
}

pub fn read(sentence: &Sentence, introduced: &[Variable], place: Place, findings: &mut Findings) {
    let is_guaranteed = is_guarantee(&sentence.text);
    let mut clause = Clause::new(&sentence.text, introduced, &findings.variables);
    mark_layout(&mut clause, findings);
    let mut is_read = read_formulas(&mut clause, is_guaranteed, place, findings);
    numbers::read_totals(&mut clause, findings);
    let lists = structures::read_lists(&mut clause, findings);
    strings::read_alphabet(&mut clause, findings);
    strings::read_lengths(&mut clause, findings);
    is_read &= bounds::read_bounds(&mut clause, findings);
    numbers::read_choices(&mut clause, findings);
    numbers::read_parity(&mut clause, findings);
    strings::read_leading_zeros(&mut clause, findings);
    if is_guaranteed {
        structures::read_graph(&mut clause, findings);
    } else if !findings.has_layout || !findings.variables.pairs().is_empty() {
        is_read &= !structures::read_graph(&mut clause, findings).is_unsaid;
    }

    is_read &= !(lists.is_unsaid && clause.rest.has(AN_ORDER));

    let others = findings.introductions.iter().map(|it| it.0.written());
    let earlier = Text::new(&others.filter(|it| *it != sentence.text.written()).join("\n"));
    let leftover =
        Leftover { rest: &clause.rest, variables: &findings.variables, earlier: &earlier };
    let open = leftover.open_clauses();
    if is_read && open.is_empty() || add_as_written(sentence, findings) {
        return;
    }
    // A claim that a reader gave up on is among the open clauses, unless it stands in a gloss.
    let follows_claim = |part: &Text| clause.rest.slice(..part.places().start).has(CLAIM);
    let part = cut_down(&clause.rest, &open).filter(|part| is_read || !follows_claim(part));
    findings.promise(part.as_ref().map_or(&sentence.written, Text::written));
}

/// The layout keeps to these: it makes no more decimals than the samples have, and it has its
/// closing words, its table of nodes and its strings of digits.
fn mark_layout(clause: &mut Clause, findings: &Findings) {
    let mut fields = findings.spec.format.fields().iter().flat_map(Field::all);
    let is_closed = fields.any(|it| matches!(it, Field::List { length: Length::Until(_), .. }));
    let endings = clause.rest.split(",|;").into_iter().filter(|it| is_closed && it.has(ENDING));
    let has_table = findings.spec.properties().any(|it| matches!(it, Property::TreeTable(_)));
    let mut kept = vec![DECIMALS];
    kept.extend(has_table.then_some(LINKS));
    kept.extend(clause.introduced.iter().any(Variable::is_text).then_some(LONG_NUMBER));
    for part in clause.rest.find_all(&kept.join("|")).map(|it| it.text).chain(endings) {
        clause.mark_used(&part);
    }
}

/// Says whether each formula that restricts the input is now a line.
fn read_formulas(
    clause: &mut Clause,
    is_guaranteed: bool,
    place: Place,
    findings: &mut Findings,
) -> bool {
    let mut are_read = true;
    let may_define = !is_guaranteed && place == Place::Limits;
    for formula in comparisons::formulas_in(&clause.rest, findings) {
        let lead = last_clause(&formula.before);
        let is_definition = may_define && defines(&formula, &clause.rest, findings);
        let is_aside = is_definition || needs_no_line(&formula, findings) || lead.has(WAIVER);
        if !is_aside && lead.has(CONDITION) && !formula.is_bracketed() {
            are_read &= !is_guaranteed;
        } else if !is_aside {
            let reading = comparisons::read(&formula, &clause.introduced, findings);
            let is_added = reading.is_some_and(|it| it.add_to(findings));
            let is_stored = place == Place::Limits && !formula.is_equation();
            if !is_added && (is_stored || !findings.has_layout) {
                findings.spec.keep_line(formula.text.written());
            } else if !is_added {
                are_read = false;
                continue;
            }
        }
        clause.mark_formula_used(&formula.text);
    }
    are_read
}

fn defines(formula: &Formula, sentence: &Text, findings: &Findings) -> bool {
    formula.is_equation()
        && !formula.is_bracketed()
        && (sentence.has(EXPLAINS) || !comparisons::unknown_names(formula, findings).is_empty())
}

/// A layout spells out the types of its queries.
fn needs_no_line(formula: &Formula, findings: &Findings) -> bool {
    let is_type =
        formula.text.is(QUERY_TYPE) && findings.variables.named_in(&formula.text).is_empty();
    findings.has_layout && is_type || comparisons::is_about_indices(formula, findings)
}

/// The grammar may know a wording that the readers here do not.
fn add_as_written(sentence: &Sentence, findings: &mut Findings) -> bool {
    let line = sentence.text.written().trim_end_matches(['.', ';']);
    let restricts = findings.spec.meaning(line).is_ok_and(|facts| !facts.is_empty());
    findings.has_layout && restricts && findings.spec.add_line(line).is_ok()
}
