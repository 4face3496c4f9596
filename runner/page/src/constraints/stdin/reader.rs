//! Walks through a page's sections, and picks the sentences that restrict the input.

use super::clause::Clause;
use super::formulas::formulas;
use super::found::{Found, Side};
use super::restriction::is_guarantee;
use super::variables::Variable;
use super::{Sentence, bounds, pointers, subtasks};
use crate::constraints::section::tidy;

pub struct Reader<'a, 'b> {
    pub found: &'a mut Found<'b>,
    /// The sentences of the Input section, for the limits that go without saying.
    clauses: Vec<Clause>,
    /// What holds of only some of the tests.
    partial: Vec<String>,
}

impl<'a, 'b> Reader<'a, 'b> {
    pub fn new(found: &'a mut Found<'b>) -> Self {
        Self { found, clauses: Vec::new(), partial: Vec::new() }
    }

    /// AtCoder's list is in the grammar as it stands.
    pub fn read_list(&mut self, section: &str) {
        for line in section.lines() {
            let line = if line.contains('`') { line.trim().to_owned() } else { tidy(line) };
            let says_integers = is_match!(
                r"(?i)^(all|every|each)? ?(the )?(given |input )?(values?|numbers?|inputs?)( given)?( in (the )?input)? (are|is)( an| all)? integers?\.?$|^入力[^\d。]{0,12}整数(である|です)?。?$|^([\w{}, ]{1,12}[,、] ?)*([\w{},]+,? and )?[\w{},]+ ?((is an|are|are all) integers?\.?|は(全て|すべて|いずれも)?整数(である|です)?。?)$",
                &line
            );
            let line =
                pattern!(r"^\w+ は (.*[≤<].*) を満たす整数(である|です)?。?$").replace(&line, "$1");
            if !line.is_empty() && !says_integers {
                self.found.keep(&line);
            }
        }
    }

    /// With a list of constraints, the section holds a format block and little else.
    pub fn read_input(&mut self, sentences: &[Sentence], is_listed: bool) {
        if is_listed {
            return self.read_guarantees(sentences);
        }
        let (mut next, mut introduced) = (0, Vec::new());
        for sentence in sentences {
            if subtasks::is_partial(&sentence.text) {
                self.partial.push(sentence.text.clone());
                continue;
            }
            let new = self.introduced_by(&sentence.text, &mut next);
            if !new.is_empty() {
                introduced = new;
            }
            self.found.introductions.push((sentence.text.clone(), introduced.clone()));
            let clause = self.read(sentence, introduced.clone(), true);
            self.clauses.push(clause);
        }
    }

    /// The variables from `next` on that a sentence names, or else the unnamed ones of one line.
    fn introduced_by(&self, text: &str, next: &mut usize) -> Vec<Variable> {
        let all = &self.found.variables.all;
        let named = self.found.variables.named_in(text);
        let start = *next;
        if let Some(last) = all.iter().rposition(|it| named.contains(it)) {
            *next = start.max(last + 1);
        }
        let is_a_line = is_match!(r"(?i)\blines?\b|行|接下来|然后|随后|输入|follow", text)
            && is_match!(
                r"(?i)integer|number|string|character|word|letter|matrix|grid|数|串|字|[矩方]阵|单词|坐标",
                text
            );
        if (is_a_line || start == 0 && is_match!("(?i)整数|字符串|integer", text))
            && *next == start
            && let Some(first) = all.get(start)
        {
            let is_beside =
                |it: &&Variable| it.is_unnamed && it.owner() == first.owner() && it.depth == 0;
            let count = if first.depth > 0 {
                usize::from(first.is_unnamed)
            } else {
                all[start..].iter().take_while(is_beside).count()
            };
            *next += count;
        }
        all[start..*next].to_vec()
    }

    /// Luogu's notes mix the limits with explanations of the samples and with credits.
    pub fn read_limits(&mut self, sentences: &[Sentence]) {
        let (mut is_explanation, mut is_partial, mut is_whole) = (false, false, false);
        for sentence in sentences {
            let text = &sentence.text;
            if sentence.starts_paragraph {
                (is_partial, is_whole) = (false, false);
            }
            if is_match!(r"(?i)样例|sample|example|(first|second|third) test", text) {
                is_explanation = true;
            }
            if is_match!(
                r"数据(范围|规模|约定|说明|保证)|限制|约定|子任务|[%]的数据|% 的数据",
                text
            ) {
                is_explanation = false;
            }
            if text.starts_with('|')
                && text.matches('|').count() > 2
                && text.ends_with('|')
                && !text.contains(',')
                || is_match!(r"^\|.*(测试点|子任务|\d,\d.*\|$)", text)
            {
                self.partial.push(text.clone());
                continue;
            }
            for part in subtasks::parts(text) {
                if subtasks::is_for_all(part) {
                    (is_partial, is_whole, is_explanation) = (false, true, false);
                } else if subtasks::is_partial(part) {
                    is_partial = true;
                }
                let has_limit =
                    formulas(part, &|_| false).iter().any(|it| it.text.contains(['≤', '<']));
                let is_prose = is_match!(r"[一-鿿]{5}|[a-z]{3} [a-z]{2,} [a-z]{2}", part);
                let sounds_like_limit =
                    has_limit || is_match!("不超过|不大于|范围|以内|之间|至多", part);
                let restricts = is_whole
                    || is_guarantee(part)
                    || sounds_like_limit
                        && !is_match!("原题|题解|复杂度|书中|提示:", part)
                        && (!is_explanation && is_match!("[一-鿿]", part)
                            || has_limit
                                && !is_prose
                                && !is_match!("<<|#include|<[a-zA-Z?]", part));
                if is_partial {
                    self.partial.push(part.into());
                } else if restricts {
                    let written = if part == text { sentence.written.clone() } else { part.into() };
                    let sentence = Sentence { written, text: part.into(), starts_paragraph: false };
                    let unnamed = self.only_unnamed();
                    self.read(&sentence, unnamed, true);
                }
            }
        }
    }

    pub fn read_guarantees(&mut self, sentences: &[Sentence]) {
        for sentence in sentences.iter().filter(|it| is_guarantee(&it.text)) {
            self.read(sentence, Vec::new(), false);
        }
    }

    /// Where one variable has neither a name nor a limit, a limit with no name is for it.
    pub fn only_unnamed(&self) -> Vec<Variable> {
        let open = self.open_unnamed();
        if open.len() == 1 { open } else { Vec::new() }
    }

    pub fn open_unnamed(&self) -> Vec<Variable> {
        let found = &self.found;
        found.variables.matching(|it| it.is_unnamed && !found.is_limited(it, Side::Above))
    }

    /// Adds what only counts where the page says nothing better.
    pub fn finish(mut self, page: &str, is_listed: bool) {
        if is_listed {
            return;
        }
        let partial = std::mem::take(&mut self.partial);
        subtasks::read(&partial, &mut self);
        for clause in &self.clauses {
            pointers::read_pointers(clause, page, self.found);
        }
        pointers::order_ranges(page, self.found);
        pointers::keep_permutations(self.found);
        for line in page.lines() {
            let introduced =
                self.clauses.iter().find(|it| it.rest == line).map(|it| it.introduced.clone());
            let mut clause = Clause::new(line.into(), &self.found.variables);
            let is_input = introduced.is_some();
            clause.introduced = introduced.unwrap_or_default();
            if !is_input && let Some(task) = pattern!("(?i)输出|print|output|求").find(line) {
                clause.erase(task.start()..line.len());
            }
            bounds::read_type(line, self.found);
            bounds::read_signs(&clause, self.found);
        }
    }
}
