//! Small changes to an input, for shrinking and for near copies. The caller checks each result.

use std::ops::Range;

use notation::random::Random;

use spec::{Data, Expr};

/// The index to take at each depth, to get to a part of an input.
pub type Place = Vec<usize>;

/// Only so many parts are changed one by one. Cutting comes first, and leaves few.
const MAX_PLACES: usize = 300;

/// The ways to the parts of an input, the outer ones first.
pub fn places(input: &Data) -> Vec<(Place, &Data)> {
    let mut found = vec![(Vec::new(), input)];
    let mut next = 0;
    while let Some((place, data)) = found.get(next).cloned() {
        let room = MAX_PLACES.saturating_sub(found.len());
        let items = data.items().iter().enumerate().take(room);
        found.extend(items.map(|(index, item)| ([&place[..], &[index]].concat(), item)));
        next += 1;
    }
    found.split_off(1)
}

pub fn with(input: &Data, place: &[usize], new: Data) -> Data {
    let mut changed = input.clone();
    *changed.at_mut(place) = new;
    changed
}

pub fn at_depth(input: &mut Data, depth: usize) -> Vec<&mut Data> {
    input.parts_mut(&vec![Expr::Index(0); depth])
}

/// Whether it is a list or a count that goes with the lists of this length.
pub fn is_alike(part: &Data, length: usize) -> bool {
    (length..=length + 1).contains(&(part.amount() as usize))
}

/// Cuts a piece from the lists of one length at one depth, and from the numbers that count them.
pub fn cut_alike(input: &Data, depth: usize, length: usize, piece: &Range<usize>) -> Data {
    let mut changed = input.clone();
    for part in at_depth(&mut changed, depth).into_iter().filter(|it| is_alike(it, length)) {
        match part {
            Data::List(items) => drop(items.drain(piece.clone())),
            Data::Number(count) => *count -= piece.len() as i64,
            Data::Tree(_) | Data::Pending => {}
        }
    }
    changed
}

/// An example with a few of its numbers changed, and its items swapped, doubled or left out.
pub fn near_copy(mut input: Data, constants: &[i64], random: &mut Random) -> Data {
    for _ in 0..random.pick(&[1, 1, 2, 3, 5]) {
        let all = places(&input);
        let Some((place, data)) = all.get(random.number(0..=all.len().max(1) - 1)) else { break };
        let length = data.items().len();
        let siblings = all.iter().filter(|(other, _)| other.len() == place.len());
        let mut numbers = Vec::from_iter(siblings.filter_map(|(_, data)| data.number()));
        numbers.extend(constants);
        let one = random.number(0..=length.max(1) - 1);
        let other = random.number(0..=length.max(1) - 1);
        let mut new = (*data).clone();
        match (&mut new, random.number(0..=2)) {
            (Data::Number(it), 0) => *it = random.pick(&numbers),
            (Data::Number(it), _) => *it = it.saturating_add(random.pick(&[-1, 1, 1, -2, 2])),
            _ if length == 0 => {}
            (Data::List(_), 0) => {
                input = cut_alike(&input, place.len(), length, &(one..one + 1));
                continue;
            }
            (Data::List(items), 1) => items.insert(one, items[other].clone()),
            (list, _) => list.items_mut().swap(one, other),
        }
        input = with(&input, place, new);
    }
    input
}
