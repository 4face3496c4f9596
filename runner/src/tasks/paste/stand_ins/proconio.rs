use std::io::BufRead;
use std::str::FromStr;
use std::sync::Mutex;

// The current line, and how much of it is read. An interactor sends the next only after a reply.
static LINE: Mutex<(String, usize)> = Mutex::new((String::new(), 0));

fn find_word((line, at): &mut (String, usize)) -> bool {
    loop {
        *at = line.len() - line[*at..].trim_ascii_start().len();
        if *at < line.len() {
            return true;
        }
        line.clear();
        *at = 0;
        if std::io::stdin().lock().read_line(line).expect("stdin is not text") == 0 {
            return false;
        }
    }
}

pub fn is_stdin_empty() -> bool {
    !find_word(&mut LINE.lock().unwrap())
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
    let mut current = LINE.lock().unwrap();
    assert!(find_word(&mut current), "the input ended early");
    let (line, at) = &mut *current;
    let word = line[*at..].split_ascii_whitespace().next().unwrap();
    *at += word.len();
    T::from_word(word)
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

macro_rules! input_interactive {
    ($($rest:tt)*) => { $crate::proconio::input!($($rest)*); };
}
pub(crate) use input_interactive;
