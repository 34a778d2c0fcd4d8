//! Sharing the server's processor, so that costly requests never hold up cheap ones.

use tokio::sync::Semaphore;

use super::{Refusal, RefusalKind};
use crate::Error;
use crate::solve::DEFAULT_BUDGET;

/// Some milliseconds' work, which is enough for nearly every published puzzle.
const QUICK_BUDGET: u64 = DEFAULT_BUDGET / 500;

/// Work of one kind: so many at once, so many waiting, and the rest turned away.
pub struct WorkQueue {
    admitted: Semaphore,
    working: Semaphore,
}

impl WorkQueue {
    fn new(at_once: usize, waiting: usize) -> Self {
        Self { admitted: Semaphore::new(at_once + waiting), working: Semaphore::new(at_once) }
    }

    pub async fn run<T>(&self, work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
        let _place = self.admitted.try_acquire().map_err(|_| {
            let error = Error::unmet("the server is busy").help("try again in a moment");
            Refusal::new(RefusalKind::Busy, error)
        })?;
        let _turn = self.working.acquire().await;
        tokio::task::block_in_place(work)
    }
}

pub struct WorkQueues {
    /// Reading the archive, and drawing print sheets.
    pub light: WorkQueue,
    pub generating: WorkQueue,
    slow: WorkQueue,
}

impl WorkQueues {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            light: WorkQueue::new(2 * cores, 512),
            generating: WorkQueue::new(cores, 128),
            slow: WorkQueue::new(cores.div_ceil(2), 4),
        }
    }

    /// Runs work of unknown cost with a small budget first. If that is too little, it runs it again
    /// in the slow queue, with the full budget.
    pub async fn budgeted<T>(
        &self,
        work: impl Fn(u64) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        // The first try stays on this thread, because a hint takes little longer than handing it to
        // another thread would.
        match work(QUICK_BUDGET) {
            Err(Refusal { kind: RefusalKind::TooHard, .. }) => {
                self.slow.run(|| work(DEFAULT_BUDGET)).await
            }
            done => done,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Barrier};

    use super::*;
    use crate::solve::NotUnique;

    fn too_hard(budget: u64) -> Refusal {
        NotUnique::OutOfBudget { budget }.into()
    }

    #[tokio::test(flavor = "multi_thread", worker_threads = 1)]
    async fn a_full_slow_queue_turns_costly_work_away_and_lets_cheap_work_by() {
        let queues = Arc::new(WorkQueues { slow: WorkQueue::new(1, 0), ..WorkQueues::new() });
        let gate = Arc::new(Barrier::new(2));
        let costly = tokio::spawn({
            let (queues, gate) = (queues.clone(), gate.clone());
            let hold = move || (gate.wait(), gate.wait());
            let work = move |budget| (budget > QUICK_BUDGET).then(&hold).ok_or(too_hard(budget));
            async move { queues.budgeted(work).await }
        });
        let endless = |budget| Err::<(), _>(too_hard(budget));
        gate.wait();
        assert_eq!(queues.budgeted(|_| Ok(7)).await, Ok(7));
        assert_eq!(queues.budgeted(endless).await.unwrap_err().kind, RefusalKind::Busy);
        gate.wait();
        costly.await.unwrap().unwrap();
        assert_eq!(queues.budgeted(endless).await, Err(too_hard(DEFAULT_BUDGET)));
    }
}
