//! The one table of TeX commands, and the one of typographic signs.

/// Each sign, with the commands that stand for it.
const COMMANDS: &[(&str, &str)] = &[
    ("≤", "le leq leqq leqslant"),
    ("≥", "ge geq geqq geqslant"),
    ("<", "lt"),
    (">", "gt"),
    ("≠", "ne neq"),
    ("×", "times cdot"),
    ("*", "ast *"),
    ("÷", "div"),
    ("±", "pm"),
    ("…", "dots ldots cdots dotsc dotsb ddots"),
    ("⋮", "vdots"),
    ("∑", "sum Sigma"),
    ("∏", "prod"),
    ("∈", "in isin"),
    ("∉", "notin"),
    ("l", "ell"),
    ("∀", "forall"),
    ("∞", "infty"),
    ("~", "sim"),
    ("≡", "equiv"),
    ("⊕", "oplus bigoplus"),
    ("→", "to rightarrow"),
    ("↔", "leftrightarrow"),
    ("←", "gets leftarrow"),
    ("⇒", "Rightarrow implies Longrightarrow"),
    ("|", "vert lvert rvert mid |"),
    ("{", "lbrace {"),
    ("}", "rbrace }"),
    ("⌊", "lfloor"),
    ("⌋", "rfloor"),
    ("⌈", "lceil"),
    ("⌉", "rceil"),
    ("min", "min"),
    ("max", "max"),
    ("frac", "frac dfrac tfrac cfrac"),
    (" mod ", "mod bmod pmod"),
    (" ", "quad qquad space enspace , ; : \\"),
    // Sizes and fonts.
    (
        "",
        "left right big Big bigl bigr Bigl Bigr bigg Bigg displaystyle textstyle limits rm bf it tt sf small large Large ! \
         text textrm textbf textit textsf mathrm mathbf mathit mathsf mathbb mathcal \
         operatorname bm boldsymbol bold mbox underline overline emph red",
    ),
];

/// Signs that are typed as several characters. Of two that start alike, the longer comes first.
pub const LIGATURES: &[(&str, char)] = &[
    ("<=", '≤'),
    ("=<", '≤'),
    (">=", '≥'),
    ("!=", '≠'),
    ("\\not=", '≠'),
    ("==", '='),
    ("**", '^'),
    ("...", '…'),
    ("..", '~'),
    ("{,}", ','),
    ("&&", ';'),
];

const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// What a TeX command stands for. `name` has no backslash.
pub fn command(name: &str) -> Option<&'static str> {
    let entry = COMMANDS.iter().find(|(_, names)| names.split(' ').any(|known| known == name));
    entry.map(|(sign, _)| *sign)
}

/// The name of the command that follows a backslash: some letters, or one other character.
pub fn command_name(text: &str) -> &str {
    let letters = text.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(text.len());
    &text[..letters.max(text.chars().next().map_or(0, char::len_utf8))]
}

pub fn raised_digit(character: char) -> Option<usize> {
    RAISED_DIGITS.chars().position(|raised| raised == character)
}

/// The usual form of a character in a formula. `None` if it is invisible.
pub fn usual(character: char) -> Option<char> {
    let letter =
        |first: char, plain: u8| char::from(plain + (character as u32 - first as u32) as u8);
    Some(match character {
        '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{feff}' => return None,
        '𝐴'..='𝑍' => letter('𝐴', b'A'),
        '𝑎'..='𝑧' => letter('𝑎', b'a'),
        'ℎ' => 'h',
        'ℓ' => 'l',
        '≦' | '⩽' => '≤',
        '≧' | '⩾' => '≥',
        '＜' => '<',
        '＞' => '>',
        '＝' => '=',
        '⋅' | '·' => '×',
        '∗' => '*',
        '−' => '-',
        '∣' => '|',
        '∼' => '~',
        '⟹' => '⇒',
        '⋯' | '⋱' => '…',
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}
