//! Idioms for the number of a design problem's calls.

use crate::fact::{Expr, Fact, Op, Relation};
use crate::rare::idiom::{Idiom, Line};

const CALLS: &str = "{Calls}|invoked|操作";

pub const IDIOMS: &[Idiom] = &[
    Idiom {
        needs: &[CALLS, "{AtMost}"],
        allows: Some(
            "{And}|to|total|number|considering|combined|together|per|总|次数|总数|数|加起来|之和|执行|发生",
        ),
        meaning: at_most,
    },
    Idiom { needs: &[CALLS, "{AtLeast}"], allows: Some("to|执行"), meaning: at_least },
];

fn at_most(line: &Line<'_>) -> Option<Vec<Fact>> {
    let [most] = line.numbers()?[..] else { return None };
    let all = Vec::from_iter(line.format.methods.iter().map(|(_, calls)| calls.clone()));
    let methods = if line.methods.is_empty() { &all } else { &line.methods };
    let counts = methods.iter().cloned().map(Expr::Length);
    let total = counts.reduce(|sum, count| Expr::binary(Op::Add, sum, count))?;
    line.lists.is_empty().then(|| vec![Fact::compare(total, Relation::AtMost, Expr::Number(most))])
}

fn at_least(line: &Line<'_>) -> Option<Vec<Fact>> {
    let [least] = line.numbers()?[..] else { return None };
    let [method] = &line.methods[..] else { return None };
    Some(vec![Fact::compare(Expr::Number(least), Relation::AtMost, Expr::Length(method.clone()))])
}
