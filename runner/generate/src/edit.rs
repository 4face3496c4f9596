//! Small changes to an input, for shrinking and for near copies. The caller checks each result.

use std::ops::Range;

use notation::random::Random;

use spec::data::Data;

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
        found.extend(
            data.items()
                .iter()
                .enumerate()
                .take(room)
                .map(|(index, item)| ([&place[..], &[index]].concat(), item)),
        );
        next += 1;
    }
    found.split_off(1)
}

pub fn with(input: &Data, place: &[usize], new: Data) -> Data {
    let mut changed = input.clone();
    *changed.at_mut(place) = new;
    changed
}

/// Cuts a piece from the lists of one length at one depth, and from the numbers that count them.
pub fn cut_alike(input: &Data, depth: usize, length: usize, piece: &Range<usize>) -> Data {
    fn cut(data: &mut Data, depth: usize, length: usize, piece: &Range<usize>) {
        match data {
            Data::List(items) if depth == 0 && (length..=length + 1).contains(&items.len()) => {
                _ = items.drain(piece.clone())
            }
            Data::Number(count)
                if depth == 0 && (length..=length + 1).contains(&(*count as usize)) =>
            {
                *count -= piece.len() as i64
            }
            _ if depth > 0 => {
                data.items_mut().iter_mut().for_each(|item| cut(item, depth - 1, length, piece))
            }
            _ => {}
        }
    }
    let mut changed = input.clone();
    cut(&mut changed, depth, length, piece);
    changed
}

/// An example with a few of its numbers changed, and its items swapped, doubled or left out.
pub fn near_copy(mut input: Data, constants: &[i64], random: &mut Random) -> Data {
    for _ in 0..random.pick(&[1, 1, 2, 3, 5]) {
        let all = places(&input);
        let Some((place, data)) = all.get(random.number(0..=all.len().max(1) - 1)) else { break };
        let length = data.items().len();
        let siblings = all.iter().filter(|(other, _)| other.len() == place.len());
        let siblings: Vec<i64> = siblings
            .filter_map(|(_, data)| data.number())
            .chain(constants.iter().copied())
            .collect();
        let one = random.number(0..=length.max(1) - 1);
        let other = random.number(0..=length.max(1) - 1);
        input = match (data, random.number(0..=2)) {
            (Data::Number(_), 0) => with(&input, place, Data::Number(random.pick(&siblings))),
            (Data::Number(number), _) => with(
                &input,
                place,
                Data::Number(number.saturating_add(random.pick(&[-1, 1, 1, -2, 2]))),
            ),
            (Data::List(_), 0) if length > 0 => {
                cut_alike(&input, place.len(), length, &(one..one + 1))
            }
            (Data::List(items), 1) if length > 0 => with(
                &input,
                place,
                Data::List([&items[..one], &items[other..=other], &items[one..]].concat()),
            ),
            _ if length > 0 => {
                let mut swapped = (*data).clone();
                swapped.items_mut().swap(one, other);
                with(&input, place, swapped)
            }
            _ => continue,
        };
    }
    input
}
