//! Evaluates terms on the arguments of one call. Numbers are `f64`, and so exact up to 2^53.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::{Value, json};

use super::formula::{Comparison, Term};

pub type Arguments = BTreeMap<String, Value>;

pub struct Scope<'a> {
    /// The call's own, then the constructor's.
    pub arguments: [&'a Arguments; 2],
    pub audit: &'a super::Audit,
}

/// Why a term has no value.
enum Stop {
    /// It is past the end of a list, or belongs to another method.
    Absent,
    /// It has a name with no value. One within brackets is an index, up to this length.
    Free(String, Option<usize>),
    Unknown,
}

type Index = (String, usize);

pub fn order(left: &Value, right: &Value) -> Option<Ordering> {
    match (left, right) {
        (Value::String(left), Value::String(right)) => Some(left.cmp(right)),
        _ => left.as_f64()?.partial_cmp(&right.as_f64()?),
    }
}

fn length(value: &Value) -> Option<usize> {
    value.as_array().map(Vec::len).or(value.as_str().map(str::len))
}

impl<'a> Scope<'a> {
    pub fn holds(&self, (left, sign, right): &Comparison) -> Option<bool> {
        // A side with no index is worked out once.
        let sides = [left, right].map(|side| {
            self.value(side, &[]).map_or(side.clone(), |value| Term::Literal(value.into_owned()))
        });
        let verdicts = self.values(&Term::Apply(sign.clone(), sides.into()))?;
        Some(!verdicts.contains(&Value::Bool(false)))
    }

    /// The term's value for every choice of its indices.
    pub fn values(&self, term: &Term) -> Option<Vec<Value>> {
        let mut values = Vec::new();
        self.gather(term, &mut Vec::new(), &mut values).map(|()| values)
    }

    fn gather(&self, term: &Term, indices: &mut Vec<Index>, values: &mut Vec<Value>) -> Option<()> {
        match self.value(term, indices) {
            Ok(value) => values.push(value.into_owned()),
            Err(Stop::Absent) => {}
            // Every pair from two long lists would take hours.
            Err(Stop::Free(name, Some(length))) if values.len() < 2_000_000 => {
                indices.push((name, 0));
                for index in 0..length {
                    indices.last_mut()?.1 = index;
                    self.gather(term, indices, values)?;
                }
                indices.pop();
            }
            Err(_) => return None,
        }
        Some(())
    }

    fn value(&self, term: &Term, indices: &[Index]) -> Result<Cow<'a, Value>, Stop> {
        let (function, terms) = match term {
            Term::Literal(value) => return Ok(Cow::Owned(value.clone())),
            Term::Name(name) => return self.named(name, indices),
            Term::Apply(function, terms) => (function.as_str(), &terms[..]),
        };
        let result = match (function, terms) {
            ("[", [list, index]) => return self.element(list, index, indices),
            ("sum" | "min" | "max", [term]) => {
                let values = self.values(term).ok_or(Stop::Unknown)?;
                apply(function, &values.iter().flat_map(leaves).collect_vec())
            }
            (_, [term]) => apply(function, &[&*self.value(term, indices)?]),
            (_, [left, right]) => {
                apply(function, &[&*self.value(left, indices)?, &*self.value(right, indices)?])
            }
            _ => None,
        };
        result.map(Cow::Owned).ok_or(Stop::Unknown)
    }

    fn named(&self, name: &str, indices: &[Index]) -> Result<Cow<'a, Value>, Stop> {
        if let Some((_, index)) = indices.iter().find(|(other, _)| other == name) {
            Ok(Cow::Owned(Value::from(*index)))
        } else if let Some(value) = self.arguments.iter().find_map(|arguments| arguments.get(name))
        {
            Ok(Cow::Borrowed(value))
        } else if let Some(term) = self.audit.definitions.get(name) {
            self.value(term, indices)
        } else {
            Err(if self.audit.knows(name) { Stop::Absent } else { Stop::Free(name.into(), None) })
        }
    }

    fn element(&self, list: &Term, at: &Term, indices: &[Index]) -> Result<Cow<'a, Value>, Stop> {
        let list = self.value(list, indices)?;
        let length = length(&list).ok_or(Stop::Unknown)?;
        let index = match self.value(at, indices) {
            Err(Stop::Free(name, None)) => return Err(Stop::Free(name, Some(length))),
            index => index?.as_f64().ok_or(Stop::Unknown)?,
        };
        match (list, index as usize) {
            _ if !(0.0..length as f64).contains(&index) => Err(Stop::Absent),
            (Cow::Borrowed(Value::Array(items)), index) => Ok(Cow::Borrowed(&items[index])),
            (text, index) => {
                let letter = text.as_str().and_then(|text| text.get(index..=index));
                Ok(Cow::Owned(json!(letter.ok_or(Stop::Unknown)?)))
            }
        }
    }
}

/// The numbers and strings within a value, without the gaps of a tree.
pub fn leaves(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(leaves).collect(),
        Value::Null => Vec::new(),
        _ => vec![value],
    }
}

fn apply(function: &str, values: &[&Value]) -> Option<Value> {
    let numbers = || values.iter().map(|value| value.as_f64()).collect::<Option<Vec<_>>>();
    Some(match (function, values) {
        ("length", [Value::String(text)]) => json!(text.chars().count()),
        ("length" | "size" | "len", [value]) => json!(length(value)?),
        ("nodes", [value]) => json!(leaves(value).len()),
        ("val", [value]) => json!(value.as_f64()?),
        ("pair", [first, second]) => json!(format!("{first},{second}")),
        ("<" | "<=" | ">" | ">=" | "=" | "==" | "!=", [left, right]) => {
            json!(match order(left, right)? {
                Ordering::Less => matches!(function, "<" | "<=" | "!="),
                Ordering::Equal => !matches!(function, "<" | ">" | "!="),
                Ordering::Greater => matches!(function, ">" | ">=" | "!="),
            })
        }
        _ => json!(match (function, &numbers()?[..]) {
            ("+", [left, right]) => left + right,
            ("-", [left, right]) => left - right,
            ("*", [left, right]) => left * right,
            ("/", [left, right]) => left / right,
            ("%", [left, right]) => left % right,
            ("^", [left, right]) => left.powf(*right),
            ("abs", [number]) => number.abs(),
            ("sum", numbers) => numbers.iter().sum(),
            ("min", numbers) => numbers.iter().copied().reduce(f64::min)?,
            ("max", numbers) => numbers.iter().copied().reduce(f64::max)?,
            _ => return None,
        }),
    })
}
