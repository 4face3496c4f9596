// Surrounded Regions, flooding 64 cells at a time.
//
// Task: turn to `X` each region of `O`s that does not touch the border.
// https://leetcode.com/problems/surrounded-regions/
//
// The search is the one from the border, over words in place of cells. Each row
// becomes a few words with a bit for every `O` that is still dry. Water spreads
// along a word in a few arithmetic steps, and to the word above or below with
// one AND. A work list holds the words that have just changed; sweeping all rows
// until nothing changes would be quadratic on a spiral.
//
// Time O(mn), and near mn/64 steps in open water. Space O(mn/64) for the
// bits, and at worst O(mn) for the list.
// Tested on the stored cases, and against `brute` on generated inputs.

#[cfg(feature = "local")]
harness::prelude!();

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let rows = board.len();
        let Some(last_column) = board.first().and_then(|row| row.len().checked_sub(1)) else {
            return;
        };

        // An empty word after each row and an empty row at each end spare all bounds tests.
        let stride = last_column / 64 + 2;
        let start_of = |row: usize| (row + 1) * stride;
        let mut flood = Flood { dry: vec![0; start_of(rows + 1)], changed: Vec::new() };
        for (row, cells) in board.iter().enumerate() {
            for (word, cells) in flood.dry[start_of(row)..].iter_mut().zip(cells.chunks(64)) {
                *word = pack(cells);
            }
        }

        for word in 0..stride {
            flood.pour(start_of(0) + word, u64::MAX);
            flood.pour(start_of(rows - 1) + word, u64::MAX);
        }
        for row in 0..rows {
            flood.pour(start_of(row), 1);
            flood.pour(start_of(row) + last_column / 64, 1 << (last_column % 64));
        }
        while let Some((word, wet)) = flood.changed.pop() {
            flood.pour(word - stride, wet);
            flood.pour(word + stride, wet);
            flood.pour(word - 1, wet << 63);
            flood.pour(word + 1, wet >> 63);
        }

        for (row, cells) in board.iter_mut().enumerate() {
            for (mut dry, cells) in
                flood.dry[start_of(row)..].iter().copied().zip(cells.chunks_mut(64))
            {
                while dry != 0 {
                    cells[dry.trailing_zeros() as usize] = 'X';
                    dry &= dry - 1;
                }
            }
        }
    }
}

struct Flood {
    dry: Vec<u64>,
    /// Words, each with its cells that have yet to wet their neighbours.
    changed: Vec<(usize, u64)>,
}

impl Flood {
    #[inline(always)]
    fn pour(&mut self, word: usize, cells: u64) {
        let dry = self.dry[word];
        let mut wet = cells & dry;
        if wet == 0 {
            return;
        }
        // In an upright corridor there is nowhere to spread, and this test is the cheaper way to know.
        if (wet << 1 | wet >> 1) & dry != 0 {
            wet = spread_up(wet, dry)
                | spread_up(wet.reverse_bits(), dry.reverse_bits()).reverse_bits();
        }
        self.dry[word] = dry ^ wet;
        self.changed.push((word, wet));
    }
}

/// Extends `wet` toward the high bits, to the end of its runs in `open`: a carry runs just that far.
fn spread_up(wet: u64, open: u64) -> u64 {
    wet | (open & !open.wrapping_add(wet))
}

/// Bit i says whether `cells[i]` is an `O`.
fn pack(cells: &[char]) -> u64 {
    // Two passes, because the compiler turns the first into vector instructions.
    let mut flags = [0; 64];
    for (flag, &cell) in flags.iter_mut().zip(cells) {
        *flag = u8::from(cell == 'O');
    }
    // This product gathers the low bits of eight bytes in its top byte.
    let gather =
        |eight: [u8; 8]| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rfold(0, |word, &eight| word << 8 | gather(eight))
}
