//! A page's title, and the name that its number gives the problem.

use itertools::Itertools;
use notation::examples::label;
use spec::words::Text;

#[derive(Debug, PartialEq)]
pub struct Title {
    pub text: String,
    /// A name for the problem's crate, such as `p1`, if the title has a number that is its own.
    pub name: Option<String>,
}

/// How the titles of each series start, and what their names start with.
const SERIES: [(&str, &str); 8] = [
    ("LCR", "lcr"),
    ("LCP", "lcp"),
    ("LCS", "lcs"),
    ("面试题", "interview"),
    ("剑指 Offer II", "offer_ii_"),
    ("剑指 Offer", "offer"),
    ("剑指Offer", "offer"),
    ("", "p"),
];
const DIFFICULTIES: [&str; 6] = ["Easy", "Medium", "Hard", "简单", "中等", "困难"];

/// From a line such as `1. Two Sum`. Only its place tells it from an item
/// of a list: it is above the difficulty, or above the statement.
pub fn of_leetcode(prose: &str) -> Option<Title> {
    let lines = prose.lines().map(str::trim).filter(|line| !line.is_empty()).collect_vec();
    let is_rated =
        |index: &usize| lines[index + 1..].iter().take(2).any(|line| DIFFICULTIES.contains(line));
    let is_statement = |line: &str| {
        let is_sentence = line.len() > 24 && line.ends_with(['.', '。', ':', '：']);
        is_sentence || (label(line).is_some() && line.ends_with([':', '：']))
    };
    let navigation = lines.iter().take_while(|line| !is_statement(line)).count();
    let rated = (0..lines.len()).filter(is_rated);
    rated.chain(0..navigation.max(8).min(lines.len())).find_map(|index| read(lines[index]))
}

/// From a line such as `P1115 最大子段和`, near the top.
pub(crate) fn of_luogu(page: &str) -> Option<Title> {
    page.lines().filter(|line| !line.trim().is_empty()).take(20).find_map(|line| {
        let line = line.trim_start_matches(['#', ' ']).trim_end();
        let (id, title) = line.split_once(' ')?;
        let is_title = is_luogus_own(id) && title.contains(char::is_alphabetic) || is_borrowed(id);
        is_title.then(|| Title { text: line.into(), name: Some(id.to_lowercase()) })
    })
}

fn is_luogus_own(id: &str) -> bool {
    let number = id.strip_prefix(['P', 'B', 'T', 'U']).unwrap_or_default();
    number.len() >= 4 && number.parse::<u32>().is_ok()
}

/// Luogu's id for another judge's problem, such as `CF4A`, `SP1`, `UVA100` or `AT_dp_a`.
fn is_borrowed(id: &str) -> bool {
    let mut rests = ["CF", "SP", "UVA", "AT"].iter().filter_map(|judge| id.strip_prefix(judge));
    let is_numbered = rests.any(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let is_one_word = id.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c));
    is_one_word && (is_numbered || id.starts_with("AT_"))
}

/// AtCoder's `C - Title` or Codeforces' `B. Title`, which stands just above the limits.
pub(crate) fn of_contest(page: &str) -> Option<Title> {
    let lines = page.lines().map(str::trim).filter(|line| !line.is_empty()).collect_vec();
    let limits = lines.iter().position(|line| Text::new(line).has("time limit|実行時間制限"))?;
    let title = lines[..limits].iter().rev().take(3).find(|line| task_index(line).is_some())?;
    let text = title.trim_end_matches("Editorial").trim_end_matches("解説").trim_end();
    Some(Title { text: text.into(), name: None })
}

/// The `b2` of "B2. Title" or "B2 - Title".
pub fn task_index(title: &str) -> Option<String> {
    let title = title.trim_start().trim_start_matches("Problem ");
    let (index, rest) = title.split_at(title.find(|c: char| !c.is_ascii_alphanumeric())?);
    let is_index = index.len() <= 3 && rest.trim_start().starts_with(['.', '-', ':', ')']);
    is_index.then(|| index.to_ascii_lowercase())
}

fn read(line: &str) -> Option<Title> {
    let line = line.replace('\u{a0}', " ");
    let line = line.trim_start_matches(['#', '*', '[', ' ']).split("](").next()?;
    let (number, title) = line.split_once(". ")?;
    let (prefix, number) =
        SERIES.iter().find_map(|(start, prefix)| Some((prefix, number.strip_prefix(start)?)))?;
    let parts = number.split([' ', '.', '-']).filter(|part| !part.is_empty()).collect_vec();
    let is_number = parts.first()?.parse::<u32>().is_ok()
        && parts[1..].iter().all(|part| part.chars().all(|c| c.is_ascii_digit() || c == 'I'));
    let number = match *prefix {
        "p" => number.parse::<u32>().ok()?.to_string(),
        _ => parts.join("_").to_lowercase(),
    };
    let title = title.trim().trim_end_matches("**");
    (is_number && !title.ends_with(['.', '。']))
        .then(|| Title { text: title.into(), name: Some(format!("{prefix}{number}")) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_series_gives_a_name() {
        for (line, name) in [
            ("# 7001. Lamps", "p7001"),
            ("LCR 902. 灯", "lcr902"),
            ("面试题 98.06. 灯", "interview98_06"),
            ("剑指 Offer 92 - II. 灯", "offer92_ii"),
            ("剑指 Offer II 901. 灯", "offer_ii_901"),
        ] {
            assert_eq!(of_leetcode(line).unwrap().name.unwrap(), name);
        }
    }

    #[test]
    fn luogu_also_has_titles_of_other_judges() {
        for id in ["P9001", "U90001", "CF9001B2", "SP9", "UVA901", "AT_abc901_a", "AT901"] {
            let title = of_luogu(&format!("题库\n# {id} Lamps\n")).unwrap();
            assert_eq!(title.text, format!("{id} Lamps"));
            assert_eq!(title.name, Some(id.to_lowercase()));
        }
        assert_eq!(of_luogu("SPJ 已加入\nT1 是签到题\nCF 原题\nAT_a/../b c"), None);
    }

    #[test]
    fn the_title_is_found_behind_navigation_but_not_in_the_statement() {
        let navigation = "Problem List\nDebugging...\n".repeat(9);
        assert_eq!(
            of_leetcode(&format!("{navigation}7. Lamps")),
            Some(Title { text: "Lamps".into(), name: Some("p7".into()) })
        );
        assert_eq!(
            of_leetcode(&format!("{navigation}Each move has the following steps:\n1. Pick")),
            None
        );
    }
}
