//! One way to misbehave for each argument. The right answer is always `42`.

use std::hint::black_box;
use std::io::Write;
use std::time::Duration;

fn spin() -> ! {
    loop {
        std::hint::spin_loop();
    }
}

fn work(steps: u64) {
    (0..steps).for_each(|step| _ = black_box(step));
}

fn recurse(depth: u64, end: u64) -> u64 {
    let frame = black_box([depth; 128]);
    if depth == end { 0 } else { black_box(recurse(depth + 1, end)) + frame[1] % 2 }
}

fn flood(mut stream: impl Write) {
    while stream.write_all(&[b'y'; 1 << 16]).is_ok() {}
}

fn main() {
    match std::env::args().nth(1).unwrap_or_default().as_str() {
        "right" => {}
        "loop" => spin(),
        "half-then-loop" => {
            println!("4");
            spin()
        }
        "sleep" => std::thread::sleep(Duration::from_secs(60)),
        "print-and-sleep" => loop {
            println!("4");
            std::thread::sleep(Duration::from_millis(20));
        },
        "work" => work(500_000),
        "work-on-a-thread" => std::thread::spawn(|| work(20_000_000)).join().unwrap(),
        "grow" => {
            // Capped at 2 GiB, in case the judge fails to stop it.
            let blocks: Vec<Vec<u8>> = (0..2048).map(|_| black_box(vec![1; 1 << 20])).collect();
            black_box(blocks);
        }
        "grow-slowly" => {
            // At 100 MiB a second, a judge that has to wait for a processor is still in time.
            for _ in 0..256 {
                black_box(vec![1u8; 1 << 20]).leak();
                std::thread::sleep(Duration::from_millis(10));
            }
        }
        "reserve" => drop(black_box(Vec::<u8>::with_capacity(2 << 30))),
        "flood" => flood(std::io::stdout()),
        "flood-stderr" => flood(std::io::stderr()),
        "chatter" => eprint!("{}", "noise\n".repeat(200_000)),
        "chatter-20-mb" => _ = std::io::stderr().write_all(&vec![0; 20 << 20]),
        "panic" => panic!("the reason"),
        "overflow" => println!("{}", black_box(i32::MAX) + 1),
        "recurse" => _ = black_box(recurse(0, u64::MAX)),
        "recurse-40-mb" => _ = black_box(recurse(0, 40_000)),
        "abort" => std::process::abort(),
        "exit-1" => {
            println!("42");
            std::process::exit(1)
        }
        other => unreachable!("no behaviour {other}"),
    }
    println!("42");
}
