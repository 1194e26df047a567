//! Rewrites the core's constants from the curves' defining numbers.

use fourfold_lab::constants;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    std::fs::write(constants::PATH, constants::source()?)?;
    println!("Wrote core/src/curves/generated.rs");
    Ok(())
}
