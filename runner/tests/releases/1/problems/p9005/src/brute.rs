pub fn echo(word: &str, times: usize) -> String {
    (0..times).map(|_| word).collect()
}
