//! The line that is read, and that is most like one that is not.

use messages::{Language, message, say};
use notation::camel_case;

use super::scope::Scope;
use crate::words::{Kind, Text, closed_up, lexicon};

/// The usual lines, each with other words for it. `$x` and `$y` are names, and `$1` and `$2` are
/// numbers.
fn usual_forms() -> Vec<(String, &'static str)> {
    let name = "$x";
    let graph = message!(facts.the_graph);
    let bits = say!(facts.any_of, others = 0, last = 1);
    let consists_of = |members| closed_up(&say!(facts.consists_of, name, members));
    vec![
        ("$1 <= $x <= $2".into(), "range between from limit 范围"),
        ("$1 <= $x[i] <= $2".into(), "values elements range between 元素范围"),
        ("$1 <= $x.length <= $2".into(), "long size items 长度"),
        ("$x <= $y".into(), "smaller larger bigger 小于 大于"),
        ("$x != $y".into(), "differs 不同"),
        ("$x.length == $y.length".into(), "same long size 长度相同"),
        ("sum($x[i]) <= $2".into(), "total add up 总和"),
        (say!(facts.even, name), "偶数"),
        (say!(facts.odd, name), "奇数"),
        (say!(facts.multiple, name, divisor = "$2"), "divisible divides 倍数 整除"),
        (say!(facts.is_one_of, name = "$x[i]", members = bits), "binary bits"),
        (say!(facts.is_in, name, list = "$y"), "occurs member 出现"),
        (say!(facts.ascending, name), "increasing ordered grows 升序 递增 有序"),
        (say!(facts.descending, name), "decreasing falls 降序 递减"),
        (say!(facts.values_distinct, name), "unique different duplicate repeat twice 不同 重复"),
        (say!(facts.permutation, name, other = "$y"), "shuffled rearranged 排列"),
        (say!(facts.subsequence, name, other = "$y"), "子序列"),
        (say!(facts.palindrome, name), "backwards 回文"),
        (consists_of(message!(facts.lowercase)), "alphabet characters 小写字母"),
        (consists_of(message!(facts.digits)), "number 数字"),
        (say!(facts.no_leading_zeros, name), "starts 前导零"),
        (say!(facts.balanced, name), "brackets balanced matched 括号匹配"),
        (say!(facts.search_tree, name), "二叉搜索树"),
        (say!(facts.tree, name), "一棵树"),
        (closed_up(&say!(facts.connected, name = graph)), "reach path 连通"),
        (closed_up(&say!(facts.acyclic, name = graph)), "cycles 无环"),
        (say!(facts.none_repeated), "multiple parallel 重边"),
    ]
}

/// A form that is less like the line would only mislead.
const LEAST_LIKENESS: f64 = 0.4;

/// How texts are compared. The caller brings these, since this crate must depend on no unoptimised
/// one: rustc would take that crate's copies of `std`'s generics, and checking would be far slower.
#[derive(Clone, Copy)]
pub struct Similarity {
    /// How many slips lie between two words.
    pub slips: fn(&str, &str) -> usize,
    /// From 0 for lines with nothing in common, to 1.
    pub likeness: fn(&str, &str) -> f64,
}

impl Scope<'_> {
    /// A line with its spelling mended, or else a usual form with the line's names and numbers.
    pub fn nearest_form(&self, line: &str, similarity: Similarity) -> Option<String> {
        let text = super::tokens_of(line)?;
        let is_read = |form: &String| {
            let read = self.read(form);
            read.unread.is_none() && !read.facts.is_empty()
        };
        let mended = self.respelled(&text, similarity);
        if is_read(&mended) {
            return Some(mended);
        }
        let mut forms = self.forms_for(&Text::new(&mended), similarity);
        forms.retain(|(likeness, form)| *likeness >= LEAST_LIKENESS && !form.contains('$'));
        forms.sort_by(|one, other| other.0.total_cmp(&one.0));
        forms.into_iter().map(|(_, form)| form).find(is_read)
    }

    fn spelled_names(&self) -> Vec<String> {
        let spelled = |name: String| if self.format.is_stdin() { name } else { camel_case(&name) };
        self.names().into_iter().map(spelled).collect()
    }

    /// Each unknown word becomes the known one that is a slip or two away.
    fn respelled(&self, line: &Text, Similarity { slips, .. }: Similarity) -> String {
        let names = self.spelled_names();
        let spellings = lexicon::CONSTRAINTS.iter().map(|(_, spellings)| spellings);
        let words = spellings.flat_map(|it| it.split(|c: char| !c.is_ascii_alphabetic()));
        let known = Vec::from_iter(names.iter().map(String::as_str).chain(words));
        let mut mended = line.written().to_owned();
        for token in line.tokens().iter().rev() {
            let Kind::Word(word) = &token.kind else { continue };
            if Text::new(word).leading_notion().is_some() || !self.meanings(word).is_empty() {
                continue;
            }
            let distance = |other: &&&str| slips(word, other);
            let nearest = known.iter().min_by_key(distance);
            if let Some(nearest) = nearest.filter(|it| distance(it) <= word.len().min(8) / 3) {
                let start = token.span.start - line.span().start;
                mended.replace_range(start..start + token.span.len(), nearest);
            }
        }
        mended
    }

    /// Each with how like the line it is.
    fn forms_for(&self, line: &Text, similarity: Similarity) -> Vec<(f64, String)> {
        let likeness = similarity.likeness;
        let all = self.spelled_names();
        let named = line.words().filter_map(|word| all.iter().find(|name| *name == word));
        let mut names = Vec::from_iter(named);
        names.dedup();
        let other = names.get(1).copied();
        if names.is_empty() {
            names.extend(all.iter().take(4));
        }
        let numbers = line.find_all("-? {number} (('^'|'*') {number})*");
        let numbers = Vec::from_iter(numbers.map(|it| it.text.written().to_owned()));
        let [low, high] = match &numbers[..] {
            [] => ["0", "10^5"],
            [only] => ["0", only],
            [first, .., last] => [first.as_str(), last],
        };
        let written = line.written().to_lowercase();
        let mut forms = Vec::new();
        // The line may be English, whichever language the form is offered in.
        let english = Language::English.during(usual_forms);
        let own = usual_forms();
        for name in names.iter().take(4) {
            let filled = |form: &str| {
                let form = form.replace("$x", name).replace("$y", other.map_or("$y", |it| it));
                form.replace("$1", low).replace("$2", high)
            };
            for ((form, others), (english, _)) in own.iter().zip(&english) {
                let form = filled(form);
                let likeness = likeness(&written, &form).max(likeness(&written, &filled(english)));
                let shared = others.split(' ').filter(|word| written.contains(word)).count();
                forms.push((likeness + shared as f64 / 2.0, form));
            }
        }
        forms
    }
}
