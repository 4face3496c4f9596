//! Tells a solution's language from its file's name, or from its text.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Python,
    Cpp,
    Java,
    Rust,
}

/// What only code in one language has. Languages that are not run are here so as to be refused.
const MARKS: [(Option<Language>, &[&str]); 4] = [
    (
        Some(Language::Cpp),
        &[
            "#include",
            "public:",
            "using namespace",
            "std::",
            "vector<",
            "int main(",
            "signed main(",
        ],
    ),
    (
        Some(Language::Java),
        &[
            "import java",
            "System.",
            "public class ",
            "public static ",
            "public int",
            "public boolean ",
            "public String",
            "public void ",
            "public long",
            "public double",
            "public char",
            "public List",
            "public TreeNode",
        ],
    ),
    (None, &["impl ", "fn main(", "func ", "function ", "using System", "fun "]),
    (
        Some(Language::Python),
        &["def ", "class Solution:", "input(", "print(", "sys.stdin", "self."],
    ),
];

impl Language {
    /// Rust needs no file of this kind, since it can be an approach.
    pub const OF_ORACLES: [Self; 3] = [Self::Python, Self::Cpp, Self::Java];

    pub fn of_file(file: &Path) -> Option<Self> {
        match &*file.extension()?.to_str()?.to_lowercase() {
            "py" => Some(Self::Python),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// The one of [`Self::OF_ORACLES`] whose marks are on the most lines.
    pub fn of_code(code: &str) -> Option<Self> {
        let is_comment =
            |line: &&str| ["//", "/*", "*", "# "].iter().any(|start| line.starts_with(start));
        let lines: Vec<&str> =
            code.lines().map(str::trim).filter(|line| !is_comment(line)).collect();
        // Python ends no statement in this way, and the others end most.
        let has_braces =
            lines.iter().filter(|line| line.ends_with([';', '{'])).count() * 4 > lines.len();
        let count =
            |has_mark: &dyn Fn(&str) -> bool| lines.iter().filter(|it| has_mark(it)).count();
        let starts = |line: &str, mark| line.strip_prefix("pub ").unwrap_or(line).starts_with(mark);
        let weight = |&(language, marks): &(Option<Self>, &[&'static str])| match language {
            Some(Self::Python) if has_braces => 0,
            Some(_) => count(&|line| marks.iter().any(|mark| line.contains(mark))),
            // What rules a language out counts for more than what several share.
            None if has_braces => 100 * count(&|line| marks.iter().any(|mark| starts(line, *mark))),
            None => 0,
        };
        MARKS.iter().rev().max_by_key(|it| weight(it)).filter(|it| weight(it) > 0)?.0
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Python => "py",
            Self::Cpp => "cpp",
            Self::Java => "java",
            Self::Rust => "rs",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Rust => "Rust",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_text_tells_the_language() {
        for (code, language) in [
            (
                "class Solution:\n    def f(self, n: int) -> int:\n        return {1: 2}[n]",
                Some(Language::Python),
            ),
            ("print(sum(map(int, input().split())))", Some(Language::Python)),
            (
                "// def f\nclass Solution {\npublic:\n    int f(int n) { return n; }\n};",
                Some(Language::Cpp),
            ),
            (
                "#include <cstdio>\nvoid print(int n) {\n}\nint main() {\n print(1);\n}",
                Some(Language::Cpp),
            ),
            (
                "class Solution {\n    public int[] f(int n) {\n        return null;\n    }\n}",
                Some(Language::Java),
            ),
            ("use std::cmp;\nimpl Solution {\n    pub fn f() {\n    }\n}", None),
            ("func f(n int) int {\n    return n\n}", None),
            ("Sort the list.", None),
        ] {
            assert_eq!(Language::of_code(code), language, "{code}");
        }
    }
}
