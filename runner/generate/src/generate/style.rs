//! The kinds of input that tend to break solutions, and how each draws its numbers.

use notation::random::Random;

use super::interval::Interval;
use super::numbers::{self, between};
use super::proportions::{Tests, TreeShape};
use super::structures::{STRUCTURES, Structure};
use super::{Plan, Recipe, Slot};
use spec::data::Data;

pub const NEAR_EXAMPLE: &str = "near an example";
/// The likeliest to break a solution come first, since a short search has time for few large inputs.
/// Adding or moving one changes what a seed means.
pub const SHAPES: [&str; 25] = [
    "small values",
    "random",
    "dead end",
    "consecutive",
    "one cycle",
    "ladder",
    "largest values",
    "equal",
    "detours",
    "countdown",
    "near palindrome",
    "near copies",
    "extremes",
    "joined digits",
    "sorted",
    "unequal lengths",
    "mountain",
    "shuffled",
    "repeated pattern",
    "lattice",
    "reversed",
    "alternating",
    "constants",
    "mixed",
    NEAR_EXAMPLE,
];

/// What takes the turn of a structure that has nothing new to give.
const STAND_INS: [&str; 8] =
    ["small values", "small values", "random", "random", "mixed", "mixed", "extremes", "constants"];

#[derive(Clone, Copy, PartialEq)]
pub enum Spread {
    /// A few neighbouring values, so that they repeat and add up to each other.
    Near,
    Wide,
    /// As many small numbers as large ones.
    AnyMagnitude,
    Extremes,
    Top,
    Bottom,
    Constants,
    /// Mostly the least value, and now and then the greatest.
    Poles,
    /// A few neighbouring values that are large, so that they differ by less than rounding does.
    Cluster,
    /// Such as powers and squares.
    Round,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pattern {
    Random,
    Equal,
    Sorted,
    Reversed,
    Alternating,
    /// Equal, but for one item.
    Outlier,
    Mirrored,
    Runs,
}

use Pattern::*;
use Spread::*;

pub struct Style {
    pub size: i128,
    pub is_exact: bool,
    /// One list keeps the size, and the others are far shorter.
    pub is_lopsided: bool,
    /// Strings and grids get the statement's words.
    pub has_words: bool,
    /// So does each string of a list by itself.
    pub has_words_in_rows: bool,
    /// A graph may get loops and parallel edges. A rule may bar them, so that is tried only once.
    pub has_repeats: bool,
    pub growth: TreeShape,
    pub tests: Tests,
    pub structure: Option<&'static Structure>,
    spreads: &'static [Spread],
    patterns: &'static [Pattern],
    /// How many values count as near, and whether some are negative.
    window: (i128, bool),
    /// How far below the top of a range its cluster is, as a share of the range.
    cluster_depth: f64,
}

impl Style {
    /// Later attempts are plainer, since the first ones broke a constraint.
    pub fn new(recipe: Recipe, attempt: usize, has_lists: bool, random: &mut Random) -> Self {
        const ALL: &[Pattern] = &[
            Random,
            Random,
            Random,
            Equal,
            Sorted,
            Reversed,
            Alternating,
            Outlier,
            Mirrored,
            Runs,
        ];
        let is_large = recipe.size > 64;
        // The variants of a shape have dice of their own, so that they leave the rest of it as it is.
        let mut dice = notation::random::Random::new(!recipe.seed ^ attempt as u64);
        let spread: &[&[Spread]] =
            if is_large { &[&[Wide]] } else { &[&[Near], &[Near], &[Wide], &[AnyMagnitude]] };
        let usual = random.pick(spread);
        let any_growth = random.pick(&[
            TreeShape::Chain,
            TreeShape::Flat,
            TreeShape::Bushy,
            TreeShape::Bushy,
            TreeShape::Stringy,
        ]);
        let mut shape = SHAPES[recipe.shape];
        let mut structure = STRUCTURES.iter().find(|structure| structure.name == shape);
        // A structure has few tiny forms, and those would come again and again.
        let is_spent = !recipe.is_exact && recipe.size <= 8 && random.chance(0.6);
        if structure.is_some() && (is_spent || !has_lists || attempt >= 2) {
            (shape, structure) = (random.pick(&STAND_INS), None);
        }
        let (spreads, patterns, growth): (&[Spread], &[Pattern], TreeShape) = match shape {
            _ if attempt % 3 == 2 => (usual, &[Random, Random, Sorted], any_growth),
            "small values" => (&[Near], &[Random], TreeShape::Bushy),
            "random" if !has_lists && !recipe.is_exact && dice.chance(0.3) => {
                (&[Round], &[Random], any_growth)
            }
            "random" => (
                if is_large { &[Wide] } else { random.pick(&[&[Wide][..], &[AnyMagnitude]]) },
                &[Random],
                TreeShape::Bushy,
            ),
            "largest values" if !is_large && dice.chance(0.5) => {
                (&[Cluster], &[Random], any_growth)
            }
            "largest values" => (&[Top], &[Random], any_growth),
            "equal" => (
                if is_large { &[Bottom] } else { usual },
                if is_large { &[Equal] } else { &[Equal, Outlier] },
                TreeShape::Flat,
            ),
            "sorted" => (usual, &[Sorted], TreeShape::Chain),
            "reversed" => (usual, &[Reversed], TreeShape::Chain),
            "extremes" if !is_large && dice.chance(0.5) => (&[Poles], &[Random], any_growth),
            "extremes" => (
                random.pick(&[&[Extremes][..], &[Extremes], &[Top, Bottom, Extremes, Near]]),
                &[Random],
                any_growth,
            ),
            "alternating" => (
                random.pick(&[usual, &[Extremes]]),
                &[Alternating, Alternating, Runs, Mirrored],
                TreeShape::Stringy,
            ),
            "constants" => (
                random.pick(&[&[Constants, Constants, Near][..], &[Round, Round, Round, Near]]),
                &[Random, Random, Random, Sorted],
                any_growth,
            ),
            "mixed" => (
                &[Near, Near, Near, Wide, AnyMagnitude, Extremes, Constants, Poles, Cluster, Round],
                ALL,
                any_growth,
            ),
            _ => (usual, &[Random], structure.map_or(any_growth, |structure| structure.growth)),
        };
        let size = recipe.size as i128;
        let window = (
            random.pick(&[2, 3, 4, 6, 10, size + 1, 2 * size + 2, 30, 100]).min(1 << 40),
            random.chance(0.6),
        );
        Self {
            size,
            is_exact: recipe.is_exact,
            is_lopsided: shape == "unequal lengths",
            has_words: attempt < 2 && (shape == "constants" || (!is_large && dice.chance(0.35))),
            has_repeats: attempt == 0 && !is_large && dice.chance(0.4),
            has_words_in_rows: dice.chance(0.35),
            growth,
            tests: match SHAPES[recipe.shape] {
                "extremes" | "constants" | NEAR_EXAMPLE => Tests::Many,
                "mixed" => Tests::Medium,
                _ => structure.map_or(Tests::Large, |structure| structure.tests),
            },
            structure,
            spreads,
            patterns,
            window,
            cluster_depth: if dice.chance(0.6) { 0.0 } else { dice.number(0..=999) as f64 / 1e3 },
        }
    }

    /// The same sizes, with any values in any order.
    pub fn plain(&self) -> Self {
        Self { spreads: &[Wide], patterns: &[Random], has_words: false, ..*self }
    }

    pub fn spread(&self, random: &mut Random) -> Spread {
        random.pick(self.spreads)
    }

    pub fn draw(&self, spread: Spread, range: Interval, plan: &Plan, random: &mut Random) -> i128 {
        let (width, is_signed) = self.window;
        let number = match spread {
            Near => {
                let start = range
                    .nearest(if is_signed { -width / 2 } else { 0 })
                    .min(range.high - width + 1)
                    .max(range.low);
                between(start, range.nearest(start + width - 1), random)
            }
            Wide => between(range.low, range.high, random),
            AnyMagnitude => {
                let centre = range.nearest(0);
                let reach = 1 << random.number(0..=range.width().max(1).ilog2());
                between(range.nearest(centre - reach), range.nearest(centre + reach), random)
            }
            Extremes => random.pick(&[
                range.low,
                range.low,
                range.high,
                range.high,
                range.low + 1,
                range.high - 1,
                0,
                1,
                -1,
                range.high / 2,
            ]),
            Top => range.high - i128::from(random.chance(0.2)),
            Bottom => range.low,
            // So few values are nodes or places, and a graph needs all of them.
            Poles if range.width() <= self.size + 1 => between(range.low, range.high, random),
            Poles => {
                let least = if is_signed { range.low } else { range.nearest(0) };
                random.pick(&[least, least, least, least + 1, range.high, range.high])
            }
            Cluster => {
                let top = range.high - (range.width() as f64 * self.cluster_depth) as i128;
                top - between(0, width.min(6) - 1, random)
            }
            Round => numbers::round(range, &plan.constants, random),
            Constants => {
                let mut fitting = (0..8)
                    .filter_map(|_| plan.constants.get(random.number(0..=plan.constants.len())))
                    .map(|&constant| i128::from(constant));
                let Some(constant) = fitting.find(|constant| range.nearest(*constant) == *constant)
                else {
                    return self.draw(Near, range, plan, random);
                };
                constant * random.pick(&[1, 1, 1, 1, 1, 2, -1]) + random.pick(&[0, 0, 0, 1, -1])
            }
        };
        range.nearest(number)
    }

    /// The values of one slot, for `count` items in a row.
    pub fn column(
        &self,
        slot: usize,
        range: Interval,
        count: usize,
        plan: &Plan,
        random: &mut Random,
    ) -> Vec<i128> {
        let spread = self.spread(random);
        let mut values: Vec<i128> =
            (0..count).map(|_| self.value(slot, spread, range, plan, random)).collect();
        let first = values.first().copied().unwrap_or(0);
        let last = values.last().copied().unwrap_or(0);
        match random.pick(self.patterns) {
            // Queries of one kind alone seldom show anything: they only change, or only ask.
            Equal | Outlier | Reversed if plan.slots[slot].is_query_kind => {}
            Random => {}
            Equal => values.fill(first),
            Sorted => values.sort_unstable(),
            Reversed => values.sort_unstable_by(|a, b| b.cmp(a)),
            Alternating => values
                .iter_mut()
                .zip([first, last].into_iter().cycle())
                .for_each(|(value, new)| *value = new),
            Outlier => {
                let odd = random.number(0..=count);
                values
                    .iter_mut()
                    .enumerate()
                    .for_each(|(index, value)| *value = if index == odd { last } else { first });
            }
            Mirrored => (0..count / 2).for_each(|index| values[count - 1 - index] = values[index]),
            Runs => {
                for index in 1..count {
                    if random.chance(0.6) {
                        values[index] = values[index - 1];
                    }
                }
            }
        }
        values
    }

    /// Like [`Self::draw`], for a slot that may have a set of choices.
    pub fn value(
        &self,
        slot: usize,
        spread: Spread,
        range: Interval,
        plan: &Plan,
        random: &mut Random,
    ) -> i128 {
        let Slot { choices, step, is_query_kind, .. } = &plan.slots[slot];
        if *is_query_kind {
            return between(range.low, range.high, random);
        }
        if *step > 1 && choices.is_empty() {
            let steps = range.in_steps(*step);
            if !steps.is_empty() {
                return step * self.draw(spread, steps, plan, random);
            }
        }
        let below = |limit: i128| {
            choices.partition_point(|choice| {
                choice.number().is_some_and(|number| i128::from(number) < limit)
            })
        };
        let fitting = &choices[below(range.low)..below(range.high + 1).max(below(range.low))];
        let Some(last) = fitting.len().checked_sub(1) else {
            return self.draw(spread, range, plan, random);
        };
        let constant = (spread == Constants).then(|| self.draw(spread, range, plan, random) as i64);
        let position = match spread {
            _ if constant.is_some_and(|constant| fitting.contains(&Data::Number(constant))) => {
                return constant.map_or(0, i128::from);
            }
            // An alphabet has its signs and digits first and its letters last, so take from both ends.
            Near if self.window.1 && plan.slots[slot].is_character => {
                (between(-self.window.0.min(6) / 2, self.window.0.min(6) / 2, random))
                    .rem_euclid(last as i128 + 1)
            }
            Near | Constants => between(0, (self.window.0 - 1).min(last as i128), random),
            _ => self.draw(spread, Interval::new(0, last as i128), plan, random),
        };
        fitting[position as usize].number().map_or(0, i128::from)
    }
}
