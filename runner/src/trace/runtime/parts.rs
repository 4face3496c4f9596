//! Reads the integers and tree nodes that a value carries, whatever its type.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, LinkedList, VecDeque};
use std::fmt::{Display, Write as _};
use std::rc::Rc;

/// So many items of a queue are shown.
const MAX_WAITING: usize = 300;

/// Collects what a value carries.
#[derive(Default)]
pub struct Parts {
    pub(super) values: Vec<i64>,
    /// `name=value` for each, which is made only if `is_naming`.
    pub(super) named: String,
    path: String,
    pub(super) is_naming: bool,
    nesting: usize,
    /// Behind `&mut`, a number is a result and no place.
    skips_numbers: bool,
    pub(super) is_reading_input: bool,
    /// The tree and the index of each node of the input, by its address.
    nodes: HashMap<usize, (usize, usize)>,
    trees: usize,
}

impl Parts {
    pub fn field(&mut self, name: impl Display, read: impl FnOnce(&mut Self)) {
        if self.nesting > 3 {
            return;
        }
        let length = self.path.len();
        if self.is_naming {
            let _ = write!(self.path, ".{}", name);
        }
        self.nesting += 1;
        read(self);
        self.nesting -= 1;
        self.path.truncate(length);
    }

    fn number(&mut self, number: i64) {
        if !self.skips_numbers {
            self.values.push(number);
            if self.is_naming {
                let _ = write!(self.named, " {}={}", self.path, number);
            }
        }
    }

    pub fn node(&mut self, address: usize) {
        match self.nodes.get(&address).copied() {
            Some((tree, index)) => {
                self.values.extend([tree as i64, index as i64]);
                if self.is_naming {
                    let _ = write!(self.named, " {}={}:{}", self.path, tree, index);
                }
            }
            None => self.values.push(i64::MIN),
        }
    }

    fn add_tree<N: Node>(&mut self, root: &RefCell<N>) {
        let (value, children) = root.borrow().parts();
        self.nodes.insert(root.as_ptr() as usize, (self.trees, 0));
        let _ = write!(self.named, "T [{}", value);
        let mut links = VecDeque::from(children);
        let mut count = 1;
        while let Some(link) = links.pop_front() {
            match link {
                Some(node) => {
                    let (value, children) = RefCell::borrow(&node).parts();
                    let _ = write!(self.named, ",{}", value);
                    self.nodes.insert(RefCell::as_ptr(&node) as usize, (self.trees, count));
                    count += 1;
                    links.extend(children);
                    if N::MAY_BE_HELD {
                        // No later node can then get the same address.
                        std::mem::forget(Rc::downgrade(&node));
                    }
                }
                None => self.named += ",null",
            }
        }
        self.named += "]\n";
        self.trees += 1;
    }
}

pub trait Node: Sized {
    /// Whether a weak pointer to it leaves the solution's behaviour as it is.
    const MAY_BE_HELD: bool;
    fn parts(&self) -> (i32, [Option<Rc<RefCell<Self>>>; 2]);
}

pub trait Item {
    const IS_INTEGER: bool = false;
    fn carry(&self, _: &mut Parts) {}
}

macro_rules! items {
    ($([$($generics:tt)*] $kind:ty),* => $body:tt) => { $(impl<$($generics)*> Item for $kind $body)* };
}
macro_rules! tuples {
    ($(($($kind:ident $index:tt)*))*) => { $(impl<$($kind: Item),*> Item for ($($kind,)*) {
        fn carry(&self, parts: &mut Parts) {
            $(parts.field($index, |parts| self.$index.carry(parts));)*
        }
    })* };
}

items!([] u8, [] u16, [] u32, [] u64, [] u128, [] usize, [] i8, [] i16, [] i32, [] i64, [] i128, [] isize => {
    const IS_INTEGER: bool = true;
    #[allow(clippy::unnecessary_cast)]
    fn carry(&self, parts: &mut Parts) { parts.number(*self as i64) }
});
// These carry no place, but may stand beside one in a tuple.
items!([] (), [] bool, [] char, [] f32, [] f64, [] str, [] String, [T] VecDeque<T>, [T] BTreeSet<T>,
    [T, S] HashSet<T, S>, [K, V] BTreeMap<K, V>, [K, V, S] HashMap<K, V, S> => {});
items!([T: Item + ?Sized] &T, [T: Item + ?Sized] Box<T>, [T: Item + ?Sized] Rc<T>,
    [T: Item] std::cell::Ref<'_, T>, [T: Item] std::cell::RefMut<'_, T> => {
    fn carry(&self, parts: &mut Parts) { T::carry(self, parts) }
});
// A short list of integers may be a row and a column.
items!([T: Item] [T], [T: Item] Vec<T>, [T: Item, const N: usize] [T; N] => {
    fn carry(&self, parts: &mut Parts) {
        if T::IS_INTEGER && (2..=4).contains(&self.len()) {
            for (index, item) in self.iter().enumerate() {
                parts.field(index, |parts| item.carry(parts));
            }
        }
    }
});
tuples!((A 0 B 1) (A 0 B 1 C 2) (A 0 B 1 C 2 D 3) (A 0 B 1 C 2 D 3 E 4) (A 0 B 1 C 2 D 3 E 4 F 5));

impl<T: Item + ?Sized> Item for &mut T {
    fn carry(&self, parts: &mut Parts) {
        let before = std::mem::replace(&mut parts.skips_numbers, true);
        T::carry(self, parts);
        parts.skips_numbers = before;
    }
}

impl<T: Item> Item for Reverse<T> {
    fn carry(&self, parts: &mut Parts) {
        self.0.carry(parts)
    }
}

impl<T: Item> Item for Option<T> {
    fn carry(&self, parts: &mut Parts) {
        match self {
            Some(item) => item.carry(parts),
            None => parts.values.push(i64::MIN),
        }
    }
}

impl<N: Node> Item for RefCell<N> {
    fn carry(&self, parts: &mut Parts) {
        let address = self.as_ptr() as usize;
        if parts.is_reading_input && !parts.nodes.contains_key(&address) {
            parts.add_tree(self);
        }
        parts.node(address)
    }
}

/// Method lookup takes [`Known`] if the value is an [`Item`], and else goes on to [`Unknown`]. So
/// a probe compiles whatever the value's type.
pub struct Probe<'a, T: ?Sized>(pub &'a T);

pub trait Known {
    fn judge_read(&self, parts: &mut Parts);
}

pub trait Unknown {
    fn judge_read(&self, _: &mut Parts) {}
}

impl<T: Item + ?Sized> Known for Probe<'_, T> {
    fn judge_read(&self, parts: &mut Parts) {
        self.0.carry(parts)
    }
}

impl<T: ?Sized> Unknown for &Probe<'_, T> {}

/// The items of a queue, after so many that were taken by index.
pub struct Waiting<'a, Q>(pub &'a Q, pub usize);

pub trait Queue {
    fn show(&self, taken: usize, parts: &mut Parts);
}

fn show<T: Item>(items: impl Iterator<Item = T>, parts: &mut Parts) {
    parts.named += "!";
    for item in items.take(MAX_WAITING) {
        parts.named += "|";
        item.carry(parts);
    }
}

macro_rules! queues {
    ($($kind:ident)*) => { $(impl<T: Item> Queue for $kind<T> {
        fn show(&self, taken: usize, parts: &mut Parts) { show(self.iter().skip(taken), parts) }
    })* };
}
queues!(VecDeque BinaryHeap BTreeSet LinkedList);

impl<T: Item> Queue for Vec<T> {
    fn show(&self, taken: usize, parts: &mut Parts) {
        // Of a stack, the top matters.
        let start = if taken == 0 { self.len().saturating_sub(MAX_WAITING) } else { taken };
        show(self.iter().skip(start), parts)
    }
}

impl<Q: Queue> Queue for &mut Q {
    fn show(&self, taken: usize, parts: &mut Parts) {
        Q::show(self, taken, parts)
    }
}

impl<Q: Queue> Item for Waiting<'_, Q> {
    fn carry(&self, parts: &mut Parts) {
        self.0.show(self.1, parts)
    }
}
