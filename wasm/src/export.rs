//! The macros that define a module's exports.

/// Defines exports, each written as `fn name(integers) wiping STACK => body;`.
///
/// The body gives `Some` of its output's length or of a verdict, or `None` to refuse its input, which the export
/// returns as 0. It runs in [`io::call`](crate::io::call), which afterwards wipes `STACK` bytes of stack. A module's
/// own `STACK` constant covers a variable-base multiplication, and most exports need only a part of that.
///
/// After `on $select, scheme;` each export takes the index of a scheme as its first parameter, and its body gives a
/// length or a verdict without the `Some`. `$select!(index, scheme => body)` is a macro of the module, which evaluates
/// `body` with `scheme` bound to a reference to that scheme.
///
/// Each export also needs a declaration in TypeScript: see `ts/runtime/operation.ts`.
#[macro_export]
macro_rules! export {
    (
        on $select:ident, $scheme:ident;
        $(fn $name:ident($($argument:ident: $type:ty),*) wiping $stack:expr => $body:expr;)*
    ) => {
        $crate::export! {
            $(fn $name(index: usize $(, $argument: $type)*) wiping $stack => Some($select!(index, $scheme => $body));)*
        }
    };
    ($($(#[$doc:meta])* fn $name:ident($($argument:ident: $type:ty),*) wiping $stack:expr => $body:expr;)*) => {
        $(
            $(#[$doc])*
            #[unsafe(no_mangle)]
            extern "C" fn $name($($argument: $type),*) -> usize {
                $crate::io::call::<{ $stack }, Option<_>>(move || $body).map_or(0, usize::from)
            }
        )*
    };
}

/// Defines the `$select` macro of [`export`] for a module that has a single scheme. It ignores the index.
#[macro_export]
macro_rules! single_scheme {
    ($select:ident = $make:expr) => {
        macro_rules! $select {
            ($index:expr, $scheme:ident => $body:expr) => {
                match ($index, &$make) {
                    (_, $scheme) => $body,
                }
            };
        }
    };
}
