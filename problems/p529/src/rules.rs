pub fn check(board: &[Vec<char>], click: &[i32]) -> Result<(), String> {
    harness::check_cells(board, "MEB12345678")?;
    let &[row, column] = click else {
        return Err(format!(
            "a click is a row and a column, but this one has length {}",
            click.len()
        ));
    };
    let cell = || board.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?);
    match cell() {
        Some('M' | 'E') => Ok(()),
        Some(cell) => Err(format!("the click {click:?} is on {cell:?}, which is already revealed")),
        None => Err(format!("the click {click:?} is outside the board")),
    }
}
