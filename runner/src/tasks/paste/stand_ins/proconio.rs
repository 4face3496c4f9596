use std::str::{FromStr, SplitAsciiWhitespace};
use std::sync::{LazyLock, Mutex};

static WORDS: LazyLock<Mutex<SplitAsciiWhitespace<'static>>> = LazyLock::new(|| {
    let text = std::io::read_to_string(std::io::stdin()).expect("stdin is not text");
    Mutex::new(text.leak().split_ascii_whitespace())
});

pub fn is_stdin_empty() -> bool {
    WORDS.lock().unwrap().clone().next().is_none()
}

pub trait Readable {
    type Output;
    fn from_word(word: &str) -> Self::Output;
}

impl<T: FromStr> Readable for T {
    type Output = T;
    fn from_word(word: &str) -> T {
        word.parse().unwrap_or_else(|_| panic!("cannot parse {word:?}"))
    }
}

pub fn next_value<T: Readable>() -> T::Output {
    T::from_word(WORDS.lock().unwrap().next().expect("the input ended early"))
}

pub mod marker {
    pub enum Chars {}

    impl super::Readable for Chars {
        type Output = Vec<char>;
        fn from_word(word: &str) -> Vec<char> {
            word.chars().collect()
        }
    }

    pub enum Bytes {}

    impl super::Readable for Bytes {
        type Output = Vec<u8>;
        fn from_word(word: &str) -> Vec<u8> {
            word.into()
        }
    }

    pub enum Usize1 {}

    impl super::Readable for Usize1 {
        type Output = usize;
        fn from_word(word: &str) -> usize {
            usize::from_word(word).checked_sub(1).expect("Usize1 cannot be 0")
        }
    }

    pub enum Isize1 {}

    impl super::Readable for Isize1 {
        type Output = isize;
        fn from_word(word: &str) -> isize {
            isize::from_word(word).checked_sub(1).expect("Isize1 is too small")
        }
    }
}

macro_rules! read_value {
    ([$item:tt; $length:expr]) => {
        (0..$length).map(|_| $crate::proconio::read_value!($item)).collect::<Vec<_>>()
    };
    ([$item:tt]) => { $crate::proconio::read_value!([$item; $crate::proconio::next_value::<usize>()]) };
    ([$item:ty $(; $length:expr)?]) => { $crate::proconio::read_value!([$item $(; $length)?]) };
    (($($part:tt),* $(,)?)) => { ($($crate::proconio::read_value!($part)),*) };
    (($($part:ty),* $(,)?)) => { ($($crate::proconio::read_value!($part)),*) };
    ($single:ty) => { $crate::proconio::next_value::<$single>() };
}
pub(crate) use read_value;

macro_rules! input {
    () => {};
    (mut $name:tt: $($rest:tt)*) => { $crate::proconio::input!(@let [mut $name] $($rest)*); };
    ($name:tt: $($rest:tt)*) => { $crate::proconio::input!(@let [$name] $($rest)*); };
    (@let [$($pattern:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        let $($pattern)* = $crate::proconio::read_value!($kind);
        $crate::proconio::input!($($($rest)*)?);
    };
    (@let $pattern:tt $path:ty $(, $($rest:tt)*)?) => {
        $crate::proconio::input!(@let $pattern $path $(, $($rest)*)?);
    };
}
pub(crate) use input;
