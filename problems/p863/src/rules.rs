pub fn check<Tree>(_root: &Tree, _target: &Tree, &k: &i32) -> Result<(), String> {
    match k {
        0.. => Ok(()),
        _ => Err(format!("k is negative ({k}), but it is a distance")),
    }
}
