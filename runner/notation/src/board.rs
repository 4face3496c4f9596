//! Boards of characters: lists of cells, lists of strings, or plain rows.

use crate::examples::label;
use crate::lookalikes::{fold_text, is_blank, is_line_end};
use crate::parser::{Parsed, Parser, quoted};
use crate::{message, say};

pub fn read_cell(parser: &mut Parser<'_>) -> Parsed<char> {
    let in_quotes = parser.at_string();
    let mut start = *parser;
    let text = if in_quotes { parser.string()? } else { parser.word().into_owned() };
    let mut characters = text.chars();
    match (characters.next(), characters.next()) {
        (Some(cell), None) => Ok(cell),
        _ if in_quotes => Err(start.error(say!(input.not_a_character, text = quoted(&text)))),
        _ => Err(start.expected(message!(input.a_character))),
    }
}

pub fn read_row(parser: &mut Parser<'_>, likely_width: usize) -> Parsed<Vec<char>> {
    if parser.at_string() {
        return Ok(parser.string()?.chars().collect());
    }
    let mut row = Vec::with_capacity(likely_width);
    let mut list = parser.open_list()?;
    while parser.next_item(&mut list)? {
        // A plain cell with a comma and another cell behind it needs no general parsing.
        let mut rest = parser.rest().as_bytes();
        while let [
            open @ (b'"' | b'\''),
            cell @ (b'('..=b'[' | b']'..=b'~' | b'#'),
            close,
            b',',
            ref after @ ..,
        ] = *rest
            && open == close
            && let next @ [b'"' | b'\'', ..] = after.trim_ascii_start()
        {
            row.push(char::from(cell));
            rest = next;
        }
        parser.at = parser.text.len() - rest.len();
        row.push(read_cell(parser)?);
    }
    Ok(row)
}

pub fn read_board(parser: &mut Parser<'_>) -> Parsed<Vec<Vec<char>>> {
    if !parser.at_list() {
        return read_plain_rows(parser);
    }
    let start = *parser;
    let mut board: Vec<Vec<char>> = Vec::new();
    let mut all_strings = true;
    let mut list = parser.open_list()?;
    while parser.next_item(&mut list)? {
        all_strings &= parser.at_string();
        let row_start = *parser;
        let row = read_row(parser, board.first().map_or(0, Vec::len))?;
        push_row(&mut board, row, row_start)?;
    }
    if all_strings && board.len() > 1 && board[0].len() == 1 {
        return Err(start.error(say!(input.row_or_column)));
    }
    Ok(board)
}

fn push_row(board: &mut Vec<Vec<char>>, row: Vec<char>, start: Parser<'_>) -> Parsed<()> {
    if let Some(first) = board.first().filter(|first| first.len() != row.len()) {
        let number = board.len() + 1;
        let length = row.len();
        let wanted = first.len();
        return Err(start.error(say!(input.ragged_rows, number, length, wanted)));
    }
    board.push(row);
    Ok(())
}

/// One row a line, up to a blank line or a line that is something else.
fn read_plain_rows(parser: &mut Parser<'_>) -> Parsed<Vec<Vec<char>>> {
    let mut board = Vec::new();
    let mut ahead = *parser;
    while let Some(row) = plain_row(ahead) {
        push_row(&mut board, row?, ahead)?;
        ahead.at += ahead.line().len();
        *parser = ahead;
        ahead.at += usize::from(ahead.rest().starts_with("\r\n"));
        ahead.advance();
    }
    if board.is_empty() {
        return Err(parser.expected(message!(input.a_board)));
    }
    if parser.typing && ahead.rest().is_empty() {
        return Err(ahead.error(say!(input.board_goes_on)));
    }
    ahead.peek();
    if board.len() == 1 && plain_row(ahead).is_some() {
        return Err(ahead.error(say!(input.row_or_board)));
    }
    Ok(board)
}

fn plain_row(start: Parser<'_>) -> Option<Parsed<Vec<char>>> {
    // Stops at the first sign of another value, however long the line is.
    let rest = start.rest();
    let line = &rest[..rest.find(|c| is_line_end(c) || c == '[').unwrap_or(rest.len())];
    let folded = fold_text(line);
    let is_other = rest[line.len()..].starts_with('[')
        || folded.contains(['[', ']', '(', '{', '=', '"', '\'', '`', ':'])
        || label(line).is_some();
    let words: Vec<&str> =
        folded.split(|c| is_blank(c) || c == ',').filter(|word| !word.is_empty()).collect();
    if is_other || words.is_empty() {
        return None;
    }
    let cells: Vec<char> = words.concat().chars().collect();
    let is_row = words.len() == 1 || words.len() == cells.len();
    if !is_row {
        return Some(Err(start.error(say!(input.not_a_row, found = quoted(line)))));
    }
    Some(Ok(cells))
}
