//! Text for a Rust program, after which its `HashMap`s have the same order in every run.

/// It stands in for the system's source of random bytes, and leaves the zeros that the caller has
/// put there.
pub const FIXED_HASH_KEYS: &str = r#"
#[cfg(target_os = "linux")]
#[unsafe(no_mangle)]
pub extern "C" fn getrandom(_: *mut u8, length: usize, _: u32) -> isize { length as isize }
#[cfg(target_os = "macos")]
#[unsafe(no_mangle)]
pub extern "C" fn CCRandomGenerateBytes(_: *mut u8, _: usize) -> i32 { 0 }
"#;
