//! Random changes that keep most of an input's structure. The caller checks each result.

use notation::random::Random;

use crate::edit::{Place, at_depth};
use spec::data::{Data, Tree};

/// The input with one change. What is new in it comes from the `donor`, or from the `constants`.
pub fn mutate<'a>(input: &mut Data, donor: &'a Data, constants: &[i64], random: &mut Random) {
    let place = random_place(input, random);
    let step = |data: &'a Data, &index: &usize| data.items().get(index).or(data.items().last());
    let donated = place.iter().try_fold(donor, step);
    if let Some(donated) = donated
        && random.chance(0.1)
    {
        *input.at_mut(&place) = donated.clone();
        return;
    }
    if (1..=place.len()).any(|depth| add_line(input.at_mut(&place[..depth]), random)) {
        return;
    }
    if random.chance(0.15) && splice(input, &place, random) {
        return;
    }
    match input.at_mut(&place) {
        Data::Pending => {}
        Data::Number(_) => change_number(input, &place, constants, random),
        Data::Tree(tree) if random.chance(0.7) => reshape(tree, random),
        Data::List(_) if random.chance(0.45) => resize(input, &place, random),
        list => rearrange(list.items_mut(), random),
    }
}

/// The least changes: a number is drawn anew, from the span of that argument's numbers here and in
/// the `donor`, or a grid gets a line. So the parts of a tiny input can be fitted one by one.
pub fn nudge(input: &mut Data, donor: &Data, random: &mut Random) {
    let Some(last) = input.items().len().checked_sub(1) else { return };
    let index = random.number(0..=last);
    let argument = &mut input.items_mut()[index];
    if add_line(argument, random) {
        return;
    }
    let donated = donor.items().get(index).map(Data::numbers).unwrap_or_default();
    let known = [argument.numbers(), donated].concat();
    let mut numbers = argument.numbers_mut();
    let Some(last) = numbers.len().checked_sub(1) else { return };
    let (least, most) =
        known.iter().fold((i64::MAX, i64::MIN), |(a, b), &it| (a.min(it), b.max(it)));
    *numbers[random.number(0..=last)] = random.number(least..=most);
}

/// An argument, or a part of one. Each argument is as likely as the next, whatever its length.
fn random_place(input: &Data, random: &mut Random) -> Place {
    let mut place = Place::new();
    let mut data = input;
    while !data.items().is_empty() && (place.is_empty() || random.chance(0.6)) {
        let last = data.items().len() - 1;
        // A search often starts or ends at one of the ends.
        let is_at_an_end = !place.is_empty() && random.chance(0.2);
        let index = if is_at_an_end { random.pick(&[0, last]) } else { random.number(0..=last) };
        place.push(index);
        data = &data.items()[index];
    }
    place
}

fn change_number(input: &mut Data, place: &[usize], constants: &[i64], random: &mut Random) {
    let Some(old) = input.at_mut(place).number() else { return };
    let argument = &place[..1];
    let others =
        if random.chance(0.6) { input.at_mut(argument).numbers() } else { input.numbers() };
    let other = random.pick(&others);
    let new = match random.number(0..=9) {
        0..=3 => other,
        4 => other.saturating_add(random.pick(&[-1, 1])),
        5 => other.saturating_add(random.pick(&others)),
        6 => old.saturating_add(random.pick(&[-1, 1])),
        7 => random.pick(&[old / 2, old.saturating_mul(2), old.saturating_neg()]),
        8 if !constants.is_empty() => random.pick(constants),
        _ => random.pick(&[0, 1, 2]),
    };
    // All of its copies may change with it, which keeps what was equal equal.
    let scope = random.pick(&[place, place, place, argument, &[]]);
    for number in input.at_mut(scope).numbers_mut() {
        if *number == old {
            *number = new;
        }
    }
}

fn piece(length: usize, random: &mut Random) -> std::ops::Range<usize> {
    if random.chance(0.2) {
        return 0..length;
    }
    let start = random.number(0..=length - 1);
    let most = if random.chance(0.5) { 1 } else { length - start };
    start..start + random.number(1..=most)
}

fn rearrange(items: &mut [Data], random: &mut Random) {
    if items.len() < 2 {
        return;
    }
    let range = piece(items.len(), random);
    let other = random.number(0..=items.len() - 1);
    match random.number(0..=6) {
        0 => items.swap(range.start, other),
        1 => items[range].reverse(),
        2 => items[range].sort(),
        3 => {
            let period = random.number(1..=3);
            for index in range.start + period..range.end {
                items[index] = items[index - period].clone();
            }
        }
        4 => {
            let step = random.pick(&[1, 1, -1]);
            for index in range.start + 1..range.end {
                items[index] = items[index - 1].clone();
                items[index].numbers_mut().into_iter().for_each(|it| *it = it.saturating_add(step));
            }
        }
        5 => {
            let copied = items[range].to_vec();
            items[other..].iter_mut().zip(copied).for_each(|(item, copy)| *item = copy);
        }
        _ => {
            let item = items[other].clone();
            items[range].fill(item);
        }
    }
}

/// Puts a start of another argument into a list, and then all of that argument. A text then has its
/// pattern behind a false start, which random changes to each alone seldom bring about.
fn splice(input: &mut Data, place: &[usize], random: &mut Random) -> bool {
    let is_flat = |data: &Data| matches!(data, Data::List(items) if matches!(items[..], [Data::Number(_), ..]));
    let arguments = input.items().iter().enumerate();
    let others = arguments.filter(|(index, it)| Some(index) != place.first() && is_flat(it));
    let others = Vec::from_iter(others.map(|(_, other)| other.items().to_vec()));
    let list = input.at_mut(place);
    if others.is_empty() || !is_flat(list) {
        return false;
    }
    let Data::List(items) = list else { return false };
    let other = random.pick(&others);
    let false_start = &other[..random.number(0..=other.len())];
    items.splice(piece(items.len(), random), [false_start, &other].concat());
    true
}

/// Now and then, pulls a grid apart and fills the new row or column with one of its values. Paths
/// and regions then get longer and keep their form.
fn add_line(grid: &mut Data, random: &mut Random) -> bool {
    let Data::List(rows) = grid else { return false };
    let width = rows.first().map_or(0, |row| row.items().len());
    let is_row = |row: &Data| row.items().len() == width && row.items()[0].number().is_some();
    if width < 2 || rows.len() < 2 || !rows.iter().all(is_row) || !random.chance(0.2) {
        return false;
    }
    let row = random.number(0..=rows.len() - 1);
    let value = random.pick(rows[row].items());
    if random.chance(0.5) {
        rows.insert(random.number(1..=rows.len() - 1), Data::List(vec![value; width]));
        return true;
    }
    let column = random.number(1..=width - 1);
    for row in rows {
        if let Data::List(cells) = row {
            cells.insert(column, value.clone());
        }
    }
    true
}

/// Cuts or doubles a piece of a list. Half of the time, the lists of the same length and depth get
/// the same change, as the rows of a grid must.
fn resize(input: &mut Data, place: &[usize], random: &mut Random) {
    let length = input.at_mut(place).items().len();
    if length == 0 {
        return;
    }
    let range = piece(length, random);
    let is_cut = random.chance(0.35);
    let at = if random.chance(0.6) { range.end } else { random.number(0..=length) };
    // An exact copy would be dropped again from a list of distinct items.
    let shift = random.pick(&[0, 0, 0, 1, -1, range.len() as i64]);
    let is_shared = random.chance(0.5);
    let lists = if is_shared { at_depth(input, place.len()) } else { vec![input.at_mut(place)] };
    for list in lists.into_iter().filter(|list| list.items().len() == length) {
        let Data::List(items) = list else { continue };
        if is_cut {
            items.drain(range.clone());
            continue;
        }
        let mut copy = items[range.clone()].to_vec();
        for number in copy.iter_mut().flat_map(Data::numbers_mut) {
            *number = number.saturating_add(shift);
        }
        items.splice(at..at, copy);
    }
}

/// Puts a node or a gap into the level order, or takes one out, which moves all subtrees after it.
fn reshape(tree: &mut Tree, random: &mut Random) {
    let mut places = tree.level_order(0, |_| true);
    let values: Vec<i64> = places.iter().flatten().copied().collect();
    let Some(largest) = values.iter().max() else { return };
    let value = if random.chance(0.5) { random.pick(&values) } else { largest + 1 };
    let at = random.number(1..=places.len());
    match random.number(0..=3) {
        0 => places.insert(at, None),
        1 if at < places.len() => drop(places.remove(at)),
        2 => places.extend([None, Some(value)]),
        _ => places.insert(at, Some(value)),
    }
    // A gap can leave the nodes after it with no parent.
    let mut open = 1;
    let attached = places.into_iter().take_while(|place| {
        let has_parent = open > 0;
        open += if place.is_some() { 1 } else { -1 };
        has_parent
    });
    *tree = Tree::from_level_order(attached);
}
