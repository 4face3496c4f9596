use harness::Tokens;

pub fn check(tokens: &mut Tokens<'_>) -> Result<(), String> {
    tokens.word("the word")?;
    match tokens.number::<usize>("the count")? {
        0 => Err("the count must not be 0".to_owned()),
        _ => Ok(()),
    }
}
