//! Prints the papers' tables beside our figures, and fails if one is out of tolerance.
//!
//! Arguments: `--counts` leaves out what is timed; section names select sections.

use std::process::ExitCode;

use fourfold_lab::papers::SECTIONS;

/// The sections that `scripts/papers.mjs` takes from `bench-native` instead of from this program.
const BENCH_SECTIONS: [&str; 2] = ["cores", "timings"];

fn main() -> ExitCode {
    let (flags, names): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with("--"));
    let ids: Vec<&str> = SECTIONS.iter().map(|section| section.id).collect();
    let unknown_flag = flags.iter().find(|flag| *flag != "--counts");
    if let Some(unknown) = unknown_flag.or(names.iter().find(|name| !ids.contains(&name.as_str()))) {
        eprintln!(
            "papers: {unknown} is neither --counts nor a section ({}; through `npm run papers`, also {})",
            ids.join(", "),
            BENCH_SECTIONS.join(" and "),
        );
        return ExitCode::from(2);
    }

    let counts_only = !flags.is_empty();
    let mut failures = Vec::new();
    for section in SECTIONS {
        let selected = names.is_empty() || names.iter().any(|name| name == section.id);
        if !selected || (section.timed && counts_only) {
            continue;
        }
        match (section.tables)() {
            Ok(tables) => {
                for table in tables {
                    println!("{table}");
                    failures.extend_from_slice(table.failures());
                }
            }
            Err(error) => failures.push(format!("{}: {error}", section.id)),
        }
    }
    for failure in &failures {
        eprintln!("FAILED {failure}");
    }
    if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
