//! Draws numbers, also those at which arithmetic tends to go wrong, and which random ones almost never are.

use notation::random::Random;

use super::interval::Interval;

pub fn between(low: i128, high: i128, random: &mut Random) -> i128 {
    random.number(low as i64..=high.max(low) as i64).into()
}

/// A power, a square, a product of small primes, or a number with few kinds of digit. It is often
/// off by one, and it may be just outside the range.
pub fn round(range: Interval, constants: &[i64], random: &mut Random) -> i128 {
    let is_negative = range.low < 0 && (range.high <= 0 || random.chance(0.3));
    let top = if is_negative { -range.low } else { range.high }.clamp(1, i64::MAX.into());
    // Rounding fails at the largest numbers, and a special case at any.
    let top = if random.chance(0.6) { top } else { top >> random.number(0..=top.ilog2()) };
    let number = match random.number(0..=6) {
        0 => product(&[2], top, random),
        1 => product(&[10], top, random),
        2 | 3 => between(top.isqrt() / 2, top.isqrt(), random).pow(2),
        4 => {
            let primes: [&[i128]; 3] = [&[2, 3], &[2, 3, 5], &[2, 3, 5, 7, 11, 13]];
            return product(random.pick(&primes), top, random) * if is_negative { -1 } else { 1 };
        }
        _ => with_few_digits(top, constants, random),
    };
    let number = number + random.pick(&[0, 0, -1, -1, 1]);
    if is_negative { -number } else { number }
}

/// It takes factors until the next would bring it above `top`.
fn product(factors: &[i128], top: i128, random: &mut Random) -> i128 {
    let products = std::iter::successors(Some(1), |it| Some(it * random.pick(factors)));
    products.take_while(|it| *it <= top).last().unwrap_or(1)
}

/// The digits are those that the statement names, or else any two.
fn with_few_digits(top: i128, constants: &[i64], random: &mut Random) -> i128 {
    let mut digits = Vec::from_iter(constants.iter().copied().filter(|it| (0..=9).contains(it)));
    if digits.len() < 2 || random.chance(0.3) {
        digits = vec![random.number(1..=9), random.pick(&[0, 1, 9])];
    }
    let mut number = 0;
    for _ in 0..=top.ilog10() {
        let longer = 10 * number + i128::from(random.pick(&digits));
        if longer <= top {
            number = longer;
        }
    }
    number
}

/// A number on the edge of a comparison with some of the `earlier` ones, of which there is one at least.
pub fn related(earlier: &[i128], random: &mut Random) -> i128 {
    let one = random.pick(earlier);
    let other = random.pick(earlier);
    let factor = random.number(2..=4i64) as i128;
    let exact = [one, one, one + other, one - other, one * other, one * factor, one / factor, -one];
    random.pick(&exact) + random.pick(&[0, 0, 0, 1, -1])
}
