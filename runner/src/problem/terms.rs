//! Luogu's `config.yml`, which gives single cases their limits, scores and subtasks.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::str::Chars;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use exec::Limits;
use yaml_rust2::parser::{Event, Parser};

use crate::files::{located, read_text};

pub const TERMS_FILE: &str = "config.yml";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Terms {
    pub time_limit_ms: Option<u32>,
    pub memory_limit_kb: Option<u32>,
    pub score: Option<f64>,
    pub subtask: Option<u32>,
}

pub type TermsByCase = BTreeMap<String, Terms>;

impl Terms {
    /// A folder without the file has none.
    pub fn load(folder: &Path) -> Result<TermsByCase> {
        let path = folder.join(TERMS_FILE);
        if !path.is_file() {
            return Ok(TermsByCase::new());
        }
        parse(&read_text(&path)?).map_err(|cause| anyhow!(located(&path, cause)))
    }

    pub fn apply(self, limits: Limits) -> Limits {
        Limits {
            time: self.time_limit_ms.map_or(limits.time, |ms| Duration::from_millis(ms.into())),
            memory_bytes: self
                .memory_limit_kb
                .map_or(limits.memory_bytes, |kb| u64::from(kb) << 10),
            ..limits
        }
    }

    fn or(self, other: Self) -> Self {
        Self {
            time_limit_ms: self.time_limit_ms.or(other.time_limit_ms),
            memory_limit_kb: self.memory_limit_kb.or(other.memory_limit_kb),
            score: self.score.or(other.score),
            subtask: self.subtask.or(other.subtask),
        }
    }
}

fn parse(text: &str) -> Result<TermsByCase> {
    let mut reader =
        Reader { parser: Parser::new_from_str(text), line: 1, anchors: HashMap::new() };
    reader.cases().with_context(|| format!("line {}", reader.line))
}

/// It reads events, since a tree of the whole file would let nested aliases fill the memory.
struct Reader<'a> {
    parser: Parser<Chars<'a>>,
    line: usize,
    anchors: HashMap<usize, Terms>,
}

impl Reader<'_> {
    fn next(&mut self) -> Result<Event> {
        let token = self.parser.next_token();
        self.line = token.as_ref().map_or_else(|error| error.marker(), |(_, place)| place).line();
        Ok(token.map_err(|error| anyhow!("{}", error.info()))?.0)
    }

    /// The next key of the mapping that is open.
    fn key(&mut self) -> Result<Option<String>> {
        match self.next()? {
            Event::Scalar(key, ..) => Ok(Some(key)),
            Event::MappingEnd => Ok(None),
            _ => bail!("a name is expected"),
        }
    }

    fn skip(&mut self, mut event: Event) -> Result<()> {
        let mut depth = 0;
        loop {
            match event {
                Event::MappingStart(..) | Event::SequenceStart(..) => depth += 1,
                Event::MappingEnd | Event::SequenceEnd => depth -= 1,
                _ => {}
            }
            if depth == 0 {
                return Ok(());
            }
            event = self.next()?;
        }
    }

    fn cases(&mut self) -> Result<TermsByCase> {
        let mut cases = TermsByCase::new();
        loop {
            match self.next()? {
                Event::StreamStart | Event::DocumentStart => {}
                Event::MappingStart(..) => break,
                Event::StreamEnd => return Ok(cases),
                _ => bail!("a case such as `1.in:` is expected"),
            }
        }
        while let Some(key) = self.key()? {
            let terms = self.terms()?.filter(|terms| *terms != Terms::default());
            cases.extend(terms.map(|terms| (key.trim_end_matches(".in").to_owned(), terms)));
        }
        Ok(cases)
    }

    fn terms(&mut self) -> Result<Option<Terms>> {
        let anchor = match self.next()? {
            Event::Alias(anchor) => return Ok(self.anchors.get(&anchor).copied()),
            Event::MappingStart(anchor, _) => anchor,
            other => return self.skip(other).map(|()| None),
        };
        let mut terms = Terms::default();
        while let Some(key) = self.key()? {
            let value = self.next()?;
            let text = if let Event::Scalar(text, ..) = &value { text } else { "" };
            let whole = |least: u32| {
                let number = text.parse().ok().filter(|number| *number >= least);
                number.with_context(|| format!("{key} must be a whole number from {least} on"))
            };
            match (&*key.to_lowercase(), &value) {
                (_, Event::Scalar(text, ..)) if ["", "~", "null"].contains(&&**text) => {}
                ("timelimit", _) => terms.time_limit_ms = Some(whole(1)?),
                ("memorylimit", _) => terms.memory_limit_kb = Some(whole(1)?),
                ("subtaskid", _) => terms.subtask = Some(whole(0)?),
                ("score", _) => {
                    let score = text.parse().ok().filter(|score| (0.0..1e9).contains(score));
                    terms.score =
                        Some(score.context("score must be a number that is not negative")?);
                }
                ("<<", Event::Alias(anchor)) => {
                    terms = terms.or(self.anchors.get(anchor).copied().unwrap_or_default())
                }
                _ => self.skip(value)?,
            }
        }
        self.anchors.insert(anchor, terms);
        Ok(Some(terms))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_braces_and_aliases_are_read() {
        let text = "# 数据\r\n1.in: &easy\r\n  timeLimit: 500\r\n  isPretest: [true]\r\n  score: 2.5\r\n\
                    '2.in': *easy\n3.in: {score: 9, <<: *easy, memoryLimit: 1024, subtaskId: 0}\nname: other";
        let easy = Terms { time_limit_ms: Some(500), score: Some(2.5), ..Terms::default() };
        let hard =
            Terms { score: Some(9.0), memory_limit_kb: Some(1024), subtask: Some(0), ..easy };
        let wanted =
            [("1", easy), ("2", easy), ("3", hard)].map(|(name, terms)| (name.into(), terms));
        assert_eq!(parse(text).unwrap(), wanted.into());
        assert!(parse("# nothing").unwrap().is_empty());
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for text in [
            "1.in:\n  timeLimit: 1s",
            "1.in:\n  score: -1",
            "1.in:\n  memoryLimit: 0",
            "a:\n\tb: 1",
        ] {
            assert!(format!("{:#}", parse(text).unwrap_err()).starts_with("line 2: "), "{text}");
        }
    }
}
