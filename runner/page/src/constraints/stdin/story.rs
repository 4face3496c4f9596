//! What a description says of the input. Most of its sentences tell a story or set the task.

use super::clause::Clause;
use super::found::Side;
use super::reader::Reader;
use super::restriction::is_guarantee;
use super::variables::{Variable, names};
use super::{Sentence, bounds, strings, structures, subtasks};

/// A sentence with one of these asks, defines or supposes something.
const TASK: &str = r"(?i)\b(find|print|output|determine|calculate|compute|count|how many|your task|wants?|if|when|whether|called|call|defined?|for example|recall|is an? (array|sequence) (consisting )?of|choose|select|such that|so that|should|must|after|operation|can)\b|求|输出|请|问|如果|若[^干]|是否|例如|比如|称|定义|使得|要|希望|选|判断|任务|めて|ください|とき|ならば|とは|ような|操作";
const GIVEN: &str = r"(?i)\b(given|there (is|are)|ha(s|ve)|consists|all|no two)\b|给[定出你]|有|已知|输入|是一|与えられ|あります";

/// Random lists do not have these.
const EQUAL_TOTALS: &str = r"(?i)(same|equal) (total|sum)|(个数|数量|总.{0,3})相[同等]";

/// "You may assume that there is no wind" is of the story's world, and 保证 may set the task.
fn is_part_of_the_story(text: &str) -> bool {
    let is_of_the_input = is_match!(
        r"(?i)guarant|input|answer|solution|exist|given|distinct|unique|no two|always|at least|at most|exactly|(all|are) different|tree|connected|数据|输入|题目|有解|保証",
        text
    );
    let is_assumed = is_match!(r"(?i)assume|it is known", text) && !text.contains(['≤', '<', '≠']);
    !is_of_the_input && (is_assumed || is_match!("(希望|想|求|要|使|请|如何).*保证", text))
}

impl Reader<'_, '_> {
    pub(super) fn read_story(&mut self, sentences: &[Sentence], is_listed: bool) {
        for sentence in sentences {
            let text = &sentence.text;
            let is_promised = is_guarantee(text) && !is_part_of_the_story(text);
            if is_promised && !is_listed || subtasks::is_for_all(text) && text.contains("数据") {
                self.read(sentence, Vec::new(), false);
                continue;
            }
            if is_promised {
                // AtCoder repeats a guarantee among its constraints, where it is read or casts doubt.
                if !self.found.has_line_with(&["uarantee", "保証"])
                    && !is_match!("既約分数|さらに、以下", text)
                {
                    self.read(sentence, Vec::new(), false);
                }
                continue;
            }
            if !is_listed {
                self.read_story_limits(text);
            }
            // A sentence often states what is given, and goes on to the task.
            let given = &text[..pattern!(TASK).find(text).map_or(text.len(), |task| task.start())];
            if is_match!(GIVEN, given)
                || is_match!(EQUAL_TOTALS, given)
                || is_match!("[连联]通|到达|[互各]不相[同等]|(pairwise|are) distinct", given)
            {
                self.read_given(sentence, given, is_listed);
            }
        }
    }

    /// Old pages give their bounds where the story first names a number.
    fn read_story_limits(&mut self, text: &str) {
        for formula in self.formulas_of(text) {
            let found = &self.found;
            let is_bracketed = is_match!(r"\([^)]*$", &text[..formula.span.start]);
            let has_number = is_match!(r"[≤<] ?\d", &formula.text);
            let is_open = found.variables.all.iter().any(|it| {
                found.limits(&formula.text, it, Side::Above) && !found.is_limited(it, Side::Above)
            });
            let is_claim = !formula.is_equation() && !formula.is_about_indices(&found.variables);
            // Without a layout, nothing tells the input's names from those of the story.
            let is_of_the_input = if found.has_layout() {
                is_open && (is_bracketed || has_number)
                    || is_bracketed
                        && is_match!(r"[≤<] ?\d\d", &formula.text)
                        && names(&formula.text)
                            .into_iter()
                            .any(|it| found.variables.meaning(&formula.text[it]).is_none())
                    || is_bracketed && text.contains(|c: char| c > '⿿') && !is_match!(TASK, text)
                    || formula.text.contains('≠') && !is_match!(TASK, &text[..formula.span.start])
            } else {
                is_bracketed && is_match!(r"[≤<] ?\d\d", &formula.text)
            };
            if is_claim && is_of_the_input {
                let unnamed = self.only_unnamed();
                self.add_formula(&formula, text, &unnamed);
            }
        }
        let given = &text[..pattern!(TASK).find(text).map_or(text.len(), |task| task.start())];
        let mut clause = Clause::new(given.into(), &self.found.variables);
        for formula in self.formulas_of(given) {
            clause.erase(formula.span);
        }
        clause.forget_erased_names();
        let is_open = |it: &Variable| !self.found.is_limited(it, Side::Above);
        let names_open = clause.named().iter().any(is_open)
            || given.split([',', '(']).any(|part| !self.found.described_by(part).is_empty())
            || given.contains("坐标");
        if self.found.has_layout() && names_open {
            strings::read_lengths(&mut clause, self.found);
            bounds::read_bounds(&mut clause, self.found);
        }
    }

    fn read_given(&mut self, sentence: &Sentence, given: &str, is_listed: bool) {
        let mut clause = Clause::new(given.into(), &self.found.variables);
        let is_said = |words: &[&str]| self.found.has_line_with(words);
        let has_order = is_said(&[
            "distinct",
            "different",
            "ermutation",
            "≠",
            "!=",
            "異なる",
            "順列",
            "並べ",
            "並び",
            "sorted",
            "increasing",
        ]) || is_listed && is_said(&["<"]);
        let has_shape = is_said(&["tree", "木"]) || is_listed && is_said(&["graph", "グラフ"]);
        // The numbers of different test cases have nothing to do with each other.
        let all = &self.found.variables.all;
        let has_tests = all.first().is_some_and(|it| it.name.eq_ignore_ascii_case("t"));
        let is_list =
            |it: &Variable| it.is_many && !(has_tests && it.depth == 0 && it.path.len() == 3);
        let has_many = !self.found.has_layout() || all.iter().any(is_list);
        let mut is_unsaid = false;
        let is_strong = is_match!(
            r"distinct|pairwise|permutation|sorted|互不|各不|两两不|的一?个?排列|有序|単調|順列|相異なる",
            given
        );
        if has_many && is_strong && !has_order {
            clause.introduced = self.found.variables.matching(is_list);
            let lists = if self.found.has_layout() {
                structures::read_lists(&mut clause, self.found)
            } else {
                structures::Structures { is_unsaid: true, is_contradicted: false }
            };
            is_unsaid |= lists.is_unsaid && !lists.is_contradicted;
        }
        if has_many && !has_shape {
            let is_of_nodes =
                is_match!(r"(?i)vert|node|edge|root|graph|[节结]点|边|根|頂点", given);
            let graph = structures::read_graph(&mut clause, self.found);
            is_unsaid |= graph.is_unsaid && is_of_nodes;
        }
        let has_text = self.found.variables.all.iter().any(Variable::is_text);
        let has_syntax = is_match!(
            r"(?i)(given|has|have) an? (regular|correct|valid|balanced) |给[定出].{0,12}(表达式|合法|遍历|[前中后先]序)",
            given
        );
        is_unsaid |= has_many && !is_listed && is_match!(EQUAL_TOTALS, given);
        if is_unsaid || has_text && has_syntax && !is_listed {
            self.found.promise(&sentence.written);
        }
    }
}
