use super::*;
use crate::tidy::tidy;

/// `|` stands for a line end, and each case is written `input=>answer`.
fn cases(text: &str) -> Vec<String> {
    let cases = read(&tidy(&text.replace('|', "\n")), false).cases.into_iter();
    cases.map(|(input, answer)| format!("{input}=>{answer}").replace('\n', "|")).collect()
}

#[test]
fn data_that_looks_like_a_heading_is_kept() {
    for (input, answer) in [
        ("1|5 6|", "Case #1: 11|"),
        ("2|Note|Example|", "Note|Example|"),
        ("Input|abc|", "Input|"),
        ("Output|", "Output|"),
        ("3|Input|Output|Note|", "3|"),
        ("1||2|", "  a||b |"),
        ("Copy|x|", "1|Expected|2|Output: 3|"),
        ("Input 5|OUTPUT|7|", "1|Note|2|"),
        ("１|", "Hello，World！|"),
        ("## #|", "#.#.|Score: 3|"),
    ] {
        let case = format!("{input}=>{answer}");
        assert_eq!(cases(&format!("Input|{input}Output|{answer}")), [&*case]);
        let twice = format!("输入 #1|{input}输出 #1|{answer}|输入 #2|0|输出 #2|1");
        assert_eq!(cases(&twice), [&*case, "0|=>1|"]);
    }
}

#[test]
fn what_a_browser_adds_is_tidied() {
    for text in [
        "Input|Copy|1\u{a0}2\u{200b}|Output|Copy|3",
        "inputCopy|1 2|outputCopy|3|",
        "输入 #1复制||１　２|输出 #1复制||３||",
        "### 样例输入 #1||```text|1 2|```||### 样例输出 #1||```|3|```||## 提示|无",
        "Example 1:|Input: 1 2|Output: 3|Explanation: it is the sum.",
        "Input: 1 2 Output: 3",
        "```|Input|1 2|Output|3|```",
    ] {
        assert_eq!(cases(text), ["1 2|=>3|"], "{text}");
    }
}

#[test]
fn older_contests_head_their_samples_in_other_words() {
    for (input, answer) in [
        ("入力例 N:", "入力例 N に対する出力例:"),
        ("### 入力例N", "### 入力例Nに対する出力"),
        ("入力 N", "出力 N"),
        ("サンプル入力 N", "サンプル出力 N"),
        ("Sample Input N", "Output for the Sample Input N"),
        ("Sample Input", "Output for Sample Input"),
    ] {
        let sample = |number: &str| format!("{input}|N 5|{answer}|N|").replace('N', number);
        let page = format!(
            "入力|整数が与えられる。|出力|出力せよ。|入出力例|{}{}",
            sample("1"),
            sample("2")
        );
        assert_eq!(cases(&page), ["1 5|=>1|", "2 5|=>2|"], "{answer}");
    }
}

#[test]
fn a_whole_statement_gives_only_its_samples() {
    let english = "Score : 100 points|Problem Statement|Halve it.|Input|It is given so:|N|Output|\
        Print half.|Sample Input 1Copy|Copy|4|Sample Output 1Copy|Copy|2|Half of four is two.||\
        Sample Input 2|6|Sample Output 2|3|";
    let japanese = "配点 : 100 点|問題文|入力|N|出力|半分を出力せよ。|入力例 1|4|出力例 1|2||\
        4 の半分は 2 です。|入力例 2|6|出力例 2|3|";
    for text in [
        english,
        japanese,
        &format!("{japanese}{english}"),
        "A. Half|input|standard input|output|standard output|Input|One even number.|Output|\
         Print its half.|Examples|Input|4|Output|2|Input|6|Output|3|Note|In the first, 2+2=4.",
        "Input|A number.|Output|Its half.|Example|InputCopy|4|OutputCopy|2|InputCopy|6|OutputCopy|3",
        "输入格式|一个数。|输出格式|一半。|输入输出样例|输入 #1|4|输出 #1|2|\
         输入输出样例 #2|输入 #2|6|输出 #2|3|说明/提示|n<9",
    ] {
        assert_eq!(cases(text), ["4|=>2|", "6|=>3|"], "{text}");
    }
}

/// The stored answer of a page that ends with `rest`, and the notes.
fn ending(page: &str, rest: &str) -> (String, String) {
    let samples = read(&tidy(&format!("{page}{rest}").replace('|', "\n")), false);
    (samples.cases[0].1.replace('\n', "|"), samples.notes.concat())
}

const ATCODER: &str =
    "Output|Print Yes or Bad luck.|Sample Input 1|Copy|we are in.|Sample Output 1|Copy|";

#[test]
fn an_explanation_is_no_part_of_an_atcoder_answer() {
    for (answer, explanation) in [
        ("3|", "For |x=1, it is |3."),
        ("1|2|", "2 |5| =32 is too large."),
        ("1|2|", "S |2|\u{200b}|  and |S |3|\u{200b}|  differ."),
        ("1 2 |3 4 |", "These are all."),
        ("Yes|#.|.#|", "A=(0)."),
        ("Yes|(())|", "N=2 |のとき、正しいです。"),
        ("Yes |1 2 |", "It is the only one."),
        ("7|", "箱 |1 を選びます。"),
        ("0|we are in.|Bad luck|", ""),
        ("", "B |′|  が空の場合もあります。"),
    ] {
        assert_eq!(
            ending(ATCODER, &format!("{answer}{explanation}")),
            (answer.into(), String::new())
        );
    }
}

#[test]
fn a_guess_at_the_end_of_an_answer_is_named() {
    for (rest, answer, cut) in [
        ("2|[1]|[0,1]|の |2 つです。", "2|", "[1]"),
        ("2|5|and |7 are the two of them.", "2|5|", "and"),
        ("2|Language|Rust", "2|", "Language"),
        ("There may be nothing to print.", "", "There may"),
    ] {
        let (stored, note) = ending(ATCODER, rest);
        assert_eq!(stored, answer);
        assert!(note.contains(cut) && note.contains("Check that"), "{note}");
    }
}

#[test]
fn a_codeforces_note_ends_the_answer() {
    let page = "Input|A word.|Output|A number.|Example|InputCopy|";
    for note in ["Note", "Note|For n=1|, it is 4|.", "Note||In the first test, it is four."] {
        assert_eq!(ending(page, &format!("a|OutputCopy|4|{note}")), ("4|".into(), String::new()));
    }
    assert_eq!(ending(page, "Note|OutputCopy|4|Note").0, "4|Note|");
    assert!(ending(page, "Note|OutputCopy|4|Note|It has four letters.").1.contains("Check that"));
}

#[test]
fn luogus_word_for_no_input_is_no_input() {
    assert_eq!(cases("输入 #1|无|输出 #1|无"), ["=>无|"]);
}

#[test]
fn a_panel_gives_the_expected_answer() {
    let samples = read("Wrong Answer\nInput\n1\nOutput\n2\nExpected\n3\n", true);
    assert_eq!(samples.cases, [("1\n".into(), "3\n".into())]);
    assert!(!samples.lacks_expected);
    assert!(read("Input\n1\nOutput\n\n", true).cases.is_empty());
}
