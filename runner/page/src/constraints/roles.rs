//! Tells which sentences of a description speak of the input, by their form and their place.

use super::lines::Lines;
use super::topic::{Topic, topic};
use crate::phrases::{find, has};
use crate::sentences::{Sentence, sentences};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// "It is guaranteed that …". All of it restricts the input.
    Guarantee,
    /// An item in the list after "a matrix with these properties:". All of it restricts the input.
    Property,
    /// "You are given …", or a statement about a parameter. Some of its words may restrict the input.
    Introduction,
    /// "There are n cities …", or a statement about all of something. It may describe the input.
    Story,
    /// The task, a definition, a rule of the game, or an example.
    Other,
}

/// Each sentence is read against all of the lines, so only so many are looked at.
const MAX_SENTENCES: usize = 200;

const GUARANTEES: &str = "guarantee|may assume|can assume|safely assume|we ensure|it is ensured|generated such|generated so|\
    generated in|test cases are|testcases are|tests are|cases will be|input is generated|input will|input is always|\
    will always|always exist|there will be at |there will be exactly|there will be no|will only contain|will not contain|\
    保证|可以假设|可以假定|你可以认为|生成的测试|生成的输入|测试用例满足|测试用例的生成|测试数据|数据确保|输入确保|一定存在|总是存在|始终存在";
/// Without "you may", these mostly give a name to something. A word of `GENERAL` makes them a claim.
const SUPPOSITIONS: &str = "assume|假设|假定";
const GENERAL: &str =
    "all |every|each|no |not |never|always|exist|input|存在|所有|每|都|总是|输入|不|没有";
/// With these, what is guaranteed is a rule of the game, a duty of the solver, or true of any input.
const NOT_OF_THE_INPUT: &str = "infinite|unlimited|optimally|can be shown|can be prove|under the given|you must|you need|\
    无限|最佳|最优|发挥|可以证明|约束条件下|需保证|要保证|须保证|请保证|并保证|以保证|能保证|为了保证|同时保证";

const GIVENS: &str = "given|you are provided|you receive|给你|给定|给出|提供";
const STORIES: &str =
    "there is|there are|there exist|you have|we have|现有|有一|这里有|总共有|存在一";
const UNIVERSALS: &str = "each |every |all |no |any |the graph|the tree|the array|the list|the grid|the matrix|the string|\
    the input|the given|these |this |it is |每|所有|任意|任何|没有|不存在|图中|该图|这个|这些|该数组|该矩阵|该树|数组|矩阵|输入";
/// These may stand before the subject.
const CONNECTIVES: &str = "note that |notice that |note: |also, |additionally, |in addition, |here, |however, |注意|请注意|此外|另外|同时|其中|,|:";
/// The opening of a sentence, in bytes.
const OPENING: usize = 30;
const VERBS: &str = " is | are | has | have | contains | consists | forms | form | does | represent|是|已|按|中|都|均|包含|由|没有|表示";

/// From here on, a sentence is about the task and no longer about the input.
const TASKS: &str = "return|find|determine|compute|calculate|check|so that|you need|you can|you may|you want|you should|you must|\
    you have to|you will|you are allowed|your task|your goal|we want|we can|we will|merge |delete |remove |sort |convert |replace |reverse |\
    partition |split |divide |rearrange |add |design |implement |construct |write |choose |select |how many|count the|\
    返回|请|找出|找到|判断|求|计算|统计|使得|你可以|你需要|你必须|你的任务|删除|将其|设计|实现|考虑|检验|检查|选择|选出|构造";
/// A definition, a condition or an example says nothing of every input.
const CONDITIONS: &str = "if |if:|that is,|formally|in other words|when |whenever|unless|is called|are called|is named|are named|is said|are said|considered|defined|we define|we call|for example|e.g|\
    也就是说|换句话说|如果|若|称|定义|认为|视为|当且仅当|例如|比如|举个例子";
/// What must or can be done is a rule of the game.
const RULES: &str = "must|should|cannot|can only|can be|may only|will |operation|resulting|final|answer|after |\
    必须|应|需要|不能|只能|操作|结果|最终|答案|之后";
/// Chinese has no spaces, and each of these words holds a shorter one of the lists above.
const LONGER_WORDS: &str = "若干|对称|名称|请求|要求|需求|申请|对应|相应|供应|计算机";
const PROPERTIES: &str = "propert|characteristic|属性|性质|特性|特点";

/// The sentences of a description, each with its role.
pub fn assign(description: &str, lines: &Lines<'_>) -> Vec<(Sentence, Role)> {
    let mut all = Vec::new();
    // The role of the items, while a list lasts.
    let mut list = None;
    let mut has_items = false;
    let mut is_past_task = false;
    for line in description.lines() {
        if line.trim().is_empty() && has_items {
            list = None;
        }
        for sentence in sentences(line) {
            let text = &masked(without_connectives(&sentence.text));
            let own = role(text, lines, is_past_task);
            let is_task = starts_with(text, "return|返回|请你|请返回");
            if is_task || opens_with(text, GIVENS) {
                list = None;
            }
            let role = if own == Role::Guarantee { own } else { list.unwrap_or(own) };
            is_past_task |= is_task;
            has_items = !text.ends_with(':');
            if !has_items && list.is_none() {
                list = role_of_items(text, role);
            }
            all.push((sentence, role));
            if all.len() == MAX_SENTENCES {
                return all;
            }
        }
    }
    all
}

/// `None` if each item has the role that it would have alone.
fn role_of_items(heading: &str, role: Role) -> Option<Role> {
    if has(heading, TASKS) || has(heading, CONDITIONS) || has(heading, RULES) {
        return Some(Role::Other);
    }
    let of_items = match role {
        Role::Guarantee => Role::Property,
        Role::Introduction if has(heading, PROPERTIES) => Role::Property,
        Role::Story if has(heading, PROPERTIES) && !opens_with(heading, STORIES) => Role::Property,
        Role::Introduction => return None,
        _ if starts_with(heading, "note|注意|说明") || heading.len() < 2 => return None,
        _ => Role::Other,
    };
    Some(of_items)
}

fn role(text: &str, lines: &Lines<'_>, is_past_task: bool) -> Role {
    if is_guarantee(text) {
        return Role::Guarantee;
    }
    if starts_with(text, CONDITIONS) || starts_with(text, TASKS) {
        return Role::Other;
    }
    let before_task = &text[..find(text, TASKS).unwrap_or(text.len())];
    if opens_with(before_task, GIVENS) && !opens_with(text, "the given|be given") {
        return Role::Introduction;
    }
    let is_story = opens_with(before_task, STORIES);
    let is_generic = starts_with(text, "a |an |一个");
    if !is_story && (is_generic || has(text, CONDITIONS) || has(text, RULES)) {
        return Role::Other;
    }
    let subject = &before_task[..find(before_task, VERBS).unwrap_or(0)];
    let is_about_a_list = lines.named_in(subject).iter().any(|parameter| parameter.has_items);
    if is_about_a_list && subject.len() < 2 * OPENING && !has(subject, "which |that ") {
        Role::Introduction
    } else if is_story || starts_with(text, UNIVERSALS) && !is_past_task {
        Role::Story
    } else {
        Role::Other
    }
}

/// The byte at which a folded clause turns from the input to the task or to a condition.
pub fn end_of_input(text: &str) -> Option<usize> {
    let text = masked(text);
    [TASKS, CONDITIONS].iter().filter_map(|phrases| find(&text, phrases)).min()
}

/// With `LONGER_WORDS` blanked out, and every other byte in its place.
fn masked(text: &str) -> String {
    let blank = |text: String, word: &str| text.replace(word, &"~".repeat(word.len()));
    LONGER_WORDS.split('|').fold(text.to_owned(), blank)
}

pub fn is_guarantee(text: &str) -> bool {
    if has(text, NOT_OF_THE_INPUT) {
        return false;
    }
    let first_clause = text.split(',').next().unwrap_or(text);
    let is_assumed = starts_with(text, SUPPOSITIONS) && has(first_clause, GENERAL)
        || has(text, SUPPOSITIONS) && has(text, "input|输入|数据");
    let says_it_fits = matches!(topic(text), Topic::AnswerFits | Topic::ValuesFit)
        && !has(text, "should|if |应|如果");
    has(text, GUARANTEES) || is_assumed || says_it_fits
}

pub fn without_connectives(mut text: &str) -> &str {
    while let Some(rest) = CONNECTIVES.split('|').find_map(|word| text.strip_prefix(word)) {
        if rest.is_empty() {
            break;
        }
        text = rest;
    }
    text
}

fn starts_with(text: &str, phrases: &str) -> bool {
    find(text, phrases) == Some(0)
}

fn opens_with(text: &str, phrases: &str) -> bool {
    find(text, phrases).is_some_and(|at| at < OPENING)
}
