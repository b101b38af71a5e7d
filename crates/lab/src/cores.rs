//! Shares a measurement among the cores.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use coach::Coach;

use crate::progress;

/// Returns the result of `work` for each of `jobs`, in their order. Each coach works on its own thread.
pub fn on_each_core<J: Sync, R: Send>(
    coaches: &mut [Coach],
    jobs: &[J],
    work: impl Fn(&mut Coach, &J) -> R + Sync,
) -> Vec<R> {
    let (next, bar) = (AtomicUsize::new(0), progress(jobs.len() as u64));
    let take_jobs = |coach: &mut Coach| {
        let taken =
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&at| at < jobs.len());
        Vec::from_iter(taken.map(|at| (at, work(coach, &jobs[at]))).inspect(|_| bar.inc(1)))
    };
    let mut results: Vec<(usize, R)> = thread::scope(|scope| {
        let threads = Vec::from_iter(coaches.iter_mut().map(|coach| scope.spawn(|| take_jobs(coach))));
        threads.into_iter().flat_map(|thread| thread.join().expect("a game does not panic")).collect()
    });
    results.sort_by_key(|&(at, _)| at);
    results.into_iter().map(|(_, result)| result).collect()
}
