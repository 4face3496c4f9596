//! Hands arguments to a solution and takes its answer.
//!
//! Each argument waits in an `Option`. A parameter of type `T` empties it and one of type `&mut T`
//! does not, so the solution's signature alone decides what is read and where the answer is.

use std::time::Instant;

use crate::cases::Cases;
use crate::format::write::Write;

#[diagnostic::on_unimplemented(message = "`{Self}` is not a type that LeetCode passes")]
pub trait Parameter<'a> {
    type Value;
    fn take(slot: &'a mut Option<Self::Value>) -> Option<Self>
    where
        Self: Sized;
}

pub fn pass<'a, P: Parameter<'a>>(slot: &'a mut Option<P::Value>) -> P {
    P::take(slot).expect("every argument is read before the call")
}

impl<'a, T> Parameter<'a> for &'a mut T {
    type Value = T;
    fn take(slot: &'a mut Option<T>) -> Option<Self> {
        slot.as_mut()
    }
}

macro_rules! pass_by_value {
    ($($name:ident $(<$item:ident>)?),*) => {$(
        impl$(<$item>)? Parameter<'_> for $name$(<$item>)? {
            type Value = Self;
            fn take(slot: &mut Option<Self>) -> Option<Self> {
                slot.take()
            }
        }
    )*};
}
pass_by_value!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize, f64, bool, char);
pass_by_value!(String, Vec<T>, Option<T>);

impl Cases<'_> {
    pub fn timed<T>(&mut self, call: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = std::hint::black_box(call());
        self.solving_time += start.elapsed();
        result
    }

    pub(crate) fn write<T: Write>(&mut self, value: T) {
        value.write(&mut self.answers);
        if T::HAS_NODES {
            std::mem::forget(value);
        }
    }

    /// Answers with `result`, or with the first argument if the solution worked on it in place.
    pub fn answer<R: Write, First: Write>(&mut self, result: R, mut first: Option<First>) {
        let cut =
            |list: &mut First| result.as_length().is_some_and(|length| list.keep_first(length));
        match first.take_if(|first| R::IS_NOTHING || cut(first)) {
            Some(changed) => self.write(changed),
            None => self.write(result),
        }
        self.answers.push('\n');
    }
}
