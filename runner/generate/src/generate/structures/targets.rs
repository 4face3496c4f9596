//! Structures for a lone number beside a list.

use notation::random::Random;

use crate::generate::interval::Interval;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    /// The sum of two items, of three, or of about half of them.
    Sum,
    BeyondAllSums,
    /// Half of the items' sum, which the most choices of them have.
    Middle,
    /// Near that, where even items never get.
    Odd,
}

/// All choices among so few items are soon tried. They are slow only if each may be used again.
const FEW_ITEMS: usize = 20;

impl Target {
    pub fn value(self, items: &[i64], room: Interval, random: &mut Random) -> i128 {
        let total: i128 = items.iter().copied().map(i128::from).sum();
        let length = items.len() as i128;
        let middle = match items.len() {
            ..=FEW_ITEMS if total < room.high && random.chance(0.7) => room.high,
            // It may be the length of a window.
            _ if room.high <= length => room.high / 2,
            _ => room.nearest(total / 2),
        };
        room.nearest(match self {
            Self::Sum => {
                let terms = random.pick(&[1, 2, 2, 3, items.len() / 2]);
                let chosen = random.shuffled(items).into_iter().take(terms);
                let sum = chosen.copied().map(i128::from).sum();
                if room.nearest(sum) == sum { sum } else { middle }
            }
            Self::BeyondAllSums if items.len() <= FEW_ITEMS => middle.max(total + 1),
            Self::BeyondAllSums => total + 1,
            Self::Middle => middle,
            Self::Odd if middle | 1 > room.high => middle - 1,
            Self::Odd => middle | 1,
        })
    }
}
