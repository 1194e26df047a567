//! The exports behind `verifyBatch` and `verifyEach`, on any scheme whose signatures can be verified together.

use fourfold::protocol::{Batch, Batched, Item, Items, verify_each_vartime};
use fourfold::workspace::as_slice_of;

use crate::io::{self, HostMessage, Slot};
use crate::workspace::with_workspace;

/// With each item the host puts its random weight in the extra slot.
struct HostItems;

impl Items for HostItems {
    type Message = HostMessage;

    #[inline(always)]
    fn with_item<R>(&self, index: usize, body: impl FnOnce(Item<HostMessage>) -> R) -> R {
        io::load_item(index);
        let (signature, public_key) = (&Slot::Signature.bytes(), &Slot::Point.bytes());
        body(Item { signature, message: &HostMessage, public_key, weight: &Slot::Extra.array() })
    }

    fn accept(&self, index: usize) {
        io::settle_item(index, 0);
    }
}

pub fn verify<S: Batched>(scheme: &S, count: usize) -> bool {
    with_workspace(|workspace| {
        let mut batch = Batch::new(scheme, as_slice_of(workspace));
        let well_formed = (0..count).all(|index| HostItems.with_item(index, |item| batch.push_vartime(item)));
        well_formed && batch.verify_vartime()
    })
}

pub fn verify_each<S: Batched>(scheme: &S, count: usize) -> bool {
    with_workspace(|workspace| verify_each_vartime(scheme, &HostItems, count, workspace));
    true
}
