//! Long work that can be done a slice at a time.
//!
//! Reading and solving are `async` for one reason: they pause now and then, so that a browser can
//! stay responsive, show progress and drop the work, all without a worker (which `file://` pages
//! and strict content policies make awkward). Nothing ever waits, so no executor is needed.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Where a piece of work reports how far it has come.
#[derive(Clone)]
pub struct Pace {
    done: Rc<Cell<f32>>,
    start: f32,
    share: f32,
}

impl Default for Pace {
    fn default() -> Self {
        Self { done: Rc::default(), start: 0.0, share: 1.0 }
    }
}

impl Pace {
    /// The pace of a stage that takes this work from one fraction to another.
    pub fn stage(&self, from: f32, to: f32) -> Self {
        let start = self.start + from * self.share;
        Self { done: self.done.clone(), start, share: (to - from) * self.share }
    }

    /// Reports `done` out of `total` and hands control back once.
    pub async fn pause(&self, done: u64, total: u64) {
        self.done.set(self.start + self.share * (done as f32 / total.max(1) as f32).min(1.0));
        let mut paused = false;
        poll_fn(
            |_| if std::mem::replace(&mut paused, true) { Poll::Ready(()) } else { Poll::Pending },
        )
        .await;
    }
}

/// Work under way. Dropping it cancels it.
pub struct Task<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    pace: Pace,
}

impl<T> Task<T> {
    pub fn new<F: Future<Output = T> + 'static>(start: impl FnOnce(Pace) -> F) -> Self {
        let pace = Pace::default();
        Self { work: Box::pin(start(pace.clone())), pace }
    }

    /// Runs up to the next pause, and gives the result or the unfinished task.
    pub fn advance(mut self) -> Result<T, Self> {
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Ok(result),
            Poll::Pending => Err(self),
        }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.pace.done.get()
    }
}

/// Runs work to its end, through every pause.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}
