//! A thread pool whose workers spin while they wait, as OpenMP's do in Longa and Sica's measurements. Starting or
//! waking a thread would take as long as a whole multiplication.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How long an idle worker spins before it sleeps, and leaves its core to other cases.
pub const SPIN_TIME: Duration = Duration::from_micros(200);

const IDLE: usize = 0;
const BUSY: usize = 1;
const STOPPED: usize = 2;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// The state that a worker shares with the caller. It is aligned to avoid false sharing.
#[repr(align(128))]
struct Mailbox<Job, Share> {
    state: AtomicUsize,
    contents: Mutex<(Option<Job>, Option<Share>)>,
}

type Task<Job, Share> = Arc<dyn Fn(usize, &Job) -> Share + Send + Sync>;

/// The calling thread and its workers, each of which does its own share of every job.
pub struct ThreadPool<Job, Share> {
    task: Task<Job, Share>,
    mailboxes: Vec<Arc<Mailbox<Job, Share>>>,
    workers: Vec<JoinHandle<()>>,
    oversubscribed: bool,
}

/// Waits briefly. With more threads than cores it yields, because the awaited thread may need this core.
fn pause(oversubscribed: bool) {
    if oversubscribed { thread::yield_now() } else { std::hint::spin_loop() }
}

impl<Job, Share> Mailbox<Job, Share> {
    fn serve(&self, oversubscribed: bool, task: impl Fn(&Job) -> Share) {
        let mut idle_since = Instant::now();
        loop {
            match self.state.load(Ordering::Acquire) {
                IDLE if idle_since.elapsed() > SPIN_TIME => thread::park(),
                IDLE => pause(oversubscribed),
                BUSY => {
                    let mut contents = self.contents.lock().expect("no task panics");
                    contents.1 = contents.0.as_ref().map(&task);
                    drop(contents);
                    self.state.store(IDLE, Ordering::Release);
                    idle_since = Instant::now();
                }
                _ => return,
            }
        }
    }
}

impl<Job: Copy + Send + 'static, Share: Send + 'static> ThreadPool<Job, Share> {
    /// Starts the workers. `task` receives the index of its thread, where 0 is the caller.
    pub fn new(threads: usize, task: impl Fn(usize, &Job) -> Share + Send + Sync + 'static) -> Self {
        let (task, oversubscribed): (Task<Job, Share>, _) = (Arc::new(task), threads > cores());
        let spawn = |number| {
            let mailbox =
                Arc::new(Mailbox { state: AtomicUsize::new(IDLE), contents: Mutex::new((None, None)) });
            let (shared, task) = (mailbox.clone(), task.clone());
            (mailbox, thread::spawn(move || shared.serve(oversubscribed, |job| task(number, job))))
        };
        let (mailboxes, workers) = (1..threads).map(spawn).unzip();
        Self { task, mailboxes, workers, oversubscribed }
    }

    /// Runs one job on all threads, and folds the workers' shares into the caller's.
    pub fn run(&self, job: &Job, merge: impl Fn(&mut Share, &Share)) -> Share {
        for (mailbox, worker) in self.mailboxes.iter().zip(&self.workers) {
            mailbox.contents.lock().expect("no task panics").0 = Some(*job);
            mailbox.state.store(BUSY, Ordering::Release);
            worker.thread().unpark();
        }
        let mut total = (self.task)(0, job);
        for (mailbox, worker) in self.mailboxes.iter().zip(&self.workers) {
            while mailbox.state.load(Ordering::Acquire) == BUSY && !worker.is_finished() {
                pause(self.oversubscribed);
            }
            merge(&mut total, &mailbox.contents.lock().expect("no task panics").1.take().expect("a share"));
        }
        total
    }
}

impl<Job, Share> Drop for ThreadPool<Job, Share> {
    fn drop(&mut self) {
        for (mailbox, worker) in self.mailboxes.iter().zip(&self.workers) {
            mailbox.state.store(STOPPED, Ordering::Release);
            worker.thread().unpark();
        }
    }
}
