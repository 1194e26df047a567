//! The module of `fourfold/fourq`.

use fourfold::curves::tuned::fourq;
use fourfold::protocol::fourq::{Qubic, SchnorrQ, curve4q};

use crate::io::{self, Slot};

/// No secret goes deeper into the stack, as `npm run secrets -- fourq --stacks` shows.
const STACK: usize = 8 * 1024;

crate::single_curve!(with_fourq = fourq());

/// Also names the index's scheme `Variant`: SchnorrQ for 0, else Qubic's.
macro_rules! with_variant {
    ($index:expr, $curve:ident => $body:expr) => {{
        let $curve = &fourq();
        if $index == 0 {
            type Variant = SchnorrQ;
            $body
        } else {
            type Variant = Qubic;
            $body
        }
    }};
}

crate::export_points!(with_fourq, SchnorrQ, STACK);
crate::export_signing!(with_variant, Variant, STACK);
crate::export_on_curves! {
    with_fourq, curve;
    fn curve4q_public_key(compressed: bool) wiping STACK / 2
        => curve4q::public_key(curve, &Slot::Secret.array(), compressed).map_or(0, |key| io::output(&[&key]));
    fn curve4q_shared_secret() wiping STACK
        => curve4q::shared_secret(curve, &Slot::Secret.array(), &Slot::Point.bytes())
            .map_or(0, |y| io::output(&[&*y]));
}
