use crate::scratch::{Run, Scratch};

const NASTY: &str = "\x1b[2J\u{9b}<&\"]]>\x07";

fn nasty_case() -> Scratch {
    let scratch = Scratch::empty();
    scratch.case(&format!("cases/a{NASTY}\nb"), format!("{NASTY}\0\u{ffff}"), "plain");
    scratch
}

#[test]
fn outputs_and_names_stay_text() {
    let scratch = nasty_case();
    let command = "--command 'tee /dev/stderr' --cases cases";
    for flags in ["", "--json", "--junit report.xml"] {
        scratch
            .judge(&format!("{command} {flags}"))
            .exits(1)
            .lacks("\x1b")
            .lacks("\u{9b}")
            .lacks("\x07");
    }
    assert_eq!(
        scratch.judge(&format!("{command} --json")).column("case"),
        [format!("a{NASTY}\nb")]
    );
    let xml = scratch.read("report.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let failure = document.descendants().find(|node| node.has_tag_name("failure")).unwrap();
    assert_eq!(failure.attribute("type"), Some("WA"));
    assert_eq!(document.root_element().attribute("failures"), Some("1"));
}

#[test]
fn junit_replaces_only_its_own_reports() {
    let scratch = nasty_case();
    scratch.write("notes.xml", "mine");
    scratch.judge("--command cat --cases cases --junit notes.xml").exits(2);
    assert_eq!(scratch.read("notes.xml"), "mine");
    for _ in 0..2 {
        scratch.judge("--command cat --cases cases --junit out/report.xml").exits(1);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn colour_needs_a_terminal_and_no_objection() {
    let scratch = nasty_case();
    let on_terminal = |variables: &str| {
        let command = format!("{variables} TERM=xterm \"$JUDGE\" --command true --cases cases");
        scratch.shell(&format!("script -qec '{command}' /dev/null"))
    };
    on_terminal("").exits(1).says("\x1b[31m");
    on_terminal("NO_COLOR=1").exits(1).lacks("\x1b[31m");
}

#[test]
fn a_diff_is_bounded() {
    for separator in [" ", "\n"] {
        let scratch = Scratch::empty();
        let common = format!("1234567{separator}").repeat(500_000);
        scratch.case("cases/1", format!("{common}a"), format!("{common}b"));
        let run = scratch.judge("--command cat --cases cases").exits(1);
        assert!(run.stdout.len() < 3000, "{}", run.stdout);
        run.says(if separator == " " { "line 1, column 4000001" } else { "line 500001, column 1" });
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let scratch = nasty_case();
    for flags in ["", "--json"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = scratch.command(&format!("--command cat --cases cases {flags}"));
        assert_eq!(Run::of(command.stdout(writer)).exits(1).stderr, "");
    }
}

#[test]
fn every_command_has_an_example_in_its_help() {
    let scratch = Scratch::empty();
    let help = scratch.judge("--help").exits(0).says("Example").stdout;
    let listed = help
        .lines()
        .skip_while(|line| *line != "Commands:")
        .skip(1)
        .take_while(|line| !line.is_empty());
    let commands: Vec<&str> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"watch"), "{help}");
    for command in commands.into_iter().filter(|command| *command != "help") {
        scratch.judge(&format!("{command} --help")).exits(0).says(&format!("\n  judge {command}"));
    }
}
