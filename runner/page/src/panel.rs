//! The panel that a judge shows after a failed submission.

use itertools::Itertools;
use notation::examples::{Label, label};

const HEADINGS: [&str; 2] = ["last executed input", "最后执行的输入"];
const BUTTONS: [&str; 6] =
    ["use testcase", "open testcase", "view all", "添加到测试用例", "查看测试用例", "查看全部"];

/// The buttons stand between a heading and its data.
pub fn without_buttons(text: &str) -> String {
    let is_button =
        |line: &str| BUTTONS.iter().any(|button| line.trim().eq_ignore_ascii_case(button));
    text.split_inclusive('\n').filter(|line| !is_button(line)).collect()
}

pub fn says_wrong_answer(text: &str) -> bool {
    text.contains("Wrong Answer") || text.contains("解答错误")
}

/// After a crash or a timeout, the panel has an input and no answer.
/// This is what stands below "Last Executed Input", as far as the next part of the page.
pub fn last_input(text: &str) -> Option<String> {
    let mut lines = text.lines();
    let first = lines.find_map(|line| {
        let length = label(line).filter(|(found, _)| *found == Label::Input)?.1;
        let heading = line[..length].to_lowercase().replace('\u{a0}', " ");
        HEADINGS.iter().any(|known| heading.contains(known)).then_some(&line[length..])
    })?;
    let is_data = |line: &&str| label(line).is_none() && !["Code", "代码"].contains(&line.trim());
    let input = [first].into_iter().chain(lines.take_while(is_data)).join("\n");
    Some(input.trim().to_owned() + "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_input_is_found_among_the_rest_of_the_panel() {
        for panel in [
            "Time Limit Exceeded\n3 / 9 testcases passed\nLast Executed Input\nUse Testcase\nn =\n7\nCode\nRust\n",
            "执行出错\n最后执行的输入\n添加到测试用例\nn =\n7\n\n标准输出\nhello",
            "Last executed input: n =\n7",
        ] {
            assert_eq!(last_input(&without_buttons(panel)).as_deref(), Some("n =\n7\n"));
        }
        assert_eq!(last_input("Input\nn = 7"), None);
    }
}
