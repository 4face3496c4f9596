//! LeetCode's format: one argument a line, or for a design problem, the calls and their arguments.

use std::fmt::Write as _;

use messages::say;
use notation::{Function, Signature, Type, Value, Write, camel_case, same_name};

use super::declarations::{Declarations, ROUND};
use super::kinds::{character, item_of};
use crate::data::{Data, FLOAT_SCALE, Tree, scaled};
use crate::fact::{Expr, Fact, Property};

/// The type of an input, and its names.
pub fn declare(signature: &Signature) -> Result<(Type, Declarations), String> {
    let (first, methods) = match signature {
        Signature::Function(function) | Signature::RoundTrip { encode: function, .. } => {
            (function, &[][..])
        }
        Signature::Design { constructor, methods, .. } => (constructor, &methods[..]),
    };
    let kinds = |function: &Function| {
        Vec::from_iter(function.parameters.iter().map(|parameter| parameter.kind.clone()))
    };
    let mut all = methods.iter().chain([first]).flat_map(kinds);
    if let Some(kind) = all.find(|kind| matches!(kind, Type::Unknown(_))) {
        return Err(say!(constraints.unknown_kind, kind));
    }
    let mut fields = kinds(first);
    let mut names = Vec::new();
    let mut calls = Vec::new();
    let mut implied = Vec::new();
    for (index, parameter) in first.parameters.iter().enumerate() {
        let path = vec![Expr::at(index)];
        names.push((parameter.name.clone(), path.clone()));
        if parameter.kind == Type::Node {
            implied.push(Fact::Has(vec![Expr::at(0)], Property::Distinct(Vec::new())));
            implied.push(Fact::Among { part: path, list: vec![Expr::at(0)], is_member: true });
        }
    }
    for method in methods {
        let list = Expr::at(fields.len());
        for (column, parameter) in method.parameters.iter().enumerate() {
            let path = vec![list.clone(), Expr::Index(ROUND), Expr::at(column)];
            names.push((parameter.name.clone(), path));
        }
        calls.push((method.name.clone(), vec![list]));
        fields.push(Type::Tuple([kinds(method), vec![Type::Nothing]].concat()).list());
    }
    let declarations = Declarations { names, methods: calls, implied, query_kinds: Vec::new() };
    Ok((Type::Tuple(fields), declarations))
}

pub fn fields(kind: &Type) -> &[Type] {
    match kind {
        Type::Tuple(fields) => fields,
        _ => kind.item().map_or(&[], fields),
    }
}

pub fn read(signature: &Signature, kind: &Type, text: &str) -> Vec<Data> {
    let case = |text: &String| {
        let Signature::Design { constructor, methods, .. } = signature else {
            return row(fields(kind), Value::lines(text)).map(Data::List);
        };
        let mut lines = Value::lines(text);
        let mut calls = lines.next()?.items().zip(lines.next()?.items());
        let (own, lists) = fields(kind).split_at(constructor.parameters.len());
        let arguments = row(own, calls.next()?.1.items())?;
        let mut rows = vec![Vec::new(); methods.len()];
        for (time, (name, given)) in (0..).zip(calls) {
            let name = name.as_string()?;
            let method = methods.iter().position(|method| same_name(&name, &method.name))?;
            let given = row(fields(&lists[method]).split_last()?.1, given.items())?;
            rows[method].push(Data::List([given, vec![Data::Number(time)]].concat()));
        }
        Some(Data::List(arguments.into_iter().chain(rows.into_iter().map(Data::List)).collect()))
    };
    signature.read_cases(text).unwrap_or_default().iter().filter_map(case).collect()
}

pub fn row<'a>(kinds: &[Type], mut values: impl Iterator<Item = Value<'a>>) -> Option<Vec<Data>> {
    kinds.iter().map(|kind| data(kind, values.next()?)).collect()
}

fn data(kind: &Type, value: Value<'_>) -> Option<Data> {
    Some(match (kind, item_of(kind)) {
        (Type::Float, _) => Data::Number(scaled(value.text().parse().ok()?)),
        (Type::Bool, _) => Data::Number(value.text().parse::<bool>().ok()?.into()),
        (Type::Char, _) => Data::Number(value.as_string()?.chars().next()? as i64),
        (Type::Text, _) => Data::text(&value.as_string()?),
        (Type::Tree, _) => {
            let places = value.items().map(|place| place.text().parse().ok());
            Data::Tree(Tree::from_level_order(places).into())
        }
        (_, Some(item)) => {
            Data::List(value.items().map(|it| data(item, it)).collect::<Option<_>>()?)
        }
        (_, None) => Data::Number(value.text().parse().ok()?),
    })
}

pub fn write(signature: &Signature, kind: &Type, input: &Data) -> String {
    // Most inputs are tiny, and then need no second allocation.
    let mut out = String::with_capacity(64);
    let Signature::Design { class, constructor, methods } = signature else {
        for (kind, data) in fields(kind).iter().zip(input.items()) {
            append(kind, data, &mut out);
            out.push('\n');
        }
        return out;
    };
    let own = constructor.parameters.len();
    let mut calls = Vec::new();
    for (index, list) in input.items()[own..].iter().enumerate() {
        calls.extend(list.items().iter().filter_map(|it| Some((it.items().split_last()?, index))));
    }
    calls.sort_by_key(|((time, _), _)| *time);
    let names: Vec<String> = methods.iter().map(|method| camel_case(&method.name)).collect();
    let called = calls.iter().map(|(_, method)| names[*method].clone());
    Vec::from_iter([class.clone()].into_iter().chain(called)).write(&mut out);
    out += "\n[";
    append_all(fields(kind).iter(), &input.items()[..own], &mut out);
    for ((_, arguments), method) in calls {
        out.push(',');
        append_all(fields(&fields(kind)[own + method]).iter(), arguments, &mut out);
    }
    out + "]\n"
}

fn append_all<'a>(kinds: impl Iterator<Item = &'a Type>, items: &[Data], out: &mut String) {
    out.push('[');
    for (index, (kind, item)) in kinds.zip(items).enumerate() {
        out.push_str(if index > 0 { "," } else { "" });
        append(kind, item, out);
    }
    out.push(']');
}

fn append(kind: &Type, data: &Data, out: &mut String) {
    match (kind, data) {
        (Type::Float, Data::Number(scaled)) => {
            _ = write!(out, "{:?}", *scaled as f64 / FLOAT_SCALE as f64)
        }
        (Type::Bool, Data::Number(truth)) => (*truth != 0).write(out),
        (Type::Char, _) => character(data).write(out),
        (Type::Text, _) => data.items().iter().map(character).collect::<String>().write(out),
        (_, Data::Number(number)) => number.write(out),
        (_, Data::Tree(tree)) => {
            let places = tree.level_order(0, |_| true).into_iter();
            Vec::from_iter(places.map(|place| Some(place? as i32))).write(out)
        }
        _ => append_all(item_of(kind).into_iter().cycle(), data.items(), out),
    }
}
