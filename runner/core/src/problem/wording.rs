//! What the page's words say of how people see an input: its numbering, and its graph's direction.

use super::Problem;
use crate::files::read_text;

/// The number that the page gives to the first row or column, and to the first node: 0 or 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FirstIndex {
    pub row: usize,
    pub node: usize,
}

/// A page's sentences, in lower case and without the spaces and markup in which copies differ.
pub struct Wording {
    sentences: Vec<String>,
    /// LeetCode counts from 0 where a page does not say, and the other judges from 1.
    usual_first: usize,
}

impl Problem {
    pub fn wording(&self) -> Wording {
        let statement = read_text(&self.statement_file()).unwrap_or_default();
        let lines = self.config.constraints.iter().flatten().chain(&self.config.promises);
        let text = Vec::from_iter(lines.chain([&statement]).map(String::as_str)).join("\n");
        Wording::new(&text, self.is_leetcode())
    }

    pub fn first_index(&self) -> FirstIndex {
        self.wording().first_index()
    }
}

impl Wording {
    pub fn new(text: &str, is_leetcode: bool) -> Self {
        const SPELLINGS: [(&str, &[&str]); 4] = [
            ("<=", &["\\leqq", "\\leqslant", "\\leq", "\\le", "≤", "≦", "⩽"]),
            ("<", &["\\lt"]),
            ("-", &["−", "–"]),
            ("to", &["\\sim", "~", "～", "through", "到", "至", "から"]),
        ];
        let mut text = text.to_lowercase().replace(". ", "\n").replace("\\left", "");
        for (plain, spellings) in SPELLINGS {
            for spelling in spellings {
                text = text.replace(spelling, plain);
            }
        }
        let is_kept = |c: &char| !c.is_whitespace() && !"$`*_{}\\\u{200b}".contains(*c);
        let sentences = text.split(['\n', '。']).map(|it| it.chars().filter(is_kept).collect());
        Self { sentences: sentences.collect(), usual_first: usize::from(!is_leetcode) }
    }

    /// Whether one sentence has a phrase of each group. `|` stands between a group's phrases.
    pub fn says(&self, groups: &[&str]) -> bool {
        let has = |sentence: &str, group: &str| group.split('|').any(|it| sentence.contains(it));
        self.sentences.iter().any(|sentence| groups.iter().all(|group| has(sentence, group)))
    }

    pub fn first_index(&self) -> FirstIndex {
        FirstIndex {
            row: self.first_row().unwrap_or(self.usual_first),
            node: self.first_node().unwrap_or(self.usual_first),
        }
    }

    fn first_row(&self) -> Option<usize> {
        const CORNER: &str = "top-left|topleft|upper-left|upperleft|左上";
        const GRID: &str = "grid|matrix|board|row|矩阵|网格|行";
        let says_first = |first: &usize| {
            self.says(&[CORNER, &format!("({first},{first})|[{first}][{first}]")])
                || self.says(&[GRID, &format!("{first}-indexed|{first}-based|从{first}开始")])
        };
        (0..2).find(says_first)
    }

    /// `None` if the page does not say.
    pub fn first_node(&self) -> Option<usize> {
        const NUMBERED: &str = "label|number|node|vertex|vertices|cities|编号|标记|节点|番号";
        let from_zero = self.says(&[NUMBERED, "0ton-1|0to(n-1)|0tonum|[0,n-1]"]);
        let from_one = self.says(&[NUMBERED, "1ton|[1,n]|1,2,...,n"]);
        if from_zero != from_one {
            return Some(usize::from(from_one));
        }
        // The bounds of an edge's two ends, as in `1 <= u, v <= n`.
        self.sentences.iter().find_map(|sentence| {
            let (first, rest) = sentence.trim_start_matches('-').split_once("<=")?;
            let (ends, last) = rest.rsplit_once('<')?;
            match (first, last) {
                _ if !ends.contains([',', '<']) && !ends.starts_with("edges[") => None,
                ("0", "n" | "=n-1") => Some(0),
                ("1", "=n") => Some(1),
                _ => None,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_and_nodes_count_as_the_page_says_or_else_as_its_judge_does() {
        for (page, is_leetcode, row, node) in [
            ("", true, 0, 0),
            ("", false, 1, 1),
            ("There are `n` nodes, labeled from `1` to `n`.", true, 0, 1),
            ("1 <= ui, vi <= n", true, 0, 1),
            ("1 <= k <= n", true, 0, 0),
            ("You are given a 1-indexed grid.", true, 1, 0),
            ("- $0 \\leq u_i, v_i \\lt N$", false, 1, 0),
            ("城市编号为 $0 \\sim n-1$。左上角是 $(0, 0)$。", false, 0, 0),
        ] {
            assert_eq!(Wording::new(page, is_leetcode).first_index(), FirstIndex { row, node });
        }
    }
}
