//! BLS12-381 and BN254: the kernels and groups against big integers, and the proof of their bounds.

mod bounds;
mod fields;
mod groups;
mod model;

/// Makes a test of a generic function for each curve and kernel. The kernels that have bounds run on intervals.
macro_rules! on_every_kernel {
    ($check:ident) => {
        mod $check {
            use fourfold::field::montgomery::prime::Prime;
            use fourfold::pairing::{Bls12_381, Bn254, PairingCurve};

            use $crate::bounded::{BoundedDoubles, BoundedLimb};

            type Of<C> = <C as PairingCurve>::Prime;

            #[test]
            fn bls12_381() {
                super::$check::<Bls12_381, <Of<Bls12_381> as Prime>::Doubles<BoundedDoubles>>();
                super::$check::<Bls12_381, <Of<Bls12_381> as Prime>::Integers<BoundedLimb>>();
                super::$check::<Bls12_381, <Of<Bls12_381> as Prime>::Words>();
            }

            #[test]
            fn bn254() {
                super::$check::<Bn254, <Of<Bn254> as Prime>::Doubles<BoundedDoubles>>();
                super::$check::<Bn254, <Of<Bn254> as Prime>::Integers<BoundedLimb>>();
                super::$check::<Bn254, <Of<Bn254> as Prime>::Words>();
            }
        }
    };
}
use on_every_kernel;
