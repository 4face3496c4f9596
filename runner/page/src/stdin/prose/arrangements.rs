//! The ways to break a part's items into lines.

use spec::{Expr, Length};

use super::roles::Kind;
use super::row::{Item, Repeat, Row, times};

fn row(items: &[Item], repeat: &Repeat) -> Row {
    Row { items: items.to_vec(), repeat: repeat.clone(), ..Row::default() }
}

/// A list with one item a line.
fn column(list: &Item) -> Row {
    row(&[Item { repeat: None, ..list.clone() }], &list.repeat)
}

/// Each way with its cost. `names` are those in the part that no earlier item has.
pub fn arrangements(items: &[Item], repeat: &Repeat, names: &[String]) -> Vec<(Vec<Row>, u32)> {
    let mut all = Vec::from_iter(line_by_line(items, repeat, names).map(|rows| (rows, 0)));
    all.push((vec![row(items, repeat)], all.len() as u32));
    let Some((last, others)) = items.split_last() else { return all };
    let is_one_a_line = *repeat == times(Expr::Number(items.len() as i128));
    if repeat.is_some() && !is_one_a_line {
        // "n lines with n numbers" may mean n in all.
        if others.is_empty() && last.repeat == *repeat {
            all.push((vec![column(last)], 2));
        }
        if !others.is_empty() {
            all.push((vec![row(others, repeat), row(&items[others.len()..], &None)], 3));
        }
        return all;
    }
    if items.len() > 1 {
        all.push((items.chunks(1).map(|item| row(item, &None)).collect(), 2));
    }
    if last.repeat.is_some() {
        let first = Vec::from_iter((!others.is_empty()).then(|| row(others, &None)));
        all.push(([first.clone(), vec![column(last)]].concat(), 2));
        if others.len() > 1 {
            all.push(([first, vec![row(&items[others.len()..], &None)]].concat(), 2));
        }
    }
    all
}

/// "Two lines, each with n integers" are two lists, which the limits know by two names.
fn line_by_line(items: &[Item], repeat: &Repeat, names: &[String]) -> Option<Vec<Row>> {
    let ([item], Some(Length::Formula(count))) = (items, repeat) else { return None };
    let lines @ 2..=3 = usize::try_from(count.constant()?).ok()? else { return None };
    let names = if names.len() == lines && item.kind != Kind::Text {
        names.to_vec()
    } else if item.name.is_empty() && item.repeat.is_none() && item.width.is_none() {
        vec![String::new(); lines]
    } else {
        return None;
    };
    Some(names.into_iter().map(|name| row(&[Item { name, ..item.clone() }], &None)).collect())
}
