//! Idioms for the calls of a design problem.

use super::counts::AT_MOST;
use super::{Idiom, Line};
use crate::fact::{Expr, Fact, Op, Path, Relation};
use crate::format::arguments_of_calls;

const CALLS: &str = "call|called|calling|operation|invoked|调用|操作";
/// How the names of methods start, by what they do.
const ADDING: &str = "push|add|enqueue|insert|append|offer";
const TAKING: &str = "pop|dequeue|poll|remove|delete";
const LOOKING: &str = "top|peek|front|back|get|find|min|max|empty|is_empty|size";

pub const IDIOMS: &[Idiom] = &[
    Idiom {
        needs: &[
            CALLS,
            "valid|non-empty|nonempty|not empty|not be empty|at least one element|有效|合法|非空|不为空|至少有一个元素|至少存在一个元素",
        ],
        allows: "to|or|stack|queue|when|before|或|或者|栈|队列|时|之前|前|例如|空的队列不会|空的栈不会",
        meaning: never_empty,
    },
    Idiom {
        needs: &[CALLS, AT_MOST],
        allows: "to|or|total|number|considering|combined|together|per|或|或者|总|次数|总次数|总数|数|加起来|之和|执行|发生",
        meaning: |line| {
            let [most] = line.numbers()?[..] else { return None };
            let all = Vec::from_iter(line.scope.format.methods.iter().map(|(_, it)| it.clone()));
            let methods = if line.methods.is_empty() { &all } else { &line.methods };
            let counts = methods.iter().cloned().map(Expr::Length);
            let total = counts.reduce(|sum, count| Expr::binary(Op::Add, sum, count))?;
            line.lists
                .is_empty()
                .then(|| vec![Fact::compare(total, Relation::AtMost, Expr::Number(most))])
        },
    },
    Idiom {
        needs: &[CALLS, "at least|至少"],
        allows: "to|执行",
        meaning: |line| {
            let ([least], [method]) = (&line.numbers()?[..], &line.methods[..]) else {
                return None;
            };
            Some(vec![Fact::compare(
                Expr::Number(*least),
                Relation::AtMost,
                Expr::Length(method.clone()),
            )])
        },
    },
];

/// Only for a structure with one way to add, whose other methods say by their names what they do.
fn never_empty(line: &Line<'_>) -> Option<Vec<Fact>> {
    let (mut adds, mut takes, mut looks) = (Vec::<Path>::new(), Vec::new(), Vec::new());
    for (name, calls) in &line.bare()?.scope.format.methods {
        let starts = |verbs: &str| verbs.split('|').any(|verb| name.starts_with(verb));
        match (arguments_of_calls(line.scope.kind(calls))?, line.methods.contains(calls)) {
            (1, _) if starts(ADDING) => adds.push(calls.clone()),
            (0, true) if starts(TAKING) => takes.push(calls.clone()),
            (0, true) if starts(LOOKING) => looks.push(calls.clone()),
            (0, false) if starts(LOOKING) => {}
            _ => return None,
        }
    }
    let [adds] = adds.try_into().ok()?;
    (takes.len() + looks.len() > 0).then(|| vec![Fact::NeverEmpty { adds, takes, looks }])
}
