//! Idioms for the number of a design problem's calls.

use crate::fact::{Expr, Fact};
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
    let methods = if line.methods.is_empty() { line.format.calls() } else { line.methods.clone() };
    let total = Expr::sum(methods.into_iter().map(Expr::Length))?;
    line.lists.is_empty().then(|| vec![Fact::at_most(total, Expr::Number(most))])
}

fn at_least(line: &Line<'_>) -> Option<Vec<Fact>> {
    let [least] = line.numbers()?[..] else { return None };
    let [method] = &line.methods[..] else { return None };
    Some(vec![Fact::at_most(Expr::Number(least), Expr::Length(method.clone()))])
}
