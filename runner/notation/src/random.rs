//! Random choices that depend on the seed alone, in every release and on every machine.

use std::ops::RangeInclusive;

use crate::say;

pub struct Random {
    state: u64,
}

pub trait Integer: Copy {
    fn widen(self) -> i128;
    fn narrow(wide: i128) -> Self;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Integer for $integer {
            fn widen(self) -> i128 {
                self as i128
            }
            fn narrow(wide: i128) -> Self {
                wide as Self
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

impl Random {
    #[doc(hidden)]
    pub fn new(seed: u64) -> Self {
        Self { state: seed }
    }

    /// SplitMix64.
    fn next(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ (self.state >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    pub fn number<T: Integer>(&mut self, range: RangeInclusive<T>) -> T {
        let low = range.start().widen();
        let high = range.end().widen();
        assert!(low <= high, "{}", say!(program.empty_range, low, high));
        T::narrow(low + ((u128::from(self.next()) * (high - low + 1) as u128) >> 64) as i128)
    }

    /// True with this probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        f64::from(self.number(0..=u32::MAX)) < probability * (f64::from(u32::MAX) + 1.0)
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        assert!(!items.is_empty(), "{}", say!(program.nothing_to_pick));
        items[self.number(0..=items.len() - 1)].clone()
    }

    pub fn list<T: Integer>(&mut self, length: usize, range: RangeInclusive<T>) -> Vec<T> {
        (0..length).map(|_| self.number(range.clone())).collect()
    }

    pub fn string(&mut self, length: usize, alphabet: &str) -> String {
        let alphabet: Vec<char> = alphabet.chars().collect();
        (0..length).map(|_| self.pick(&alphabet)).collect()
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for last in 1..items.len() {
            items.swap(last, self.number(0..=last));
        }
        items
    }
}
