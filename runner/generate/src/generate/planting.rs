//! Writes the statement's words into strings and grids, where random letters would never spell them.

use notation::random::Random;
use spec::data::Data;

use super::Form;
use super::fill::Filler;

const DIRECTIONS: [[isize; 2]; 8] =
    [[0, 1], [1, 0], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]];

impl Filler<'_> {
    /// Does so for the list at the current place, if the style asks for it and a word fits.
    pub fn plant_words(&mut self, list: usize) {
        let slots = &self.plan.slots;
        let mut item = &slots[slots[list].children[0]];
        // On stdin, each line of a grid is a row with one string.
        if let (Form::Row, [only]) = (item.form, &item.children[..]) {
            item = &slots[*only];
        }
        let is_grid = item.form == Form::List;
        let cell = if is_grid { &slots[item.children[0]] } else { item };
        if !self.style.has_words || !cell.is_character || slots[list].form != Form::List {
            return;
        }
        let is_allowed = |code: &i64| cell.choices.contains(&Data::Number(*code));
        let words = self.plan.words.iter().map(Vec::as_slice);
        let words = Vec::from_iter(words.filter(|it| it.iter().all(is_allowed)));
        // A word in some row of every grid would hide the one in a column.
        let outer = slots[list].lists.last();
        let is_row = outer.is_some_and(|&it| slots[self.plan.item(it)].children.len() == 1);
        if words.is_empty() || (is_row && !self.style.has_words_in_rows) {
            return;
        }
        let data = self.input.at_mut(&self.place);
        if is_grid {
            let mut rows = Vec::from_iter(data.items_mut().iter_mut().map(Data::numbers_mut));
            for _ in 0..self.random.pick(&[1, 1, 2]) {
                let word = self.random.pick(&words);
                plant_in_grid(&mut rows, word, self.random);
            }
        } else {
            plant_in_text(data.items_mut(), &words, self.random);
        }
    }
}

/// Words follow each other, whole or nearly so, with some of the old letters between them.
fn plant_in_text(text: &mut [Data], words: &[&[i64]], random: &mut Random) {
    let gap = random.pick(&[0, 0, 1, 3, text.len() / 2]);
    let mut at = random.number(0..=gap);
    while at < text.len() {
        let word = varied(random.pick(words), random);
        for (cell, &letter) in text[at..].iter_mut().zip(&word) {
            *cell = Data::Number(letter);
        }
        at += word.len() + random.number(0..=gap);
    }
}

/// The word itself, a false start of it, its end, or the word with some letters doubled.
fn varied(word: &[i64], random: &mut Random) -> Vec<i64> {
    let cut = random.number(1..=word.len());
    match random.number(0..=7) {
        0 => word[..cut].to_vec(),
        1 => word[cut - 1..].to_vec(),
        2 | 3 => word.iter().flat_map(|&it| vec![it; random.pick(&[1, 1, 2, 2, 3])]).collect(),
        _ => word.to_vec(),
    }
}

/// The word goes along a line in any direction, or along a path that turns.
fn plant_in_grid(rows: &mut [Vec<&mut i64>], word: &[i64], random: &mut Random) {
    const TRIES: usize = 100;
    let Some(last_row) = rows.len().checked_sub(1) else { return };
    let turns = random.chance(0.3);
    for _ in 0..TRIES {
        let row = random.number(0..=last_row);
        let mut way = vec![[row, random.number(0..=rows[row].len())]];
        let straight = random.pick(&DIRECTIONS);
        while way.len() < word.len() {
            let [down, right] = if turns { random.pick(&DIRECTIONS[..4]) } else { straight };
            let [y, x] = way[way.len() - 1];
            way.push([y.wrapping_add_signed(down), x.wrapping_add_signed(right)]);
        }
        let is_inside = |[y, x]: &[usize; 2]| rows.get(*y).is_some_and(|it| *x < it.len());
        if way.iter().all(is_inside) && spec::check::all_differ(way.iter()) {
            for ([y, x], &letter) in way.into_iter().zip(word) {
                *rows[y][x] = letter;
            }
            return;
        }
    }
}
