//! Puts a line that the grammar does not read in other words, with the same meaning.

use notation::same_name;

use super::lines::Lines;
use super::tasks;
use crate::phrases::{find, has};
use crate::sentences::{folded, words};

/// What follows these only explains what was said.
const EXPLANATIONS: [&str; 14] = [
    "(in other words",
    "（也就是说",
    "，也就是说",
    "（换句话说",
    "（不包括引号",
    "(i.e",
    ", i.e",
    "(e.g",
    "(that is",
    ", that is",
    "(excluding the quotes",
    "（即",
    "(即",
    "，即",
];
/// What follows these is the claim itself.
const OPENINGS: [&str; 8] = [
    "guaranteed that ",
    "assume that ",
    "You may assume ",
    "You can assume ",
    "such that ",
    "可以假设",
    "可以假定",
    "保证",
];
/// What follows these allows something, and so forbids nothing.
const PERMISSIONS: &str =
    "may contain|may have|may be|can contain|might|not necessarily|可能|不一定";
/// With these, a permission is a restriction after all.
const LIMITS: &str = "only|but|not |no |at most|at least|letter|digit|character|range|<|\
    只|仅|但|不可能|不会|最多|至多|至少|字母|数字|字符|范围";

/// Replaces each unread line by the first rewording that is read, and drops those that forbid nothing.
pub fn mend_unread(lines: &mut Lines<'_>) {
    for (line, _) in lines.reading().unread {
        let Some(index) = lines.all.iter().position(|known| *known == line) else { continue };
        if only_allows(&line) {
            lines.all.remove(index);
            continue;
        }
        for other in rewordings(&line).into_iter().chain(with_parameter_names(&line, lines)) {
            lines.all[index].clone_from(&other);
            let is_read = lines.reading().unread.iter().all(|(unread, _)| *unread != other);
            if is_read && is_clear(&other, lines) {
                break;
            }
            lines.all[index].clone_from(&line);
        }
    }
}

/// Replaces each unread line that the description explains.
pub fn mend_by_description(description: &str, lines: &mut Lines<'_>) {
    for (line, _) in lines.reading().unread {
        if tasks::add(&line, description, lines) {
            lines.all.retain(|known| *known != line);
        }
    }
}

/// Adds a sentence as a line, in its own words or in others. Says whether it was read.
pub fn add_sentence(sentence: &str, lines: &mut Lines<'_>) -> bool {
    // The grammar passes over "valid", which in prose stands for rules that are given elsewhere.
    if has(&folded(sentence), "valid|有效|合法") {
        return lines.add_idiom(sentence);
    }
    if lines.add(sentence) || rewordings(sentence).iter().any(|other| lines.add(other)) {
        return true;
    }
    // "It is guaranteed that this holds, and that that holds."
    let joints = [", and that ", " and that ", "，并且", "，且"];
    joints.iter().find_map(|joint| sentence.split_once(joint)).is_some_and(|(first, second)| {
        let has_topic = is_clear(second, lines) || has(second, "road|edge|路|边");
        has_topic && add_sentence(first, lines) && add_sentence(second, lines)
    })
}

/// A formula may shorten a parameter's name, as `val` for `value`, if no line has the whole name.
fn with_parameter_names(line: &str, lines: &Lines<'_>) -> Option<String> {
    let known = lines.reading().names;
    let is_unknown =
        |word: &&str| word.len() > 1 && !known.iter().any(|name| same_name(name, word));
    let is_used =
        |name: &str| lines.all.iter().any(|it| words(it).any(|word| same_name(word, name)));
    let (word, name) = words(line).filter(is_unknown).find_map(|word| {
        let names = lines.parameters.iter().map(|parameter| &parameter.name);
        let [name] = Vec::from_iter(names.filter(|name| name.starts_with(word)))[..] else {
            return None;
        };
        (!is_used(name)).then_some((word, name))
    })?;
    line.contains('<').then(|| line.replace(word, name))
}

/// Without a name or a formula, a shortened line may be read as something that it does not mean.
fn is_clear(line: &str, lines: &Lines<'_>) -> bool {
    line.contains(['<', '=', '['])
        || has(line, "graph|图|每行|每列")
        || !lines.named_in(line).is_empty()
}

pub fn only_allows(sentence: &str) -> bool {
    let text = folded(sentence);
    let is_one_claim = find(&text, PERMISSIONS)
        .is_some_and(|at| !has(&text[..at], ",| and | is | are |且") && !has(&text[at..], ",|;"));
    is_one_claim && !has(&text.replace("not necessarily", ""), LIMITS)
}

/// Each step works on the result of the one before.
fn rewordings(line: &str) -> Vec<String> {
    let steps: [fn(&str) -> Option<String>; 10] = [
        without_opening,
        without_explanation,
        without_permission,
        without_meaning,
        without_direction,
        with_choices_in_words,
        with_index_range,
        with_pairs_unequal,
        with_signs_quoted,
        without_noun_of_tuples,
    ];
    let mut all: Vec<String> = Vec::new();
    for step in steps {
        all.extend(step(all.last().map_or(line, String::as_str)));
    }
    all
}

fn without_opening(line: &str) -> Option<String> {
    let (before, claim) = OPENINGS.iter().find_map(|opening| line.split_once(opening))?;
    // What stands before must only say who promises.
    let speakers =
        "it is|it's|the input|input|the test|test|you|note|also|题目|数据|输入|测试|生成|你|注意";
    let before = folded(before);
    let is_speaker = before.is_empty() || find(&before, speakers) == Some(0);
    (is_speaker && !has(&before, " and |且")).then(|| claim.trim_start_matches(['，', ' ']).into())
}

fn without_explanation(line: &str) -> Option<String> {
    let (claim, rest) = EXPLANATIONS.iter().find_map(|start| line.split_once(start))?;
    // More claims may follow the closing bracket.
    let is_bracketed = line[claim.len()..].starts_with(['(', '（']);
    let is_last = !is_bracketed || rest.trim_end_matches(['.', '。', ' ']).ends_with([')', '）']);
    is_last.then(|| claim.trim().into())
}

/// "s has only digits and may have leading zeros".
fn without_permission(line: &str) -> Option<String> {
    let joints = [" and may ", ", and may ", "，并且可能", "，且可能", "，可能"];
    let at = joints.iter().filter_map(|joint| line.find(joint)).min()?;
    let permission = line[at..].trim_start_matches([',', '，', ' ', '并', '且']);
    only_allows(permission.trim_start_matches("and ")).then(|| line[..at].into())
}

/// "kind is 0 or 1, representing a sale or a purchase".
fn without_meaning(line: &str) -> Option<String> {
    let joints = [" representing ", " denoting ", " indicating ", "，分别表示", "，表示"];
    let (claim, _) = joints.iter().find_map(|joint| line.split_once(joint))?;
    // Of a string, "representing a date" is a restriction, unless its values are listed.
    has(claim, "one of |either | or |或|之一").then(|| claim.trim_end_matches(',').into())
}

/// Rows are read from the left, and columns from the top.
fn without_direction(line: &str) -> Option<String> {
    let directions = [" from left to right", " from top to bottom", "从左到右", "从上到下"];
    let (before, after) = directions.iter().find_map(|words| line.split_once(words))?;
    Some(format!("{before}{after}"))
}

/// "s consists of letters, * and #".
fn with_signs_quoted(line: &str) -> Option<String> {
    if !has(line, "consist|contain|character|组成|包含|含有") || line.contains(['<', '=']) {
        return None;
    }
    let line =
        line.trim_end_matches(['.', '。']).replace(" from the string ", " ").replace('、', ", ");
    let quoted = line.split(' ').map(|word| match word.trim_end_matches(',').as_bytes() {
        [sign] if sign.is_ascii_punctuation() && !b"-'\"".contains(sign) => {
            format!("'{}'{}", *sign as char, &word[1..])
        }
        _ => word.to_owned(),
    });
    Some(Vec::from_iter(quoted).join(" "))
}

/// "All the shapes (h, w) are distinct": the columns say what is meant.
fn without_noun_of_tuples(line: &str) -> Option<String> {
    let (noun, rest) = line.strip_prefix("All ")?.split_once(" (")?;
    let is_noun = words(noun).count() <= 4 && !has(noun, "but|except|with|that|in |other");
    (is_noun && has(rest, "distinct|unique")).then(|| format!("All the pairs ({rest}"))
}

/// `x == 0 or 1`.
fn with_choices_in_words(line: &str) -> Option<String> {
    let (name, choices) = line.split_once("==")?;
    let is_choice = has(choices, "or |或") && !choices.contains(['=', '<', '>']);
    is_choice.then(|| format!("{} is {}", name.trim(), choices.trim()))
}

/// `a[i] < a[i + 1] where 0 <= i < n`.
fn with_index_range(line: &str) -> Option<String> {
    let joints = [", where ", " where ", "，其中", ", 其中", " 其中"];
    let (claim, range) = joints.iter().find_map(|joint| line.split_once(joint))?;
    Some(format!("{} for {}", claim.trim(), range.trim()))
}

/// "x, y and z are distinct", of single values.
fn with_pairs_unequal(line: &str) -> Option<String> {
    let endings = [
        "are pairwise distinct",
        "are distinct",
        "are different",
        "are not equal",
        "两两不同",
        "互不相同",
    ];
    let line = line.trim_end_matches(['.', '。', ' ']);
    let names = endings.iter().find_map(|ending| line.strip_suffix(ending))?;
    let names = names.replace(" and ", ",").replace(['和', '、', '，'], ",");
    let names: Vec<&str> =
        names.split(',').map(str::trim).filter(|name| !name.is_empty()).collect();
    if names.len() < 2 || !names.iter().all(|name| name.chars().all(|c| c.is_ascii_alphanumeric()))
    {
        return None;
    }
    let mut pairs = Vec::new();
    for (index, one) in names.iter().enumerate() {
        pairs.extend(names[index + 1..].iter().map(|other| format!("{one} != {other}")));
    }
    Some(pairs.join(" and "))
}
