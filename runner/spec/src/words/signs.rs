//! The one table of TeX commands and typographic signs.

/// Each sign, with its other spellings between spaces.
const SIGNS: &[(char, &str)] = &[
    ('≤', r"<= =< \le \leq \leqq \leqslant ≦ ⩽"),
    ('≥', r">= \ge \geq \geqq \geqslant ≧ ⩾"),
    ('≠', r"!= \ne \neq \not="),
    ('<', r"\lt"),
    ('>', r"\gt"),
    ('=', "=="),
    ('*', r"\times \cdot \ast \* × · ⋅ ∗"),
    ('^', "**"),
    ('-', "− –"),
    ('|', r"\lvert \rvert \vert \mid ∣"),
    ('∑', r"\sum Σ"),
    ('∈', r"\in"),
    ('∉', r"\notin"),
    ('~', r"\sim .. ∼ 〜"),
    ('…', r"... \ldots \cdots \dots ⋯"),
    ('{', r"\{ \lbrace"),
    ('}', r"\} \rbrace"),
    (',', "{,} 、"),
    (';', "&&"),
    ('.', "。"),
    (
        ' ',
        "\\left \\right \\limits \\, $ \u{200b} \u{200c} \u{200d} \u{200e} \u{200f} \u{2060} \u{feff}",
    ),
];

/// The sign that `text` starts with in another spelling, and the length of that spelling.
pub fn sign_at(text: &str) -> Option<(char, usize)> {
    static ALL: std::sync::LazyLock<Vec<(char, &str)>> = std::sync::LazyLock::new(|| {
        let spellings =
            |&(sign, all): &(char, &'static str)| all.split(' ').map(move |it| (sign, it));
        SIGNS.iter().flat_map(spellings).collect()
    });
    let found = ALL.iter().filter(|(_, spelling)| text.starts_with(spelling));
    found.map(|(sign, spelling)| (*sign, spelling.len())).max_by_key(|(_, length)| *length)
}

/// The ASCII form of a full-width character.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(character as u32 - 0xfee0).unwrap_or(character),
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        _ => character,
    }
}
