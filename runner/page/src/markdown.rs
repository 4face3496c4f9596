//! A statement that leetcode.cn gives as Markdown, as plain text for reading.

use html_escape::encode_text;

use super::html;

/// As a browser would copy it. The site keeps line ends, and allows HTML among the Markdown.
pub fn plain(markdown: &str) -> String {
    let mut page = String::new();
    let mut is_fenced = false;
    for line in markdown.lines() {
        let content = without_block_marks(line);
        if content.starts_with("```") && content.matches("```").count() == 1 {
            is_fenced = !is_fenced;
        } else if is_fenced {
            page += &encode_text(line.trim_start_matches('>'));
        } else {
            // Every second part is a span of code, whose signs are all its own.
            for (index, part) in content.split('`').enumerate() {
                page += &if index % 2 == 1 {
                    encode_text(part)
                } else {
                    without_inline_marks(part).into()
                };
            }
        }
        page += "<br>";
    }
    html::plain(&page)
}

/// Without the marks of quotes, of a heading and of a list's item.
fn without_block_marks(line: &str) -> &str {
    let line = line.trim_start_matches(['>', ' ', '\t']);
    let Some((mark, rest)) = line.split_once([' ', '\t']) else { return line };
    let is_number = mark.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok());
    if is_number || ["-", "+", "*"].contains(&mark) || mark.chars().all(|c| c == '#') {
        rest.trim_start()
    } else {
        line
    }
}

/// Without pictures, bold type and escapes.
fn without_inline_marks(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some(first) = text.chars().next() {
        let rest = &text[first.len_utf8()..];
        let is_power = kept.ends_with(|c: char| c.is_ascii_digit())
            && text.strip_prefix("**").is_some_and(|rest| rest.starts_with(char::is_numeric));
        if text.starts_with("![") {
            text = text.split_once(')').map_or("", |(_, after)| after);
        } else if let Some(after) = text.strip_prefix("**") {
            kept += if is_power { "^" } else { "" };
            text = after;
        } else if first == '\\' && rest.starts_with(['*', '_', '[', ']', '<', '>']) {
            kept += &encode_text(&rest[..1]);
            text = &rest[1..];
        } else {
            kept.push(first);
            text = rest;
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_and_code_stay_and_marks_go() {
        let page = "### 示例\r\n>输入：`s = \"<b>**\"`\r\n![图](a.png)\r\n```\r\n- 1\r\n```\r\n\
                    **提示：**\r\n+ `1 <= n` <= 10<sup>5</sup>\r\n2. a\\[i\\] < 2**20";
        let wanted = "示例\n输入：s = \"<b>**\"\n\n- 1\n\n提示：\n1 <= n <= 10^5\na[i] < 2^20\n";
        assert_eq!(plain(page), wanted);
    }
}
