//! Restores the powers that copying a page has lost. A copied 10⁵ is `105`, and 2²⁰ is `220`.
//!
//! `220` may as well be itself. Where nothing on the page decides, the line gets both readings, as
//! in `x <= 220 (or 2^20?)`, and such a line is unread.

use itertools::Itertools;
use notation::Type;
use spec::read::with_both_readings;
use spec::words::Text;
use spec::{Data, Expr, Fact, Format, Spec, Unread};

/// No judge's list is longer.
const LONGEST_LIST: i128 = 1 << 24;
const BITS: &str = "bitwise|xor~|⊕|按位|异或|位运算";

/// A word of a line that may be a base with its exponent.
struct Candidate<'a> {
    base: &'a str,
    exponent: &'a str,
    /// The line's text on each side.
    before: &'a str,
    after: &'a str,
}

impl<'a> Candidate<'a> {
    fn new(before: &'a str, word: &'a str, after: &'a str) -> Option<Self> {
        if !word.starts_with(|c: char| matches!(c, '1'..='9')) {
            return None;
        }
        let (base, exponent) = word.split_at(if word.starts_with("10") { 2 } else { 1 });
        let candidate = Self { base, exponent, before, after };
        let is_plausible = match (base, exponent.parse::<u32>()) {
            ("2" | "10", Err(_)) => candidate.has_named_exponent(),
            ("1", _) | (_, Err(_) | Ok(0 | 1)) => false,
            _ if exponent.starts_with('0') => false,
            ("2", _) if candidate.is_less_one() => true,
            // These are well known as themselves.
            _ if ["255", "256", "511", "512", "1023", "1024"].contains(&word) => false,
            ("10", _) => true,
            // A page writes a smaller power as its value.
            ("2", Ok(exponent)) => (7..=64).contains(&exponent),
            (_, Ok(exponent)) => exponent >= 10 && candidate.power() <= i64::MAX.into(),
        };
        is_plausible.then_some(candidate)
    }

    /// `2n` may be a product or a power.
    fn has_named_exponent(&self) -> bool {
        self.exponent.len() == 1 && self.exponent.starts_with(char::is_alphabetic)
    }

    /// Nobody writes `231 - 1` for 230.
    fn is_less_one(&self) -> bool {
        let rest = self.after.trim_start().strip_prefix(['-', '−', '–']).unwrap_or_default();
        let rest = rest.trim_start().strip_prefix('1');
        rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    }

    /// The powers that nearly every page has, and that none means as plain numbers.
    fn is_usual(&self) -> bool {
        match (self.base, self.exponent.parse::<u32>()) {
            (_, Err(_)) => false,
            ("10", Ok(2..=18)) | ("2", Ok(31 | 32)) => true,
            _ => self.is_less_one(),
        }
    }

    /// `x < 216` is how a problem about bits says that `x` has 16 of them.
    fn counts_bits(&self) -> bool {
        self.base == "2" && !self.has_named_exponent() && self.before.trim_end().ends_with('<')
    }

    /// Whether it stands where a limit or a modulus does.
    fn is_limit(&self) -> bool {
        const LEADS: &str = "exceed exceeds exceeding than most to and modulo 超过 大于 小于 等于";
        let before = self.before.trim_end().trim_end_matches(['-', ' ']);
        before.ends_with(['≤', '<', '≥', '>', '×', '*'])
            || self.after.trim_start().starts_with(['≤', '<', '+'])
            || self.after.starts_with(['以', ']'])
            || LEADS.split(' ').any(|lead| before.ends_with(lead))
    }

    fn power(&self) -> i128 {
        let power = || self.base.parse::<i128>().ok()?.checked_pow(self.exponent.parse().ok()?);
        power().unwrap_or(i128::MAX)
    }

    fn as_copied(&self) -> String {
        format!("{}{}", self.base, self.exponent)
    }

    fn as_power(&self) -> String {
        format!("{}^{}", self.base, self.exponent)
    }

    /// The power if it is a usual one, and else the reading that has no power.
    fn as_usual(&self) -> String {
        if self.is_usual() {
            self.as_power()
        } else if self.has_named_exponent() {
            format!("{}*{}", self.base, self.exponent)
        } else {
            self.as_copied()
        }
    }
}

/// `line` with each candidate as `spell` has it.
fn respell(line: &str, spell: impl Fn(&Candidate) -> String) -> String {
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let mut spelled = String::new();
    let mut in_quotes = false;
    let mut at = 0;
    let may_square = line.contains(['<', '≤', '[']) && !line.contains("n1");
    while let Some(first) = line[at..].chars().next() {
        let (before, rest) = line.split_at(at);
        let length = rest.find(|c| !is_word(c)).unwrap_or(rest.len()).max(first.len_utf8());
        let (word, after) = rest.split_at(length);
        at += length;
        in_quotes ^= first == '"';
        let is_fraction = before.ends_with('.')
            || after.strip_prefix('.').is_some_and(|rest| rest.starts_with(char::is_numeric));
        let is_power = before.ends_with('^') || before.ends_with("^{") || after.starts_with('^');
        spelled += &match Candidate::new(before, word, after) {
            _ if in_quotes || is_fraction || is_power => word.into(),
            _ if word == "n2" && may_square && !before.is_empty() => "n^2".into(),
            Some(candidate) => spell(&candidate),
            None => word.into(),
        };
    }
    spelled
}

/// For a sentence that is only shown, and never read.
pub fn restore_usual(sentence: &str) -> String {
    respell(sentence, |it| if it.is_usual() { it.as_power() } else { it.as_copied() })
}

pub fn is_about_bits(description: &str) -> bool {
    Text::new(&description.replace('`', "")).has(BITS)
}

/// For a line of a stdin page. It restores only the limits that have no other reading.
pub fn restore_certain(line: &str, is_about_bits: bool) -> String {
    let spell = |it: &Candidate| {
        let is_certain = (it.is_usual() && it.is_limit()) || (is_about_bits && it.counts_bits());
        if is_certain { it.as_power() } else { it.as_copied() }
    };
    // Codeforces loses the bar of a fraction too, so `n2` may be a half.
    line.split("n2").map(|part| respell(part, spell)).join("n2")
}

/// Whether a limit in `line` may be a power or be itself.
pub fn may_have_lost(line: &str) -> bool {
    let as_power = |it: &Candidate| if it.is_limit() { it.as_power() } else { it.as_copied() };
    respell(line, as_power) != respell(line, |it| it.as_copied())
}

/// What the types and the examples say about each reading of the lines. A stdin page has neither.
#[derive(Default)]
pub struct Evidence {
    /// Each number that is a bound as it was copied, with the most that the bounded thing can be.
    ceilings: Vec<(String, i128)>,
    /// The lines that an example contradicts without the unusual powers, and with them.
    need_powers: Vec<usize>,
    refuse_powers: Vec<usize>,
}

impl Evidence {
    pub fn new(lines: &[String], format: &Format, examples: &[Data]) -> Self {
        let contradicted = |spell: fn(&Candidate) -> String| {
            let lines: Vec<String> = lines.iter().map(|line| respell(line, spell)).collect();
            let spec = Spec::new(format, examples, &lines);
            spec.lines().iter().positions(|it| it.unread == Some(Unread::Contradicted)).collect()
        };
        let mut ceilings = Vec::new();
        for fact in Spec::new(format, examples, lines).facts() {
            let Fact::Compare(comparison, _) = fact else { continue };
            let [left, right] = &comparison.sides;
            for (bound, bounded) in [(left, right), (right, left)] {
                if let Some(number) = bound.constant() {
                    ceilings.push((number.unsigned_abs().to_string(), ceiling(bounded, format)));
                }
            }
        }
        Self {
            ceilings,
            need_powers: contradicted(|it| it.as_usual()),
            refuse_powers: contradicted(|it| it.as_power()),
        }
    }

    fn is_too_large(&self, candidate: &Candidate) -> bool {
        let copied = candidate.as_copied();
        let ceilings = self.ceilings.iter().filter(|(number, _)| *number == copied);
        ceilings.map(|(_, most)| *most).max().is_some_and(|most| candidate.power() > most)
    }
}

fn ceiling(bounded: &Expr, format: &Format) -> i128 {
    match bounded {
        Expr::Length(_) => LONGEST_LIST,
        Expr::Value(path) if format.kind_at(path) == Some(&Type::Integer("i32")) => 1 << 32,
        _ => i128::MAX,
    }
}

pub fn restore(lines: &[String], description: &str, evidence: &Evidence) -> Vec<String> {
    let is_about_bits = is_about_bits(description);
    let restore_line = |(index, line): (usize, &String)| {
        let needs_power = evidence.need_powers.contains(&index);
        let refuses_power = evidence.refuse_powers.contains(&index);
        respell(line, |candidate| {
            // In `2n - 1`, the exponent may be `n` or `n - 1`.
            let may_go_on = candidate.has_named_exponent()
                && candidate.after.trim_start().starts_with(['+', '-']);
            let is_too_large = evidence.is_too_large(candidate);
            if candidate.is_usual() && (candidate.power() <= 1_000_000_000 || !is_too_large) {
                candidate.as_power()
            } else if is_too_large || refuses_power && !needs_power {
                candidate.as_copied()
            } else if (needs_power && !may_go_on) || (is_about_bits && candidate.counts_bits()) {
                candidate.as_power()
            } else {
                with_both_readings(&candidate.as_copied(), &candidate.as_power())
            }
        })
    };
    lines.iter().enumerate().map(restore_line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn restored(line: &str, description: &str) -> String {
        restore(&[line.into()], description, &Evidence::default()).concat()
    }

    #[test]
    fn usual_powers_come_back_and_other_numbers_stay() {
        assert_eq!(
            restored("-231 <= x <= 231 - 1, y <= 2 * 105, z <= 215 - 1, k <= n2", ""),
            "-2^31 <= x <= 2^31 - 1, y <= 2 * 10^5, z <= 2^15 - 1, k <= n^2"
        );
        for line in [
            "1 <= n <= 1000, 0 <= c <= 255, d <= 365, e <= 26, 39 - 1, f <= 1024, g <= 2500",
            "s is \"105\"",
            "x <= 0.105, y <= 105.5, z <= 1e9",
            "1 <= n1, n2 <= 10^18, m < 2^{220}",
        ] {
            assert_eq!(restored(line, ""), line);
        }
    }

    #[test]
    fn a_number_that_may_be_a_power_gets_both_readings() {
        for (copied, power) in
            [("218", "2^18"), ("230", "2^30"), ("319", "3^19"), ("10500", "10^500"), ("2k", "2^k")]
        {
            let line = restored(&format!("x <= {copied}"), "Take the XOR.");
            assert_eq!(line, format!("x <= {copied} (or {power}?)"));
        }
        assert_eq!(restored("x < 218", "Take the XOR."), "x < 2^18");
        assert_eq!(restored("x < 218", "Take the sum."), "x < 218 (or 2^18?)");
    }
}
