//! Structures for a list of words, and for the lone strings beside it.

use notation::random::Random;

use super::scale::Scale;

#[derive(Clone, Copy, PartialEq)]
pub enum Words {
    /// All the short prefixes of the text. With no text, the last word takes its part.
    Prefixes,
    /// Pieces of the text.
    Cut,
    /// Short words, and a text that is joined from them.
    Joined,
    /// The words of one length over a tiny alphabet. The first lone string is one end of them. The
    /// others are the last word, which is either the other end or unlike all the rest.
    OneLetterApart { is_goal_near: bool },
    /// They differ only in their last letters.
    LongPrefix,
}

pub type Word = Vec<i64>;

pub struct Dictionary<'a> {
    /// As they were drawn. None becomes longer, so a limit on their sum is kept.
    pub words: Vec<Word>,
    pub texts: Vec<Word>,
    pub scale: &'a Scale,
    pub shortest: usize,
    /// So many words must stay.
    pub fewest: usize,
}

impl Dictionary<'_> {
    pub fn build(&mut self, structure: Words, random: &mut Random) {
        let shortest = self.shortest.max(1);
        match structure {
            Words::Prefixes => self.prefixes(shortest),
            Words::Cut => self.cut(shortest, random),
            Words::Joined => self.join(shortest, random),
            Words::OneLetterApart { is_goal_near } => self.one_letter_apart(is_goal_near),
            Words::LongPrefix => self.count_up(self.scale.count),
        }
    }

    fn longest(&self) -> usize {
        self.words.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn prefixes(&mut self, shortest: usize) {
        let mut own = vec![self.scale.at(0); self.longest()];
        own.iter_mut().rev().take(1).for_each(|last| *last = self.scale.at(1));
        let text = self.texts.first().unwrap_or(&own);
        // The text's last letter is left out, so that the words cannot make all of it.
        let lengths = shortest..text.len().min(self.longest() + 1);
        let mut count = 0;
        for (word, length) in self.words.iter_mut().zip(lengths) {
            *word = text[..length.min(word.len())].to_vec();
            count += 1;
        }
        if self.texts.is_empty() {
            count = self.words.len().min(count + 1);
            self.words[count - 1] = own;
        }
        self.words.truncate(count.max(self.fewest).max(1));
    }

    fn cut(&mut self, shortest: usize, random: &mut Random) {
        let first = self.words[0].clone();
        let text = self.texts.first().unwrap_or(&first);
        for word in self.words.iter_mut().skip(usize::from(self.texts.is_empty())) {
            let longest = word.len().min(text.len());
            if shortest <= longest {
                let length = random.number(shortest..=longest);
                *word = text[random.number(0..=text.len() - length)..][..length].to_vec();
            }
        }
    }

    fn join(&mut self, shortest: usize, random: &mut Random) {
        for word in &mut self.words {
            word.truncate(shortest + random.number(0..=3));
        }
        let pieces = Vec::from_iter(self.words.iter().filter(|word| !word.is_empty()));
        for text in &mut self.texts {
            let mut joined = Word::new();
            while joined.len() < text.len() && !pieces.is_empty() {
                let left = text.len() - joined.len();
                let last = if left < shortest + 4 {
                    let mut rest = pieces.iter().skip(random.number(0..=pieces.len() - 1));
                    rest.find(|piece| piece.len() == left).copied()
                } else {
                    None
                };
                joined.extend(last.unwrap_or_else(|| random.pick(&pieces)));
            }
            text.iter_mut().zip(joined).for_each(|(letter, new)| *letter = new);
        }
    }

    /// Writes 1, 2, 3 and so on in this base, with letters for digits.
    fn count_up(&mut self, base: i128) {
        for (mut number, word) in (1..).zip(&mut self.words) {
            for letter in word.iter_mut().rev() {
                *letter = self.scale.at(number % base);
                number /= base;
            }
        }
    }

    fn one_letter_apart(&mut self, is_goal_near: bool) {
        let length = self.longest();
        let count = self.words.len() as i128;
        let has_enough = |base: &i128| base.saturating_pow(length as u32) > count;
        let base = (2..self.scale.count).find(has_enough).unwrap_or(self.scale.count);
        self.count_up(base);
        let last = self.words.len() - 1;
        if !is_goal_near && base < self.scale.count {
            self.words[last].fill(self.scale.at(base));
        }
        for (index, text) in self.texts.iter_mut().enumerate() {
            if index == 0 {
                text.fill(self.scale.at(0));
            } else if text.len() == self.words[last].len() {
                text.clone_from(&self.words[last]);
            }
        }
    }
}
