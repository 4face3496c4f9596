//! `judge trace --play`, on a terminal that `script` provides.
#![cfg(target_os = "linux")]

use std::io::{Read, Write};
use std::process::Stdio;

use crate::scratch::{Running, Scratch};

const ENTER: &str = "\x1b[?1049h";
const LEAVE: &str = "\x1b[?25h\x1b[?1049l";

/// A shell with job control. It plays a trace whose input comes on stdin, and continues it once.
const SHELL: &str = r#"set -m; trap : INT; stty rows 20 cols 80; before=$(stty -g)
report() { if [ "$before" = "$(stty -g)" ]; then echo "restored after $1."; else echo broken; fi; }
sh -c 'echo $$ >pid; exec "$JUDGE" trace p102 --approach dfs --play <input'
code=$?; report $code
if [ $code = 148 ]; then fg; report $?; fi
"#;

struct Session {
    script: Running,
    unread: Vec<u8>,
}

impl Session {
    fn start(scratch: &Scratch) -> Self {
        let mut script = scratch.program("timeout");
        script.args(["300", "script", "-qec", SHELL, "/dev/null"]);
        script.envs([("SHELL", "/bin/sh"), ("TERM", "xterm"), ("NO_COLOR", "1")]);
        script.env("JUDGE", env!("CARGO_BIN_EXE_judge"));
        let script = Running(script.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let mut session = Self { script, unread: Vec::new() };
        session.sees(ENTER).sees("visit 1 of ");
        session
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        self.script.0.stdin.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Reads up to the end of `text`.
    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        while !self.unread.ends_with(text.as_bytes()) {
            let mut byte = [0];
            let read = self.script.0.stdout.as_mut().unwrap().read_exact(&mut byte);
            assert!(read.is_ok(), "no {text:?} in {:?}", String::from_utf8_lossy(&self.unread));
            self.unread.extend(byte);
        }
        self.unread.clear();
        self
    }
}

#[test]
fn it_steps_both_ways_and_restores_the_terminal_however_it_ends() {
    let scratch = Scratch::workspace(&["p102"]);
    scratch.write("input", "[3,9,20,null,null,15,7]\n");
    let mut session = Session::start(&scratch);
    session.types("G").sees("visit 5 of 5: 7").sees("*20").sees("path of 3: 3 > 20 > 7");
    session.sees("problems/p102/src/dfs.rs:").types("\x1b[D").sees("visit 4 of 5: 15");
    session.types("\x1a").sees(LEAVE).sees("restored after 148.");
    session.sees(ENTER).sees("visit 4 of 5: 15").types("q").sees(LEAVE).sees("restored after 0.");

    Session::start(&scratch).types("\x03").sees(LEAVE).sees("restored after 130.");
    for (signal, code) in [("TERM", 143), ("HUP", 129)] {
        let mut session = Session::start(&scratch);
        scratch.shell(&format!("kill -{signal} $(cat pid)")).exits(0);
        session.sees(LEAVE).sees(&format!("restored after {code}."));
    }
}

#[test]
fn it_refuses_where_there_is_no_terminal() {
    let scratch = Scratch::workspace(&["p102"]);
    let run = scratch.judge("trace p102 sample-1 --play").exits(2);
    assert_eq!(run.says("--play needs a terminal").stdout, "");
    scratch.judge("trace p102 sample-1 --play --json").exits(2).says("cannot be used with");
    let line = "TERM=dumb script -qec '\"$JUDGE\" trace p102 sample-1 --play' /dev/null";
    scratch.shell(line).exits(2).says("TERM is `dumb`");
}
