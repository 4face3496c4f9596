//! Numbers that stand for a choice, such as an operation, and that a page explains one by one.

use itertools::Itertools;
use spec::fact::Property;
use spec::words::Text;
use spec::{Data, Fact};

use super::findings::Findings;
use super::variables::Variable;

const TESTED: &str =
    "name={Variable} (=|为|是|等于|is|equals to?) code=(-? {number}) !('*'|'^'|'+'|/)";
const EXPLAINED: &str =
    "code=(-? {number}) 时? ,? 则? (表示|代表|means|denotes|represents|stands for)";
const NUMBERED: &str = "(操作|指令|命令|type|operation) code={number}";

/// Keeps each integer that has no limit to the codes that the page explains.
pub fn limit_codes(page: &Text, findings: &mut Findings) {
    for variable in findings.variables.matching(|it| it.is_integer() && findings.is_open(it)) {
        let readings = [
            tested(page, &variable, findings),
            explained(&variable, findings),
            numbered(page, &variable, findings),
        ];
        for codes in readings {
            let codes = codes.into_iter().sorted().dedup().map(Data::Number).collect_vec();
            if codes.len() > 1 && findings.add(Fact::Has(variable.item(), Property::OneOf(codes))) {
                break;
            }
        }
    }
}

fn code(text: &Text) -> Option<i64> {
    text.written().replace(' ', "").parse().ok()
}

fn codes_in(text: &Text, pattern: &str) -> Vec<i64> {
    text.find_all(pattern).filter_map(|it| code(it.get("code")?)).collect()
}

/// "If t = 1, …. If t = 2, …".
fn tested(page: &Text, variable: &Variable, findings: &Findings) -> Vec<i64> {
    let is_named = |name: &Text| findings.variables.named_in(name).contains(variable);
    let tests =
        page.find_all(TESTED).filter(|it| variable.is_many && it.get("name").is_some_and(is_named));
    tests.filter_map(|it| code(it.get("code")?)).collect()
}

/// "0 means a wall, and 1 means a road", where the Input section has introduced it.
fn explained(variable: &Variable, findings: &Findings) -> Vec<i64> {
    let own =
        findings.introductions.iter().filter(|it| variable.is_many && it.1.contains(variable));
    own.flat_map(|(sentence, _)| codes_in(sentence, EXPLAINED)).collect()
}

/// "Operation 1: …", for the number that a row starts with.
fn numbered(page: &Text, variable: &Variable, findings: &Findings) -> Vec<i64> {
    let starts_row = findings.variables.pairs().iter().any(|[first, _]| first == variable);
    if starts_row { codes_in(page, NUMBERED) } else { Vec::new() }
}
