//! The lines that may be headings in a stdin judge's statement. Any of them may also be data.

use notation::examples::fold_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Example,
    Input,
    Output,
    /// The right answer in a judge's result panel.
    Expected,
    /// It opens an explanation, but is a word that a program might print.
    Note,
    /// It opens another part of the page, and no program would print it.
    End,
}

/// These are in lower case and without spaces.
const SAMPLE_INPUT: &str =
    "sampleinput exampleinput inputexample 输入样例 样例输入 入力例 サンプル入力";
const SAMPLE_OUTPUT: &str =
    "sampleoutput exampleoutput outputexample 输出样例 样例输出 出力例 サンプル出力";
const EXPECTED: &str =
    "expected expectedoutput expectedanswer jury'sanswer 预期结果 预期输出 期望输出";
const EXAMPLE: &str =
    "example examples sample samples 输入输出样例 样例 示例 入出力例 пример примеры";
const END: &str =
    "说明/提示 样例解释 样例说明 数据范围 problemstatement 問題文 配点 checkercomment checkerlog";
const WORDS: [(Role, &str); 8] = [
    (Role::Input, SAMPLE_INPUT),
    (Role::Output, SAMPLE_OUTPUT),
    (Role::Input, "input yourinput lastexecutedinput 输入 входныеданные"),
    (Role::Output, "output youroutput participant'soutput 输出 выходныеданные"),
    (Role::Expected, EXPECTED),
    (Role::Example, EXAMPLE),
    (Role::Note, "note notes hint explanation constraints scoring 说明 提示 解释 примечание"),
    (Role::End, END),
];
const COPY_BUTTONS: [&str; 4] = ["copy", "复制", "复制运行", "скопировать"];

/// The headings of one page are spelled alike, which tells them from data.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub is_numbered: bool,
    pub has_colon: bool,
    pub is_capitalised: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Heading<'a> {
    pub role: Role,
    /// It has the word "sample", a `#1` or a copy button, so it cannot head a description.
    pub is_marked: bool,
    /// AtCoder explains a sample right below its answer, with no heading between.
    pub is_atcoders: bool,
    pub spelling: Spelling,
    /// What follows the colon.
    pub rest: &'a str,
}

pub fn is_copy_button(line: &str) -> bool {
    matches!(line.trim(), "Copy" | "复制" | "运行" | "复制运行" | "Скопировать")
}

pub fn heading(line: &str) -> Option<Heading<'_>> {
    const LONGEST: usize = 80;
    let (head, rest) = line.split_once([':', '：']).unwrap_or((line, ""));
    if head.len() > LONGEST {
        return None;
    }
    let has_colon = head.len() < line.len();
    let head = fold_text(head);
    let rest = rest.strip_prefix("**").unwrap_or(rest).trim_start();
    let mut key = head.to_lowercase().replace(|c: char| " \t#*_[]>".contains(c), "");
    let button = COPY_BUTTONS.iter().find(|button| key.ends_with(**button));
    key.truncate(key.len() - button.map_or(0, |button| button.len()));
    let key = in_todays_words(&key).unwrap_or(key);
    let word = key.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_numbered = word.len() < key.len();

    let is_page_edge =
        (word == "score" && rest.ends_with(" points")) || word.starts_with("codeforces(c)");
    let known = WORDS.iter().find(|(_, words)| words.split(' ').any(|known| known == word));
    let &(role, words) = known.or(is_page_edge.then_some(&(Role::End, END)))?;
    let says_sample = [SAMPLE_INPUT, SAMPLE_OUTPUT].contains(&words);
    let has_hash = is_numbered && head.trim_start_matches(['#', ' ']).contains('#');
    let has_button = button.is_some() || is_copy_button(rest);
    Some(Heading {
        role,
        is_marked: says_sample || has_button || (has_hash && rest.is_empty()),
        is_atcoders: word == "出力例" || (word == "sampleoutput" && is_numbered),
        spelling: Spelling {
            is_numbered,
            has_colon,
            is_capitalised: head.chars().filter(|c| c.is_uppercase()).count() == 1,
        },
        rest: if is_copy_button(rest) { "" } else { rest },
    })
}

/// Older contests name an answer after its input, or number a bare 入力 and 出力.
fn in_todays_words(key: &str) -> Option<String> {
    let (number, word): (String, String) = key.chars().partition(char::is_ascii_digit);
    let is_sample_input = |name: &str| SAMPLE_INPUT.split(' ').any(|known| known == name);
    let answered = match word.split_once("に対する") {
        Some((input, "出力例" | "出力")) => Some(input),
        _ => word.strip_prefix("outputfor").map(|input| input.trim_start_matches("the")),
    };
    match &*word {
        "入力" | "出力" if !number.is_empty() => Some(format!("{word}例{number}")),
        _ if answered.is_some_and(is_sample_input) => Some(format!("出力例{number}")),
        _ => None,
    }
}

/// Whether a line reads as part of an explanation.
pub fn is_prose(line: &str) -> bool {
    const COMMON: &str = "the is are of to in we you so and can be for that there this";
    let line = line.trim();
    let words = || line.split_whitespace();
    let is_word = |word: &str| word.chars().filter(|c| c.is_lowercase()).count() >= 2;
    let is_common = |word: &&str| COMMON.split(' ').any(|common| word.eq_ignore_ascii_case(common));
    let is_sentence =
        line.ends_with(['.', ':', ',']) && words().count() > 1 && words().any(is_word);
    let is_formula = line.ends_with('.') && line.contains('=') && line.contains(char::is_numeric);
    let letters = line.chars().filter(|c| !c.is_ascii() && c.is_alphabetic()).count();
    is_sentence
        || is_formula
        || (words().count() > 4 && words().filter(is_common).count() > 1)
        || (letters > 1 && line.contains(['。', '、', '：']))
        || letters > 7
}
