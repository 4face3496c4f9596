pub fn check(board: &[Vec<char>]) -> Result<(), String> {
    harness::check_cells(board, "XO")
}
