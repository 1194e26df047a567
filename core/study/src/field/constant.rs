//! Finds the cheapest form of a curve constant that is only known at run time.

use fourfold::field::Field;
use fourfold::field::constant::Constant;

/// The largest part that counts as small. Beyond it, the additions cost more than one multiplication.
const SMALL: i32 = 32;

/// Returns `value` as [`Constant::Small`] if both its parts are small integers, else as [`Constant::General`].
pub fn cheapest_constant_vartime<F: Field>(f: &F, value: &F::El) -> Constant<F::El> {
    // Finds the small integer k for which `target` equals k times `unit`.
    let ratio = |target: &F::El, unit: F::El| {
        let (mut multiple, negative) = (f.zero(), f.carry(&f.neg(target)));
        (0..=SMALL).find_map(|k| {
            let found = [(target, k), (&negative, -k)]
                .into_iter()
                .find(|(signed, _)| f.equal(signed, &multiple).declassify());
            multiple = f.carry(&f.add(&multiple, &unit));
            Some(found?.1)
        })
    };
    let parts = || {
        let re = ratio(&f.carry(&f.add(value, &f.conjugate(value))), f.small(2))?;
        Some([re, ratio(&f.carry(&f.sub(value, &f.small(re))), f.times_i(&f.one()).unwrap_or(f.zero()))?])
    };
    parts().map_or(Constant::General(*value), Constant::Small)
}
