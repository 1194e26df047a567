//! The comb in batch affine coordinates, on intervals and against single multiplications.

use crate::bounded::BoundedDoubles;
use crate::curve::with_large_stack;
use crate::support::{Seeded, big, power_of_two, words};
use fourfold::ct::Words;
use fourfold::curves::each::Term;
use fourfold::curves::{Curve, Tables};
use fourfold::limbs::U256;
use fourfold::scalar::Scalar;
use fourfold::secp256k1::model::paired::PairedProjective;
use fourfold::secp256k1::{B, Secp256k1, secp256k1};
use fourfold::workspace::Workspace;
use num_bigint::BigInt;

/// Returns the scalar whose even and odd blocks of the comb sum to the same point. Its signed digits are those of -n,
/// with the signs of the odd blocks changed.
fn scalar_with_equal_lanes(n: &U256) -> U256 {
    let ones = power_of_two(264) - 1;
    let odd_blocks: BigInt = (0..11).map(|i| BigInt::from(0xfff) << (24 * i + 12)).sum();
    words(&((((&ones - big(n)) >> 1) ^ odd_blocks) * 2 - ones))
}

#[test]
fn a_batch_matches_single_products_and_keeps_its_bounds() {
    with_large_stack(|| {
        let (tables, single, mut random) = (Tables::empty(), secp256k1(), Seeded(24));
        let curve = Secp256k1::<PairedProjective<BoundedDoubles, B>>::paired(&tables);
        let order = single.order();
        let any = *order.reduce::<Scalar>(&random.words()).words();
        let scalars = [scalar_with_equal_lanes(order.n()), [1, 0, 0, 0], [2, 0, 0, 0], any];
        let (terms, mut products) = (scalars.map(|k| Term { k, ..Term::ZEROED }), Vec::new());
        let mut workspace = Workspace::ZEROED;
        curve.multiply_base_batch(&mut workspace, &terms, &mut |_, p| products.push((p.x, p.y)));
        let expected = scalars.map(|k| single.store(&single.multiply_base(&order.reduce(&k))));
        assert_eq!(products, expected.map(|p| (p.x, p.y)));
    });
}
