//! Turns one sentence into lines, and into a promise if what is left of it still restricts the input.

use super::clause::{Clause, erase};
use super::found::Outcome;
use super::reader::Reader;
use super::variables::{Variable, names};
use super::{Sentence, bounds, pointers, strings, structures};

const GUARANTEE: &str = r"(?i)(\bis|'s|\bare|\bbe) (also |additionally )?guarant|guaranteed,? that|guarantees? |(may|can) (safely )?assume|additional constraint|it is known that|保证|保証|确保|可以假[设定]|不(存在|会出现|会有).{0,16}的情况|没有任[意何]两|你可以认为|(数据|输入)[均都]?(满足|有解|不会|不存在|中不|中没有)";
/// These sound like a guarantee, and are none.
const NO_GUARANTEE: &str = r"(?i)not guarant|no guarant|不保证|保証されま?せ|保証されない|can be (shown|proved|proven)|(constraints|制約).{0,30}(guarant|保証)|(guarant|保証).{0,20}(by|under|from) the constraints|(要|需|须|能|来|了|以|为|在|才|怎样|如何)保证";
/// In a sentence about the input, each of these restricts it.
const RESTRICTION: &str = r"(?i)\b(no two|at least|at most|exactly (once|twice)|only once|twice|distinct|unique|pairwise|permutation|sorted|is prime|prime (number|integer)|divisible|multiple of|power of|palindrom\w*|valid|correct|regular (bracket|parenth)\w*|balanced|symmetric|coincide|never|always|cannot|can't|not (equal|contain|exceed|intersect|the same)|n't (contain|exceed|intersect)|there (is|are|will be) no|(is|are) (even|odd|different)|are equal|(even|odd) (integer|number)|non-?zero|leading zero\w*|(same|equal) (length|number|amount|count|sum)|as many)\b|(个数|数量|总.{0,3})相[同等]|互不|各不|两两|不同的?(正?整数|数)|不重复|不相[同等交]|不会|不存在|没有|一定|必须|恰好|至少|至多|不超过|有序|排好序|递增|递减|质数|素数|偶数|奇数|倍数|回文|合法|对称|唯一|不[为是等]|非零|前导|[大小]于";
/// Random characters do not make such a string.
const SYNTAX: &str = r"(?i)expression|in the (format|form)|format\b|notation|表达式|算式|形如|格式[为是如]|遍历|[前中后先]序|进制|日期";
/// These restrict only the spelling of the input, or nothing.
const HARMLESS: &str = r"(?i)exactly (one|a single) space|(恰好|至少)?[一1]个(或多个)?空格|(没有|不会有|不含)(多余的?)?空格|(may|can|might) (not )?(be|have|contain|coincide)[^,;]*|not necessarily[^,;]*|(可能|不一定|不保证)[^,;]*|not guarant.*|i\.e\.[^)]*|.*\b(32|64)-bit integer type.*|leading zero\w* (are|is) allowed|(至多|不超过) ?\d+ ?位小数|pretests.*";
/// These tell what a value means, in the words of the story.
const MEANING: &str = r"(?i)分别(表示|代表)[^;(]*|(表示|代表|意味着)[^,;(]*|\b(means|denot\w+|represent\w*|indicat\w+|if) [^,;(.]*|如果[^;(]*|若[^干][^;(]*";
/// These restrict the input even there.
const STRONG: &str = r"(?i)distinct|permutation|sorted|互不|各不|两两|不重复|有序|递增|递减";
/// What is left of a guarantee whose every claim was read.
const FRAME: &str = r"(?i)\b(it|it's|is|are|be|will|guaranteed|that|the|a|an|all|each|every|any|of|in|and|given|input|data|this|these|both|also|integers?|numbers?|elements?|values?|array|sequence|strings?|graph|edges|roads|forms?|contains?|consists?|only|has|have|there|no|not|does|doesn't|or|for|holds?|satisfy|satisfies|following|with|to|characters?|letters?|lines?|inclusive|order|additional|constraint|on|undirected|valid|describes?|test|cases?|over|letters|pairwise)\b|对于|所有|全部|测试点|测试|数据|保证|满足|输入|给出|给定|题目|范围|规模|约定|之间|之内|以内|一定|构成|形成|关系|正?整数|非负|字符串?|元素|其中|我们|可以|顺序|测试|[按的且有均都是为在中内和与及数个各每图并一棵]|100 ?%";
const ALPHABET_WORDS: &str = r"(?i)\b(lower-?case|upper-?case|latin|english|small|capital|digits?|alphabet|consisting)\b|[只仅]|包?含有?|由|组成|构成|[大小]+写|英文|字母|数字";

pub fn is_guarantee(text: &str) -> bool {
    let is_of_the_data = is_match!("(数据|输入|题目|可以)(可以|能)?保证", text);
    is_match!(GUARANTEE, text) && (is_of_the_data || !is_match!(NO_GUARANTEE, text))
}

impl Reader<'_, '_> {
    /// Adds a sentence's lines, and its promise if they do not say all of it. In a sentence that is
    /// `about_input`, a formula that cannot be read is stored too, so that the user can reword it.
    pub fn read(
        &mut self,
        sentence: &Sentence,
        introduced: Vec<Variable>,
        about_input: bool,
    ) -> Clause {
        let text = &sentence.text;
        let is_guaranteed = is_guarantee(text);
        let mut clause = Clause::new(text.clone(), &self.found.variables);
        bounds::read_totals(&mut clause, self.found);
        let mut rest = clause.rest.clone();
        let mut is_read = true;
        for formula in self.formulas_of(text) {
            let lead = text[..formula.span.start].rsplit([',', ';']).next().unwrap_or_default();
            let is_condition =
                is_match!(r"(?i)\b(if|when|may|can)\b[^(]*$|如果|若[^干]|若$|当|可能", lead);
            let is_bracketed = is_match!(r"\([^)]*$", &text[..formula.span.start]);
            let is_claim =
                !formula.is_equation() || is_guaranteed || is_bracketed && !text.contains("i=");
            let is_waived = is_match!("不保证|可能|不一定|(?i)not guarant|not necessar", lead);
            // A layout spells out the types of its queries.
            let is_type = self.found.has_layout()
                && is_match!(r"^(\d ?≤ ?)?(op|opt|type)(_i)? ?[∈≤][^a-z]*$", &formula.text)
                && self.found.variables.named_in(&formula.text).is_empty();
            if formula.is_about_indices(&self.found.variables)
                || is_waived
                || is_type
                || !is_claim && about_input
            {
                erase(&mut rest, formula.span);
            } else if is_condition && !is_bracketed {
                is_read &= !is_guaranteed;
                erase(&mut rest, formula.span);
            } else if self.add_formula(&formula, text, &introduced) {
                erase(&mut rest, formula.span);
            } else if about_input && !formula.is_equation() {
                self.found.keep(&formula.text);
                erase(&mut rest, formula.span);
            } else {
                is_read = false;
            }
        }
        clause.rest = rest;
        clause.introduced = introduced;
        let mut whole = clause.clone();
        whole.rest.clone_from(text);

        clause.forget_erased_names();
        let lists = structures::read_lists(&mut clause, self.found);
        let has_alphabet = strings::read_alphabet(&mut clause, self.found);
        strings::read_lengths(&mut clause, self.found);
        is_read &= bounds::read_bounds(&mut clause, self.found);
        bounds::read_choices(&mut clause, self.found);

        strings::read_leading_zeros(&mut clause, self.found);
        if is_guaranteed {
            structures::read_graph(&mut clause, self.found);
        } else if self.has_edges() {
            is_read &= !structures::read_graph(&mut clause, self.found).is_unsaid;
        }
        let has_text = self.found.variables.all.iter().any(Variable::is_text);
        let rest = pattern!(HARMLESS).replace_all(&clause.rest, " ");
        let claims = pattern!(MEANING).replace_all(&rest, " ");
        let restricts = is_match!(RESTRICTION, &claims) || is_match!(STRONG, &rest);
        is_read &= !restricts
            || self.is_only_frame(&rest, has_alphabet)
                && !is_match!(r"(?i)\b(no|not|only|valid)\b|n't", &rest);
        is_read &= !(has_text && is_match!(SYNTAX, &rest));
        is_read &= !(lists.is_unsaid
            && is_match!("排列|升序|降序|从小到大|从大到小|increasing|decreasing|scending", &rest));
        if is_guaranteed {
            is_read &= self.is_only_frame(&rest, has_alphabet);
        }
        if !is_read && !self.add_whole(text) {
            self.found.promise(&sentence.written);
        }
        whole
    }

    fn has_edges(&self) -> bool {
        !self.found.has_layout() || !pointers::pairs(self.found).is_empty()
    }

    /// The grammar may know a wording that the patterns here do not.
    fn add_whole(&mut self, text: &str) -> bool {
        let line = text.trim_end_matches(['.', ';']);
        self.found.restricts(line) && self.found.add(line) == Outcome::Kept
    }

    fn is_only_frame(&self, rest: &str, has_alphabet: bool) -> bool {
        let mut rest = pattern!(GUARANTEE)
            .find(rest)
            .map_or(rest, |word| {
                // What stands before a guarantee's own clause only describes the input.
                &rest[rest[..word.start()].rfind([',', '(', ';']).unwrap_or(0)..]
            })
            .to_owned();
        if is_match!(r"^\([^()]*\)", &rest) {
            rest.truncate(rest.find(')').unwrap_or(rest.len()));
        }
        for span in names(&rest) {
            if self.found.variables.meaning(&rest[span.clone()]).is_some() {
                erase(&mut rest, span);
            }
        }
        if has_alphabet {
            rest = pattern!(r#"[`'"].[`'"]|\b[01]\b"#).replace_all(&rest, " ").into_owned();
            rest = pattern!(ALPHABET_WORDS).replace_all(&rest, " ").into_owned();
        }
        !pattern!(FRAME).replace_all(&rest, "").contains(char::is_alphanumeric)
    }
}
