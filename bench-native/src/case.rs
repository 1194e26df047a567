//! A benchmark case: its name, its inputs, and a check of its results.

use std::hint::black_box;

use serde::Serialize;

/// The number of distinct inputs, enough that no branch predictor learns them.
pub const INPUTS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Field,
    Point,
    Method,
    Protocol,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Label {
    pub curve: &'static str,
    pub kind: Kind,
    pub name: &'static str,
    /// The kernels (`assembly`, `portable`, `limb64` or `wide`), or the name of a peer library.
    pub implementation: &'static str,
    pub constant_time: bool,
    pub threads: usize,
}

impl Label {
    /// Returns `curve/kind/name/implementation`, followed by `/threads` if there are several threads.
    pub fn id(&self) -> String {
        let kind = format!("{:?}", self.kind).to_lowercase();
        let threads = if self.threads > 1 { format!("/{}-threads", self.threads) } else { String::new() };
        format!("{}/{kind}/{}/{}{threads}", self.curve, self.name, self.implementation)
    }
}

/// An operation together with its prepared inputs.
pub trait Work {
    /// Runs the operation on input `index`, which is below [`INPUTS`].
    fn run(&self, index: usize);
    /// Runs the operation on input `index`, and returns whether the result is correct.
    fn check(&self, index: usize) -> bool;
}

impl<Output, Run: Fn(usize) -> Output, Check: Fn(Output, usize) -> bool> Work for (Run, Check) {
    fn run(&self, index: usize) {
        black_box(self.0(index));
    }

    fn check(&self, index: usize) -> bool {
        self.1(self.0(index), index)
    }
}

pub struct Case {
    pub label: Label,
    /// The number of operations in one call. Operations of a few nanoseconds are chained, to hide the call's
    /// overhead.
    pub operations: usize,
    pub work: Box<dyn Work>,
}

impl Case {
    pub fn variable_time(&mut self) {
        self.label.constant_time = false;
    }
}

/// One implementation of one curve, to which cases are added.
pub struct Subject<'a> {
    cases: &'a mut Vec<Case>,
    curve: &'static str,
    implementation: &'static str,
}

impl<'a> Subject<'a> {
    pub fn new(cases: &'a mut Vec<Case>, curve: &'static str, implementation: &'static str) -> Self {
        Self { cases, curve, implementation }
    }

    /// Adds a case. By default it counts as one constant-time operation on one thread, which the caller may change.
    pub fn add<Output>(
        &mut self,
        kind: Kind,
        name: &'static str,
        run: impl Fn(usize) -> Output + 'static,
        check: impl Fn(Output, usize) -> bool + 'static,
    ) -> &mut Case {
        let Self { curve, implementation, .. } = *self;
        let label = Label { curve, kind, name, implementation, constant_time: true, threads: 1 };
        self.cases.push(Case { label, operations: 1, work: Box::new((run, check)) });
        self.cases.last_mut().expect("the case just added")
    }
}

/// Inputs that are made on first use, so that listing the cases costs nothing. They last as long as the
/// program, which lets every closure copy the handle.
pub type Inputs<T> = &'static std::cell::LazyCell<Vec<T>, Box<dyn FnOnce() -> Vec<T>>>;

pub fn inputs<T>(make: impl Fn(usize) -> T + 'static) -> Inputs<T> {
    keep(std::cell::LazyCell::new(Box::new(move || (0..INPUTS).map(make).collect()) as Box<_>))
}

/// Leaks a value, so that it lives until the program ends.
pub fn keep<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

/// Returns the index of the next input, which acts as the other party in a key agreement.
pub fn next(index: usize) -> usize {
    (index + 1) % INPUTS
}

/// Bytes that look random, and are the same on every machine.
pub fn seeded_bytes(purpose: &str, index: usize) -> [u8; 32] {
    use sha2::{Digest, Sha256};
    Sha256::digest(format!("{purpose} {index}")).into()
}
