//! The words, such as "valid", that restrict an input in a way that no fact says.

use notation::Type;
use spec::words::Text;
use spec::{Data, Spec};

use super::parameters::{self, without_names};

/// Each is one kind of restriction.
const KINDS: &[&str] = &[
    "valid !(,|.|$)|有效|合法",
    "rotated|旋转",
    "exactly|only once|twice|恰好|两次|(只会?|仅)出现",
    "at least (one|two)|至少",
    "at most (one|once)|至多|最多有一",
    "no two|(不存在|没有)两",
    "(subset|subsequence|anagram) of|的子(集|序列)",
    "palindrom~|回文",
    "mountain array|山脉",
    "(perfect|full|balanced) binary|(完美|满|平衡)二叉",
    "traversal of|order traversal|序遍历",
    "symmetric~|对称",
    "prime (number|integer)|质数",
    "originally|missing|additional edge|缺失|丢失|添加一条",
];
/// These restrict only a string with a syntax.
const SYNTAX: &str = "represent~|encod~|serializ~|expression|format~|(in|of) the form~|表示|编码|序列化|表达式|格式|形式";

pub fn has_any(text: &Text) -> bool {
    KINDS.iter().any(|kind| text.has(kind))
}

/// A list of constraints often says again what the description says. That line is then read, or it
/// casts doubt itself.
pub fn has_unlisted(text: &Text, spec: &Spec) -> bool {
    let is_listed = |kind: &str| {
        spec.lines()
            .iter()
            .any(|line| without_names(&Text::new(&line.text), &spec.format).has(kind))
    };
    KINDS.iter().any(|kind| text.has(kind) && !is_listed(kind))
}

/// Whether a part of a sentence gives a string a syntax. `rest` is what the cues left of it.
pub fn gives_syntax(part: &Text, rest: &Text, spec: &Spec) -> bool {
    let is_per_item =
        part.has("[(i|j)]|each|matrix|grid|矩|网格") && !part.has("format~|form|格式|形式");
    let named = parameters::named_in(part, &spec.format);
    let is_of_numbers =
        !named.is_empty() && named.iter().all(|it| !it.has_items) && !part.has("{Strings}");
    !is_per_item && !is_of_numbers && rest.has(SYNTAX) && examples_have_syntax(spec)
}

/// Whether the examples have a string with a syntax that random characters would break. One of
/// only letters, or of only digits, has none, and a line may have stated the syntax.
fn examples_have_syntax(spec: &Spec) -> bool {
    let facts = spec.facts();
    for (index, (_, path)) in spec.format.names.iter().enumerate() {
        let kind = spec.format.kind_of(path);
        let is_text = *kind.item().unwrap_or(kind) == Type::Text;
        if !is_text || facts.iter().any(|fact| fact.states_syntax_of(path)) {
            continue;
        }
        // A method's argument is not at a fixed place in an example.
        if path.len() > 1 {
            return true;
        }
        let strings = spec.examples.iter().filter_map(|example| example.items().get(index));
        let codes: Vec<i64> = strings.flat_map(Data::numbers).collect();
        let are_all = |class: fn(&u8) -> bool| {
            codes.iter().all(|&code| u8::try_from(code).is_ok_and(|byte| class(&byte)))
        };
        if !are_all(u8::is_ascii_alphabetic) && !are_all(u8::is_ascii_digit) {
            return true;
        }
    }
    false
}
