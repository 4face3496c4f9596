//! What a problem uses to state its rules.

use std::str::FromStr;

use notation::{Parsed, Parser, quoted, say};

pub(crate) type Rules = fn(&mut Tokens<'_>) -> Result<(), String>;

/// For a problem's rules: refuses a board with a cell that is not one of `allowed`.
///
/// ```
/// let board = [vec!['X', '0']];
/// let error = harness::check_cells(&board, "XO").unwrap_err();
/// assert_eq!(error, "the cell in row 1, column 2 is '0', not one of X, O");
/// ```
pub fn check_cells(board: &[Vec<char>], allowed: &str) -> Result<(), String> {
    let allowed: Vec<char> = allowed.chars().collect();
    for (row, cells) in (1..).zip(board) {
        if let Some((column, cell)) = (1..).zip(cells).find(|(_, cell)| !allowed.contains(cell)) {
            let allowed = allowed.iter().map(char::to_string).collect::<Vec<_>>().join(", ");

            return Err(say!(input.bad_cell, row, column, cell = format!("{cell:?}"), allowed));
        }
    }
    Ok(())
}

/// The input of a stdin problem, word by word.
///
/// An error that the rules return is reported at the word that they read last. Words that they
/// leave unread are an error too.
pub struct Tokens<'a> {
    parser: Parser<'a>,
    last_start: usize,
}

impl<'a> Tokens<'a> {
    /// The next word. `what` names it in the error if the input has ended.
    pub fn word(&mut self, what: &str) -> Result<&'a str, String> {
        self.parser.peek();
        self.last_start = self.parser.at;
        let word = self.parser.rest().split_whitespace().next();
        let word = word.ok_or_else(|| say!(input.ended_early, what))?;
        self.parser.at += word.len();
        Ok(word)
    }

    /// The next word, as a number of type `T`.
    pub fn number<T: FromStr>(&mut self, what: &str) -> Result<T, String> {
        let word = self.word(what)?;
        word.parse().map_err(|_| match word.parse::<f64>() {
            Ok(_) => say!(input.impossible_value, word = quoted(word), what),
            Err(_) => say!(input.not_a_number, word = quoted(word), what),
        })
    }

    pub(crate) fn check(text: &'a str, rules: Rules) -> Parsed<()> {
        let mut tokens = Self { parser: Parser::new(text), last_start: 0 };
        rules(&mut tokens)
            .and_then(|()| match tokens.word("") {
                Ok(word) => Err(say!(input.left_over, word = quoted(word))),
                Err(_) => Ok(()),
            })
            .map_err(|cause| tokens.parser.error_at(tokens.last_start, cause))
    }
}
