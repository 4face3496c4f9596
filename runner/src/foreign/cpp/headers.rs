//! Names the library that a solution includes, and that this machine lacks.

use messages::say;

use crate::foreign::Unusable;

/// `message` is that of GCC or Clang.
pub fn missing(message: &str) -> Option<Unusable> {
    let header = message.lines().find_map(missing_header)?;

    Some(if header.starts_with("atcoder/") {
        Unusable::lacks(say!(tools.atcoder_library), say!(tools.get_atcoder_library))
    } else {
        Unusable::lacks(say!(tools.the_header, header), say!(tools.get_header))
    })
}

fn missing_header(line: &str) -> Option<&str> {
    let (_, error) = line.split_once(": fatal error: ")?;
    let of_gcc = error.strip_suffix(": No such file or directory");
    of_gcc.or_else(|| error.strip_prefix('\'')?.strip_suffix("' file not found"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_compilers_name_the_header() {
        for (line, header) in [
            (
                "a.cpp:2:10: fatal error: atcoder/all: No such file or directory",
                Some("atcoder/all"),
            ),
            ("a.cpp:1:10: fatal error: 'windows.h' file not found", Some("windows.h")),
            ("a.cpp:1:10: fatal error: /home/me/a.h: Permission denied", None),
        ] {
            assert_eq!(missing_header(line), header);
        }
    }
}
