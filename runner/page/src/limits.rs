//! The limits at the top or the side of a stdin judge's page.

use spec::words::Text;

#[derive(Default)]
pub struct Limits {
    pub time_ms: Option<u32>,
    pub memory_mb: Option<u32>,
    /// The files that stand in for stdin and stdout.
    pub input_file: Option<String>,
    pub output_file: Option<String>,
}

/// The pattern of each unit, with its size in ms or MB. Of two that fit, the first counts.
type Units = &'static [(&'static str, f64)];

const TIME: (&str, Units) = (
    "time limit|时间限制|時間制限|ограничение по времени",
    &[("ms|milli~|毫秒", 1.0), ("s~|秒|сек", 1e3)],
);
const MEMORY: (&str, Units) = (
    "memory limit|内存限制|空间限制|メモリ制限|ограничение по памяти",
    &[("mb~|mib~|mega~|мега", 1.0), ("gb~|gib~|giga~", 1024.0), ("kb~|kib~", 1.0 / 1024.0)],
);
/// How many tokens after its label a limit may start.
const NEAR: usize = 16;

pub fn read(page: &str) -> Limits {
    // A copy may join "per test" to its number.
    let text = Text::new(&page.to_lowercase().replace("per test", " ").replace('`', ""));
    // Codeforces names the two files right below the memory limit.
    let (_, below) = page.split_once("memory limit per test").unwrap_or_default();
    let file = |name: &str| below.lines().take(8).any(|it| it.contains(name)).then(|| name.into());
    Limits {
        time_ms: limit(&text, TIME),
        memory_mb: limit(&text, MEMORY),
        input_file: file("input.txt"),
        output_file: file("output.txt"),
    }
}

/// Luogu gives a range where the cases differ, and then the largest counts.
fn limit(text: &Text, (label, units): (&str, Units)) -> Option<u32> {
    text.find_all(label).find_map(|label| {
        let (first, rest) = (0..NEAR).find_map(|at| quantity(&label.after.slice(at..), units))?;
        let last = rest.at_start("'~'|-").and_then(|sign| quantity(&sign.after, units));
        Some(last.map_or(first, |(last, _)| last.max(first)).ceil() as u32)
            .filter(|limit| *limit > 0)
    })
}

/// The amount at the start of `text`, and what follows its unit.
fn quantity(text: &Text, units: Units) -> Option<(f64, Text)> {
    let number = text.at_start("{number}")?;
    let (unit, worth) =
        units.iter().find_map(|(unit, worth)| Some((number.after.at_start(unit)?, worth)))?;
    let amount: f64 = number.text.written().replace(',', "").parse().ok()?;
    // 1.1 s must not become 1,101 ms.
    Some(((amount * worth * 1e3).round() / 1e3, unit.after))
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
