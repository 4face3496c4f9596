//! Puts numbers and other people's text into messages. No terminal or shell acts on the result.

pub use messages::{explained, titled, with_commas};
use messages::{list, say};

/// The first twenty of `names`, and how many more there are.
pub fn listing(names: &[String]) -> String {
    let (shown, rest) = names.split_at(names.len().min(20));
    let names = list(shown);
    if rest.is_empty() { names } else { say!(common.and_more, names, count = rest.len()) }
}

/// The error for a name that is not among `known`, with the nearest one that is.
pub fn unknown(kind: impl std::fmt::Display, name: &str, known: &[String]) -> anyhow::Error {
    let distance = |other: &&String| strsim::damerau_levenshtein(&name.to_lowercase(), other);
    let name = format!("{name:?}");
    anyhow::Error::msg(match known.iter().min_by_key(distance) {
        Some(nearest) => say!(problem.unknown_name, kind, name, nearest),
        None => say!(problem.none_at_all, kind, name),
    })
}

/// One line of someone else's text, with everything that a terminal would act on spelled out.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        let is_trap = matches!(
            character,
            '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
                | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        );
        if character.is_control() || is_trap {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

pub fn escape_lines(text: &str) -> String {
    text.lines().map(escape).collect::<Vec<_>>().join("\n")
}

/// Like [`escape`], with `\xNN` for bytes that are not UTF-8.
pub fn escape_bytes(bytes: &[u8]) -> String {
    let chunk = |chunk: std::str::Utf8Chunk<'_>| {
        escape(chunk.valid()) + &chunk.invalid().escape_ascii().to_string()
    };
    bytes.utf8_chunks().map(chunk).collect()
}

/// One word of a command for the user's shell, which on Windows is PowerShell.
pub fn shell_word(word: &str) -> String {
    if cfg!(windows) { powershell_word(word) } else { posix_word(word) }
}

/// `command` with `file` as its stdin, in two parts. PowerShell has no `<`.
pub fn redirected(command: &str, file: &str) -> [String; 2] {
    if cfg!(windows) {
        return [format!("Get-Content {file}"), format!("| {command}")];
    }
    [command.into(), format!("< {file}")]
}

/// Like [`redirected`], in one line.
pub fn with_stdin(command: &str, file: &str) -> String {
    redirected(command, file).join(" ")
}

/// PowerShell takes curly quotes for quotes too, and a word such as `1e3` for a number.
fn powershell_word(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "_-./:".contains(c);
    if word.starts_with(|c: char| c.is_alphabetic() || c == '.') && word.chars().all(is_plain) {
        return word.into();
    }
    let doubled = |c: char| std::iter::repeat_n(c, if "'‘’‚‛".contains(c) { 2 } else { 1 });
    format!("'{}'", String::from_iter(escape(word).chars().flat_map(doubled)))
}

pub fn posix_word(word: &str) -> String {
    if escape(word) == word {
        return shlex::try_quote(word).unwrap_or_default().into_owned();
    }
    format!("$'{}'", word.as_bytes().escape_ascii())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn powershell_takes_each_word_as_text() {
        assert_eq!(powershell_word("../题/sample-1.in"), "../题/sample-1.in");
        assert_eq!(powershell_word("it's $a’b"), "'it''s $a’’b'");
        assert_eq!(powershell_word("01"), "'01'");
    }
}
