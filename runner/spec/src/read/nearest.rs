//! The line that is read, and that is most like one that is not.

use notation::camel_case;

use super::scope::Scope;
use crate::words::{Kind, Text, lexicon};

/// `$x` and `$y` are names, and `$1` and `$2` are numbers. After `#` stand other words for it.
const FORMS: &[&str] = &[
    "$1 <= $x <= $2 # range between from limit 范围",
    "$1 <= $x[i] <= $2 # values elements range between 元素范围",
    "$1 <= $x.length <= $2 # long size items 长度",
    "$x <= $y # smaller larger bigger 小于 大于",
    "$x != $y # differs 不同",
    "$x.length == $y.length # same long size 长度相同",
    "sum($x[i]) <= $2 # total add up 总和",
    "$x is even # 偶数",
    "$x is odd # 奇数",
    "$x is a multiple of $2 # divisible divides 倍数 整除",
    "$x[i] is 0 or 1 # binary bits",
    "$x is in $y # occurs member 出现",
    "$x is sorted in ascending order # increasing ordered grows 升序 递增 有序",
    "$x is sorted in descending order # decreasing falls 降序 递减",
    "the values of $x are distinct # unique different duplicate repeat twice 不同 重复",
    "$x is a permutation of $y # shuffled rearranged 排列",
    "$x is a subsequence of $y # 子序列",
    "$x is a palindrome # backwards 回文",
    "$x consists of lowercase English letters # alphabet characters 小写字母",
    "$x consists of digits # number 数字",
    "$x has no leading zeros # starts 前导零",
    "$x is a valid parentheses string # brackets balanced matched 括号匹配",
    "$x is a binary search tree # 二叉搜索树",
    "$x is a tree # 一棵树",
    "the graph is connected # reach path 连通",
    "the graph is acyclic # cycles 无环",
    "there are no repeated edges # multiple parallel 重边",
];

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
    fn forms_for(
        &self,
        line: &Text,
        Similarity { likeness, .. }: Similarity,
    ) -> Vec<(f64, String)> {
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
        for name in names.iter().take(4) {
            for (form, others) in FORMS.iter().map(|it| it.split_once(" # ").unwrap_or((it, ""))) {
                let form = form.replace("$x", name).replace("$y", other.map_or("$y", |it| it));
                let form = form.replace("$1", low).replace("$2", high);
                let shared = others.split(' ').filter(|word| written.contains(word)).count();
                forms.push((likeness(&written, &form) + shared as f64 / 2.0, form));
            }
        }
        forms
    }
}
