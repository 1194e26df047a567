//! The record of a run, as JSON and as text. `js/record.mjs` reads it.

use std::fmt;
use std::process::Command;

use serde::Serialize;

use crate::measure::{COUNTER, Timing};

#[derive(Serialize)]
pub struct Machine {
    cpu: String,
    cores: usize,
    os: &'static str,
    architecture: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct File<'a> {
    format: &'static str,
    /// Grows when a field is removed or changes its meaning.
    version: u32,
    same_machine: bool,
    records: [&'a Report; 1],
}

#[derive(Serialize)]
pub struct Report {
    target: &'static str,
    machine: Machine,
    runtime: &'static str,
    /// Ends in `-dirty` where the checkout has changes.
    commit: Option<String>,
    counter: Option<&'static str>,
    rounds: usize,
    pub results: Vec<Timing>,
}

fn output_of(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

#[cfg(target_arch = "x86_64")]
fn cpu_name() -> Option<String> {
    let cpuid = raw_cpuid::CpuId::new();
    let (brand, info) = (cpuid.get_processor_brand_string()?, cpuid.get_feature_info()?);
    // Virtual machines often hide the model's name, but not its number.
    Some(format!("{} (family {}, model {})", brand.as_str(), info.family_id(), info.model_id()))
}

#[cfg(not(target_arch = "x86_64"))]
fn cpu_name() -> Option<String> {
    output_of("sysctl", &["-n", "machdep.cpu.brand_string"]).or_else(|| {
        let table = output_of("lscpu", &[])?;
        table.lines().find_map(|line| Some(line.strip_prefix("Model name:")?.trim().to_owned()))
    })
}

impl Report {
    pub fn new(results: Vec<Timing>, rounds: usize) -> Self {
        let describe = ["-C", env!("CARGO_MANIFEST_DIR"), "describe", "--always", "--dirty", "--exclude=*"];
        Self {
            target: "native",
            machine: Machine {
                cpu: cpu_name().unwrap_or_else(|| "unknown".to_owned()),
                cores: fourfold_bench::thread_pool::cores(),
                os: std::env::consts::OS,
                architecture: std::env::consts::ARCH,
            },
            runtime: env!("FOURFOLD_RUSTC"),
            commit: output_of("git", &describe),
            counter: COUNTER,
            rounds,
            results,
        }
    }

    /// A benchmark file with this one record. Each result has a line of its own, so that two files compare well.
    pub fn to_json(&self) -> String {
        let file = File { format: "fourfold-bench", version: 2, same_machine: true, records: [self] };
        let json = serde_json::to_string(&file).expect("the report has no map");
        json.replace(r#"{"id":"#, "\n{\"id\":") + "\n"
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Machine { cpu, cores, .. } = &self.machine;
        let commit = self.commit.as_deref().unwrap_or("unknown");
        writeln!(out, "{cpu}, {cores} cores; {}; commit {commit}", self.runtime)?;
        writeln!(out, "Medians of {} interleaved rounds; * marks variable time.", self.rounds)?;
        if let Some(counter) = self.counter {
            writeln!(out, "Cycles are ticks of {counter}, which keeps one rate whatever the core's clock.")?;
        }
        let width = self.results.iter().map(|timing| timing.id.len()).max().unwrap_or(0);
        writeln!(out, "\n{:width$}  {:>11}  {:>6}  {:>11}", "", "nanoseconds", "spread", "cycles")?;
        for Timing { id, label, nanoseconds, spread, cycles, .. } in &self.results {
            let mark = if label.constant_time { ' ' } else { '*' };
            let cycles = cycles.map_or_else(String::new, |cycles| format!("{cycles:.1}"));
            writeln!(out, "{id:width$}{mark} {nanoseconds:11.1}  {:5.1}%  {cycles:>11}", 100.0 * spread)?;
        }
        Ok(())
    }
}
