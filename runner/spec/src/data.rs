//! One input, in a form that is easy to build and to change. Its types are in the format.

/// A float is held as this many times its value, since LeetCode writes five decimals.
pub const FLOAT_SCALE: i64 = 100_000;

/// A number with more decimals gets an odd last digit. So it never lands on a round bound that it
/// only comes close to.
pub fn scaled(float: f64) -> i64 {
    let exact = float * FLOAT_SCALE as f64;
    let is_whole = (exact - exact.round()).abs() <= exact.abs() * 1e-15;
    if is_whole { exact.round() as i64 } else { exact.floor() as i64 | 1 }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Data {
    /// Not generated yet.
    Pending,
    /// Also a character, a truth value or a float.
    Number(i64),
    /// Also a string, a tuple, a linked list, or all of an input.
    List(Vec<Data>),
    Tree(Box<Tree>),
}

/// The root is node 0, and every node comes after its parent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Tree {
    pub values: Vec<Data>,
    /// 0 stands for no child.
    pub children: Vec<[usize; 2]>,
}

/// Gives each cell the next of the values.
pub fn overwrite(cells: Vec<&mut i64>, values: impl IntoIterator<Item = i64>) {
    cells.into_iter().zip(values).for_each(|(cell, value)| *cell = value);
}

impl Data {
    pub fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    /// A number's value, or else the length.
    pub fn amount(&self) -> i128 {
        self.number().map_or(self.items().len() as i128, i128::from)
    }

    /// A cell of a row, or with no column, the row itself.
    pub fn column(&self, column: Option<usize>) -> Option<&Data> {
        column.map_or(Some(self), |column| self.items().get(column))
    }

    /// The cells of a row in these columns, or with none, the row itself.
    pub fn key(&self, columns: &[usize]) -> Vec<Data> {
        match columns {
            [] => vec![self.clone()],
            _ => columns.iter().filter_map(|&column| self.items().get(column).cloned()).collect(),
        }
    }

    /// A list's items, or a tree's values.
    pub fn items(&self) -> &[Data] {
        match self {
            Self::List(items) => items,
            Self::Tree(tree) => &tree.values,
            Self::Pending | Self::Number(_) => &[],
        }
    }

    pub fn items_mut(&mut self) -> &mut [Data] {
        match self {
            Self::List(items) => items,
            Self::Tree(tree) => &mut tree.values,
            Self::Pending | Self::Number(_) => &mut [],
        }
    }

    /// When a call of a design problem is made. It follows the call's arguments.
    pub fn time(&self) -> Option<i64> {
        self.items().last()?.number()
    }

    pub fn at_mut(&mut self, place: &[usize]) -> &mut Data {
        place.iter().fold(self, |data, &index| &mut data.items_mut()[index])
    }

    /// Every number within, in order.
    pub fn numbers(&self) -> Vec<i64> {
        fn gather(data: &Data, found: &mut Vec<i64>) {
            found.extend(data.number());
            data.items().iter().for_each(|item| gather(item, found));
        }
        let mut found = Vec::new();
        gather(self, &mut found);
        found
    }

    pub fn numbers_mut(&mut self) -> Vec<&mut i64> {
        fn gather<'a>(data: &'a mut Data, found: &mut Vec<&'a mut i64>) {
            match data {
                Data::Number(number) => found.push(number),
                _ => data.items_mut().iter_mut().for_each(|item| gather(item, found)),
            }
        }
        let mut found = Vec::new();
        gather(self, &mut found);
        found
    }

    pub fn set_numbers(&mut self, values: impl IntoIterator<Item = i64>) {
        overwrite(self.numbers_mut(), values);
    }

    pub fn list(numbers: impl IntoIterator<Item = i64>) -> Self {
        Self::List(numbers.into_iter().map(Self::Number).collect())
    }

    pub fn text(text: &str) -> Self {
        Self::list(text.chars().map(|character| character as i64))
    }
}

impl Tree {
    /// Removes the last node, which is a leaf. `None` if there is none.
    pub fn prune(&mut self) -> Option<()> {
        self.values.pop().zip(self.children.pop())?;
        let leaf = self.values.len();
        let links = self.children.as_flattened_mut().iter_mut();
        links.filter(|it| **it == leaf).for_each(|it| *it = 0);
        Some(())
    }

    pub fn from_level_order(places: impl IntoIterator<Item = Option<i64>>) -> Self {
        let mut tree = Self::default();
        for (place, value) in places.into_iter().enumerate() {
            let Some(value) = value else { continue };
            let links = tree.children.as_flattened_mut();
            if let Some(link) = place.checked_sub(1).and_then(|at| links.get_mut(at)) {
                *link = tree.values.len();
            }
            tree.values.push(Data::Number(value));
            tree.children.push([0; 2]);
        }
        tree
    }

    /// The places of the subtree at `top`, where `keeps` says which nodes stay with their subtrees.
    pub fn level_order(&self, top: usize, keeps: impl Fn(usize) -> bool) -> Vec<Option<i64>> {
        let mut places = Vec::with_capacity(2 * self.values.len() + 1);
        let mut queue = Vec::with_capacity(places.capacity());
        queue.push((top < self.values.len()).then_some(top));
        while let Some(&node) = queue.get(places.len()) {
            let Some(node) = node.filter(|&node| keeps(node)) else {
                places.push(None);
                continue;
            };
            places.push(self.values[node].number());
            for child in self.children[node] {
                queue.push((child > 0).then_some(child));
            }
        }
        while places.pop_if(|place| place.is_none()).is_some() {}
        places
    }

    pub fn mirror(&mut self) {
        self.children.iter_mut().for_each(|links| links.reverse());
        *self = self.in_level_order();
    }

    /// The same tree, with its nodes numbered as they are written.
    pub fn in_level_order(&self) -> Self {
        Self::from_level_order(self.level_order(0, |_| true))
    }

    pub fn is_complete(&self) -> bool {
        self.level_order(0, |_| true).len() == self.values.len()
    }

    pub fn is_search_tree(&self) -> bool {
        self.in_order().is_sorted_by(|&a, &b| self.values[a] < self.values[b])
    }

    /// The nodes from left to right.
    pub fn in_order(&self) -> Vec<usize> {
        let mut order = Vec::new();
        let mut above = Vec::new();
        let child =
            |node: usize, side: usize| Some(self.children[node][side]).filter(|&child| child > 0);
        let mut next = (!self.values.is_empty()).then_some(0);
        loop {
            above.extend(std::iter::successors(next, |&node| child(node, 0)));
            let Some(node) = above.pop() else { return order };
            order.push(node);
            next = child(node, 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::scaled;

    #[test]
    fn more_decimals_than_are_held_stay_on_their_side_of_a_bound() {
        let floats = [0.0, 0.29, -1.1, 0.000001, -0.000001, 0.999999];
        assert_eq!(floats.map(scaled), [0, 29_000, -110_000, 1, -1, 99_999]);
    }
}
