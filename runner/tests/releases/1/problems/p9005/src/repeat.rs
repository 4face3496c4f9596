pub fn echo(word: &str, times: usize) -> String {
    word.repeat(times)
}
