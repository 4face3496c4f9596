pub trait Itertools: Iterator + Sized {
    fn join(&mut self, separator: &str) -> String
    where
        Self::Item: std::fmt::Display,
    {
        use std::fmt::Write;
        let mut text = String::new();
        for (index, item) in self.enumerate() {
            write!(text, "{}{item}", if index == 0 { "" } else { separator }).unwrap();
        }
        text
    }

    fn collect_vec(self) -> Vec<Self::Item> {
        self.collect()
    }

    fn collect_tuple<T: Tuple<Item = Self::Item>>(mut self) -> Option<T> {
        T::take_from(&mut self).filter(|_| self.next().is_none())
    }

    fn sorted(self) -> std::vec::IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        self.sorted_by(Ord::cmp)
    }

    fn sorted_by<F>(self, order: F) -> std::vec::IntoIter<Self::Item>
    where
        F: FnMut(&Self::Item, &Self::Item) -> std::cmp::Ordering,
    {
        let mut items = Vec::from_iter(self);
        items.sort_by(order);
        items.into_iter()
    }

    fn sorted_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(
        self,
        mut key: F,
    ) -> std::vec::IntoIter<Self::Item> {
        self.sorted_by(|a, b| key(a).cmp(&key(b)))
    }

    fn sorted_unstable(self) -> std::vec::IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items = Vec::from_iter(self);
        items.sort_unstable();
        items.into_iter()
    }

    fn sorted_unstable_by_key<K: Ord, F: FnMut(&Self::Item) -> K>(
        self,
        key: F,
    ) -> std::vec::IntoIter<Self::Item> {
        let mut items = Vec::from_iter(self);
        items.sort_unstable_by_key(key);
        items.into_iter()
    }

    fn dedup(self) -> impl Iterator<Item = Self::Item>
    where
        Self::Item: PartialEq,
    {
        self.dedup_with_count().map(|(_, item)| item)
    }

    fn dedup_with_count(self) -> impl Iterator<Item = (usize, Self::Item)>
    where
        Self::Item: PartialEq,
    {
        let mut items = self.peekable();
        std::iter::from_fn(move || {
            let first = items.next()?;
            Some((1 + std::iter::from_fn(|| items.next_if_eq(&first)).count(), first))
        })
    }

    fn unique(self) -> impl Iterator<Item = Self::Item>
    where
        Self::Item: Clone + Eq + std::hash::Hash,
    {
        let mut seen = std::collections::HashSet::new();
        self.filter(move |item| seen.insert(item.clone()))
    }

    fn counts(self) -> std::collections::HashMap<Self::Item, usize>
    where
        Self::Item: Eq + std::hash::Hash,
    {
        let mut totals = std::collections::HashMap::new();
        self.for_each(|item| *totals.entry(item).or_default() += 1);
        totals
    }

    fn all_equal(&mut self) -> bool
    where
        Self::Item: PartialEq,
    {
        self.next().is_none_or(|first| self.all(|item| first == item))
    }

    fn all_unique(&mut self) -> bool
    where
        Self::Item: Eq + std::hash::Hash,
    {
        let mut seen = std::collections::HashSet::new();
        self.all(|item| seen.insert(item))
    }

    fn position_max(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        self.enumerate().max_by(|a, b| a.1.cmp(&b.1)).map(|(index, _)| index)
    }

    fn position_min(self) -> Option<usize>
    where
        Self::Item: Ord,
    {
        self.enumerate().min_by(|a, b| a.1.cmp(&b.1)).map(|(index, _)| index)
    }

    fn tuples<T: Tuple<Item = Self::Item>>(mut self) -> impl Iterator<Item = T> {
        std::iter::from_fn(move || T::take_from(&mut self))
    }

    fn tuple_windows<T: Tuple<Item = Self::Item>>(self) -> impl Iterator<Item = T>
    where
        Self::Item: Clone,
    {
        let mut window = std::collections::VecDeque::new();
        self.filter_map(move |item| {
            window.push_back(item);
            T::take_from(&mut window.iter().cloned()).inspect(|_| drop(window.pop_front()))
        })
    }

    fn tuple_combinations<T: Tuple<Item = Self::Item>>(self) -> impl Iterator<Item = T>
    where
        Self::Item: Clone,
    {
        let items = Vec::from_iter(self);
        let mut chosen = Vec::from_iter(0..T::SIZE);
        let mut has_more = T::SIZE <= items.len();
        std::iter::from_fn(move || {
            let tuple =
                has_more.then(|| T::take_from(&mut chosen.iter().map(|&i| items[i].clone())))?;
            has_more = next_choice(&mut chosen, items.len());
            tuple
        })
    }

    fn combinations(self, size: usize) -> impl Iterator<Item = Vec<Self::Item>>
    where
        Self::Item: Clone,
    {
        selections(Vec::from_iter(self), size, size, next_choice)
    }

    fn permutations(self, size: usize) -> impl Iterator<Item = Vec<Self::Item>>
    where
        Self::Item: Clone,
    {
        let items = Vec::from_iter(self);
        let total = items.len();
        selections(items, size, total, move |order, _| {
            // With the unused tail descending, the next order of all changes the part in use.
            order[size..].reverse();
            let Some(rise) = order.windows(2).rposition(|pair| pair[0] < pair[1]) else {
                return false;
            };
            let larger = order.iter().rposition(|&index| index > order[rise]).unwrap();
            order.swap(rise, larger);
            order[rise + 1..].reverse();
            true
        })
    }

    fn cartesian_product<J>(self, other: J) -> impl Iterator<Item = (Self::Item, J::Item)>
    where
        Self::Item: Clone,
        J: IntoIterator<IntoIter: Clone>,
    {
        let other = other.into_iter();
        self.flat_map(move |a| other.clone().map(move |b| (a.clone(), b)))
    }
}

impl<I: Iterator> Itertools for I {}

/// The items at the first `size` of `length` indices, for each state that `advance` reaches.
fn selections<T: Clone>(
    items: Vec<T>,
    size: usize,
    length: usize,
    advance: impl Fn(&mut [usize], usize) -> bool,
) -> impl Iterator<Item = Vec<T>> {
    let mut indices = Vec::from_iter(0..length);
    let mut has_more = size <= items.len();
    std::iter::from_fn(move || {
        let selected =
            has_more.then(|| indices[..size].iter().map(|&i| items[i].clone()).collect())?;
        has_more = advance(&mut indices, items.len());
        Some(selected)
    })
}

fn next_choice(chosen: &mut [usize], total: usize) -> bool {
    let size = chosen.len();
    let Some(last) = (0..size).rfind(|&i| chosen[i] + size - i < total) else { return false };
    let values = chosen[last] + 1..;
    chosen[last..].iter_mut().zip(values).for_each(|(slot, value)| *slot = value);
    true
}

pub trait Tuple: Sized {
    type Item;
    const SIZE: usize;
    fn take_from(items: &mut impl Iterator<Item = Self::Item>) -> Option<Self>;
}

impl<T> Tuple for (T, T) {
    type Item = T;
    const SIZE: usize = 2;
    fn take_from(items: &mut impl Iterator<Item = T>) -> Option<Self> {
        Some((items.next()?, items.next()?))
    }
}

impl<T> Tuple for (T, T, T) {
    type Item = T;
    const SIZE: usize = 3;
    fn take_from(items: &mut impl Iterator<Item = T>) -> Option<Self> {
        Some((items.next()?, items.next()?, items.next()?))
    }
}

impl<T> Tuple for (T, T, T, T) {
    type Item = T;
    const SIZE: usize = 4;
    fn take_from(items: &mut impl Iterator<Item = T>) -> Option<Self> {
        Some((items.next()?, items.next()?, items.next()?, items.next()?))
    }
}

macro_rules! iproduct {
    ($a:expr $(,)?) => {
        IntoIterator::into_iter($a).map(|a| (a,))
    };
    ($a:expr, $b:expr $(,)?) => {
        $crate::itertools::Itertools::cartesian_product(IntoIterator::into_iter($a), $b)
    };
    ($a:expr, $b:expr, $c:expr $(,)?) => {
        $crate::itertools::iproduct!($crate::itertools::iproduct!($a, $b), $c)
            .map(|((a, b), c)| (a, b, c))
    };
    ($a:expr, $b:expr, $c:expr, $d:expr $(,)?) => {
        $crate::itertools::iproduct!($crate::itertools::iproduct!($a, $b, $c), $d)
            .map(|((a, b, c), d)| (a, b, c, d))
    };
}
pub(crate) use iproduct;

macro_rules! izip {
    ($a:expr, $b:expr $(,)?) => {
        std::iter::zip($a, $b)
    };
    ($a:expr, $b:expr, $c:expr $(,)?) => {
        std::iter::zip($a, $b).zip($c).map(|((a, b), c)| (a, b, c))
    };
    ($a:expr, $b:expr, $c:expr, $d:expr $(,)?) => {
        std::iter::zip($a, $b).zip($c).zip($d).map(|(((a, b), c), d)| (a, b, c, d))
    };
}
pub(crate) use izip;
