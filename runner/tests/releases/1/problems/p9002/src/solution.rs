// Piggy Bank

#[cfg(feature = "local")]
harness::prelude!();

struct PiggyBank {
    total: std::cell::Cell<i32>,
}

impl PiggyBank {

    fn new(start: i32) -> Self {
        Self { total: start.into() }
    }
    
    fn put_in(&self, coin: i32, count: i32) {
        self.total.set(self.total.get() + coin * count);
    }
    
    fn balance(&self) -> i32 {
        self.total.get()
    }

    fn empty(&self) -> i32 {
        self.total.take()
    }
}
