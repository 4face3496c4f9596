//! Promises that mean something only beside the description: its task, or its legend.
//!
//! "Only one valid answer exists" is no fact by itself. If the task is to find two numbers with a
//! given sum, it says that exactly one pair has that sum.

use itertools::Itertools;
use notation::Type;
use spec::fact::{Path, Property};
use spec::words::Text;
use spec::{Fact, Spec};

use super::parameters::{self, without_names};

/// Any of these promises may have these words.
const FRAME: &str = "it's|it|is|are|guaranteed|that|the|test|case|input|generated|such|you|may|can|assume|always|will|would|there|\
    题目|数据|测试|用例|生成|保证|假设|假定|你|可以|输入|总是|一定|的|,|.|[|]";

/// Adds what a sentence stands for in this description. Says whether it stands for anything.
pub fn add(sentence: &Text, description: &[Text], spec: &mut Spec) -> bool {
    let [list] = &parameters::lists(&spec.format)[..] else { return false };
    let sentence = without_names(sentence, &spec.format);
    let fact = one_pair(&sentence, description, list, spec)
        .or_else(|| reachable_end(&sentence, description, list, spec))
        .or_else(|| by_legend(&sentence, description, list, spec));
    fact.is_some_and(|fact| spec.add(&[fact]).is_ok())
}

/// Whether the text matches each of the `needed` patterns, and has no other words than `allowed`.
fn says_only(text: &Text, needed: &[&str], allowed: &str) -> bool {
    let vocabulary = needed.iter().chain([&allowed, &FRAME]).join("|");
    needed.iter().all(|it| text.has(it)) && text.without(&vocabulary).unused().is_empty()
}

fn one_pair(promise: &Text, description: &[Text], list: &Path, spec: &Spec) -> Option<Fact> {
    const CLAIM: [&str; 2] =
        ["{ExactlyOne}|(只会?|仅)(对应|存在)(一个|唯一)|唯一", "solution|answer|答案|解"];
    const OTHERS: &str = "each|have|has|valid|exists|and|not use the same element twice|每种|每个|有效|存在|并且|而且|\
        不能使用两次相同的元素|不可以重复使用相同的元素";
    let is_task = |sentence: &Text| {
        sentence.has("(two|两个) {Numbers}")
            && sentence.has("add up to|sum (to|is equal to|equals)|和为|之和等于")
    };
    let all = spec.format.parameters(|_| true);
    let target = all.iter().filter(|path| *path != list).exactly_one().ok()?;
    let is_it = says_only(promise, &CLAIM, OTHERS) && description.iter().any(is_task);
    is_it.then(|| Fact::PairSum { list: list.clone(), target: target.clone(), is_unique: true })
}

fn reachable_end(promise: &Text, description: &[Text], list: &Path, spec: &Spec) -> Option<Fact> {
    const CLAIM: [&str; 2] = ["{Reach}", "n - 1|last index|最后一个"];
    const TASK: &str = "maximum length of a forward jump|maximum jump length|跳(转|跃)的最大长度";
    let is_it =
        says_only(promise, &CLAIM, "index|下标|位置") && description.iter().any(|it| it.has(TASK));
    let is_alone = spec.format.names.len() == 1;
    (is_it && is_alone).then(|| Fact::Has(list.clone(), Property::EndIsReachable))
}

/// "There is at least one wall in the grid", where the description says that 1 is a wall.
fn by_legend(promise: &Text, description: &[Text], list: &Path, spec: &Spec) -> Option<Fact> {
    const PLACE: &str = "be|in|on|grid|matrix|board|contains|has|网格|矩阵|中";
    let found = promise
        .find("(some={AtLeastOne}|{ExactlyOne}|few={AtMostOne}) noun=(!(in|on|.) {any})+")?;
    let noun = found.all("noun").map(Text::written).join("").to_lowercase();
    let is_alone = says_only(&found.before, &[], PLACE) && says_only(&found.after, &[], PLACE);
    if !is_alone || noun.len() < 3 {
        return None;
    }
    // "If a cell is 1, then it is a wall" is one clause.
    let clauses = description.iter().flat_map(|it| it.split(", !(then|则)|;|and|or"));
    let is_legend = |clause: &Text| {
        clause.has("represent~|denot~|mean~|indicat~|mark~|if|表示|代表|标记")
            && !clause.has("{Not}|non-")
            && clause.written().to_lowercase().replace(' ', "").contains(&noun)
    };
    let is_text = *spec.format.kind_of(&spec.cells(list).pop()?) == Type::Char;
    let marks = clauses.filter(is_legend).flat_map(|clause| marks_in(&clause));
    let mark = marks.dedup().exactly_one().ok()?;
    let number = if is_text { mark.parse::<char>().ok()? as i64 } else { mark.parse().ok()? };
    let least = usize::from(found.get("few").is_none());
    let most = if found.get("some").is_some() { usize::MAX } else { 1 };
    Some(Fact::Has(list.clone(), Property::Occurs { number, least, most }))
}

/// The characters in quotes, or else the numbers.
fn marks_in(clause: &Text) -> Vec<String> {
    let quoted = clause.quotations().filter(|it| it.chars().count() == 1);
    let quoted = quoted.map(String::from).collect_vec();
    let numbers = clause.find_all("(- {joined})? {number}").map(|it| it.text.written().to_owned());
    if quoted.is_empty() { numbers.collect() } else { quoted }
}
