use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::scratch::{Running, Scratch};

const TITLE: &str = "A \"quoted\" \\ 题 */\nfn broken( \u{202e}'''";

fn task(url: &str) -> Value {
    json!({
        "name": TITLE, "url": url, "interactive": false, "memoryLimit": 128, "timeLimit": 1500,
        "tests": [{"input": "1 \r\n", "output": " 2"}], "input": {"type": "stdin"},
        "batch": {"id": "one", "size": 2},
    })
}

#[test]
fn json_on_stdin_keeps_every_byte_as_data() {
    let scratch = Scratch::workspace(&[]);
    let task = task("https://www.luogu.com.cn/problem/P2001");
    scratch.judge_with("new", task.to_string()).exits(0);
    let config: toml::Table = scratch.read("judge-data/p2001/problem.toml").parse().unwrap();
    assert_eq!(config["title"].as_str(), Some(TITLE));
    assert_eq!(config["judge"].as_str(), Some("luogu"));
    assert_eq!((&config["time_limit_ms"], &config["memory_limit_mb"]), (&1500.into(), &128.into()));
    assert_eq!(scratch.read("judge-data/p2001/sample-1.in"), "1 \r\n");
    assert_eq!(scratch.read("judge-data/p2001/sample-1.out"), " 2");
    scratch.judge("test").exits(1).says("not yet implemented");

    scratch.judge_with("new", task.to_string()).exits(2).says("taken");
    scratch.judge_with("new again", task.to_string()).exits(0);
}

#[test]
fn different_problems_never_share_a_name() {
    let scratch = Scratch::workspace(&["p863", "p1162"]);
    let luogu = task("https://www.luogu.com.cn/problem/P863").to_string();
    scratch.judge_with("new", &luogu).exits(0).says("created luogu_p863");
    scratch.judge_with("new", &luogu).exits(2).says("taken");
    let page = "1162. Lamps\nimpl Solution {\npub fn f(n: i32) -> i32 {}\n}";
    scratch.judge_with("new", page).exits(0).says("created leetcode_p1162");
    for (title, name) in
        [("A. One", "cf7a "), ("B. Two", "cf7b "), ("甲", "cf7 "), ("乙", "cf7_2 ")]
    {
        let mut task = task("https://codeforces.com/contest/7/problems");
        task["name"] = title.into();
        scratch.judge_with("new", task.to_string()).exits(0).says(name);
    }
}

#[test]
fn the_listener_takes_a_contest_and_survives_bad_requests() {
    let scratch = Scratch::workspace(&[]);
    let mut command = scratch.command("new --listen --port 0");
    let mut listener =
        Running(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let mut lines = BufReader::new(listener.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let address = lines.next().unwrap().split([' ', ';']).nth(2).unwrap().to_owned();
    let port = address.strip_prefix("127.0.0.1:").unwrap();
    scratch.judge(&format!("new --listen --port {port}")).exits(2).says("in use").says("--port");

    let status = |request: String| {
        let mut stream = TcpStream::connect(&address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply[9..12].to_owned()
    };
    let post = |header: &str, body: &str| {
        status(format!("POST / HTTP/1.1\r\n{header}Content-Length: {}\r\n\r\n{body}", body.len()))
    };
    let problem = |letter: &str| {
        task(&format!("https://codeforces.com/contest/7/problem/{letter}")).to_string()
    };
    let _silent = TcpStream::connect(&address).unwrap();
    assert_eq!(post("Origin: https://example.com\r\n", &problem("X")), "403");
    assert_eq!(post("origin: null\r\n", &problem("X")), "403");
    assert_eq!(post("", "{"), "400");
    assert_eq!(status("GET / HTTP/1.1\r\n\r\n".into()), "405");
    assert_eq!(status("\0\x01 nonsense\r\n\r\n".into()), "400");
    assert_eq!(status("POST / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n".into()), "413");
    for letter in ["A", "A", "B"] {
        assert_eq!(post("Origin: moz-extension://id\r\n", &problem(letter)), "200");
    }
    assert!(lines.any(|line| line.contains("created cf7b")));
    assert_eq!(scratch.shell("ls problems").stdout, "cf7a\ncf7b\n");
}
