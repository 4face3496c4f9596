//! What other people call a problem.

use super::books::Exercise;
use super::words::{Word, is_among, squashed, texts, words};
use crate::problem::sites::{LEETCODE, Site};

#[derive(Debug, PartialEq)]
pub struct Id {
    /// The judge, in one word.
    pub site: String,
    pub key: Option<Key>,
    /// The title's letters and digits, in lower case.
    pub slug: Option<String>,
}

#[derive(Debug, PartialEq)]
pub enum Key {
    /// `B2001` has the series `b`. A judge's main series, such as Luogu's `P`, is empty.
    Number {
        series: String,
        number: u64,
    },
    /// `abc300_c` is `[abc, 300]` and `[c]`. `CF1850C1` is `[1850]` and `[c, 1]`.
    Task {
        contest: Vec<String>,
        task: Vec<String>,
    },
    Exercise(Exercise),
}

impl Id {
    pub fn of(name: &str, url: Option<&str>, title: Option<&str>, site: &Site) -> Self {
        let name = name.strip_prefix(&format!("{}_", site.name)).unwrap_or(name);
        let address = url.unwrap_or_default().split(['?', '#']).next().unwrap_or_default();
        let parts: Vec<&str> = address.split('/').filter(|it| !it.is_empty()).skip(1).collect();
        if site == LEETCODE {
            // Its addresses have no number.
            let exercise = Exercise::named(&words(name), &[]).map(Key::Exercise);
            let key = exercise.or_else(|| number(&words(name), "p lc leetcode"));
            let in_url = parts.iter().skip_while(|part| **part != "problems").nth(1).copied();
            let title = in_url.or(title).or(key.is_none().then_some(name));
            return Self { site: site.name.into(), key, slug: title.and_then(slug) };
        }
        Self::of_address(&parts).unwrap_or_else(|| Self::of_name(name, site.name))
    }

    /// `parts` starts with the host.
    fn of_address(parts: &[&str]) -> Option<Self> {
        let [host, .., last] = parts else { return None };
        let is_known = |word: &&str| is_among(word, "luogu atcoder codeforces codeforc");
        let site = host.split('.').find(is_known).or_else(|| {
            host.split('.').find(|word| !is_among(word, "www open acm judge onlinejudge"))
        })?;
        match site {
            "codeforces" | "codeforc" => {
                let contest = parts.iter().find(|part| part.parse::<u64>().is_ok())?;
                let is_task = last.len() <= 3 && contest != last;
                if is_task { Self::of_task("codeforces", contest, last) } else { None }
            }
            "atcoder" if !parts.contains(&"tasks") || *last == "tasks" => None,
            _ => Some(Self::of_name(last, site)),
        }
    }

    fn of_name(name: &str, site: &str) -> Self {
        let name = name.to_lowercase();
        // Luogu has other judges' problems as `AT_abc300_c` and `CF1850A`.
        let (name, site) = name.strip_prefix("at_").map_or((&*name, site), |it| (it, "atcoder"));
        let all = words(name);
        let text = |index: usize| all.get(index).map_or("", |word| &word.text);
        let task = match &all[..] {
            [_, contest, task @ ..] if text(0) == "cf" && contest.number.is_some() => {
                Self::of_task("codeforces", &contest.text, &squashed(task))
            }
            [_, contest, task] if is_among(text(0), "abc arc agc") => {
                Self::of_task("atcoder", &format!("{}{}", text(0), contest.text), &task.text)
            }
            _ if site == "atcoder" => name
                .rsplit_once(['_', '-'])
                .and_then(|(contest, task)| Self::of_task(site, contest, task)),
            _ => None,
        };
        task.unwrap_or_else(|| {
            let key = number(&all, "p");
            let slug = if key.is_none() { slug(name) } else { None };
            Self { site: site.into(), key, slug }
        })
    }

    fn of_task(site: &str, contest: &str, task: &str) -> Option<Self> {
        let contest = texts(&words(contest));
        let task = texts(&words(task));
        if contest.is_empty() || task.is_empty() {
            return None;
        }
        Some(Self { site: site.into(), key: Some(Key::Task { contest, task }), slug: None })
    }

    /// The number that a path must have, unless it has [`Self::letters`].
    pub fn number(&self) -> Option<u64> {
        match self.key.as_ref()? {
            Key::Number { number, .. } => Some(*number),
            Key::Exercise(exercise) => Some(exercise.number()),
            Key::Task { contest, .. } => contest.iter().rev().find_map(|word| word.parse().ok()),
        }
    }

    /// What one name in a path must have, if it has no [`Self::number`].
    pub fn letters(&self) -> Option<&str> {
        match &self.key {
            Some(Key::Task { contest, .. }) if self.number().is_none() => Some(&contest[0]),
            _ => self.slug.as_deref(),
        }
    }
}

/// Reads `1068`, `b2001`, `lcp_10`, or `p322_again`. `main` lists the names of the main series.
fn number(words: &[Word], main: &str) -> Option<Key> {
    let (series, number) = match words {
        [only] => ("", only.number?),
        [first, second, ..] if is_among(&first.text, main) => ("", second.number?),
        [first, second] if first.number.is_none() && first.text.len() <= 4 => {
            (&*first.text, second.number?)
        }
        _ => return None,
    };
    Some(Key::Number { series: series.into(), number })
}

fn slug(title: &str) -> Option<String> {
    Some(squashed(&words(title))).filter(|slug| !slug.is_empty())
}
