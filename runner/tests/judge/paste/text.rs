use std::os::unix::fs::PermissionsExt;

use crate::scratch::{Run, Scratch, repository};

const BFS: &str = "problems/p199/src/bfs.rs";

#[test]
fn the_text_is_the_authors_without_local_parts() {
    let scratch = Scratch::workspace(&["p199"]);
    let original = scratch.read(BFS);
    let prelude = "#[cfg(feature = \"local\")]\nharness::prelude!();\n\n";
    assert_eq!(scratch.judge("paste p199").exits(0).stdout, original.replace(prelude, ""));

    let kept = "use std::{\n    fmt, // why\n    mem,\n};\nconst 注: &str = \"// }\n#[cfg(test)]\";\n\
                #[cfg(not(feature = \"local\"))]\nfn on_the_judge() {}\n";
    let tests =
        "\n/// Docs.\n#[cfg(all(unix, test))]\nmod tests {\n    const S: &str = \"}\";\n}\n";
    let debug = "#[cfg(feature = \"local\")]\n        eprintln!(\"debug\");\n        let mut view";
    let source = format!("\u{feff}{}{kept}{tests}", original.replace("let mut view", debug));
    scratch.write(BFS, source.replace('\n', "\r\n"));
    let wanted = (original.replace(prelude, "") + kept).replace('\n', "\r\n");
    assert_eq!(scratch.judge("paste p199").exits(0).stdout.trim_end(), wanted.trim_end());
    scratch.judge("paste p199 --approach dfs").exits(0).says("fn look");
}

#[test]
fn helper_modules_are_inlined_where_used() {
    let scratch = Scratch::workspace(&["p199"]);
    scratch.edit("problems/p199/src/main.rs", "mod dfs;", "mod dfs;\nmod shared;\nmod unused;");
    scratch.write("problems/p199/src/unused.rs", "pub fn never() {}");
    scratch.write(
        "problems/p199/src/shared/mod.rs",
        "pub mod deep;\npub const TEXT: &str = \"a\nb\";",
    );
    scratch.write(
        "problems/p199/src/shared/deep.rs",
        "use crate::TreeNode;\npub fn value(n: &TreeNode) -> i32 { n.val + super::TEXT.len() as i32 - 3 }",
    );
    scratch.write("problems/p199/src/bfs/own.rs", "pub use super::super::shared::deep::value;");
    scratch.edit(BFS, "last.borrow().val", "crate::bfs::own::value(&last.borrow())");
    let imports =
        "mod own;\nuse super::shared::{self, TEXT};\nuse itertools::Itertools;\nimpl Solution";
    scratch.edit(BFS, "impl Solution", imports);
    scratch.edit(BFS, "        view\n", "        view.into_iter().collect_vec()\n");
    scratch.edit(
        "problems/p199/Cargo.toml",
        "[dependencies]",
        "[dependencies]\nitertools.workspace = true",
    );
    scratch.judge("test").exits(0);
    scratch
        .judge("paste p199")
        .exits(0)
        .says("pub mod deep {")
        .lacks("never")
        .lacks("mod itertools");
}

#[test]
fn a_paste_that_would_fail_is_not_printed() {
    let scratch = Scratch::workspace(&["p199"]);
    let original = scratch.read(BFS);
    for (old, new, reason) in [
        ("queue.back()", "queue.front()", "WA p199 bfs"),
        ("impl Solution", "fn main() {}\nimpl Solution", "`main` is defined multiple times"),
        (
            "harness::prelude!();",
            "use crate::TreeNode;\npub struct Solution;",
            "`Solution` is defined",
        ),
        ("impl Solution", "use harness::Tokens;\nstruct S(Tokens);\nimpl Solution", "`harness`"),
        ("impl Solution", "impl for", "p199/src/bfs.rs:"),
    ] {
        scratch.write(BFS, original.replace(old, new));
        assert_eq!(scratch.judge("paste p199").exits(1).says(reason).stdout, "");
        scratch.judge("test --pasted --approach bfs").exits(1);
    }
    scratch.write(BFS, original.replace("queue.back()", "queue.front()"));
    assert!(scratch.judge("paste p199 --force").exits(0).stdout.contains("queue.front()"));
    Run::of(scratch.command("paste p199").env("JUDGE_RUSTC", "/no/rustc"))
        .exits(2)
        .says("JUDGE_RUSTC");
}

#[test]
fn p1162_is_small_and_copies_where_it_can() {
    let scratch = Scratch::workspace(&["p1162"]);
    let text = scratch.judge("paste p1162").exits(0).lacks("harness").lacks("rules::").stdout;
    assert!(text.len() < 6000, "{} bytes", text.len());

    let path = format!("{}:{}", scratch.root.join("bin").display(), std::env::var("PATH").unwrap());
    let copy_with = |script: &str| {
        for tool in
            ["pbcopy", "wl-copy", "xclip", "xsel", "clip.exe"].map(|tool| format!("bin/{tool}"))
        {
            scratch.write(&tool, format!("#!/bin/sh\n{script}"));
            std::fs::set_permissions(scratch.root.join(tool), PermissionsExt::from_mode(0o755))
                .unwrap();
        }
        Run::of(scratch.command("paste p1162 --copy").env("PATH", &path))
    };
    copy_with("exit 1").exits(2).says("no clipboard");
    copy_with("cat > copied").exits(0);
    assert_eq!(scratch.read("copied"), text);
    copy_with("case $0 in *pbcopy) echo $LC_ALL > locale; exit 1;; *.exe) cat > copied;; *) exit 1;; esac").exits(0);
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(std::fs::read(scratch.root.join("copied")).unwrap(), wide);
    assert!(scratch.read("locale").contains("UTF-8"));
}

/// Neither `judge paste` nor the harness is involved: only rustc, and a wrapper written here.
#[test]
fn each_leetcode_file_passes_as_it_stands() {
    let scratch = Scratch::empty();
    let rustc = std::env::var("JUDGE_RUSTC").unwrap_or("rustc".into());
    for (problem, call) in [
        ("p102", "Solution::level_order(tree(&line[0], &mut Vec::new()))"),
        ("p199", "Solution::right_side_view(tree(&line[0], &mut Vec::new()))"),
        ("p130", "{ let mut b = board(&line[0]); Solution::solve(&mut b); b }"),
        ("p529", "Solution::update_board(board(&line[0]), numbers(&line[1]).flatten().collect())"),
        (
            "p863",
            "{ let mut all = Vec::new(); let root = tree(&line[0], &mut all);
               let target = all.into_iter().find(|n| n.borrow().val.to_string() == line[1]);
               Solution::distance_k(root, target, line[2].parse().unwrap()) }",
        ),
    ] {
        let data = repository().join("judge-data").join(problem);
        let files = repository().join("problems").join(problem).join("src").read_dir().unwrap();
        let mut judged = 0;
        for file in files.map(|entry| entry.unwrap().path()) {
            let text = std::fs::read_to_string(&file).unwrap();
            if !text.contains("impl Solution") {
                continue;
            }
            scratch.write(
                "main.rs",
                format!("struct Solution;\n{text}\n{}", WRAPPER.replace("CALL", call)),
            );
            Run::of(scratch.program(&rustc).args(["--edition=2024", "-Copt-level=2", "main.rs"]))
                .exits(0);
            let run = Run::of(scratch.command("--command ./main --cases").arg(&data));
            run.exits(i32::from(text.contains("Wrong on purpose")));
            judged += 1;
        }
        assert!(judged >= 2, "{problem}");
    }
}

const WRAPPER: &str = r#"
#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode { pub val: i32, pub left: Option<Shared>, pub right: Option<Shared> }
type Shared = std::rc::Rc<std::cell::RefCell<TreeNode>>;
fn numbers(line: &str) -> impl Iterator<Item = Option<i32>> {
    line.trim_matches(['[', ']']).split(',').map(|word| word.parse().ok())
}
fn tree(line: &str, all: &mut Vec<Shared>) -> Option<Shared> {
    for (place, val) in numbers(line).enumerate() {
        let Some(val) = val else { continue };
        let node = Shared::new(TreeNode { val, left: None, right: None }.into());
        if place > 0 {
            let mut parent = all[(place - 1) / 2].borrow_mut();
            *(if place % 2 == 1 { &mut parent.left } else { &mut parent.right }) = Some(node.clone());
        }
        all.push(node);
    }
    all.first().cloned()
}
fn board(line: &str) -> Vec<Vec<char>> {
    let rows = line.split("],").map(|row| row.chars().filter(|c| c.is_alphanumeric()).collect());
    rows.filter(|row: &Vec<char>| !row.is_empty()).collect()
}
fn main() {
    let line: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    println!("{}", format!("{:?}", CALL).replace('\'', "\"").replace(' ', ""));
}
"#;
