//! What a description says about the input, outside the list of constraints.
//!
//! A cue such as "sorted" suggests a line. If the examples keep that line, it joins the constraints.
//! A cue that leads to no such line, or one such as "it is guaranteed", marks a promise that
//! generated inputs may break.

use notation::{Type, same_name, shorten};

use super::section::tidy;
use crate::format::item_of;
use crate::read::{plain, read};
use crate::{Data, Format};

/// Phrases, and the lines that they suggest for an argument `$`, the strictest first.
const CUES: &[(&str, &[&str])] = &[
    ("strictly increasing|严格递增|严格升序", &["$ is strictly increasing"]),
    (
        "sorted|ascending|non-decreasing|increasing order|升序|非递减|有序|已排序|排序数组|排序链表|递增",
        &["$ is sorted", "$[i] is sorted", "$ is sorted in descending order"],
    ),
    (
        "non-increasing|descending|非递增|降序",
        &["$ is sorted in descending order", "$[i] is sorted in descending order"],
    ),
    (
        "distinct|unique|no duplicate|without duplicate|互不相同|不同的|各不相同|无重复|不含重复|没有重复|唯一|不重复",
        &["the values of $ are distinct"],
    ),
    (
        "permutation|排列",
        &["$ is a permutation of 1 to $.length", "$ is a permutation of 0 to $.length - 1"],
    ),
    (
        "binary array|binary string|binary matrix|binary grid|二进制数组|二进制字符串|二进制矩阵",
        &["$ is binary"],
    ),
    ("binary search tree|bst|二叉搜索树|二叉查找树", &["$ is a binary search tree"]),
    ("complete binary tree|完全二叉树", &["$ is a complete tree"]),
    ("tree|树", &["$ is a tree"]),
    ("connected|连通", &["$ is connected"]),
    ("acyclic|dag|无环", &["$ is acyclic"]),
    (
        "at most one edge|simple graph|no repeated edge|最多有一条边|至多一条边|简单图",
        &["$ has no repeated edges"],
    ),
    ("positive|正整数", &["$ is positive"]),
    ("even length|length is even|偶数长度|长度为偶数", &["$.length is even"]),
    (
        "same length|equal length|same size|长度相同|长度相等|相同长度|等长",
        &["$.length == #.length"],
    ),
    (
        "valid parenthes|balanced parenthes|有效括号|平衡括号",
        &["$ is a balanced parentheses string"],
    ),
];

/// Wherever these stand, the statement promises something.
const PROMISES: &str = "guarantee|assume|test cases are|testcases are|tests are|generated|exactly one solution|exactly one answer|always exist|\
    will always|always valid|fits in|fit in|fits into|any of them|any one of|return any|any valid|any such|multiple answers|multiple valid|\
    multiple solutions|several|random|保证|假设|假定|可以认为|测试用例|一定存在|总是存在|任意一|任何一|任一|多个答案|多种|多个解|随机";
/// These promise something where the statement introduces the input.
const QUALITIES: &str = "valid|overlap|rotated|exactly|except|twice|appear|represent|encod|serializ|traversal|expression|format|in the form|of the form|\
    sentence|path|subset|subsequence of|palindrom|mountain|perfect|balanced|prime|square|originally|missing|directed tree|rooted|\
    有效|合法|重叠|旋转|恰好|除了|两次|出现|编码|序列化|遍历|表达式|格式|形式|句子|路径|子集|回文|山脉|完美|质数|缺失|有向树|有根";
const INTRODUCTIONS: &str =
    "given|there is|there are|there exists|you have|we have|给你|给定|给出|现有|有一|提供";
const QUESTIONS: &str = "return|find|determine|compute|calculate|check|such that|so that|返回|请|找出|判断|求|计算|使得";

fn find_any(text: &str, phrases: &str) -> Option<usize> {
    let starts_word = |&(at, phrase): &(usize, &str)| {
        !phrase.is_ascii() || !text[..at].ends_with(|c: char| c.is_ascii_alphabetic() || c == '-')
    };
    phrases
        .split('|')
        .filter_map(|phrase| text.match_indices(phrase).find(starts_word))
        .map(|(at, _)| at)
        .min()
}

fn sentences(description: &str) -> Vec<String> {
    let text = description
        .replace('\u{a0}', " ")
        .replace(['`', '\u{200b}'], "")
        .replace("**", "")
        .replace(". ", ".\n")
        .replace('。', "。\n");
    text.lines()
        .map(|sentence| sentence.trim().to_owned())
        .filter(|sentence| !sentence.is_empty() && sentence.len() < 2000)
        .take(200)
        .collect()
}

/// In lower case, and without the spaces that bold type leaves between Chinese words.
fn folded(sentence: &str) -> String {
    let characters: Vec<char> = sentence.to_lowercase().chars().collect();
    let is_gap = |at: usize| {
        characters[at] == ' '
            && [at.wrapping_sub(1), at + 1]
                .iter()
                .any(|&near| characters.get(near).is_some_and(|c| !c.is_ascii()))
    };
    (0..characters.len()).filter(|&at| !is_gap(at)).map(|at| characters[at]).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// Adds to `lines` what it can, and gives the promises that are left.
pub fn read_description(
    description: &str,
    format: &Format,
    examples: &[Data],
    lines: &mut Vec<String>,
) -> Vec<String> {
    let lists =
        format.names.iter().filter(|(_, path)| format.kind_at(path).and_then(item_of).is_some());
    let spelled = |name: &String| {
        words(description).find(|word| same_name(word, name)).unwrap_or(name).to_owned()
    };
    let lists: Vec<String> = lists.map(|(name, _)| spelled(name)).collect();
    let sentences = sentences(description);
    define_names(&sentences, &lists, format, examples, lines);

    let mut promises = Vec::new();
    // The first line is the title.
    for sentence in sentences.iter().skip(usize::from(sentences.len() > 2)) {
        let text = folded(sentence);
        let given = &text[..find_any(&text, QUESTIONS).unwrap_or(text.len())];
        let mut named: Vec<&String> =
            lists.iter().filter(|list| words(given).any(|word| same_name(word, list))).collect();
        let is_about_input = find_any(given, INTRODUCTIONS).is_some()
            || named.iter().any(|list| {
                [" is ", " are ", "是", "已", "按"]
                    .iter()
                    .any(|verb| given.contains(&format!("{}{verb}", list.to_lowercase())))
            });
        let mut is_promise = find_any(&text, PROMISES).is_some();
        if is_about_input {
            named.extend(lists.iter().filter(|_| named.is_empty()).collect::<Vec<_>>());
            let mut is_kept = false;
            for (_, templates) in
                CUES.iter().filter(|(phrases, _)| find_any(given, phrases).is_some())
            {
                let is_fine = !given.contains("binary tree") && !given.contains("二叉")
                    || !templates[0].ends_with("a tree");
                let suggest = |list: &&&String| {
                    templates.iter().any(|template| {
                        let line = template.replace('$', list).replace('#', named[0]);
                        add_if_kept(line, format, examples, lines)
                    })
                };
                let count = if is_fine { named.iter().filter(suggest).count() } else { 1 };
                is_promise |= count == 0 && !named.is_empty();
                is_kept |= count > 0;
            }
            is_promise |= find_any(given, QUALITIES).is_some_and(|at| {
                !(is_kept
                    && ["rooted", "有根", "valid", "有效"]
                        .iter()
                        .any(|word| given[at..].starts_with(word)))
                    && !only_describes(&given[at..], format)
            });
        }
        promises.extend(is_promise.then(|| shorten(&tidy(sentence), 200)));
    }
    promises
}

/// "`nums[i]` represents a price" says what a number means. It limits only a string.
fn only_describes(from_cue: &str, format: &Format) -> bool {
    let has_text = format.names.iter().any(|(_, path)| {
        format
            .kind_at(path)
            .is_some_and(|kind| *kind == Type::Text || kind.item() == Some(&Type::Text))
    });
    let rest = from_cue.strip_prefix("represent").filter(|_| !has_text);
    rest.is_some_and(|rest| {
        find_any(rest, QUALITIES).is_none_or(|at| only_describes(&rest[at..], format))
    })
}

/// Says whether the line is read and fits the examples. It is left out if it adds nothing.
fn add_if_kept(line: String, format: &Format, examples: &[Data], lines: &mut Vec<String>) -> bool {
    let before = read(format, lines, examples).facts;
    lines.push(line.clone());
    let after = read(format, lines, examples);
    let is_kept = after.unread.iter().all(|(unread, _)| *unread != line);
    // Most pages that say "positive" also say `1 <=`, which is not worth a second line.
    let is_implied = line.strip_suffix(" is positive").is_some_and(|name| {
        lines
            .iter()
            .any(|other| other.starts_with("1 <= ") && other.contains(&format!(" {name}[i]")))
    });
    if !is_kept || is_implied || after.facts.iter().all(|fact| before.contains(fact)) {
        lines.pop();
    }
    is_kept
}

/// Finds the columns and lengths that only the description names.
fn define_names(
    sentences: &[String],
    lists: &[String],
    format: &Format,
    examples: &[Data],
    lines: &mut Vec<String>,
) {
    let mut guesses = Vec::new();
    for sentence in sentences.iter().map(|sentence| plain(sentence)) {
        for (at, bracket) in sentence.match_indices(['[', '(']) {
            let Some((inside, _)) =
                sentence[at + 1..].split_once(if bracket == "[" { ']' } else { ')' })
            else {
                continue;
            };
            let names: Vec<&str> = inside.split(',').map(str::trim).collect();
            if names.len() < 2
                || !names
                    .iter()
                    .all(|name| words(name).eq([*name]) && name.starts_with(char::is_alphabetic))
            {
                continue;
            }
            let owner = sentence[..at]
                .trim_end()
                .strip_suffix('=')
                .map(|before| before.trim_end_matches(['=', ' ']));
            let owner = owner.and_then(|before| {
                before.rsplit(|c: char| !c.is_ascii_alphanumeric() && !"_[]".contains(c)).next()
            });
            let owners = owner
                .map(String::from)
                .into_iter()
                .chain(lists.iter().map(|list| format!("{list}[i]")));
            guesses.extend(owners.enumerate().map(|(rank, row)| {
                (owner.is_some() && rank == 0, format!("{row} = [{}]", names.join(", ")))
            }));
        }
    }
    for list in lists {
        let sides = sentences
            .iter()
            .filter(|sentence| lists.len() == 1 || words(sentence).any(|word| word == list))
            .find_map(|sentence| {
                let all: Vec<&str> = words(sentence).collect();
                all.windows(3)
                    .find(|it| it[1] == "x" && it[0].len() == 1 && it[2].len() == 1)
                    .map(|it| [it[0].to_owned(), it[2].to_owned()])
            });
        guesses.extend(
            sides
                .iter()
                .flat_map(|[rows, columns]| {
                    [format!("{list}.length == {rows}"), format!("{list}[i].length == {columns}")]
                })
                .map(|line| (true, line)),
        );
    }
    guesses.extend(["n", "m", "N"].iter().flat_map(|name| {
        lists.iter().map(move |list| (false, format!("{list}.length == {name}")))
    }));
    for (is_stated, line) in guesses {
        // A guess has to earn its place by making another line readable.
        let (unread, count) = (read(format, lines, examples).unread.len(), lines.len());
        if is_stated || unread > 0 {
            add_if_kept(line, format, examples, lines);
        }
        if !is_stated && lines.len() > count && read(format, lines, examples).unread.len() >= unread {
            lines.truncate(count);
        }
    }
    // Where n is a parameter, only the description may say that it is also a length.
    for sentence in sentences
        .iter()
        .map(|sentence| folded(sentence))
        .filter(|_| format.names.iter().any(|(name, _)| name == "n"))
    {
        let is_said = ["of length n", "of size n", "长度为n", "大小为n"]
            .iter()
            .any(|phrase| sentence.contains(phrase));
        for list in lists
            .iter()
            .filter(|list| is_said && words(&sentence).any(|word| same_name(word, list)))
        {
            add_if_kept(format!("{list}.length == n"), format, examples, lines);
        }
    }
}

pub fn promises_of_stdin_judge(description: &str) -> Vec<String> {
    const STRUCTURES: &str =
        "tree|graph|permutation|distinct|sorted|树|图|排列|互不相同|木|グラフ|順列|相異なる|保証";
    let is_promise = |sentence: &String| {
        [PROMISES, STRUCTURES].iter().any(|phrases| find_any(&folded(sentence), phrases).is_some())
    };
    sentences(description)
        .into_iter()
        .filter(is_promise)
        .take(5)
        .map(|sentence| shorten(&tidy(&sentence), 200))
        .collect()
}

/// The numbers from 3 up, and the characters in quotes.
pub fn constants(description: &str) -> Vec<i64> {
    let text = description.split_once('\n').map_or(description, |(_, after_title)| after_title);
    let numbers = words(text)
        .filter_map(|word| word.parse().ok())
        .filter(|number| *number > 2 && !(102..=109).contains(number));
    let quoted = text
        .split('\'')
        .filter_map(|part| part.parse::<char>().ok())
        .filter(char::is_ascii_graphic);
    let mut all: Vec<i64> =
        numbers.chain(quoted.map(|character| character as i64)).take(24).collect();
    all.sort_unstable();
    all.dedup();
    all
}
