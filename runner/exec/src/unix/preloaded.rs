//! A library that makes a fork server of a native program. `fork_server.rs` has the protocol.
//!
//! It is no module: rustc builds it alone, and the loader puts it before glibc. It forks before the
//! program's own constructors have run, so each child starts as a new process would.

#![no_std]

use core::ffi::{CStr, c_char, c_int, c_long, c_void};
use core::mem::transmute;
use core::ptr::null_mut;

const REQUESTS: c_int = 198;
const REPLIES: c_int = 199;
const REQUEST_BYTES: usize = 4096;
const RTLD_NEXT: *mut c_void = -1isize as _;
const WNOHANG: c_int = 1;

type Pointer = *mut c_void;
type Words = *mut *mut c_char;
type Start =
    unsafe extern "C" fn(Pointer, c_int, Words, Pointer, Pointer, Pointer, Pointer) -> c_int;
type GetAttributes = unsafe extern "C" fn(usize, Pointer) -> c_int;

/// `struct rusage`. Each time is in seconds and microseconds.
#[derive(Default)]
#[repr(C)]
struct Usage {
    user: [c_long; 2],
    system: [c_long; 2],
    peak_kilobytes: c_long,
    rest: [c_long; 13],
}

#[link(name = "c")]
#[link(name = "dl")]
unsafe extern "C" {
    fn close(file: c_int) -> c_int;
    fn dlsym(library: Pointer, name: *const c_char) -> Pointer;
    fn dprintf(file: c_int, format: *const c_char, ...) -> c_int;
    fn _exit(code: c_int) -> !;
    fn fork() -> c_int;
    fn pthread_self() -> usize;
    fn putenv(setting: *mut c_char) -> c_int;
    fn read(file: c_int, buffer: *mut c_char, length: usize) -> isize;
    fn unsetenv(name: *const c_char) -> c_int;
    fn wait4(id: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    // SAFETY: it takes no pointers.
    unsafe { _exit(1) }
}

/// The main thread and its `pthread_attr_t`, which has at most 64 bytes.
static mut MAIN_THREAD: (usize, [u64; 8]) = (0, [0; 8]);

/// Rust asks for its stack at each start, and glibc reads `/proc` to answer. That would take a
/// third of a short run, so the first question gets the answer that the server has got.
#[unsafe(no_mangle)]
unsafe extern "C" fn pthread_getattr_np(thread: usize, attributes: Pointer) -> c_int {
    const BYTES: usize = if cfg!(target_arch = "x86_64") { 56 } else { 64 };
    // SAFETY: `attributes` has room for glibc's type, and the symbol has this signature. Only the
    // main thread touches the static. Its copy is handed out once, since the caller frees it.
    unsafe {
        if thread == pthread_self() && thread == MAIN_THREAD.0 {
            MAIN_THREAD.0 = 0;
            attributes.copy_from((&raw const MAIN_THREAD.1).cast(), BYTES);
            return 0;
        }
        let real: GetAttributes = transmute(dlsym(RTLD_NEXT, c"pthread_getattr_np".as_ptr()));
        real(thread, attributes)
    }
}

/// Returns only in a child, with its request in `request`.
unsafe fn serve(request: &mut [c_char; REQUEST_BYTES]) {
    let mut status = 0;
    let mut usage = Usage::default();
    // SAFETY: the process has one thread, and all pointers are to live values of the right types.
    unsafe {
        loop {
            let time =
                (usage.user[0] + usage.system[0]) * 1_000_000 + usage.user[1] + usage.system[1];
            let leftovers = c_int::from(wait4(-1, null_mut(), WNOHANG, null_mut()) != -1);
            let format = c"%d %ld %ld %d\n".as_ptr();
            dprintf(REPLIES, format, status, time, usage.peak_kilobytes, leftovers);
            if read(REQUESTS, request.as_mut_ptr(), REQUEST_BYTES) <= 0 {
                _exit(0);
            }
            let child = fork();
            if child == 0 {
                close(REQUESTS);
                close(REPLIES);
                return;
            }
            if child < 0 || wait4(child, &mut status, 0, &mut usage) != child {
                _exit(1);
            }
        }
    }
}

/// A program's first call. It runs the constructors and `main`, and never returns.
#[unsafe(no_mangle)]
unsafe extern "C" fn __libc_start_main(
    main: Pointer,
    count: c_int,
    arguments: Words,
    init: Pointer,
    fini: Pointer,
    loader_fini: Pointer,
    stack_end: Pointer,
) -> c_int {
    let mut request = [0; REQUEST_BYTES];
    let mut words = [null_mut::<c_char>(); REQUEST_BYTES];
    let mut count = (count as usize).min(REQUEST_BYTES / 4);
    // SAFETY: the symbol has this signature. A request ends with an empty word, and each other word
    // takes two bytes or more, so `words` has room. Both arrays last as long as the process.
    unsafe {
        let start: Start = transmute(dlsym(RTLD_NEXT, c"__libc_start_main".as_ptr()));
        // What the program starts is no fork server.
        for name in [c"LD_PRELOAD", c"LD_BIND_NOW", c"JUDGE_FORK_SERVER"] {
            unsetenv(name.as_ptr());
        }
        if pthread_getattr_np(pthread_self(), (&raw mut MAIN_THREAD.1).cast()) == 0 {
            MAIN_THREAD.0 = pthread_self();
        }
        let words = words.as_mut_ptr();
        words.copy_from(arguments, count);
        serve(&mut request);
        let mut word = request.as_mut_ptr();
        while *word != 0 {
            if *word as u8 == b'v' {
                putenv(word.add(1));
            } else {
                *words.add(count) = word.add(1);
                count += 1;
            }
            word = word.add(CStr::from_ptr(word).count_bytes() + 1);
        }
        start(main, count as c_int, words, init, fini, loader_fini, stack_end)
    }
}
