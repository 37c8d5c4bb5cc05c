//! Long work in slices.
//!
//! Whatever may take long is an `async fn` that gives way every few milliseconds. Nothing here
//! waits on anything: `async` only lets the compiler keep the place between two slices.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// Work that its holder carries on a slice at a time.
pub struct Task<'a, T>(Pin<Box<dyn Future<Output = T> + 'a>>);

impl<'a, T> Task<'a, T> {
    pub fn new(work: impl Future<Output = T> + 'a) -> Self {
        Self(Box::pin(work))
    }

    /// Does one slice. Not to be called again once it has given the result.
    pub fn resume(&mut self) -> Option<T> {
        match self
            .0
            .as_mut()
            .poll(&mut Context::from_waker(Waker::noop()))
        {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }
}

pub trait Wait: Future + Sized {
    /// Does all the slices at once.
    fn wait(self) -> Self::Output {
        let mut task = Task::new(self);
        loop {
            if let Some(result) = task.resume() {
                return result;
            }
        }
    }
}

impl<F: Future> Wait for F {}

/// Ends the slice.
pub(super) async fn give_way() {
    let mut has_given_way = false;
    let once = |_: &mut Context| match std::mem::replace(&mut has_given_way, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    poll_fn(once).await;
}
