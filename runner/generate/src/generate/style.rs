//! The kinds of input that tend to break solutions, and what each chooses to draw.

use notation::random::Random;

use super::Recipe;
use super::proportions::Tests;
use super::proportions::TreeShape::{self, *};
use super::structures::{STRUCTURES, Structure};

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
    Any,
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

const ALL_SPREADS: &[Spread] =
    &[Near, Near, Near, Wide, AnyMagnitude, Extremes, Constants, Poles, Cluster, Round];
const ALL_PATTERNS: &[Pattern] =
    &[Any, Any, Any, Equal, Sorted, Reversed, Alternating, Outlier, Mirrored, Runs];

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
    pub spreads: &'static [Spread],
    pub patterns: &'static [Pattern],
    /// How many values count as near.
    pub window: i128,
    /// Some of those are negative.
    pub is_signed: bool,
    /// How far below the top of a range its cluster is, as a share of the range.
    pub cluster_depth: f64,
}

impl Style {
    /// Later attempts are plainer, since the first ones broke a constraint.
    pub fn new(recipe: Recipe, attempt: usize, has_lists: bool, random: &mut Random) -> Self {
        let is_large = recipe.size > 64;
        // The variants of a shape have dice of their own, so that they leave the rest of it as it is.
        let mut dice = Random::new(!recipe.seed ^ attempt as u64);
        let spread: &[&[Spread]] =
            if is_large { &[&[Wide]] } else { &[&[Near], &[Near], &[Wide], &[AnyMagnitude]] };
        let usual = random.pick(spread);
        let any_growth = random.pick(&[Chain, Flat, Bushy, Bushy, Stringy]);
        let mut shape = SHAPES[recipe.shape];
        let mut structure = STRUCTURES.iter().find(|structure| structure.name == shape);
        // A structure has few tiny forms, and those would come again and again.
        let is_spent = !recipe.is_exact && recipe.size <= 8 && random.chance(0.6);
        if structure.is_some() && (is_spent || !has_lists || attempt >= 2) {
            (shape, structure) = (random.pick(&STAND_INS), None);
        }
        let is_plain = attempt % 3 == 2;
        let spreads: &[Spread] = match shape {
            _ if is_plain => usual,
            "small values" => &[Near],
            "random" if !has_lists && !recipe.is_exact && dice.chance(0.3) => &[Round],
            "random" if is_large => &[Wide],
            "random" => random.pick(&[&[Wide][..], &[AnyMagnitude]]),
            "largest values" if !is_large && dice.chance(0.5) => &[Cluster],
            "largest values" => &[Top],
            "equal" if is_large => &[Bottom],
            "extremes" if !is_large && dice.chance(0.5) => &[Poles],
            "extremes" => {
                random.pick(&[&[Extremes][..], &[Extremes], &[Top, Bottom, Extremes, Near]])
            }
            "alternating" => random.pick(&[usual, &[Extremes]]),
            "constants" => {
                random.pick(&[&[Constants, Constants, Near][..], &[Round, Round, Round, Near]])
            }
            "mixed" => ALL_SPREADS,
            _ => usual,
        };
        let (patterns, growth): (&[Pattern], TreeShape) = match shape {
            _ if is_plain => (&[Any, Any, Sorted], any_growth),
            "small values" | "random" if spreads != [Round] => (&[Any], Bushy),
            "equal" if is_large => (&[Equal], Flat),
            "equal" => (&[Equal, Outlier], Flat),
            "sorted" => (&[Sorted], Chain),
            "reversed" => (&[Reversed], Chain),
            "alternating" => (&[Alternating, Alternating, Runs, Mirrored], Stringy),
            "constants" => (&[Any, Any, Any, Sorted], any_growth),
            "mixed" => (ALL_PATTERNS, any_growth),
            _ => (&[Any], structure.map_or(any_growth, |structure| structure.growth)),
        };
        let size = recipe.size as i128;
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
            window: random.pick(&[2, 3, 4, 6, 10, size + 1, 2 * size + 2, 30, 100]).min(1 << 40),
            is_signed: random.chance(0.6),
            cluster_depth: if dice.chance(0.6) { 0.0 } else { dice.number(0..=999) as f64 / 1e3 },
        }
    }

    /// The same sizes, with any values in any order.
    pub fn plain(&self) -> Self {
        Self { spreads: &[Wide], patterns: &[Any], has_words: false, ..*self }
    }
}
