//! What a reference cannot do. The same code, as the problem's own oracle, shows that it could.

use std::fs;

use crate::scratch::{Run, Scratch};

const CANNOT_RUN: &str = "this test cannot run, since this system cannot confine a program";

/// A problem whose sample has the answer 0, and a reference for it.
fn with_reference(code: &str) -> Scratch {
    let scratch = Scratch::workspace(&[]);
    scratch.plain_problem("p1000", "fn main() { println!(\"0\"); }");
    scratch.case("judge-data/p1000/sample-1", "0\n", "0\n");
    scratch.write("collection/P1000.cpp", code);
    scratch.judge("references collection").exits(0);
    scratch
}

fn make_it_the_own_oracle(scratch: &Scratch) {
    scratch.write("problems/p1000/oracle.cpp", scratch.read("collection/P1000.cpp"));
}

#[test]
#[cfg_attr(target_os = "linux", ignore = "it needs a system that cannot confine a program")]
fn where_nothing_confines_a_reference_it_is_not_run() {
    let why = confine::can_confine().expect_err("this test cannot run where a program is confined");
    let scratch = with_reference("#include <stdio.h>\nint main() { puts(\"0\"); }");
    let run = scratch.judge_with("run p1000 --approach oracle", "0\n");
    let message = run.stderr.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(message.contains(&why) && message.contains("own oracle"), "{run:?}");
    assert_eq!(run.stdout, "");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux can confine a program")]
fn the_compiler_reads_no_file_of_the_users() {
    confine::can_confine().expect(CANNOT_RUN);
    let scratch = with_reference("");
    let secret = scratch.root.join("secret.h");
    let code = |header: &std::path::Path| {
        let main = "int main() { puts(ANSWER); }";
        format!("#include <stdio.h>\n#include \"{}\"\n{main}\n", header.display())
    };
    fs::write(&secret, "#define ANSWER \"0\"\n").unwrap();
    scratch.write("collection/P1000.cpp", code(&secret));
    let ask = || scratch.judge_with("run p1000 --approach oracle", "0\n");
    assert_eq!(ask().says("P1000.cpp").says("has no oracle").stdout, "");
    make_it_the_own_oracle(&scratch);
    assert_eq!(ask().exits(0).stdout, "0\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_reference_reaches_no_network_file_or_process() {
    use std::net::{TcpListener, UdpSocket};
    use std::os::linux::net::SocketAddrExt;
    use std::os::unix::net::{SocketAddr, UnixListener};
    use std::process::{Command, Stdio};

    use crate::scratch::Running;

    const OWN: &str = "own_signal own_thread own_abort own_input own_null";
    // Some systems refuse io_uring, xattr, trace and endless_file to everyone, so they are not here.
    const FORBIDDEN: &str = "tcp udp unix abstract datagram_pair read read_by_child list write \
        create truncate truncate_by_reading truncate_by_opening chmod chown utime link rename \
        remove environ signal signal_thread signal_by_file limit priority new_session new_group \
        variable descriptor";

    confine::can_confine().expect(CANNOT_RUN);
    let scratch = with_reference(include_str!("../../programs/attempts.c"));
    let folder = scratch.root.join("mine");
    scratch.write("mine/read", "private\n");
    scratch.write("mine/file", "kept");
    let name = folder.to_str().unwrap();
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let _unix = UnixListener::bind(folder.join("socket")).unwrap();
    let _named = UnixListener::bind_addr(&SocketAddr::from_abstract_name(name).unwrap()).unwrap();
    let sleeper = Running(Command::new("cat").stdin(Stdio::piped()).spawn().unwrap());
    let [tcp_port, udp_port] = [tcp.local_addr(), udp.local_addr()].map(|it| it.unwrap().port());
    scratch.write("input", format!("{} {tcp_port} {udp_port} {name}\n", sleeper.0.id()));
    let worked = || {
        let script = r#"USERS_SECRET=1 "$JUDGE" run p1000 --approach oracle <input 9<mine/read"#;
        scratch.shell(script).exits(0).stdout
    };

    assert_eq!(worked().lines().collect::<Vec<_>>().join(" "), OWN);
    assert_eq!(scratch.read("mine/file"), "kept");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    tcp.set_nonblocking(true).unwrap();
    assert!(tcp.accept().is_err());

    make_it_the_own_oracle(&scratch);
    let free = worked();
    for name in FORBIDDEN.split(' ').chain(OWN.split(' ')) {
        assert!(free.lines().any(|line| line == name), "no {name} in\n{free}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux can confine a program")]
fn the_memory_limit_covers_the_children_of_a_reference() {
    confine::can_confine().expect(CANNOT_RUN);
    let scratch = with_reference("");
    // Each child is below the limit. They keep their memory until they are stopped.
    let python = "import os, time
children = int(input())
for _ in range(children):
    if os.fork() == 0:
        memory = b'x' * (400 << 20)
        time.sleep(20)
        os._exit(0)
for _ in range(children):
    os.wait()
print(0)";
    scratch.write("collection/P1000.py", python);
    let ask = |input| scratch.judge_with("run p1000 --approach oracle", input);
    assert_eq!(ask("0\n").exits(0).stdout, "0\n");
    ask("3\n").exits(1).says("it fails on this input");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux can confine a program")]
fn what_keeps_a_reference_from_running_is_named() {
    confine::can_confine().expect(CANNOT_RUN);
    let scratch = with_reference("#include <atcoder/of_tests>\nint main() { puts(\"0\"); }");
    let ask = |compiler: &str| {
        let mut command = scratch.command("run p1000 --approach oracle");
        Run::fed(command.env("CXX", compiler), b"0\n")
    };
    // This one is tried first, and is simply wrong.
    scratch.write("collection/P1000.py", "print(1)");
    ask("c++").exits(2).says("P1000.cpp needs AtCoder's library");
    scratch.write("headers/atcoder/of_tests", "#include <stdio.h>\n");
    ask(&format!("c++ -I '{}'", scratch.root.join("headers").display())).exits(0);

    scratch.write("collection/P1000.cpp", b"int main() {}\n// \xcc\xe2\n");
    ask("c++").exits(2).says("P1000.cpp cannot be read: line 2: the text is not UTF-8");
}
