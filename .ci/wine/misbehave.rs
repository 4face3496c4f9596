//! One way to misbehave for each input. The right answer is always `42`.

use std::hint::black_box;
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

fn recurse(depth: u64, end: u64) -> u64 {
    let frame = black_box([depth; 128]);
    if depth == end { 0 } else { black_box(recurse(depth + 1, end)) + frame[1] % 2 }
}

fn sleep() {
    std::thread::sleep(Duration::from_secs(600));
}

/// Returns once the child runs. Its command line has the variable `MARK`, by which it is found.
fn start_child() {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg(std::env::var("MARK").unwrap()).stdout(Stdio::piped());
    command.spawn().unwrap().stdout.unwrap().read_exact(&mut [0]).unwrap();
}

fn main() {
    if std::env::args().nth(1).is_some_and(|it| it.starts_with("child-of-")) {
        println!();
        return sleep();
    }
    match std::io::read_to_string(std::io::stdin()).unwrap().trim() {
        "right" => {}
        "wrong" => print!("答案"),
        "loop" => loop {
            std::hint::spin_loop();
        },
        "sleep" => sleep(),
        // These two are capped, in case the judge fails to stop them.
        "grow" => (0..1024).for_each(|_| _ = black_box(vec![1u8; 1 << 20]).leak()),
        "flood" => (0..1024).for_each(|_| _ = std::io::stdout().write_all(&[b'\n'; 1 << 16])),
        "panic" => panic!("the reason"),
        "recurse" => _ = black_box(recurse(0, u64::MAX)),
        "recurse-40-mb" => _ = black_box(recurse(0, 40_000)),
        "child" => start_child(),
        "child-then-sleep" => {
            start_child();
            sleep();
        }
        other => unreachable!("no behaviour {other}"),
    }
    println!("42");
}
