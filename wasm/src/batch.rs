//! The exports behind `verifyBatch` and `verifyEach`, on any scheme whose signatures can be verified together.

use fourfold::protocol::{Batch, Batched, Item, Items, verify_each_vartime};
use fourfold::workspace::as_slice_of;

use crate::io::{self, HostMessage, Slot};
use crate::workspace::with_workspace;

/// The items of a list, which the host copies into the slots one at a time.
struct HostItems;

impl Items for HostItems {
    type Message = HostMessage;

    #[inline(always)]
    fn with_item<R>(&self, index: usize, body: impl FnOnce(Item<HostMessage>) -> R) -> R {
        io::load_item(index);
        let (signature, public_key) = (&Slot::Signature.bytes(), &Slot::Point.bytes());
        body(Item { signature, message: &HostMessage, public_key })
    }

    fn accept(&self, index: usize) {
        io::settle_item(index, 0);
    }
}

/// Whether all `count` signatures are valid. The extra slot holds the random seed of the weights.
pub fn verify<S: Batched>(scheme: &S, count: usize) -> bool {
    with_workspace(|workspace| {
        let mut batch = Batch::new(scheme, &Slot::Extra.array(), as_slice_of(workspace));
        let well_formed = (0..count).all(|index| HostItems.with_item(index, |item| batch.push_vartime(item)));
        well_formed && batch.verify_vartime()
    })
}

/// Reports each valid signature to the host. The extra slot holds the random seed of the weights.
pub fn verify_each<S: Batched>(scheme: &S, count: usize) -> bool {
    with_workspace(|workspace| {
        verify_each_vartime(scheme, &Slot::Extra.array(), &HostItems, count, workspace)
    });
    true
}
