//! The first visits of a search, with the values that they carried, by the code's own names.

use std::collections::{HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use itertools::Itertools;

use super::hook::{Hook, Site};
use super::log::Carried;
use super::tally::{Record, Tally};
use super::{Kind, Visit, Visits};

/// A value of one site, by its label.
type Column<'a> = (usize, &'a str);

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Shown,
    /// It is the same in every call.
    Constant,
    /// It changes only between one outermost call and the next, as a grid that is filled in.
    Background,
    /// All calls work on this one list, as on a memo.
    Shared,
}

/// `column` has each value with the depth of its call.
fn role(site: &Site, column: &[(usize, &Carried<'_>)]) -> Role {
    let all = Vec::from_iter(column.iter().map(|(_, value)| value));
    let Hook::Call { passed_on, undone, .. } = &site.hook else { return Role::Shown };
    let label = all[0].label;
    let argument = label.split('.').nth(1).unwrap_or_default();
    let is_passed_on = argument == "self" || passed_on.iter().any(|it| it == argument);
    let is_undone = undone.iter().any(|it| label.rsplit('.').next() == Some(it));
    let is_list = all.iter().any(|it| it.is_list || it.is_opaque);
    let is_constant = all.iter().all(|it| !it.is_opaque && it.hash == all[0].hash);
    let is_constant_within =
        column.windows(2).all(|it| it[1].0 == 0 || it[0].1.hash == it[1].1.hash);
    if is_passed_on && is_constant {
        Role::Constant
    } else if is_passed_on && is_list && all[0].is_shared && !is_undone {
        Role::Shared
    } else if is_passed_on && is_list && !is_undone && is_constant_within {
        Role::Background
    } else {
        Role::Shown
    }
}

/// Two values of one visit never get the same name.
fn named(site: &Site, values: &[&Carried<'_>]) -> Vec<(String, String)> {
    let own = |value: &Carried<'_>| match site.kind {
        Kind::Recursion => value.label[1..].to_owned(),
        _ => site.names.of_part(value.label),
    };
    let names = Vec::from_iter(values.iter().map(|value| own(value)));
    let pair = |(value, name): (&&Carried<'_>, &String)| {
        let is_unique = names.iter().filter(|it| *it == name).count() == 1;
        (if is_unique { name } else { &value.label[1..] }.to_owned(), value.text.to_owned())
    };
    values.iter().zip(&names).map(pair).collect()
}

fn key(site: usize, values: &[&Carried<'_>]) -> Option<u64> {
    let mut hasher = DefaultHasher::new();
    site.hash(&mut hasher);
    values.iter().for_each(|it| (it.label, it.hash).hash(&mut hasher));
    values.iter().all(|it| !it.is_long && !it.is_opaque).then(|| hasher.finish())
}

pub fn of(record: &Record<'_>, tally: &Tally<'_>) -> Visits {
    let Record { log, sites, .. } = *record;
    let steps = Vec::from_iter(record.steps(tally.search));
    let carried = steps.iter().flat_map(|(_, step)| {
        step.carried.iter().map(|value| ((step.site, value.label), (step.depth, value)))
    });
    let columns = carried.into_group_map();
    let mut roles: HashMap<Column<'_>, Role> =
        columns.iter().map(|(column, all)| (*column, role(&sites[column.0], all))).collect();
    // A call that calls itself with the same arguments still shows its numbers.
    if !roles.values().contains(&Role::Shown) {
        let numbers = columns.iter().filter(|(_, all)| !all[0].1.is_list && !all[0].1.is_opaque);
        roles.extend(numbers.map(|(column, _)| (*column, Role::Shown)));
    }
    let is_recursion = sites[tally.search].kind == Kind::Recursion;
    let mut left_out = HashSet::new();
    let mut first = Vec::new();
    for &(id, step) in &steps {
        let site = step.site;
        let role = |value: &Carried<'_>| roles[&(site, value.label)];
        let hidden = step.carried.iter().filter(|it| it.is_opaque || role(it) == Role::Shared);
        left_out.extend(hidden.map(|value| &value.label[1..]));
        let mut values = Vec::from_iter(
            step.carried.iter().filter(|it| matches!(role(it), Role::Shown | Role::Background)),
        );
        let key = key(site, &values).filter(|_| !values.is_empty());
        values.retain(|value| !value.is_opaque && role(value) == Role::Shown);
        let place = tally.place(site, &log.states[step.state].values);
        let result = step.result.as_ref().filter(|it| !it.is_opaque && it.text != "()");
        if is_recursion || place.is_some() || !values.is_empty() {
            first.push(Visit {
                id,
                name: sites[site].name.clone(),
                place,
                depth: if is_recursion { step.depth } else { 0 },
                values: named(&sites[site], &values),
                result: result.map(|it| it.text.to_owned()),
                key,
                result_key: result.map(|it| it.hash),
            });
        }
    }
    Visits {
        first,
        has_more: record.visits(tally.search) > steps.len(),
        is_placeless: tally.is_placeless,
        left_out: left_out.into_iter().sorted().map(String::from).collect(),
    }
}
