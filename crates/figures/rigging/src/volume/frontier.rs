//! The queue of a shortest-path search whose costs are small whole numbers.

#[derive(Default)]
pub struct Frontier {
    by_cost: Vec<Vec<u32>>,
    lowest: usize,
}

impl Frontier {
    pub fn push(&mut self, cost: u32, item: u32) {
        let cost = cost as usize;
        if cost >= self.by_cost.len() {
            self.by_cost.resize_with(cost + 1, Vec::new);
        }
        self.by_cost[cost].push(item);
        self.lowest = self.lowest.min(cost);
    }

    /// The cheapest item, after its cost.
    pub fn pop(&mut self) -> Option<(u32, u32)> {
        loop {
            if let Some(item) = self.by_cost.get_mut(self.lowest)?.pop() {
                return Some((self.lowest as u32, item));
            }
            self.lowest += 1;
        }
    }
}
