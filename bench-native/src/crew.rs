//! Helper threads that wait for work by spinning, as OpenMP's do in Longa and Sica's measurements.
//! Starting or waking a thread takes as long as a whole multiplication.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How long an idle helper spins before it sleeps, and leaves its core to other cases.
pub const PATIENCE: Duration = Duration::from_micros(200);

const IDLE: usize = 0;
const BUSY: usize = 1;
const DISMISSED: usize = 2;

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// What a helper shares with the caller, on cache lines of its own.
#[repr(align(128))]
struct Desk<Job, Share> {
    state: AtomicUsize,
    papers: Mutex<(Option<Job>, Option<Share>)>,
}

type Task<Job, Share> = Arc<dyn Fn(usize, &Job) -> Share + Send + Sync>;

/// The calling thread and its helpers, each of which does its own share of every job.
pub struct Crew<Job, Share> {
    task: Task<Job, Share>,
    desks: Vec<Arc<Desk<Job, Share>>>,
    helpers: Vec<JoinHandle<()>>,
    crowded: bool,
}

/// With more threads than cores, the one that is waited for may need this core.
fn pause(crowded: bool) {
    if crowded { thread::yield_now() } else { std::hint::spin_loop() }
}

impl<Job, Share> Desk<Job, Share> {
    fn serve(&self, crowded: bool, task: impl Fn(&Job) -> Share) {
        let mut idle_since = Instant::now();
        loop {
            match self.state.load(Ordering::Acquire) {
                IDLE if idle_since.elapsed() > PATIENCE => thread::park(),
                IDLE => pause(crowded),
                BUSY => {
                    let mut papers = self.papers.lock().expect("no task panics");
                    papers.1 = papers.0.as_ref().map(&task);
                    drop(papers);
                    self.state.store(IDLE, Ordering::Release);
                    idle_since = Instant::now();
                }
                _ => return,
            }
        }
    }
}

impl<Job: Copy + Send + 'static, Share: Send + 'static> Crew<Job, Share> {
    /// `task` gets the number of the thread, 0 being the caller.
    pub fn new(threads: usize, task: impl Fn(usize, &Job) -> Share + Send + Sync + 'static) -> Self {
        let (task, crowded): (Task<Job, Share>, _) = (Arc::new(task), threads > cores());
        let hire = |number| {
            let desk = Arc::new(Desk { state: AtomicUsize::new(IDLE), papers: Mutex::new((None, None)) });
            let (own_desk, task) = (desk.clone(), task.clone());
            (desk, thread::spawn(move || own_desk.serve(crowded, |job| task(number, job))))
        };
        let (desks, helpers) = (1..threads).map(hire).unzip();
        Self { task, desks, helpers, crowded }
    }

    /// Runs one job on all threads, and folds the helpers' shares into the caller's.
    pub fn run(&self, job: &Job, merge: impl Fn(&mut Share, &Share)) -> Share {
        for (desk, helper) in self.desks.iter().zip(&self.helpers) {
            desk.papers.lock().expect("no task panics").0 = Some(*job);
            desk.state.store(BUSY, Ordering::Release);
            helper.thread().unpark();
        }
        let mut total = (self.task)(0, job);
        for (desk, helper) in self.desks.iter().zip(&self.helpers) {
            while desk.state.load(Ordering::Acquire) == BUSY && !helper.is_finished() {
                pause(self.crowded);
            }
            merge(&mut total, &desk.papers.lock().expect("no task panics").1.take().expect("a share"));
        }
        total
    }
}

impl<Job, Share> Drop for Crew<Job, Share> {
    fn drop(&mut self) {
        for (desk, helper) in self.desks.iter().zip(&self.helpers) {
            desk.state.store(DISMISSED, Ordering::Release);
            helper.thread().unpark();
        }
    }
}
