//! Small changes to an input: smaller versions of it, and near copies. The caller checks each.

use std::iter::{once, successors};
use std::ops::Range;

use notation::random::Random;

use crate::Data;
use crate::data::Tree;

type Place = Vec<usize>;

/// Only so many parts are changed one by one. Cutting comes first, and leaves few.
const MAX_PLACES: usize = 300;

/// The ways to the parts of an input, the outer ones first.
fn places(input: &Data) -> Vec<(Place, &Data)> {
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

fn halves(whole: u64) -> impl Iterator<Item = u64> {
    successors(Some(whole), |part| Some(part / 2)).take_while(|&part| part > 0)
}

fn with(input: &Data, place: &[usize], new: Data) -> Data {
    let mut changed = input.clone();
    *changed.at_mut(place) = new;
    changed
}

/// Cuts a piece from the lists of one length at one depth, and from the numbers that count them.
fn cut_alike(input: &Data, depth: usize, length: usize, piece: &Range<usize>) -> Data {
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

pub fn smaller(input: &Data) -> impl Iterator<Item = Data> {
    let cuts = places(input).into_iter().flat_map(
        move |(place, data)| -> Box<dyn Iterator<Item = Data>> {
            let length = data.items().len();
            let sizes = halves(length as u64).map(|size| size as usize);
            let pieces = sizes.flat_map(move |size| {
                (0..length).step_by(size).map(move |start| start..length.min(start + size))
            });
            if let Data::Tree(tree) = data {
                let rebuilt = |places: Vec<Option<i64>>| {
                    Data::Tree(Tree::from_level_order(places.into_iter()).into())
                };
                let subtrees = (1..length.min(3)).map(|top| tree.level_order(top, |_| true));
                let pruned = pieces.map(|piece| tree.level_order(0, |node| !piece.contains(&node)));
                return Box::new(
                    subtrees.chain(pruned).map(move |places| with(input, &place, rebuilt(places))),
                );
            }
            Box::new(pieces.flat_map(move |piece| {
                let rest =
                    Data::List([&data.items()[..piece.start], &data.items()[piece.end..]].concat());
                let alone = with(input, &place, rest);
                let together = Some(cut_alike(input, place.len(), length, &piece))
                    .filter(|together| *together != alone);
                once(alone).chain(together)
            }))
        },
    );
    let numbers =
        places(input).into_iter().filter_map(|(place, data)| Some((place, data.number()?)));
    let lower = numbers.flat_map(move |(place, number)| {
        // Letters go toward `a`, and digits toward `0` or `1`, long before zero.
        let landmarks = [0, 1, '0' as i64, '1' as i64, 'A' as i64, 'a' as i64]
            .into_iter()
            .filter(move |mark| *mark < number);
        let steps = halves(number.unsigned_abs() / 2)
            .map(move |step| number - number.signum() * step as i64);
        landmarks
            .chain((number < 0).then_some(0))
            .chain(steps)
            .map(move |new| with(input, &place, Data::Number(new)))
    });
    cuts.chain(lower)
}

/// An example with a few of its numbers changed, and its items swapped, doubled or left out.
pub fn near_copy(mut input: Data, constants: &[i64], random: &mut Random) -> Data {
    for _ in 0..random.pick(&[1, 1, 2, 3, 5]) {
        let all = places(&input);
        let Some((place, data)) = all.get(random.number(0..=all.len().max(1) - 1)) else { break };
        let (length, siblings) =
            (data.items().len(), all.iter().filter(|(other, _)| other.len() == place.len()));
        let siblings: Vec<i64> = siblings
            .filter_map(|(_, data)| data.number())
            .chain(constants.iter().copied())
            .collect();
        let [one, other] = [(); 2].map(|()| random.number(0..=length.max(1) - 1));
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
