// Piggy Bank

#[cfg(feature = "local")]
harness::prelude!();

struct PiggyBank {
    coins: Vec<i32>,
}

impl PiggyBank {
    fn new(start: i32) -> Self {
        Self { coins: vec![start] }
    }

    fn put_in(&mut self, coin: i32, count: i32) {
        self.coins.extend((0..count).map(|_| coin));
    }

    fn balance(&mut self) -> i32 {
        self.coins.iter().sum()
    }

    fn empty(&mut self) -> i32 {
        self.coins.drain(..).sum()
    }
}
