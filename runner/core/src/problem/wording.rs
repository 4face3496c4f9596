//! What the page's words say of how people see an input: its numbering, and its graph's direction.

use super::Problem;
use crate::files::read_text;

/// The number that the page gives to the first row or column, and to the first node: 0 or 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct FirstIndex {
    pub row: usize,
    pub node: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Directed,
    Undirected,
    ToChildren,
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

    pub fn has_graph(&self) -> bool {
        self.says(&["graph|edge|vertices|road|atree|向图|条边|道路|棵|グラフ|頂点"])
    }

    /// `None` unless the page says one thing about all of its edges.
    pub fn direction(&self) -> Option<Direction> {
        const BOTH_WAYS: &str =
            "undirected|bidirect|bi-direct|two-way|bothdirections|无向|双向|無向|双方向";
        const ONE_WAY: &str = "one-way|unidirect|uni-direct|有向|单向|一方通行";
        const BACKWARDS: &str = "frombitoai|frombtoa|fromvitoui|fromvtou|fromyitoxi|fromytox";
        let says_directed = |sentence: &String| {
            let mut starts = sentence.match_indices("directed").map(|(at, _)| &sentence[..at]);
            starts.any(|start| !["un", "bi", "bi-", "not"].iter().any(|it| start.ends_with(it)))
        };
        let is_one_way = self.says(&[ONE_WAY]) || self.sentences.iter().any(says_directed);
        match (is_one_way, self.says(&[BOTH_WAYS])) {
            (false, true) => Some(Direction::Undirected),
            (true, true) => None,
            _ if self.says(&[BACKWARDS]) => None,
            _ if is_one_way || self.says(&["[fromi,toi"]) => Some(Direction::Directed),
            _ if self.says(&["direct|orient|parent|child|方向|父|親"]) => None,
            _ => self.says(&["atree|棵"]).then_some(Direction::Undirected),
        }
    }

    /// `u` and `v`, if the page has `edges[i] = [ui, vi]`. `list` is in lower case.
    pub fn columns_of(&self, list: &str) -> Vec<String> {
        let of_index = |index: char| {
            let start = format!("{}[{index}]=[", list.replace('_', ""));
            let (_, rest) = self.sentences.iter().find_map(|it| it.split_once(&start))?;
            let names = rest.split(']').next()?.split(',');
            Some(names.map(|name| name.strip_suffix(index).unwrap_or(name).to_owned()).collect())
        };
        of_index('i').or_else(|| of_index('j')).unwrap_or_default()
    }

    /// Whether the answer is made of places in a grid.
    pub fn asks_for_cells(&self) -> bool {
        const CELLS: &str = "coordinates|positionsof|listofcells|listofallcells|listofthecells|\
                             [i,j]|[r,c]|[ri,ci]|[row,col|坐标|座標";
        self.says(&["return|print|output|返回|输出|出力", CELLS])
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
