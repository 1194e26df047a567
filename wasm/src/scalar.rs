//! The exports behind `Point.Scalar`: arithmetic modulo a group's order n, on secrets. They need only the order.
//!
//! A scalar is 32 little-endian bytes. An export refuses an operand that is not below n.

use fourfold::ct::Mask;
use fourfold::limbs;
use fourfold::scalar::{Order, SecretScalar};

use crate::io::{self, Slot};

/// No operation on scalars takes a secret deeper into the stack.
pub const STACK: usize = 1024;

#[inline(never)]
fn scalar_in(order: &Order, slot: Slot) -> Option<SecretScalar> {
    order.checked(&limbs::from_le_bytes(&slot.array::<32>()))
}

#[inline(never)]
fn output(scalar: &SecretScalar) -> usize {
    io::output(&[&limbs::to_le_bytes(scalar.secret_words())])
}

/// Applies an operation to the scalars in the slots `Secret` and `Extra`.
#[inline(never)]
pub fn combine(order: &Order, operation: fn(&Order, &SecretScalar, &SecretScalar) -> SecretScalar) -> usize {
    let Some(a) = &scalar_in(order, Slot::Secret) else { return 0 };
    scalar_in(order, Slot::Extra).as_ref().map_or(0, |b| output(&operation(order, a, b)))
}

pub fn negate(order: &Order) -> usize {
    scalar_in(order, Slot::Secret).as_ref().map_or(0, |a| output(&order.neg(a)))
}

pub fn invert(order: &Order, inverse: fn(&Order, &SecretScalar) -> SecretScalar) -> usize {
    let Some(a) = &scalar_in(order, Slot::Secret) else { return 0 };
    // The caller learns from the error whether the scalar is zero.
    if Mask::all_zero(a.secret_words()).declassify() { 0 } else { output(&inverse(order, a)) }
}

/// Reduces 64 little-endian bytes.
pub fn reduce(order: &Order) -> usize {
    output(&order.reduce_wide(&Slot::Secret.array()))
}

/// Defines the exports that `ts/operations/scalar.ts` declares. Each takes the index of a scheme, for which the
/// function `$order_of` gives the `&Order`. A second argument names another method of `Order` to invert with.
#[macro_export]
macro_rules! export_scalars {
    ($order_of:expr) => {
        $crate::export_scalars!($order_of, inv);
    };
    ($order_of:expr, $invert:ident) => {
        $crate::export! {
            fn scalar_add(index: usize) wiping $crate::scalar::STACK
                => Some($crate::scalar::combine($order_of(index), fourfold::scalar::Order::add));
            fn scalar_subtract(index: usize) wiping $crate::scalar::STACK
                => Some($crate::scalar::combine($order_of(index), fourfold::scalar::Order::sub));
            fn scalar_multiply(index: usize) wiping $crate::scalar::STACK
                => Some($crate::scalar::combine($order_of(index), fourfold::scalar::Order::mul));
            fn scalar_negate(index: usize) wiping $crate::scalar::STACK => Some($crate::scalar::negate($order_of(index)));
            fn scalar_invert(index: usize) wiping $crate::scalar::STACK => Some($crate::scalar::invert($order_of(index), fourfold::scalar::Order::$invert));
            fn scalar_reduce(index: usize) wiping $crate::scalar::STACK => Some($crate::scalar::reduce($order_of(index)));
        }
    };
}
