//! Answers one request on the native kernels: its words are the arguments, and its cases come on stdin.

use std::io::{Read, Result, Write, stdin, stdout};

fn main() -> Result<()> {
    let (request, mut cases) = (std::env::args().skip(1).collect::<Vec<_>>().join(" "), Vec::new());
    stdin().read_to_end(&mut cases)?;
    stdout().write_all(&fourfold_differential::answer(&request, &cases))
}
