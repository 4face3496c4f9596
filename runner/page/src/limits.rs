//! The limits at the top or the side of a stdin judge's page.

use itertools::Itertools;
use notation::examples::fold_text;

#[derive(Default)]
pub struct Limits {
    pub time_ms: Option<u32>,
    pub memory_mb: Option<u32>,
    /// The files that stand in for stdin and stdout.
    pub input_file: Option<String>,
    pub output_file: Option<String>,
}

/// Each unit with its size in ms or MB. Of two that start alike, the longer comes first.
type Units = &'static [(&'static str, f64)];

const TIME: (&str, Units) = (
    "time limit|时间限制|時間制限|ограничение по времени",
    &[("ms", 1.0), ("milli", 1.0), ("毫秒", 1.0), ("s", 1e3), ("秒", 1e3), ("сек", 1e3)],
);
const MEMORY: (&str, Units) = (
    "memory limit|内存限制|空间限制|メモリ制限|ограничение по памяти",
    &[
        ("mb", 1.0),
        ("mib", 1.0),
        ("mega", 1.0),
        ("мега", 1.0),
        ("gb", 1024.0),
        ("gib", 1024.0),
        ("giga", 1024.0),
        ("kb", 1.0 / 1024.0),
        ("kib", 1.0 / 1024.0),
    ],
);
/// How many characters after its label a limit may start.
const NEAR: usize = 40;

pub fn read(page: &str) -> Limits {
    let text = fold_text(page).to_lowercase();
    let mut limits = Limits {
        time_ms: limit(&text, TIME),
        memory_mb: limit(&text, MEMORY),
        ..Limits::default()
    };
    // Codeforces names the two files right below the memory limit.
    if let Some((_, rest)) = page.split_once("memory limit per test") {
        let header = rest.lines().take(8).join(" ");
        let file = |name: &str| header.contains(name).then(|| name.to_owned());
        limits.input_file = file("input.txt");
        limits.output_file = file("output.txt");
    }
    limits
}

/// Luogu gives a range where the cases differ, and then the largest counts.
fn limit(text: &str, (labels, units): (&str, Units)) -> Option<u32> {
    let starts = labels
        .split('|')
        .flat_map(|label| text.match_indices(label))
        .map(|(at, label)| at + label.len());
    starts.sorted().find_map(|start| {
        let places = text[start..].char_indices().take(NEAR).map(|(offset, _)| start + offset);
        let starts_number =
            |at: &usize| !text[..*at].ends_with(|c: char| c.is_ascii_digit() || c == '.');
        let (first, rest) =
            places.filter(starts_number).find_map(|at| quantity(&text[at..], units))?;
        let last = rest
            .trim_start()
            .strip_prefix(['~', '-'])
            .and_then(|rest| quantity(rest.trim_start(), units));
        Some(last.map_or(first, |(last, _)| last.max(first)).ceil() as u32)
            .filter(|limit| *limit > 0)
    })
}

/// The amount at the start of `text`, and what follows its unit.
fn quantity(text: &str, units: Units) -> Option<(f64, &str)> {
    let (number, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.')?);
    let (rest, worth) = units
        .iter()
        .find_map(|(unit, worth)| Some((rest.trim_start().strip_prefix(unit)?, worth)))?;
    // 1.1 s must not become 1,101 ms.
    Some(((number.parse::<f64>().ok()? * worth * 1e3).round() / 1e3, rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_judge_writes_its_limits_in_its_own_way() {
        for (page, time, memory) in [
            ("Time Limit: 2 sec / Memory Limit: 1024 MiB", Some(2000), Some(1024)),
            ("実行時間制限: 2.5 sec / メモリ制限: 256 MB", Some(2500), Some(256)),
            (
                "time limit per test1.1 seconds\nmemory limit per test\n256 megabytes\n",
                Some(1100),
                Some(256),
            ),
            ("时间限制\n500ms ~ 3.00s\n内存限制\n125.00MB ~ 1.00GB\n", Some(3000), Some(1024)),
            ("时间限制 内存限制\n1.00s 62.50MB\n", Some(1000), Some(63)),
            ("There is no time limit. Print it.", None, None),
        ] {
            let limits = read(page);
            assert_eq!((limits.time_ms, limits.memory_mb), (time, memory), "{page}");
        }
    }
}
