//! Values as bytes. Both ends are the same binary, so the form has no names and no version.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::time::Duration;

pub trait Bytes: Sized {
    fn put(&self, bytes: &mut Vec<u8>);

    /// Reads what `put` wrote from the start of `bytes`, and moves past it.
    fn take(bytes: &mut &[u8]) -> Option<Self>;
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Bytes for $kind {
            fn put(&self, bytes: &mut Vec<u8>) {
                bytes.extend_from_slice(&self.to_ne_bytes());
            }

            fn take(bytes: &mut &[u8]) -> Option<Self> {
                let (own, rest) = bytes.split_first_chunk()?;
                *bytes = rest;
                Some(Self::from_ne_bytes(*own))
            }
        }
    )*};
}

numbers!(u8, i32, u32, u64, usize);

/// A struct is its fields, one after another. Leaving one out does not compile.
macro_rules! structs {
    ($($kind:ident { $($field:tt),* })*) => {$(
        impl Bytes for $kind {
            fn put(&self, bytes: &mut Vec<u8>) {
                $(self.$field.put(bytes);)*
            }

            fn take(bytes: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: Bytes::take(bytes)?),* })
            }
        }
    )*};
}

/// An enum is the number of its variant, and then that variant's fields.
macro_rules! enums {
    ($($kind:ident $(<$($item:ident),*>)? {
        $($number:literal => $variant:ident $(($($field:ident),*))?,)*
    })*) => {$(
        impl$(<$($item: Bytes),*>)? Bytes for $kind$(<$($item),*>)? {
            fn put(&self, bytes: &mut Vec<u8>) {
                match self {
                    $(Self::$variant $(($($field),*))? => {
                        bytes.push($number);
                        $($($field.put(bytes);)*)?
                    })*
                }
            }

            fn take(bytes: &mut &[u8]) -> Option<Self> {
                match u8::take(bytes)? {
                    $($number => {
                        $($(let $field = Bytes::take(bytes)?;)*)?
                        Some(Self::$variant $(($($field),*))?)
                    })*
                    _ => None,
                }
            }
        }
    )*};
}

pub(crate) use {enums, structs};

enums! {
    Option<T> { 0 => None, 1 => Some(value), }
    Result<T, E> { 0 => Ok(value), 1 => Err(error), }
}

impl Bytes for bool {
    fn put(&self, bytes: &mut Vec<u8>) {
        bytes.push(u8::from(*self));
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(u8::take(bytes)? != 0)
    }
}

impl Bytes for Duration {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.as_secs().put(bytes);
        self.subsec_nanos().put(bytes);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(Self::new(u64::take(bytes)?, u32::take(bytes)?))
    }
}

fn put_text(text: &[u8], bytes: &mut Vec<u8>) {
    text.len().put(bytes);
    bytes.extend_from_slice(text);
}

fn take_text(bytes: &mut &[u8]) -> Option<Vec<u8>> {
    let length = usize::take(bytes)?;
    Some(bytes.split_off(..length)?.to_vec())
}

impl Bytes for String {
    fn put(&self, bytes: &mut Vec<u8>) {
        put_text(self.as_bytes(), bytes);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Self::from_utf8(take_text(bytes)?).ok()
    }
}

impl Bytes for OsString {
    fn put(&self, bytes: &mut Vec<u8>) {
        put_text(self.as_encoded_bytes(), bytes);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        take_text(bytes).map(Self::from_vec)
    }
}

impl Bytes for PathBuf {
    fn put(&self, bytes: &mut Vec<u8>) {
        put_text(self.as_os_str().as_encoded_bytes(), bytes);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        OsString::take(bytes).map(Self::from)
    }
}

impl<T: Bytes> Bytes for Box<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        T::put(self, bytes);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        T::take(bytes).map(Self::new)
    }
}

impl<T: Bytes> Bytes for Vec<T> {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.len().put(bytes);
        for item in self {
            item.put(bytes);
        }
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        (0..usize::take(bytes)?).map(|_| T::take(bytes)).collect()
    }
}

impl<A: Bytes, B: Bytes> Bytes for (A, B) {
    fn put(&self, bytes: &mut Vec<u8>) {
        self.0.put(bytes);
        self.1.put(bytes);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some((A::take(bytes)?, B::take(bytes)?))
    }
}
