//! Finds the files in an assistant's reply, which is Markdown as models write it.

use std::collections::BTreeMap;

use crate::foreign::Tool;

/// The code of each file.
pub type Files = BTreeMap<Tool, String>;

const ENDS_OF_THINKING: [&str; 4] = ["</think>", "</thinking>", "</thought>", "...done thinking."];

/// A later block replaces an earlier one of the same name.
pub fn files(reply: &str) -> Files {
    let mut files = Files::new();
    let mut prose = Vec::new();
    let mut lines = without_thinking(reply).lines();
    while let Some(line) = lines.next() {
        let Some(fence) = Fence::opened_by(line) else {
            prose.push(line);
            continue;
        };
        let body = lines.by_ref().take_while(|line| !fence.is_closed_by(line));
        let mut code = dedented(body.collect());
        let tool = named(fence.info).or_else(|| name_of(&code, &prose));
        // Some put the bare name inside the fence.
        if code.first().is_some_and(|line| tool.is_some_and(|it| *line == file_name(it))) {
            code.remove(0);
        }
        if !is_python(fence.info, &code) {
            prose.retain(|line| is_title(line));
            continue;
        }
        files.extend(tool.map(|tool| (tool, code.join("\n").trim_end().to_owned() + "\n")));
        prose.clear();
    }
    files
}

pub fn file_name(tool: Tool) -> String {
    format!("{}.py", tool.stem())
}

fn without_thinking(reply: &str) -> &str {
    let ends = ENDS_OF_THINKING.iter().filter_map(|end| Some(reply.find(end)? + end.len()));
    let rest = &reply[ends.min().unwrap_or(0)..];
    if rest.contains("```") || rest.contains("~~~") { rest } else { reply }
}

struct Fence<'a> {
    marks: &'a str,
    indent: usize,
    info: &'a str,
}

impl<'a> Fence<'a> {
    fn opened_by(line: &'a str) -> Option<Self> {
        let text = line.trim_start();
        let mark = ['`', '~'].into_iter().find(|mark| text.starts_with(*mark))?;
        let rest = text.trim_start_matches(mark);
        let marks = &text[..text.len() - rest.len()];
        let info = rest.trim();
        // A reply may be wrapped whole in a block of Markdown.
        let is_fence =
            marks.len() >= 3 && !info.contains('`') && !["markdown", "md"].contains(&info);
        is_fence.then_some(Self { marks, indent: indent(line), info })
    }

    fn is_closed_by(&self, line: &str) -> bool {
        Fence::opened_by(line).is_some_and(|it| {
            it.info.is_empty() && it.marks.starts_with(self.marks) && it.indent < self.indent + 4
        })
    }
}

fn indent(line: &str) -> usize {
    line.chars().take_while(|it| it.is_whitespace()).count()
}

/// Also without the blank lines at the start. A page may indent with spaces that do not break.
fn dedented(lines: Vec<&str>) -> Vec<String> {
    let is_blank = |line: &&str| line.trim().is_empty();
    let common = lines.iter().filter(|it| !is_blank(it)).map(|it| indent(it)).min().unwrap_or(0);
    let plain = |line: &str| {
        let margin = line.chars().take(indent(line)).skip(common);
        String::from_iter(margin).replace('\u{a0}', " ") + line.trim_start()
    };
    lines.into_iter().skip_while(is_blank).map(plain).collect()
}

/// Other blocks show a command or an input, or say in a comment that no file is needed.
fn is_python(info: &str, code: &[String]) -> bool {
    let mut statements = code.iter().filter(|it| !it.trim().is_empty() && !it.starts_with('#'));
    let Some(first) = statements.next() else { return false };
    if ["$ ", "python ", "python3 "].iter().any(|start| first.starts_with(start)) {
        return false;
    }
    let is_unmarked = ["", "text", "plaintext"].contains(&info);
    let has_call = code.iter().any(|line| line.contains('('));
    info.to_lowercase().contains("py") || (is_unmarked && has_call)
}

/// A title counts for more than a sentence, which may speak of another file.
fn name_of(code: &[String], prose: &[&str]) -> Option<Tool> {
    let is_opening = |line: &&String| line.starts_with(['#', '"']) || is_label(line);
    let opening = Vec::from_iter(code.iter().take_while(is_opening));
    let label = opening.iter().filter(|line| is_label(line)).find_map(|line| named(line));
    let titles = prose.iter().rev().filter(|line| is_title(line));
    label
        .or_else(|| titles.copied().find_map(titled))
        .or_else(|| prose.iter().rev().find_map(|line| named(line)))
        .or_else(|| opening.iter().find_map(|line| named(line)))
}

/// The first file that the line names.
fn named(line: &str) -> Option<Tool> {
    first_of(line, file_name)
}

/// A title may leave out `.py`.
fn titled(line: &str) -> Option<Tool> {
    named(line).or_else(|| first_of(line, |tool| tool.stem().into()))
}

fn first_of(line: &str, spelling: fn(Tool) -> String) -> Option<Tool> {
    let line = line.to_lowercase().replace('\\', "");
    let places = Tool::ALL.into_iter().filter_map(|it| Some((line.find(&spelling(it))?, it)));
    places.min().map(|(_, tool)| tool)
}

fn is_title(line: &str) -> bool {
    line.trim_start().starts_with('#') || is_label(line)
}

/// It has little more than a name, as in `**File: oracle.py**`.
fn is_label(line: &str) -> bool {
    let letters = line.chars().filter(|it| it.is_alphabetic()).count();
    titled(line).is_some_and(|tool| letters <= tool.stem().len() + "filepy".len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_found_however_it_is_named_and_fenced() {
        for reply in [
            "oracle.py\n```\nf()\n```",
            "### 3. `Oracle.py`\r\n\r\n\r\n```python\r\nf()\r\n```\r\n",
            "**oracle.py**\nIt trusts validator.py:\n~~~py\nf()\n~~~",
            "## The oracle\n````Python3\nf()\n````",
            "下面是oracle.py，它不依赖 generator.py：\n```python\nf()\n```",
            "```python title=\"asked/oracle.py\"\nf()\n```",
            "```\noracle.py\nf()\n```",
            "1. oracle.py\n    ```python\n    f()\n    ```",
            "````markdown\noracle.py\n```python\nf()\n```\n````",
            "<think>checker.py\n```python\ng()\n</think>oracle.py\n```python\nf()\n```",
            "oracle.py\n```python\ng()\n```\nNo, this oracle.py:\n```python\nf()\n```",
            "oracle.py\n```python\nf()\n```\nRun oracle.py:\n```\npython3 oracle.py\n```",
            "# oracle.py\n```text\n1 2\n```\n```python\nf()\n```\n```python\ng()\n```",
            "checker.py\n```python\n# None is needed.\n```\noracle.py\n```python\nf()",
        ] {
            assert_eq!(files(reply), [(Tool::Oracle, "f()\n".into())].into(), "{reply}");
        }
    }

    #[test]
    fn a_first_comment_names_its_file_unless_it_is_a_sentence_under_a_title() {
        let names = |reply: &str| Vec::from_iter(files(reply).into_keys());
        assert_eq!(names("```python\n#!/bin/python3\n# checker.py\nf()\n```"), [Tool::Checker]);
        let reply = "## generator.py\n```python\n# All of it passes validator.py\nf()\n```";
        assert_eq!(names(reply), [Tool::Generator]);
        assert_eq!(names("Here:\n```python\nf()\n```"), []);
    }

    #[test]
    fn a_shorter_fence_is_code() {
        let found = files("oracle.py\n````python\nf('''\n```\n''')\n````");
        assert_eq!(found[&Tool::Oracle], "f('''\n```\n''')\n");
    }
}
