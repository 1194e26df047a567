use fourfold_lab::papers::{Table, Tolerance};

#[test]
fn a_table_fails_exactly_the_rows_out_of_tolerance() {
    let mut table = Table::new("T");
    table.compare("lower", 100.0, 50.0, 0, Tolerance::PercentAbove(5.0));
    table.compare("just inside", 100.0, 104.9, 0, Tolerance::PercentAbove(5.0));
    table.compare("above", 100.0, 105.1, 0, Tolerance::PercentAbove(5.0));
    table.compare("below", 100.0, 94.0, 0, Tolerance::Percent(5.0));
    table.compare("far", 100.0, 102.0, 0, Tolerance::Absolute(1.0));
    table.compare("slow", 15.0, 9.0, 0, Tolerance::AtLeast(10.0));
    table.compare("no number", 1.0, f64::NAN, 0, Tolerance::PercentAbove(5.0));
    table.compare("shown", 1.0, 9.0, 0, Tolerance::Unchecked);
    table.require_equal("same", "a", "a");
    table.require_equal("other", "a", "b");
    assert_eq!(table.failures(), ["T: above", "T: below", "T: far", "T: slow", "T: no number", "T: other"]);
    assert_eq!(table.to_string().matches("FAILED").count(), 6);
}
