//! `judge add`.

use crate::scratch::{Run, Scratch};

#[test]
fn an_input_without_an_answer_is_stored_only_if_it_is_marked() {
    let scratch = Scratch::workspace(&["p863"]);
    let panel = "Time Limit Exceeded\nLast Executed Input\nUse Testcase\nroot =\n[1,2]\ntarget =\n2\nk =\n1\n";
    scratch.judge_with("add p863", panel).exits(0).says("only for crashes and limits");
    assert_eq!(scratch.read("judge-data/p863/added-1.in"), "[1,2]\n2\n1\n");
    scratch.judge("test --case added-1").exits(0).says("added-1 has no answer");
    scratch.judge_with("add p863", format!("{panel}Output\n[]\nExpected\n[1]")).exits(0);
    assert_eq!(scratch.read("judge-data/p863/added-2.out"), "[1]\n");

    scratch.judge_with("add p863", "[3]\n3\n0").exits(2).says("--no-answer");
    scratch.judge_with("add p863 --no-answer", "[3]\n3\n0").exits(0).says("added-3");
    scratch.write("judge-data/p863/lone.in", "[3]\n3\n0");
    scratch.judge("test").exits(2).says("lone.in has no answer");
}

#[test]
fn the_clipboard_and_a_template_are_used() {
    let scratch = Scratch::workspace(&[]);
    scratch.write("bin/pbpaste", "#!/bin/sh\ncat copied");
    let copied = |text: &str, arguments: &str| {
        scratch.write("copied", text);
        scratch
            .shell(&format!("chmod +x bin/*; PATH=$PWD/bin:$PATH $JUDGE {arguments} --clipboard"))
    };
    scratch.write("template.rs", "fn main() {\r\n    println!(\"{}\", my_kit::ONE);\r\n}\r\n");
    scratch.write("kit/Cargo.toml", "[package]\nname = 'my-kit'\nedition = '2024'");
    scratch.write("kit/src/lib.rs", "pub const ONE: u8 = 1;");
    scratch.edit(
        "Cargo.toml",
        "[workspace.dependencies]",
        "[workspace.dependencies]\nmy-kit.path = 'kit'",
    );
    copied(
        "P9001 一\r\n时间限制\r\n1.00s\r\n输入 #1\r\n5\r\n输出 #1\r\n1\r\n",
        "new --judge luogu",
    )
    .exits(0)
    .says("1000 ms");
    copied("输入 #1\n6\n输出 #1\n1\n", "add 9001").exits(0);
    copied(" \n", "add 9001").exits(2).says("the clipboard has no text");
    scratch.judge("test").exits(0).says("2 passed");
    Run::of(scratch.command("add --clipboard").env("PATH", ""))
        .exits(2)
        .says("give the text on stdin");
}
