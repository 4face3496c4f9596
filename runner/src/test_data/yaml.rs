//! The shape of `config.yml`, for serde.
//!
//! The visitors are written out, since derived ones know neither `<<` nor keys in any case. They
//! build no tree and count the values that they read, so aliases cannot fill the memory or the time.

use std::cell::Cell;
use std::collections::HashSet;
use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use messages::{Message, message, say};
use notation::shorten;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use crate::problem::Terms;

const MAX_VALUES: usize = 100_000;
const MAX_WORD_BYTES: usize = 1024;
/// The parser's time grows with the square of the depth of brackets.
const MAX_DEPTH: usize = 100;

#[derive(Default)]
pub struct Entry {
    pub key: String,
    pub terms: Terms,
    /// The first text in it that is not a setting.
    pub unread: Option<String>,
    pub is_anchor: bool,
}

/// A setting that is given twice makes a second entry with the same key.
pub fn entries(text: &str) -> Result<Vec<Entry>, yaml_serde::Error> {
    let mut depth = 0usize;
    for byte in text.bytes() {
        depth += usize::from(matches!(byte, b'[' | b'{'));
        depth = depth.saturating_sub(usize::from(matches!(byte, b']' | b'}')));
        if depth > MAX_DEPTH {
            return Err(Error::custom(say!(import.too_many_brackets, most = MAX_DEPTH)));
        }
    }
    let keys = Cell::new(0);
    let mut entries = yaml_serde::Deserializer::from_str(text).deserialize_any(File(&keys))?;
    // serde does not show anchors.
    let lines = text.lines().filter_map(|line| line.split_once(':'));
    let anchored = lines.filter(|(_, value)| value.trim_start().starts_with('&'));
    let anchors: HashSet<&str> = anchored.map(|(key, _)| key).collect();
    for entry in &mut entries {
        entry.is_anchor = anchors.contains(&*entry.key);
    }
    Ok(entries)
}

fn count<E: Error>(keys: &Cell<usize>) -> Result<(), E> {
    keys.set(keys.get() + 1);
    if keys.get() > MAX_VALUES {
        return Err(Error::custom(say!(import.too_many_values, most = MAX_VALUES)));
    }
    Ok(())
}

fn next_key<'de, A: MapAccess<'de>>(
    map: &mut A,
    keys: &Cell<usize>,
) -> Result<Option<String>, A::Error> {
    count(keys)?;
    map.next_key_seed(NAME)
}

struct File<'a>(&'a Cell<usize>);

impl<'de> Visitor<'de> for File<'_> {
    type Value = Vec<Entry>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(message!(import.a_case).text())
    }

    fn visit_none<E>(self) -> Result<Self::Value, E> {
        Ok(Vec::new())
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Vec::new())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(key) = next_key(&mut map, self.0)? {
            let Settings { terms, replaced, unread } = map.next_value_seed(Case(self.0))?;
            if replaced != Terms::default() {
                entries.push(Entry { key: key.clone(), terms: replaced, ..Entry::default() });
            }
            entries.push(Entry { key, terms, unread, is_anchor: false });
        }
        Ok(entries)
    }
}

#[derive(Default)]
struct Settings {
    terms: Terms,
    /// The earlier values of settings that are given twice.
    replaced: Terms,
    unread: Option<String>,
}

impl Settings {
    fn unread(text: impl ToString) -> Self {
        Self { unread: Some(text.to_string()), ..Self::default() }
    }

    /// Takes from `other` what is not set yet.
    fn merge(&mut self, other: Self) {
        self.terms = self.terms.or(other.terms);
        self.unread = self.unread.take().or(other.unread);
    }
}

#[derive(Clone, Copy)]
struct Case<'a>(&'a Cell<usize>);

impl<'de> DeserializeSeed<'de> for Case<'_> {
    type Value = Settings;

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<Settings, D::Error> {
        value.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Case<'_> {
    type Value = Settings;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(message!(import.settings).text())
    }

    fn visit_unit<E>(self) -> Result<Settings, E> {
        Ok(Settings::default())
    }

    /// To YAML, `score:10` is one word.
    fn visit_str<E: Error>(self, text: &str) -> Result<Settings, E> {
        Ok(Settings::unread(shorten(word(text)?, 60)))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Settings, E> {
        Ok(Settings::unread(number))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Settings, E> {
        Ok(Settings::unread(number))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Settings, E> {
        Ok(Settings::unread(number))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Settings, E> {
        Ok(Settings::unread(value))
    }

    /// The list after `<<`.
    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Settings, A::Error> {
        let mut settings = Settings::default();
        while let Some(other) = list.next_element_seed(self)? {
            count(self.0)?;
            settings.merge(other);
        }
        Ok(settings)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Settings, A::Error> {
        let mut own = Settings::default();
        let mut merged = Settings::default();
        while let Some(key) = next_key(&mut map, self.0)? {
            let mut new = Terms::default();
            match &*key.to_lowercase().replace(['_', '-', ' '], "") {
                "timelimit" => new.time_limit_ms = map.next_value_seed(MILLISECONDS)?,
                "memorylimit" => new.memory_limit_kb = map.next_value_seed(KILOBYTES)?,
                "subtaskid" => new.subtask = map.next_value_seed(SUBTASK)?,
                "score" => new.score = map.next_value_seed(SCORE)?,
                "<<" => merged.merge(map.next_value_seed(self)?),
                name => {
                    // It is read like any other value, so that its size is counted.
                    map.next_value_seed(self)?;
                    // Pretests matter only during a contest.
                    if name != "ispretest" {
                        own.merge(Settings::unread(shorten(&key, 60)));
                    }
                }
            }
            if new.or(own.terms) != own.terms.or(new) {
                own.replaced = own.terms;
            }
            own.terms = new.or(own.terms);
        }
        own.merge(merged);
        Ok(own)
    }
}

fn word<E: Error>(text: &str) -> Result<&str, E> {
    if text.len() > MAX_WORD_BYTES {
        return Err(E::custom(say!(import.value_too_long, most = MAX_WORD_BYTES)));
    }
    Ok(text)
}

/// A value that is read from its text, with or without quotes.
struct Scalar<T> {
    expected: Message,
    parse: fn(&str) -> Option<T>,
}

const NAME: Scalar<String> =
    Scalar { expected: message!(import.a_name), parse: |text| Some(text.to_owned()) };
const MILLISECONDS: Scalar<Option<u32>> =
    Scalar { expected: message!(import.milliseconds), parse: |text| number(text, 1..u32::MAX) };
const KILOBYTES: Scalar<Option<u32>> =
    Scalar { expected: message!(import.kilobytes), parse: |text| number(text, 1..u32::MAX) };
const SUBTASK: Scalar<Option<u32>> =
    Scalar { expected: message!(import.whole_number), parse: |text| number(text, 0..u32::MAX) };
const SCORE: Scalar<Option<f64>> =
    Scalar { expected: message!(import.number), parse: |text| number(text, 0.0..1e9) };

/// `Some(None)` for a value that is left empty.
fn number<T: FromStr + PartialOrd>(text: &str, range: Range<T>) -> Option<Option<T>> {
    if ["", "~", "null"].contains(&text) {
        return Some(None);
    }
    let number = text.trim().parse().ok()?;
    range.contains(&number).then_some(Some(number))
}

impl<'de, T> DeserializeSeed<'de> for Scalar<T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, value: D) -> Result<T, D::Error> {
        value.deserialize_str(self)
    }
}

impl<T> Visitor<'_> for Scalar<T> {
    type Value = T;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.expected.text())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        let cause = || say!(import.is_not, text = shorten(text, 60), expected = self.expected);
        (self.parse)(word(text)?).ok_or_else(|| E::custom(cause()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_has_its_line() {
        for text in [
            "1.in:\n  timeLimit: 1s",
            "1.in:\n  score: -1",
            "1.in:\n  memoryLimit: 0",
            "a:\n\tb: 1",
        ] {
            let line = entries(text).err().and_then(|error| error.location()).map(|it| it.line());
            assert_eq!(line, Some(2), "{text}");
        }
    }

    #[test]
    fn aliases_and_brackets_cannot_multiply_the_work() {
        let mut text = "a0: &a0 {score: 1}\n".to_owned();
        for level in 1..30 {
            let aliases = format!("*a{}, ", level - 1).repeat(9);
            text += &format!("a{level}: &a{level} {{<<: [{aliases}]}}\n");
        }
        assert!(entries(&text).is_err());
        let long = format!("a: &a {{x: [{}]}}\n{}", "1,".repeat(999), "b: *a\n".repeat(999));
        assert!(entries(&long).is_err());
        assert!(entries(&"[".repeat(1 << 20)).is_err());
    }
}
