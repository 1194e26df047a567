//! The module of `fourfold/fourq`.

use fourfold::protocol::Scheme;
use fourfold::{SchnorrQ, curve4q, fourq};

use crate::io::{self, Slot};

/// No secret goes deeper into the stack, as `npm run secrets -- fourq --stacks` shows.
const STACK: usize = 8 * 1024;

crate::single_scheme!(with_fourq = SchnorrQ::new(&fourq()));

/// Selects SchnorrQ for the index 0, and Qubic's variant for the index 1.
macro_rules! with_variant {
    ($index:expr, $scheme:ident => $body:expr) => {{
        let curve = &fourq();
        if $index == 0 {
            let $scheme = &SchnorrQ::new(curve);
            $body
        } else {
            let $scheme = &SchnorrQ::qubic(curve);
            $body
        }
    }};
}

crate::export_points!(with_fourq, STACK);
crate::export_scalars!(|_| &fourfold::curves::generated::FOURQ.order, inv_by_power);
crate::export_signing!(with_variant, STACK);
crate::export! {
    on with_fourq, scheme;
    fn curve4q_public_key(compressed: bool) wiping STACK / 2
        => curve4q::public_key(scheme.curve(), &Slot::Secret.array(), compressed).map_or(0, |key| io::output(&[&key]));
    fn curve4q_shared_secret() wiping STACK
        => curve4q::shared_secret(scheme.curve(), &Slot::Secret.array(), &Slot::Point.bytes())
            .map_or(0, |y| io::output(&[&*y]));
}
