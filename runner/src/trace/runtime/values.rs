//! Writes the values that a visit carries as text, whatever their types. The work for each is bounded.

use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::collections::hash_map::DefaultHasher;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, LinkedList, VecDeque};
use std::fmt::{self, Debug, Write as _};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// So much of a value is read to tell it from others, and so much of that is kept.
const READ_BYTES: usize = 1_000;
const KEPT_CHARACTERS: usize = 60;

#[derive(Default)]
pub struct Values {
    /// The label, the flags, the hash and the text of each value. A tab stands before each.
    pub(super) line: String,
    label: String,
    /// The labels of the parts of an item that the code takes apart.
    pub split: &'static [&'static str],
    /// The next `Option` is that of a `pop`.
    pub unwraps: bool,
    /// Calling a `Debug` that the user wrote could have an effect.
    pub avoids_debug: bool,
    value: Value,
}

#[derive(Default)]
struct Value {
    text: String,
    /// Tells nodes apart, and values that are too long to read.
    addresses: DefaultHasher,
    buffer: usize,
    is_shared: bool,
    is_list: bool,
    is_opaque: bool,
}

impl fmt::Write for Values {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.value.text.extend(text.chars().take(READ_BYTES + 1));
        if self.is_full() { Err(fmt::Error) } else { Ok(()) }
    }
}

/// Its name, and what shows it.
type Field<'a> = (&'a str, &'a dyn Fn(&mut Values));

impl Values {
    fn is_full(&self) -> bool {
        self.value.text.len() > READ_BYTES
    }

    fn is_split(&self) -> bool {
        self.value.text.is_empty() && self.split.contains(&&*self.label)
    }

    fn put(&mut self, text: &str) {
        self.value.text += text;
    }

    fn debug(&mut self, value: &dyn Debug) {
        let _ = write!(self, "{:?}", value);
    }

    /// A value with a name of its own.
    pub fn field(&mut self, name: impl fmt::Display, show: impl FnOnce(&mut Self)) {
        let length = self.label.len();
        let _ = write!(self.label, ".{}", name);
        let inner = Value { is_shared: self.value.is_shared, ..Value::default() };
        let outer = std::mem::replace(&mut self.value, inner);
        show(self);
        let is_long = self.is_full();
        let mut value = std::mem::replace(&mut self.value, outer);
        if value.is_opaque || !value.text.is_empty() {
            (&value.text, if is_long { value.buffer } else { 0 }).hash(&mut value.addresses);
            let flags = [value.is_shared, value.is_list, is_long, value.is_opaque];
            let flags: String = flags.iter().map(|&it| if it { '1' } else { '0' }).collect();
            let mut rest = value.text.chars().filter(|it| !it.is_control());
            let mut text: String = rest.by_ref().take(KEPT_CHARACTERS).collect();
            text.extend(rest.next().map(|_| '…'));
            let hash = value.addresses.finish();
            let _ = write!(self.line, "\t{}\t{}\t{}\t{}", self.label, flags, hash, text);
        }
        self.label.truncate(length);
    }

    /// The fields of an argument or of an item are values of their own.
    pub fn record(&mut self, name: &str, fields: &[Field<'_>]) {
        let is_outermost = self.value.text.is_empty() && self.label.rfind('.') == Some(0);
        if self.is_split() || (is_outermost && self.label != ".") {
            return fields.iter().for_each(|(name, show)| self.field(name, show));
        }
        self.put(name);
        self.sequence([" { ", " }"], fields.iter(), |(name, show), values| {
            let _ = write!(values, "{}: ", name);
            show(values)
        });
    }

    fn sequence<I: Iterator>(&mut self, ends: [&str; 2], all: I, show: fn(I::Item, &mut Self)) {
        self.put(ends[0]);
        for (index, item) in all.enumerate() {
            if self.is_full() {
                return;
            }
            self.put(if index == 0 { "" } else { ", " });
            show(item, self);
        }
        self.put(ends[1]);
    }

    fn list_at<T>(&mut self, buffer: *const T) {
        self.value.is_list = true;
        if self.value.buffer == 0 {
            self.value.buffer = buffer as usize;
        }
    }

    pub fn list<'a, T: Show + 'a>(&mut self, items: impl Iterator<Item = &'a T>) {
        let mut items = items.peekable();
        self.list_at(items.peek().map_or(std::ptr::null(), |it| *it as *const T));
        self.sequence(["[", "]"], items, T::show);
    }

    /// Nodes with equal numbers are different values.
    pub fn node<N>(&mut self, node: &N, number: i32) {
        (node as *const N as usize).hash(&mut self.value.addresses);
        self.debug(&number);
    }
}

pub trait Show {
    /// LeetCode's nodes are written without their `Some`.
    const IS_NODE: bool = false;
    fn show(&self, values: &mut Values);
}

macro_rules! shows {
    ($([$($generics:tt)*] $kind:ty),* => $body:tt) => { $(impl<$($generics)*> Show for $kind $body)* };
}
macro_rules! tuples {
    ($(($($kind:ident $index:tt)*))*) => { $(impl<$($kind: Show),*> Show for ($($kind,)*) {
        fn show(&self, values: &mut Values) {
            if values.is_split() {
                $(values.field($index, |values| self.$index.show(values));)*
            } else {
                $(values.put(if $index == 0 { "(" } else { ", " }); self.$index.show(values);)*
                values.put(")");
            }
        }
    })* };
}

shows!([] u8, [] u16, [] u32, [] u64, [] u128, [] usize, [] i8, [] i16, [] i32, [] i64, [] i128,
    [] isize, [] f32, [] f64, [] bool, [] char, [] () => {
    fn show(&self, values: &mut Values) { values.debug(self) }
});
shows!([] str, [] String => {
    fn show(&self, values: &mut Values) {
        values.list_at(self.as_ptr());
        let end = self.char_indices().nth(READ_BYTES).map_or(self.len(), |(offset, _)| offset);
        values.debug(&&self[..end])
    }
});
shows!([T: Show + ?Sized] &T, [T: Show + ?Sized] Box<T>, [T: Show + ?Sized] Rc<T>,
    [T: Show] std::cell::Ref<'_, T> => {
    const IS_NODE: bool = T::IS_NODE;
    fn show(&self, values: &mut Values) { T::show(self, values) }
});
shows!([T: Show + ?Sized] &mut T, [T: Show] std::cell::RefMut<'_, T> => {
    const IS_NODE: bool = T::IS_NODE;
    fn show(&self, values: &mut Values) {
        values.value.is_shared = true;
        T::show(self, values)
    }
});
shows!([T: Show] [T], [T: Show] Vec<T>, [T: Show, const N: usize] [T; N] => {
    fn show(&self, values: &mut Values) {
        if !values.is_split() || self.len() > 6 {
            return values.list(self.iter());
        }
        for (index, item) in self.iter().enumerate() {
            values.field(index, |values| item.show(values));
        }
    }
});
shows!([T: Show] VecDeque<T>, [T: Show] LinkedList<T>, [T: Show] BinaryHeap<T>,
    [T: Show] BTreeSet<T>, [T: Show, S] HashSet<T, S> => {
    fn show(&self, values: &mut Values) { values.list(self.iter()) }
});
shows!([K: Show, V: Show] BTreeMap<K, V>, [K: Show, V: Show, S] HashMap<K, V, S> => {
    fn show(&self, values: &mut Values) {
        values.list_at(self);
        values.sequence(["{", "}"], self.iter(), |(key, value), values| {
            key.show(values);
            values.put(": ");
            value.show(values)
        })
    }
});
tuples!((A 0 B 1) (A 0 B 1 C 2) (A 0 B 1 C 2 D 3) (A 0 B 1 C 2 D 3 E 4) (A 0 B 1 C 2 D 3 E 4 F 5));

impl<T: Show> Show for Reverse<T> {
    fn show(&self, values: &mut Values) {
        self.0.show(values)
    }
}

impl<T: Show> Show for Option<T> {
    fn show(&self, values: &mut Values) {
        let is_popped = std::mem::take(&mut values.unwraps);
        match self {
            Some(item) if is_popped || T::IS_NODE || values.is_split() => item.show(values),
            Some(item) => values.sequence(["Some(", ")"], std::iter::once(item), T::show),
            None if is_popped => {}
            None => values.put("None"),
        }
    }
}

impl<T: Show + Copy> Show for Cell<T> {
    fn show(&self, values: &mut Values) {
        self.get().show(values)
    }
}

impl<T: Show> Show for RefCell<T> {
    const IS_NODE: bool = T::IS_NODE;
    fn show(&self, values: &mut Values) {
        values.value.is_shared |= !T::IS_NODE;
        match self.try_borrow() {
            Ok(inner) => T::show(&inner, values),
            Err(_) => values.value.is_opaque = true,
        }
    }
}

/// On `&&&Shown`, method lookup tries the three traits below in turn. So any type compiles.
pub struct Shown<'a, T: ?Sized>(pub &'a T);

/// Has the `Debug` of its value if there is one, and never a [`Show`].
pub struct Plain<T>(pub T);

impl<T: Debug> Debug for Plain<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

pub trait ByShow {
    fn judge_show(&self, values: &mut Values);
}

pub trait ByDebug {
    fn judge_show(&self, values: &mut Values);
}

pub trait ByNothing {
    fn judge_show(self, values: &mut Values);
}

impl<T: Show + ?Sized> ByShow for &&Shown<'_, T> {
    fn judge_show(&self, values: &mut Values) {
        self.0.show(values)
    }
}

impl<T: Debug + ?Sized> ByDebug for &Shown<'_, T> {
    fn judge_show(&self, values: &mut Values) {
        let name = std::any::type_name::<T>();
        // Of a list, `Debug` goes through every item, also after it was told to stop.
        let is_list = ["Vec", "Map<", "Set<", "[", "Iter"].iter().any(|it| name.contains(it));
        if values.avoids_debug || values.unwraps || is_list {
            return leave_out(name, values);
        }
        values.debug(&self.0)
    }
}

impl<T: ?Sized> ByNothing for &Shown<'_, T> {
    fn judge_show(self, values: &mut Values) {
        leave_out(std::any::type_name::<T>(), values)
    }
}

fn leave_out(type_name: &str, values: &mut Values) {
    values.value.is_shared |= type_name.starts_with("&mut ");
    // A function is the same in every call.
    let is_function =
        ["Fn(", "FnMut(", "fn(", "{{closure}}"].iter().any(|it| type_name.contains(it));
    values.value.is_opaque |= !is_function;
}

/// Runs a function's body, so that its result is seen however it returns.
#[inline(always)]
pub fn result_of<T, F: FnOnce() -> T>(body: F) -> T {
    body()
}
