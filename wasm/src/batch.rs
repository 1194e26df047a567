//! The export behind `verifyBatch`, on any scheme that has one.

use fourfold::curves::Curve;
use fourfold::protocol::batch::{Batch, Batched};

use crate::io::{self, HostMessage, Slot};
use crate::workspace::with_workspace;

/// With each item the host puts its random weight in the extra slot.
pub fn verify<C: Curve, S: Batched>(curve: &C, count: usize) -> bool {
    with_workspace::<C, _>(|workspace| {
        let mut batch = Batch::new(curve, workspace);
        let well_formed = (0..count).all(|index| {
            io::load_item(index);
            batch.push_vartime::<S>(
                &Slot::Signature.bytes(),
                &HostMessage,
                &Slot::Point.bytes(),
                &Slot::Extra.array(),
            )
        });
        well_formed && batch.verify_vartime()
    })
}
