use exec::Size;

use super::Player;
use crate::trace::{Count, End, Figure, Kind, Search, SourceLine, Step, Trace};
use crate::view::layout::{columns, unpainted, width};

fn trace(figure: Figure, kind: Kind, steps: Vec<Step>) -> Trace {
    let line = SourceLine { location: "src/dfs.rs:7".into(), text: "  fn dfs(\x1b[2J) {".into() };
    Trace {
        figure,
        searches: vec![Search { name: "dfs".into(), kind, line: 0, visits: steps.len() }],
        chosen: 0,
        lines: vec![line],
        steps,
        order: Vec::new(),
        counts: Vec::<Count>::new(),
        wrong: Vec::new(),
        end: End::Finished,
        passes: Vec::new(),
        passes_overlap: false,
        offset: 0,
        input: Vec::new(),
        visits: Default::default(),
    }
}

fn step(place: usize, depth: usize) -> Step {
    Step { visit: 0, place, line: 0, depth, waiting: Vec::new() }
}

fn grid(height: usize, width: usize) -> Figure {
    Figure::Grid { width, cells: vec!["O".into(); height * width] }
}

fn screen(player: &Player<'_>, rows: usize) -> Vec<String> {
    let lines = player.frame(Size { columns: columns(), rows });
    lines.iter().map(|line| unpainted(line).trim_end().to_owned()).collect()
}

#[test]
fn keys_move_within_the_trace_however_their_bytes_arrive() {
    let trace = trace(grid(1, 1), Kind::Printed, vec![step(0, 0); 301]);
    let moves = [
        ("\x1b[D", 0),
        (" \x1b[C\x1bOC", 3),
        ("\x1b[B", 13),
        ("\x1b[6~", 113),
        ("\x1b[A\x7f", 102),
        ("\x1b[5~", 2),
        ("\x1b[15~\x1b[200~é\x1b", 2),
        ("5", 150),
        ("G ", 300),
        ("\x1b[H", 0),
        ("\x1b[4~", 300),
    ];
    for bytes_at_once in [1, 2, 100] {
        let mut player = Player::new(&trace, "").unwrap();
        for (typed, at) in moves {
            assert!(typed.as_bytes().chunks(bytes_at_once).all(|part| player.press(part)));
            assert_eq!(player.at, at, "{typed:?}");
        }
        assert!(!player.press(b"\x1bq"));
    }
}

#[test]
fn a_recursion_shows_its_path_the_same_from_either_direction() {
    let steps = [(0, 0), (1, 1), (2, 2), (4, 2), (1, 3), (5, 0)];
    let mut trace = trace(grid(2, 3), Kind::Recursion, steps.map(|(a, b)| step(a, b)).into());
    trace.searches[0].visits = 1000;
    let mut player = Player::new(&trace, "p1 dfs").unwrap();
    player.press(b"   ");
    let forwards = screen(&player, 24);
    assert_eq!(forwards[1], "visit 4 of the first 6: (1, 1)");
    assert_eq!(forwards[3..5], [" *O *O ~O", "  O[ O] O"]);
    assert_eq!(forwards[8], "src/dfs.rs:7");
    assert!(forwards[9].starts_with("  fn dfs(") && forwards[9].contains("[2J"), "{forwards:?}");
    assert_eq!(player.path(), [0, 1, 4]);
    player.press(b"Gbb");
    assert_eq!(screen(&player, 24), forwards);
    player.press(b" ");
    assert!(screen(&player, 24)[1].ends_with("(0, 1), visited 2 times so far"));
    player.press(b" ");
    assert_eq!(screen(&player, 24)[7], "path of 1: (1, 2)");
}

#[test]
fn a_queue_shows_what_waits() {
    let steps = vec![step(0, 0), Step { waiting: vec![2], ..step(1, 0) }];
    let trace = trace(Figure::Tree { level_order: "[7,8,9]".into() }, Kind::Queue, steps);
    let mut player = Player::new(&trace, "").unwrap();
    player.press(b" ");
    let text = screen(&player, 24).join("\n");
    for part in ["~7", "[8]", "?9", "waiting: 9"] {
        assert!(text.contains(part), "no {part} in\n{text}");
    }
}

#[test]
fn every_frame_fits_and_has_the_present_place() {
    let chain = Vec::from_iter((0..900).map(|value| value.to_string())).join(",null,");
    let figures = [
        grid(30, 30),
        grid(3, 300),
        Figure::Tree { level_order: format!("[{chain}]") },
        Figure::Graph { nodes: (0..900).collect() },
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for figure in figures {
        let steps = (0..40).map(|depth| step(random.usize(..900), depth)).collect();
        let trace = trace(figure, Kind::Recursion, steps);
        let mut player = Player::new(&trace, "题目").unwrap();
        for rows in 1..40 {
            let lines = screen(&player, rows);
            assert!(lines.len() <= rows && lines.iter().all(|line| width(line) <= columns()));
            let is_present = |line: &String| line.contains(']') && !line.starts_with("[ ] now");
            assert_eq!(lines.iter().filter(|line| is_present(line)).count(), 1, "{lines:#?}");
            let narrow = player.frame(Size { columns: rows, rows });
            assert!(narrow.iter().all(|line| width(line) <= rows), "{narrow:#?}");
            player.press(b" ");
        }
    }
}

#[test]
fn a_trace_without_visits_has_no_player() {
    assert!(Player::new(&trace(grid(1, 1), Kind::Queue, Vec::new()), "").is_none());
}
