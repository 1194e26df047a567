//! Times the native build. `npm run bench:native` builds and runs it; docs/native.md explains the figures.

mod counts;
mod measure;
#[cfg(feature = "peers")]
mod peers;
mod report;

use std::error::Error;
use std::process::ExitCode;
use std::time::Duration;

use fourfold_bench::case::{Case, INPUTS};

const USAGE: &str = "usage: bench-native [--quick | --seconds N] [--json] [--list | --counts] [filter ...]

A filter is a piece of an id, such as ted127/protocol or /assembly; a case runs if any filter matches.
  --quick    a few seconds in all, and fewer inputs checked
  --json     print the record as JSON
  --list     print the ids, and time nothing
  --counts   print the multicore rows of Longa and Sica's Table 2";

const QUICK_CHECKS: usize = 4;

fn all_cases() -> Vec<Case> {
    #[cfg_attr(not(feature = "peers"), expect(unused_mut))]
    let mut cases = fourfold_bench::cases();
    #[cfg(feature = "peers")]
    peers::add_all(&mut cases);
    cases
}

fn select(filters: &[String]) -> Result<Vec<Case>, String> {
    let matches = |case: &Case, filter: &String| case.label.id().contains(&filter.trim().to_lowercase());
    let mut cases = all_cases();
    if let Some(stray) = filters.iter().find(|filter| !cases.iter().any(|case| matches(case, filter))) {
        return Err(format!("\"{stray}\" is no option, and no piece of an id that --list prints\n{USAGE}"));
    }
    cases.retain(|case| filters.is_empty() || filters.iter().any(|filter| matches(case, filter)));
    Ok(cases)
}

fn run(mut arguments: pico_args::Arguments) -> Result<String, Box<dyn Error>> {
    let [help, quick, json, list, counts] =
        ["--help", "--quick", "--json", "--list", "--counts"].map(|flag| arguments.contains(flag));
    if help {
        return Ok(format!("{USAGE}\n"));
    }
    if counts {
        let table = counts::table();
        return if table.failures().is_empty() {
            Ok(format!("{table}\n"))
        } else {
            Err(format!("\n{table}").into())
        };
    }
    let seconds = arguments.opt_value_from_str("--seconds")?.unwrap_or(if quick { 2.0 } else { 20.0 });
    let duration = Duration::try_from_secs_f64(seconds).map_err(|error| format!("--seconds: {error}"))?;
    let filters: Vec<_> = arguments.finish().iter().map(|filter| filter.to_string_lossy().into()).collect();
    let cases = select(&filters)?;
    if list {
        return Ok(cases.iter().map(|case| case.label.id() + "\n").collect());
    }

    measure::check(&cases, if quick { QUICK_CHECKS } else { INPUTS })?;
    let (timings, rounds) = measure::measure(&cases, duration);
    let report = report::Report::new(timings, rounds);
    Ok(if json { report.to_json() } else { report.to_string() })
}

fn main() -> ExitCode {
    match run(pico_args::Arguments::from_env()) {
        Ok(output) => {
            // It is not an error if the reader closes the pipe early, as `head` does.
            let _ = std::io::Write::write_all(&mut std::io::stdout(), output.as_bytes());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("bench-native: {error}");
            ExitCode::FAILURE
        }
    }
}

#[test]
fn every_case_gives_the_right_result_and_has_its_own_id() {
    let cases = all_cases();
    assert_eq!(measure::check(&cases, QUICK_CHECKS), Ok(()));
    let ids: std::collections::HashSet<_> = cases.iter().map(|case| case.label.id()).collect();
    assert_eq!(ids.len(), cases.len());
}

#[test]
fn a_run_gives_a_record_of_what_was_asked_for() {
    let run = |line: &str| run(pico_args::Arguments::from_vec(line.split(' ').map(Into::into).collect()));
    let file = run("--quick --seconds 0 --json TED127/field/mul/portable").unwrap();
    let file: serde_json::Value = serde_json::from_str(&file).unwrap();
    assert_eq!((&file["format"], &file["version"]), (&"fourfold-bench".into(), &2.into()));
    let record = &file["records"][0];
    assert_eq!(record["target"], "native");
    let [result] = &record["results"].as_array().unwrap()[..] else { panic!("one result") };
    assert_eq!(result["id"], "ted127/field/mul/portable");
    assert!(result["fastest"].as_f64() <= result["nanoseconds"].as_f64());

    assert!(run("p521").unwrap_err().to_string().starts_with("\"p521\" is no option"));
    assert!(run("--seconds -1").unwrap_err().to_string().starts_with("--seconds"));
}
