//! Promises that mean something only beside the description: its task, or its legend.
//!
//! "Only one valid answer exists" is no line by itself. If the task is to find two numbers with a
//! given sum, it is "exactly one pair of nums adds up to target".

use super::lines::Lines;
use crate::phrases::{find, has, split_at_first};
use crate::sentences::{folded, words};

struct Task {
    /// One sentence of the description has a phrase of each of these.
    cues: &'static [&'static str],
    /// The promise has a phrase of each of these, and otherwise only those of `words`.
    claims: &'static [&'static str],
    words: &'static str,
    /// `$` is the only list, and `#` the only number.
    line: &'static str,
    parameters: usize,
}

const FRAME: &str = "it's|it|is|are|guaranteed|that|the|test|tests|cases|input|generated|such|you|may|can|assume|always|will|would|there|\
    题目|数据|测试|用例|生成|保证|假设|假定|你|可以|输入|总是|一定|的";
const PAIR: &[&str] = &[
    "two numbers|two integers|two elements|两个整数|两个数|两个元素",
    "add up to|sum to|sum is equal to|sum equals|和为|之和等于",
];

const TASKS: &[Task] = &[
    Task {
        cues: PAIR,
        claims: &[
            "exactly one|only one|只会对应一个|只对应唯一|只会存在一个|只存在一个|仅存在一个|唯一",
            "solution|answer|答案|解",
        ],
        words: "each|have|has|valid|exists|and|not use the same element twice|每种|每个|有效|存在|并且|而且|不能使用两次相同的元素|\
                不可以重复使用相同的元素",
        line: "exactly one pair of $ adds up to #",
        parameters: 2,
    },
    Task {
        cues: &[
            "maximum length of a forward jump|maximum jump length|跳转的最大长度|跳跃的最大长度",
        ],
        claims: &["reach|到达", "n - 1|n-1|last index|最后一个"],
        words: "index|下标|位置",
        line: "the last index of $ can be reached by jumps",
        parameters: 1,
    },
];

/// Adds the line that a sentence stands for in this description. Says whether there is one.
pub fn add(sentence: &str, description: &str, lines: &mut Lines<'_>) -> bool {
    line_for(sentence, description, lines).is_some_and(|line| lines.add(&line))
}

fn line_for(sentence: &str, description: &str, lines: &Lines<'_>) -> Option<String> {
    by_task(sentence, description, lines).or_else(|| by_legend(sentence, description, lines))
}

fn by_task(sentence: &str, description: &str, lines: &Lines<'_>) -> Option<String> {
    let (text, [list]) = (folded(sentence), &lines.lists()[..]) else { return None };
    let number = lines.parameters.iter().find(|parameter| !parameter.has_items);
    let is_set = |task: &Task| {
        let mut parts = description.split(['\n', '。']).flat_map(|line| line.split(". "));
        parts.any(|part| task.cues.iter().all(|cue| has(&folded(part), cue)))
    };
    let task = TASKS.iter().find(|task| {
        let vocabulary =
            [&task.claims.join("|"), task.words, FRAME, &list.to_lowercase()].join("|");
        task.parameters == lines.parameters.len()
            && task.claims.iter().all(|claim| has(&text, claim))
            && has_only(&text, &vocabulary)
            && is_set(task)
    })?;
    Some(task.line.replace('$', list).replace('#', number.map_or("", |number| &number.name)))
}

/// Whether a folded text is made of the phrases and of punctuation.
fn has_only(mut text: &str, phrases: &str) -> bool {
    loop {
        text = text.trim_start_matches([' ', ',', '.', '。', '[', ']']);
        let starts = phrases.split('|').filter(|phrase| text.starts_with(phrase));
        match starts.map(str::len).max() {
            Some(length) => text = &text[length..],
            None => return text.is_empty(),
        }
    }
}

/// How many of something a line may promise, with the grammar's words for it.
const AMOUNTS: [(&str, &str); 3] = [
    ("at least one |至少存在一个|至少有一个|至少包含一个", "at least one"),
    ("exactly one |only one |恰好有一个|有且仅有一个|有且只有一个|只有一个", "exactly one"),
    ("at most one |最多有一个|至多有一个|最多只有一个", "at most one"),
];

/// "There is at least one wall in the grid", where the description says that 1 is a wall.
fn by_legend(sentence: &str, description: &str, lines: &Lines<'_>) -> Option<String> {
    let (text, [list]) = (folded(sentence), &lines.lists()[..]) else { return None };
    let place = format!(
        "{FRAME}|be|in|on|grid|matrix|board|contains|has|网格|矩阵|中|{}",
        list.to_lowercase()
    );
    let (before, noun, amount) = AMOUNTS.into_iter().find_map(|(phrases, amount)| {
        let (before, after) = split_at_first(&text, phrases)?;
        Some((before, after.trim_end_matches(['.', '。']), amount))
    })?;
    let (noun, after) = noun.split_at(find(noun, " in | on ").unwrap_or(noun.len()));
    if !has_only(before, &place) || !has_only(after, &place) || noun.len() < 3 {
        return None;
    }
    // "If a cell is 1, then it is a wall" is one clause.
    let description = description.replace("，则", "则").replace(", then", " then");
    let clauses =
        description.split(['\n', ',', '，', ';', '；', '。']).flat_map(|it| it.split(". "));
    let clauses = clauses.flat_map(|it| it.split(" and ")).flat_map(|it| it.split(" or "));
    let mut marks = Vec::new();
    for clause in clauses {
        let text = folded(clause);
        let is_legend = has(&text, "represent|denot|mean|indicat|mark|if |表示|代表|标记");
        if is_legend && has(&text, noun) && !has(&text, "no |not |non-|without|没有|不|无|非")
        {
            marks.extend(marks_in(clause));
        }
    }
    marks.dedup();
    let [mark] = &marks[..] else { return None };
    Some(format!("{list} contains {amount} {mark}"))
}

/// The characters in quotes, or else the numbers.
fn marks_in(clause: &str) -> Vec<String> {
    let quoted = clause.split('\'').skip(1).step_by(2).filter(|it| it.chars().count() == 1);
    let quoted = Vec::from_iter(quoted.map(|character| format!("'{character}'")));
    let numbers = words(clause).filter(|word| word.parse::<u8>().is_ok());
    let signed =
        |it: &str| if clause.contains(&format!("-{it}")) { format!("-{it}") } else { it.into() };
    if quoted.is_empty() { numbers.map(signed).collect() } else { quoted }
}
