pub fn check(input: &mut harness::Tokens<'_>) -> Result<(), String> {
    let n: usize = input.number("n")?;
    if n == 0 {
        return Err("n is 0, but a grid has at least one cell".into());
    }
    for row in 1..=n {
        let what = format!("a cell in row {row} of {n}");
        for _ in 0..n {
            if let cell @ 2.. = input.number::<u8>(&what)? {
                return Err(format!("{what} is {cell}, neither 0 nor 1"));
            }
        }
    }
    Ok(())
}
