//! Run-time selection between the portable kernels and the assembly ones.

/// A set of kernels that this processor can run. [`with_kernels!`](crate::with_kernels) turns the choice into a
/// type.
#[derive(Clone, Copy, Debug)]
pub enum Backend {
    /// The kernels in plain Rust, which run on any processor.
    Baseline,
    /// The assembly kernels for x86-64 with BMI2 and ADX.
    #[cfg(target_arch = "x86_64")]
    Assembly(super::Adx),
}

impl Backend {
    /// Returns the assembly kernels, if this processor supports them.
    pub fn assembly() -> Option<Self> {
        #[cfg(target_arch = "x86_64")]
        return super::Adx::detect().map(Self::Assembly);
        #[cfg(not(target_arch = "x86_64"))]
        None
    }

    /// Returns the fastest kernels that this processor supports.
    pub fn fastest() -> Self {
        Self::assembly().unwrap_or(Self::Baseline)
    }

    /// Returns the name that the benchmarks and the C API use for these kernels.
    pub fn name(self) -> &'static str {
        match self {
            Self::Baseline if cfg!(wide_arithmetic) => "wide",
            Self::Baseline if cfg!(target_arch = "wasm32") => "limb64",
            Self::Baseline => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Assembly(_) => "assembly",
        }
    }
}

/// Evaluates an expression with `$kernel` bound to the [`Kernels`](crate::field::limb64::Kernels) of a
/// [`Backend`].
#[macro_export]
macro_rules! with_kernels {
    ($backend:expr, $kernel:ident => $body:expr) => {
        match $backend {
            $crate::field::limb64::Backend::Baseline => {
                let $kernel = $crate::field::limb64::Baseline;
                $body
            }
            #[cfg(target_arch = "x86_64")]
            $crate::field::limb64::Backend::Assembly($kernel) => $body,
        }
    };
}
