//! Cuts a page into its description and its constraints.

use notation::examples::{Label, label};
use spec::words::Text;

use crate::tex;

const HEADINGS: &str = "constraints|constraint|note|notes|提示|限制|注意|说明|约束|约束条件|数据范围|限制条件|制約|制约|数据规模与约定|数据范围与约定|说明/提示|数据规模";
/// After these, the constraints are over.
const ENDINGS: &str = "follow|进阶|seen this question|accepted|topics|related topics|hint|companies|discussion|similar questions|copyright|\
                       通过次数|面试中遇到|相关标签|相关企业|贡献者|©|.spoiler|input|output|sample|入力|出力|输入格式|输出格式|输入输出样例";
/// Lines with these say nothing about the input.
const ASIDES: &str = "question is the same as|本题与|该题与|will be accepted|considered correct|视为正确|视作正确|leetcode";

/// What follows a heading of constraints on its line.
fn after_heading(line: &str) -> Option<&str> {
    let line = line.trim_start_matches(['#', '*', ' ', '【', '\u{a0}']);
    let (heading, rest) = line.split_once([':', '：', '】']).unwrap_or((line, ""));
    let heading = heading.trim_end_matches(['*', ' ', '\u{a0}']).to_lowercase();
    HEADINGS.split('|').any(|known| known == heading).then(|| rest.trim_start_matches('*'))
}

fn has_ended(line: &str) -> bool {
    let line = line.trim_start_matches(['#', '*', ' ', '\u{a0}']).to_lowercase();
    // A constraint may start with `input` too, if that is a parameter's name.
    let is_heading = |ending: &str| {
        !["input", "output", "sample", "accepted", "hint", "topics"].contains(&ending)
            || line.split_whitespace().count() <= 3 && !line.contains(['<', '=', '≤'])
    };
    ENDINGS.split('|').any(|ending| line.starts_with(ending) && is_heading(ending))
}

/// The description is what comes before the first example.
pub fn of_leetcode(page: &str) -> (String, Vec<String>) {
    let lines: Vec<&str> = page.lines().collect();
    let label_of = |line: &str| label(line).map(|(found, _)| found);
    let is_example = |line: &&str| matches!(label_of(line), Some(Label::Example | Label::Input));
    let first_example = lines.iter().position(is_example).unwrap_or(lines.len());
    let last_output = lines.iter().rposition(|it| label_of(it) == Some(Label::Output)).unwrap_or(0);
    // An example's explanation may have a note of its own, so a heading that stands alone is better.
    let headings = || (0..lines.len()).filter(|&index| after_heading(lines[index]).is_some());
    let is_alone =
        |index: &usize| after_heading(lines[*index]).is_some_and(|rest| rest.trim().is_empty());
    let is_constraints = |index: &usize| lines[*index].to_lowercase().contains("constraint");
    let late_headings = || headings().filter(|index| *index >= last_output);
    let start = headings()
        .rfind(is_constraints)
        .or_else(|| late_headings().find(is_alone))
        .or_else(|| late_headings().next())
        .or_else(|| headings().rfind(is_alone))
        .unwrap_or(lines.len());
    let section = lines[start..].iter().take_while(|line| !has_ended(line) && !is_example(line));
    let constraints = section
        .map(|line| tidy(after_heading(line).unwrap_or(line)))
        .filter(|line| !line.is_empty() && !Text::new(line).has(ASIDES));
    (lines[..first_example.min(start)].join("\n"), constraints.collect())
}

/// One constraint without its bullet and its markup.
pub fn tidy(line: &str) -> String {
    let line = line.trim().trim_start_matches(['•', '·']).replace("<sup>", "^");
    let marks = ["</sup>", "<sub>", "</sub>", "**", "`"];
    let line = marks.iter().fold(line, |line, mark| line.replace(mark, ""));
    let line =
        ["- ", "* ", "+ "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(&line);
    let is_formula = line.contains(['\\', '$']) && !line.contains(['\'', '"']);
    let line = if is_formula {
        tex::without_bare_commands(&tex::without_formulas(line))
    } else {
        line.replace('\u{a0}', " ").replace(['\u{200b}', '\u{feff}'], "")
    };
    line.trim().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_section_ends_before_the_rest_of_the_page() {
        let page = "Do it.\nExample 1:\nInput: n = 1\nOutput: 1\nNote: easy\nConstraints:\n\n1 <= n <= 104\nFollow up: faster?";
        assert_eq!(of_leetcode(page), ("Do it.".into(), vec!["1 <= n <= 104".into()]));
    }
}
