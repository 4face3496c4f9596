//! `judge init`.

use crate::scratch::{Run, Scratch};

#[test]
fn a_new_workspace_works_offline_and_never_takes_a_used_folder() {
    let scratch = Scratch::empty();
    scratch.write("used/.note", "mine");
    scratch.judge("init used").exits(2).says("not empty");
    scratch.judge("init used/.note").exits(2);
    assert_eq!(scratch.shell("ls -A used").stdout, ".note\n");

    scratch.judge("init 'my $own'").exits(0);
    let inside = |script: &str| {
        scratch.shell(&format!(
            "cd 'my $own' && export CARGO_NET_OFFLINE=true && unset JUDGE && {script}"
        ))
    };
    inside("make test && cargo metadata --no-deps --format-version 1")
        .exits(0)
        .says("no problems yet");
    let page = "2. Twice\nInput: n = 2\nOutput: 4\nimpl Solution {\npub fn twice(n: i32) -> i32 { 2 * n }\n}";
    Run::fed(scratch.command("new").current_dir(scratch.root.join("my $own")), page.as_bytes())
        .exits(0);
    inside("make test").exits(0).says("1 passed");
    assert_eq!(inside("echo 21 | cargo run -q -p p2").exits(0).stdout, "42\n");
}
