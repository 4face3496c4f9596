//! Gives a list as many words or different items as promised.

use std::collections::HashSet;

use crate::generate::Form;
use crate::generate::across::argument;
use crate::generate::fill::Filler;
use spec::data::Data;
use spec::fact::{Expr, Unit};

const SPACE: i64 = ' ' as i64;

impl Filler<'_> {
    /// If `least` is an argument, it is lowered to fit the list. Otherwise the list is changed.
    pub fn make_count(
        &mut self,
        list: &[Expr],
        unit: Unit,
        least: &Expr,
        most: &Expr,
    ) -> Option<()> {
        let place = argument(list)?;
        let slot = self.plan.slot_at(list)?;
        let item = *self.plan.slots[slot].children.first()?;
        let [needed, most] = [least.constant().unwrap_or(1), most.constant()?]
            .map(|count| usize::try_from(count).unwrap_or(usize::MAX));
        let mut whole = std::mem::replace(&mut self.input.items_mut()[place], Data::Pending);
        let mut count = 0;
        for list in whole.parts_mut(&list[1..]) {
            count = match unit {
                Unit::Words => self.make_words(list.numbers_mut(), needed, most, item),
                Unit::DifferentItems => self.make_varied(list, needed, most, item),
            };
        }
        self.input.items_mut()[place] = whole;
        self.sort_again(place);
        if let Expr::Value(path) = least {
            let number = &mut self.input.items_mut()[argument(path)?];
            if number.number()? > count as i64 && count > 0 {
                let any = self.random.number(1..=count);
                *number = Data::Number(self.random.pick(&[any, any, count]) as i64);
            }
        }
        Some(())
    }

    /// Gives the number of different items that the list then has.
    fn make_varied(&mut self, list: &mut Data, least: usize, most: usize, item: usize) -> usize {
        let count = |list: &Data| list.items().iter().collect::<HashSet<_>>().len();
        if count(list) < least && self.plan.slots[item].form == Form::Number {
            let mut numbers = self.random.shuffled(list.numbers_mut());
            numbers.truncate(least);
            self.make_distinct(numbers, item);
        }
        if count(list) > most && most > 0 {
            let mut seen = HashSet::new();
            let mut kept = Vec::new();
            for item in list.items_mut() {
                if kept.len() < most && seen.insert(item.clone()) {
                    kept.push(item.clone());
                } else if !seen.contains(item) {
                    *item = self.random.pick(&kept);
                }
            }
        }
        count(list)
    }

    /// Gives the number of words that the text then has.
    fn make_words(
        &mut self,
        mut text: Vec<&mut i64>,
        least: usize,
        most: usize,
        slot: usize,
    ) -> usize {
        let starts = |text: &[&mut i64]| -> Vec<usize> {
            let is_start = |&at: &usize| *text[at] != SPACE && (at == 0 || *text[at - 1] == SPACE);
            (0..text.len()).filter(is_start).collect()
        };
        let found = starts(&text);
        // A space is one character of many, so a short text would seldom have several words.
        let room = text.len().div_ceil(2);
        let wanted = if self.random.chance(0.5) { self.place_within(0, room.min(most)) } else { 0 };
        let wanted = wanted.max(least);
        if found.len() < wanted && wanted <= room {
            text.iter_mut().for_each(|character| self.avoid(character, &[SPACE], slot));
            let mut gaps = self.random.shuffled(0..text.len() - wanted);
            gaps.truncate(wanted - 1);
            gaps.sort_unstable();
            // Each gap moves the later ones on, so that no two touch.
            gaps.into_iter().zip(1..).for_each(|(gap, earlier)| *text[gap + earlier] = SPACE);
        } else if found.len() > most {
            // The gaps that stay are spread evenly, so that no word grows much longer than the rest.
            for (word, &start) in found.iter().enumerate().skip(1) {
                if word * most / found.len() == (word - 1) * most / found.len() {
                    let gap = text[..start].iter_mut().rev().take_while(|it| ***it == SPACE);
                    gap.for_each(|character| self.avoid(character, &[SPACE], slot));
                }
            }
        }
        starts(&text).len()
    }
}
