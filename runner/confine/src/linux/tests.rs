//! The first Landlock, as Linux 5.15 has it. The runner's tests cover this kernel's own.

use std::fs::{self, File};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;

use super::*;

fn confine_as_linux_5_15(command: &mut Command, allowed: &Confinement, file_bytes: u64) {
    let ruleset = paths::ruleset(allowed, ABI::V1).unwrap();
    restrict(command.process_group(0), ruleset, Filter::new(false).unwrap(), file_bytes);
}

const CANNOT_RUN: &str = "this test cannot run, since this system cannot confine a program";

#[test]
fn the_filter_covers_what_an_old_landlock_does_not() {
    crate::can_confine().expect(CANNOT_RUN);
    let folder = tempfile::tempdir().unwrap();
    let [program, input, file] = ["attempts", "input", "file"].map(|name| folder.path().join(name));
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/programs/attempts.c");
    let built = Command::new("cc").arg(source).args(["-pthread", "-o"]).arg(&program).status();
    assert!(built.unwrap().success());
    // It sleeps until its stdin is closed.
    let mut sleeper = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    fs::write(&input, format!("{} 0 0 {}\n", sleeper.id(), folder.path().display())).unwrap();
    fs::write(&file, "kept").unwrap();
    fs::write(folder.path().join("read"), "private\n").unwrap();
    let worked = |command: &mut Command| {
        String::from_utf8(command.stdin(File::open(&input).unwrap()).output().unwrap().stdout)
    };

    let mut confined = Command::new(&program);
    let allowed = Confinement { readable: vec![program.clone(), file.clone()], writable: vec![] };
    confine_as_linux_5_15(&mut confined, &allowed, FILE_BYTES);
    let own = "own_signal\nown_thread\nown_abort\nown_input\nown_null\n";
    assert_eq!(worked(&mut confined).unwrap(), own);
    assert_eq!(fs::read_to_string(&file).unwrap(), "kept");

    let free = worked(&mut Command::new(&program)).unwrap();
    for name in "truncate truncate_by_reading truncate_by_opening signal signal_thread".split(' ') {
        assert!(free.lines().any(|line| line == name), "no {name} in\n{free}");
    }
    sleeper.wait().unwrap();
}

#[test]
fn a_file_in_the_writable_folder_stops_at_its_limit() {
    crate::can_confine().expect(CANNOT_RUN);
    let folder = tempfile::tempdir().unwrap();
    let mut shell = Command::new("sh");
    shell.args(["-c", "exec head -c 5000 /dev/zero > file"]).current_dir(&folder);
    let allowed = Confinement { readable: vec![], writable: vec![folder.path().into()] };
    confine_as_linux_5_15(&mut shell, &allowed, 1000);
    assert_eq!(shell.status().unwrap().signal(), Some(libc::SIGXFSZ));
    assert_eq!(fs::metadata(folder.path().join("file")).unwrap().len(), 1000);
}
