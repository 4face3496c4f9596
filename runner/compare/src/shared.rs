//! What all right answers to one input may share, in a problem that has several.

use notation::Value;

/// What problems give for "there is none", where the page's own word is not known.
const USUAL_WORDS: [&str; 8] = ["-1", "no", "impossible", "none", "[]", "\"\"", "[-1]", "[-1,-1]"];
/// Fewer pairs of answers say nothing about a feature.
const TELLING_PAIRS: usize = 8;
/// Answers are free in a feature if they differ in it more often than once in so many pairs.
const RARE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// Whether there is an answer.
    Existence,
    /// Which of an input's test cases have an answer.
    Cases,
    /// An integer that is alone on the first line.
    FirstNumber,
    /// Of a list, of a string, or of an output in words.
    Length,
    /// Its items, letters or words, in any order.
    Items,
}

impl Feature {
    /// The one that says most comes first.
    pub const ALL: [Self; 5] =
        [Self::Existence, Self::Cases, Self::FirstNumber, Self::Length, Self::Items];

    /// As problem.toml spells it.
    pub fn name(self) -> &'static str {
        ["existence", "cases", "first-number", "length", "items"][self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|feature| feature.name() == name)
    }
}

/// How two answers differ. Each pair has the expected answer's side first.
#[derive(Clone, Debug, PartialEq)]
pub enum Mismatch {
    Existence { is_expected: bool },
    Cases,
    FirstNumber([i128; 2]),
    Length([usize; 2]),
    Items,
}

impl Mismatch {
    pub fn feature(&self) -> Feature {
        match self {
            Self::Existence { .. } => Feature::Existence,
            Self::Cases => Feature::Cases,
            Self::FirstNumber(_) => Feature::FirstNumber,
            Self::Length(_) => Feature::Length,
            Self::Items => Feature::Items,
        }
    }
}

/// How a problem's answers are written.
#[derive(Clone, Default)]
pub struct Answers {
    /// Compact JSON, with one call's answer a line.
    pub is_json: bool,
    /// The word for "there is none".
    pub no_answer: Option<String>,
}

impl Answers {
    pub fn mismatch(&self, feature: Feature, [expected, actual]: [&str; 2]) -> Option<Mismatch> {
        if !self.is_json {
            return self.of_one(feature, [expected.trim(), actual.trim()]);
        }
        let mut calls = expected.lines().zip(actual.lines());
        calls.find_map(|(expected, actual)| self.of_one(feature, [expected, actual]))
    }

    /// Whether two programs agree in `feature` on nearly all of these inputs.
    pub fn seems_shared(&self, feature: Feature, pairs: &[[&str; 2]]) -> bool {
        let is_of_existence = matches!(feature, Feature::Existence | Feature::Cases);
        let tells =
            |pair: &&[&str; 2]| is_of_existence || !pair.iter().any(|it| self.says_none(it));
        let telling: Vec<_> = pairs.iter().filter(tells).collect();
        let differing = telling.iter().filter(|pair| self.mismatch(feature, ***pair).is_some());
        telling.len() >= TELLING_PAIRS && differing.count() * RARE <= telling.len()
    }

    /// Whether this answer has the feature at all.
    pub fn shows(&self, feature: Feature, answer: &str) -> bool {
        let answer = answer.trim();
        match feature {
            Feature::Existence => self.says_none(answer),
            Feature::Cases => {
                answer.contains('\n') && answer.lines().any(|line| self.says_none(line))
            }
            Feature::FirstNumber => self.first_number(answer).is_some(),
            Feature::Length | Feature::Items => self.items(answer).is_some(),
        }
    }

    fn of_one(&self, feature: Feature, pair: [&str; 2]) -> Option<Mismatch> {
        let [expected, actual] = pair;
        let is_none = pair.map(|answer| self.says_none(answer));
        if is_none == [true, true] {
            return None;
        }
        match feature {
            Feature::Existence => (is_none[0] != is_none[1])
                .then_some(Mismatch::Existence { is_expected: is_none[1] }),
            Feature::Cases => {
                (self.verdicts(expected) != self.verdicts(actual)).then_some(Mismatch::Cases)
            }
            Feature::FirstNumber => {
                let numbers = [self.first_number(expected)?, self.first_number(actual)?];
                (numbers[0] != numbers[1]).then_some(Mismatch::FirstNumber(numbers))
            }
            Feature::Length | Feature::Items => {
                let mut items = [self.items(expected)?, self.items(actual)?];
                // Letters cannot be held against words.
                if !self.is_json && pair.iter().any(|it| it.contains(char::is_whitespace)) {
                    items = pair.map(words);
                }
                let lengths = [items[0].len(), items[1].len()];
                if feature == Feature::Length {
                    return (lengths[0] != lengths[1]).then_some(Mismatch::Length(lengths));
                }
                items.iter_mut().for_each(|items| items.sort_unstable());
                (items[0] != items[1]).then_some(Mismatch::Items)
            }
        }
    }

    fn says_none(&self, answer: &str) -> bool {
        let is_it = |word: &str| word.eq_ignore_ascii_case(answer.trim());
        self.no_answer.as_deref().map_or_else(|| USUAL_WORDS.into_iter().any(is_it), is_it)
    }

    /// For each line that is a verdict, whether it says "none". Other lines may be any in number.
    fn verdicts(&self, output: &str) -> Vec<bool> {
        let is_verdict =
            |line: &&str| self.says_none(line) || line.trim().eq_ignore_ascii_case("yes");
        output.lines().filter(is_verdict).map(|line| self.says_none(line)).collect()
    }

    /// A YES may come before it.
    fn first_number(&self, output: &str) -> Option<i128> {
        let mut lines = output.lines().map(str::trim);
        let first = lines.find(|line| !line.eq_ignore_ascii_case("yes"))?;
        first.parse().ok().filter(|_| !self.is_json)
    }

    /// A JSON number has none. Nor has an output with decimals, which may be rounded in any way.
    fn items(&self, answer: &str) -> Option<Vec<String>> {
        let letters = |text: &str| text.chars().map(String::from).collect();
        if self.is_json {
            let value = Value::lines(answer).next()?;
            if value.is_list() {
                return Some(value.items().map(|item| item.text().into()).collect());
            }
            return value.as_string().map(|text| letters(&text));
        }
        let is_decimal = |word: &str| word.contains('.') && word.parse::<f64>().is_ok();
        if answer.split_whitespace().any(is_decimal) {
            return None;
        }
        Some(if answer.contains(char::is_whitespace) { words(answer) } else { letters(answer) })
    }
}

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::Feature::*;
    use super::*;

    #[test]
    fn outputs_differ_only_in_the_feature_that_is_asked() {
        let none = |is_expected| Some(Mismatch::Existence { is_expected });
        for (feature, pair, wanted) in [
            (Existence, ["2\n1 2\n", "-1\n"], none(true)),
            (Existence, ["NO\n", "YES\n1\n"], none(false)),
            (Existence, ["NO\n", "no"], None),
            (Existence, ["-1 1\n", "1 -1\n"], None),
            (Cases, ["YES\n1\nNO\n", "NO\nYES\n1\n"], Some(Mismatch::Cases)),
            (Cases, ["1\n7\n-1\n", "2\n3\n4\n-1\n"], None),
            (FirstNumber, ["YES\n2\n1 2", "YES\n1\n3"], Some(Mismatch::FirstNumber([2, 1]))),
            (FirstNumber, ["2\n1 2", "2\n3 4"], None),
            (FirstNumber, ["1 2", "2 1"], None),
            (Length, ["990", "99"], Some(Mismatch::Length([3, 2]))),
            (Length, ["10 20", "33"], Some(Mismatch::Length([2, 1]))),
            (Length, ["0.50", "0.5"], None),
            (Items, ["1 2\n3", "3 2 1"], None),
            (Items, ["aab", "abb"], Some(Mismatch::Items)),
        ] {
            assert_eq!(Answers::default().mismatch(feature, pair), wanted, "{pair:?}");
        }
    }

    #[test]
    fn each_call_is_compared_as_a_value() {
        let json = Answers { is_json: true, no_answer: Some("[]".into()) };
        let mismatch = |feature, expected, actual| json.mismatch(feature, [expected, actual]);
        assert_eq!(mismatch(Length, "[1]\n[10,2]\n", "[2]\n[3]\n"), Some(Mismatch::Length([2, 1])));
        assert_eq!(mismatch(Length, "\"\\u00e9\"\n", "\"e\"\n"), None);
        assert_eq!(mismatch(Length, "10\n", "9\n"), None);
        assert_eq!(mismatch(FirstNumber, "10\n", "9\n"), None);
        assert_eq!(mismatch(Existence, "[-1]\n", "[1]\n"), None);
        assert!(mismatch(Existence, "[]\n", "[1]\n").is_some());
    }

    #[test]
    fn a_feature_that_often_differs_is_free() {
        let seems_shared = |alike: [&str; 2], differing: usize| {
            let pairs = [vec![alike; 20], vec![["ab", "abc"]; differing]].concat();
            Answers::default().seems_shared(Length, &pairs)
        };
        assert!(seems_shared(["ab", "cd"], 2));
        assert!(!seems_shared(["ab", "cd"], 10));
        assert!(!seems_shared(["-1", "-1"], 1));
    }
}
