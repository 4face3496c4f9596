//! Hands arguments to a solution.
//!
//! Each argument waits in an `Option`. A parameter of type `T` empties it and one of type `&mut T`
//! does not, so the solution's signature alone decides what is read and where the answer is.

#[diagnostic::on_unimplemented(message = "`{Self}` is not a type that LeetCode passes")]
pub trait Argument<'a> {
    type Value;
    fn take(slot: &'a mut Option<Self::Value>) -> Option<Self>
    where
        Self: Sized;
}

pub fn pass<'a, P: Argument<'a>>(slot: &'a mut Option<P::Value>) -> P {
    P::take(slot).expect("every argument is read before the call")
}

impl<'a, T> Argument<'a> for &'a mut T {
    type Value = T;
    fn take(slot: &'a mut Option<T>) -> Option<Self> {
        slot.as_mut()
    }
}

macro_rules! pass_by_value {
    ($($name:ident $(<$item:ident>)?),*) => {$(
        impl$(<$item>)? Argument<'_> for $name$(<$item>)? {
            type Value = Self;
            fn take(slot: &mut Option<Self>) -> Option<Self> {
                slot.take()
            }
        }
    )*};
}
pass_by_value!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize, f64, bool, char);
pass_by_value!(String, Vec<T>, Option<T>);
