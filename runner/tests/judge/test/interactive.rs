//! Solutions that talk to an interactor.

use serde_json::json;

use crate::scratch::Scratch;

const INTERACTOR: &str = r#"let secret: i32 = input.trim().parse().unwrap();
    solution.say(1000);
    for _ in 0..10 {
        let guess: i32 = solution.read("a guess")?;
        solution.say(secret.cmp(&guess) as i32);
        if guess == secret {
            return Ok(());
        }
    }
    Err("too many guesses".into())"#;

const SEARCH: &str = r#"let (mut low, mut high) = (1, n);
    loop {
        let middle = (low + high) / 2;
        println!("{middle}");
        input_interactive! { reply: i32 }
        match reply {
            1 => low = middle + 1,
            -1 => high = middle - 1,
            _ => return,
        }
    }"#;

#[test]
fn a_guessing_game_goes_from_the_extension_to_the_paste() {
    let scratch = Scratch::workspace(&[]);
    let task = json!({
        "name": "A. Guess", "url": "https://codeforces.com/contest/7/problem/A", "timeLimit": 500,
        "interactive": true, "tests": [{"input": "1000\n0\n", "output": "500\n"}],
    });
    scratch.judge_with("new", task.to_string()).exits(0).says("src/interact.rs");
    scratch.judge_with("add cf7a", "777\n").exits(0);
    let main = "problems/cf7a/src/main.rs";
    let interactor = "problems/cf7a/src/interact.rs";
    scratch.edit(main, "todo!(\"solve it for {n}\")", SEARCH);
    scratch.judge("test").exits(2).says("fill in the interactor");

    scratch.edit(interactor, "todo!(\"fill in the interactor\")", INTERACTOR);
    scratch.judge("test").exits(0).says("1 passed");
    scratch.judge("paste cf7a").exits(0).says("input_interactive").lacks("too many guesses");

    let right = scratch.read(main);
    let with = |old: &str, new: &str| {
        scratch.write(main, right.replace(old, new));
        scratch.judge("test").exits(1)
    };
    with("(low + high) / 2", "low.min(high)").says("WA").says("too many guesses").says("> 10");
    with("println!(\"{middle}\")", "print!(\"{middle} \")").says("TLE").says("Flush");
    with("_ => return", "_ => panic!(\"late\")").says("RE").says("late").says("< 0");
    with("println!(\"{middle}\")", "return").says("ended without printing a guess");
}

#[test]
fn any_command_can_be_the_interactor() {
    let scratch = Scratch::empty();
    scratch.write("cases/1.in", "7\n");
    let test = |interactor: &str, solution: &str| {
        scratch.write("cases/problem.toml", "interactor = 'sh judge.sh'\ntime_limit_ms = 300");
        scratch.write("cases/judge.sh", interactor);
        scratch.write("solution.sh", solution);
        scratch.judge("--command 'sh solution.sh' --cases cases")
    };
    let asks = "cat \"$1\"; read reply; test \"$reply\" = 8";
    test(asks, "read n; echo $((n + 1))").exits(0);
    test(asks, "read n; echo $n").exits(1).says("< 7").says("> 7");
    test("echo no >&2; exit 1", "while :; do echo 1; done").exits(1).says("rejects it: no");
    test("echo broken >&2; exit 3", "read n").exits(2).says("interactor is at fault");
    // The interactor's own time is not the solution's.
    let busy = "while [ $(cut -d ' ' -f 14 /proc/$$/stat || echo 99) -lt 70 ]; do
        i=0; while [ $i -lt 9999 ]; do i=$((i + 1)); done; done";
    test(&format!("{busy}; {asks}"), "read n; echo 8").exits(0);

    let lingers = "sleep 600 & echo $! >> left";
    test(&format!("{lingers}; read reply"), &format!("{lingers}; read n")).exits(1).says("TLE");
    for id in (scratch.read("left") + &scratch.read("cases/left")).lines() {
        scratch.shell(&format!("kill -0 {id}")).exits(1);
    }
}
