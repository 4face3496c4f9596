// Wrong on purpose: it says the word once.

pub fn echo(word: &str, _times: usize) -> String {
    word.to_owned()
}
