//! Tells which sentences of a description speak of the input, by their form and their place.

use itertools::Itertools;
use spec::Format;
use spec::words::{Text, sentences};

use super::parameters;
use super::section::tidy;
use super::topic::{self, Topic};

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
    /// Any other statement. It may claim something of the input, in words that no cue knows.
    Remark,
    /// The task, a definition, a rule of the game, or an example.
    Other,
}

/// Each sentence is read against all of the lines, so only so many are looked at.
const MAX_SENTENCES: usize = 200;
/// Anything longer is data, and searching it clause by clause would take long.
const LONGEST_SENTENCE: usize = 2000;

const GUARANTEES: &str = "guarantee~|(may|can) assume|we ensure|generated (such|so|in)|(test cases|testcases|tests) are|cases will be|\
    input is generated|input will|will always|always exist|there will be (at|exactly|no)|\
    保证|可以假设|可以假定|你可以认为|生成的(测试|输入)|测试用例满足|测试数据|(数据|输入)确保|(一定|总是|始终)存在";
/// Without "you may", these mostly give a name to something. A word of `GENERAL` makes them a claim.
const SUPPOSITIONS: &str = "assume~|假设|假定";
const GENERAL: &str =
    "all|every~|each|no|not|never|always|exist~|input|存在|所有|每|都|总是|输入|不|没有";
/// With these, what is guaranteed is a rule of the game, a duty of the solver, or true of any input.
const NOT_OF_THE_INPUT: &str = "infinite~|unlimited|optimally|can be (shown|prove~)|under the given|you (must|need)|\
    无限|最佳|最优|发挥|可以证明|约束条件下|(需|要|须|并|以|能|为了|同时)保证";

const GIVENS: &str = "given|you receive|给你|给定|给出|提供";
const STORIES: &str = "there (is|are|exist)|(you|we) have|现有|有一|这里有|总共有|存在一";
const UNIVERSALS: &str = "each|every|all|no|any|the (graph|tree|array|list|grid|matrix|string|input|given)|these|this|it is|\
    每|所有|任意|任何|没有|不存在|图中|这个|这些|该(图|数组|矩阵|树)|数组|矩阵|输入";
/// These may stand before the subject.
const CONNECTIVES: &str = "((note|notice) that|note :|(also|additionally|in addition|here|however) ,|请?注意|此外|另外|同时|其中|,|:|'*')+";
/// The opening of a sentence, in bytes.
const OPENING: usize = 30;
const VERBS: &str =
    "is|are|has|have|contains|consists|form|does|represent~|是|已|按|中|都|均|包含|由|没有|表示";

/// From here on, a sentence is about the task and no longer about the input.
const TASKS: &str = "return~|find~|determine~|compute~|calculate~|check~|so that|\
    you (need|can|cannot|may|want|should|must|have to|will|are allowed)|your (task|goal)|we (want|can|will)|\
    (merge|delete|remove|sort|convert|replace|reverse|partition|split|!divides divide|rearrange|add|design|implement|construct|write|choose|select) !(,|.|$)|\
    how many|count the|返回|请|找出|找到|判断|求|计算|统计|使得|你(可以|需要|必须|的任务)|删除|将其|设计|实现|考虑|检验|检查|选择|选出|构造";
/// Whatever its verb, such a sentence asks, and so claims nothing.
const QUESTIONS: &str = "{word} (whether|how|what)";
/// A definition, a condition or an example says nothing of every input.
const CONDITIONS: &str = "if|that is ,|formally|in other words|when|whenever|unless|(is|are) (called|named|said)|considered|defined|\
    we (define|call)|for example|e.g|也就是说|换句话说|如果|若|称|定义|认为|视为|当且仅当|例如|比如|举个例子";
/// What must or can be done is a rule of the game.
const RULES: &str = "must|should|cannot|(can|may) only|can be|will|operation|resulting|final~|answer~|after|\
    必须|应|需要|不能|只能|操作|结果|最终|答案|之后";
/// Chinese has no spaces, and each of these words holds a shorter one of the lists above.
const LONGER_WORDS: &str = "若干|对称|名称|请求|要求|需求|申请|对应|相应|计算机";
const PROPERTIES: &str = "propert~|characteristic|属性|性质|特性|特点";

/// The sentences of a description, each with its role.
pub fn assign(description: &str, format: &Format) -> Vec<(Text, Role)> {
    let mut all = Vec::new();
    // The role of the items, while a list lasts.
    let mut list = None;
    let mut has_items = false;
    let mut is_past_task = false;
    for line in description.lines() {
        if line.trim().is_empty() && has_items {
            list = None;
        }
        for written in sentences(&without_emphasis(&tidy(line))) {
            if written.len() >= LONGEST_SENTENCE {
                continue;
            }
            let sentence = Text::new(written);
            let text = &without_connectives(&sentence).without(LONGER_WORDS);
            let own = role(text, format, is_past_task);
            let is_task = text.starts_with("return~|返回|请你|请返回");
            if is_task || opens_with(text, GIVENS) {
                list = None;
            }
            let role = if own == Role::Guarantee { own } else { list.unwrap_or(own) };
            is_past_task |= is_task;
            has_items = !text.ends_with(":");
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

/// Around a word, `_` is Markdown. Inside one, it is part of a name.
fn without_emphasis(line: &str) -> String {
    let words = line.split(' ');
    words.map(|word| if word.len() > 1 { word.trim_matches(['_', '*']) } else { word }).join(" ")
}

/// `None` if each item has the role that it would have alone.
fn role_of_items(heading: &Text, role: Role) -> Option<Role> {
    if heading.has(TASKS) || heading.has(CONDITIONS) || heading.has(RULES) {
        return Some(Role::Other);
    }
    let of_items = match role {
        Role::Guarantee => Role::Property,
        Role::Introduction if heading.has(PROPERTIES) => Role::Property,
        Role::Story if heading.has(PROPERTIES) && !opens_with(heading, STORIES) => Role::Property,
        Role::Introduction => return None,
        _ if heading.starts_with("note|注意|说明|:") => return None,
        _ => Role::Other,
    };
    Some(of_items)
}

fn role(text: &Text, format: &Format, is_past_task: bool) -> Role {
    if is_guarantee(text) {
        return Role::Guarantee;
    }
    if text.starts_with(CONDITIONS) || text.starts_with(TASKS) || text.starts_with(QUESTIONS) {
        return Role::Other;
    }
    let before_task = text.before(TASKS);
    if opens_with(&before_task, GIVENS) && !opens_with(text, "(the|be) given") {
        return Role::Introduction;
    }
    let is_story = opens_with(&before_task, STORIES);
    let is_generic = text.starts_with("(a|an) !(.|[)|一个");
    if !is_story && (is_generic || text.has(CONDITIONS)) {
        return Role::Other;
    }
    if !is_story && text.has(RULES) {
        // "nums will hold" and "n can be written as" are no rules of a game.
        let is_of_the_input = text.at_start("name={word} (will|can be)").is_some_and(|found| {
            parameters::is_any_in(&found.text, format) && !found.after.has(RULES)
        });
        return if is_of_the_input { Role::Remark } else { Role::Other };
    }
    let is_a_list = |subject: &Text| {
        !parameters::lists_in(subject, format).is_empty()
            && size(subject) < 2 * OPENING
            && !subject.has("which|that")
    };
    if before_task.find(VERBS).is_some_and(|verb| is_a_list(&verb.before)) {
        Role::Introduction
    } else if is_story || text.starts_with(UNIVERSALS) && !is_past_task {
        Role::Story
    } else {
        Role::Remark
    }
}

/// The token at which a clause turns from the input to the task or to a condition.
pub fn end_of_input(clause: &Text) -> Option<usize> {
    let text = clause.without(LONGER_WORDS);
    [TASKS, CONDITIONS].iter().filter_map(|it| Some(text.find(it)?.before.len())).min()
}

fn is_guarantee(text: &Text) -> bool {
    if text.has(NOT_OF_THE_INPUT) {
        return false;
    }
    let is_assumed = text.starts_with(SUPPOSITIONS) && text.before(",").has(GENERAL)
        || text.has(SUPPOSITIONS) && text.has("input|输入|数据");
    let says_it_fits = matches!(topic::of(text), Topic::AnswerFits | Topic::ValuesFit)
        && !text.has("should|if|应|如果");
    text.has(GUARANTEES) || is_assumed || says_it_fits
}

/// The last token stays, since a `:` there makes the text a heading.
pub fn without_connectives(text: &Text) -> Text {
    let length = text.at_start(CONNECTIVES).map_or(0, |found| found.text.len());
    text.slice(length.min(text.len().saturating_sub(1))..)
}

fn opens_with(text: &Text, pattern: &str) -> bool {
    text.find(pattern).is_some_and(|found| size(&found.before) < OPENING)
}

/// In bytes. Chinese pages have spaces only around names and bold type, so those do not count.
pub fn size(text: &Text) -> usize {
    let written = text.written();
    if written.is_ascii() { written.len() } else { written.split(' ').map(str::len).sum() }
}
