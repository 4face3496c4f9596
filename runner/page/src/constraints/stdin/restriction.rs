//! Turns one sentence into facts, and into a promise if what is left of it still restricts the input.

use super::clause::{Clause, last_clause};
use super::findings::Findings;
use super::formulas::Formula;
use super::leftover::Leftover;
use super::sentence::{Sentence, is_guarantee};
use super::variables::Variable;
use super::{bounds, comparisons, numbers, strings, structures};

const CONDITION: &str = "(if|when|may|can) (!'(' ..1)* $|如果|若 !干|当|可能";
const WAIVER: &str = "不保证|可能|不一定|not (guarant~|necessar~)";
const QUERY_TYPE: &str = "({number} ≤)? (op~|type~) (∈|≤) (!{word} {any})*";

/// Where a sentence stands.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// Among the limits or in the Input section. A formula that cannot be read is stored there too,
    /// so that the user can reword it.
    Limits,
    Elsewhere,
}

/// What a formula does in its sentence.
enum Role {
    Claim,
    Condition,
    /// It defines something, or says what needs no line.
    Aside,
}

pub fn read(sentence: &Sentence, introduced: &[Variable], place: Place, findings: &mut Findings) {
    let is_guaranteed = is_guarantee(&sentence.text);
    let mut clause = Clause::new(&sentence.text, introduced, &findings.variables);
    let mut is_read = read_formulas(&mut clause, is_guaranteed, place, findings);
    numbers::read_totals(&mut clause, findings);
    let lists = structures::read_lists(&mut clause, findings);
    let has_alphabet = strings::read_alphabet(&mut clause, findings);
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

    let leftover = Leftover::new(&clause.rest, &findings.variables);
    is_read &= !leftover.restricts(has_alphabet);
    is_read &= !(lists.is_unsaid && leftover.names_an_order());
    is_read &= !is_guaranteed || leftover.is_only_frame(has_alphabet);
    if !is_read && !add_as_written(sentence, findings) {
        findings.promise(&sentence.written);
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
    for formula in comparisons::formulas_in(&clause.rest, findings) {
        match role(&formula, is_guaranteed, place, findings) {
            Role::Aside => {}
            Role::Condition => are_read &= !is_guaranteed,
            Role::Claim => {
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
        }
        clause.mark_formula_used(&formula.text);
    }
    are_read
}

fn role(formula: &Formula, is_guaranteed: bool, place: Place, findings: &Findings) -> Role {
    let lead = last_clause(&formula.before);
    let is_definition = formula.is_equation()
        && !is_guaranteed
        && !formula.is_bracketed()
        && place == Place::Limits;
    // A layout spells out the types of its queries.
    let is_type = findings.has_layout
        && formula.text.is(QUERY_TYPE)
        && findings.variables.named_in(&formula.text).is_empty();
    let is_of_indices = comparisons::is_about_indices(formula, findings);
    if is_definition || is_type || is_of_indices || lead.has(WAIVER) {
        Role::Aside
    } else if lead.has(CONDITION) && !formula.is_bracketed() {
        Role::Condition
    } else {
        Role::Claim
    }
}

/// The grammar may know a wording that the readers here do not.
fn add_as_written(sentence: &Sentence, findings: &mut Findings) -> bool {
    let line = sentence.text.written().trim_end_matches(['.', ';']);
    let restricts = findings.spec.meaning(line).is_ok_and(|facts| !facts.is_empty());
    findings.has_layout && restricts && findings.spec.add_line(line).is_ok()
}
