//! A trace in Chinese.

use unicode_width::UnicodeWidthStr;

use crate::scratch::{Run, Scratch};

const MAIN: &str = "fn fill(r: usize, c: usize, seen: &mut [[bool; 2]; 2]) {
        if r >= 2 || c >= 2 || seen[r][c] { return; }
        seen[r][c] = true;
        fill(r.wrapping_sub(1), c, seen);
        fill(r + 1, c, seen);
        fill(r, c + 1, seen);
    }
    fn main() { fill(0, 0, &mut [[false; 2]; 2]); }";

#[test]
fn pictures_stay_under_their_titles_and_a_wrapped_row_has_a_name() {
    let scratch = Scratch::workspace(&[]);
    scratch.plain_problem("a", MAIN);
    let trace = |arguments: &str| {
        let mut command = scratch.command(arguments);
        Run::fed(command.env("JUDGE_LANG", "zh"), b"2 2\n..\n..\n").exits(0)
    };
    let shown =
        trace("trace a").says("`fill` 的调用").says("4 个格子").says("r = usize::MAX, c = 0");
    let mut lines = shown.stdout.lines().skip_while(|line| !line.contains("首次访问的顺序"));
    let mut column_of = |text: &str| lines.next().unwrap().split(text).next().unwrap().width();
    let title = column_of("首次访问的顺序");
    // A cell has room for a bracket before it.
    assert_eq!(column_of("1"), title + 1, "{}", shown.stdout);

    assert_eq!(trace("trace a --json").json()["visits"][1]["values"]["r"], usize::MAX.to_string());
}
