//! Evaluates field and scalar operations on one kernel, natively or in WebAssembly. `models.js` says what each
//! result must be.

use fourfold::curves::CURVES;
use fourfold::curves::Parameters;
use fourfold::curves::generated::{FOURQ, SECP256K1};
use fourfold::field::i43::I43;
use fourfold::field::limb64::{Fp2, Fp256, Halves, Kernels, Portable};
use fourfold::field::u127::U127;
use fourfold::field::{Arithmetic, Encoded};
use fourfold::fourq::FOURQ_C;
use fourfold::limbs::{self, U256};
use fourfold::scalar::Scalar;
use fourfold::secp256k1::field::i29::I29;
use fourfold::secp256k1::field::i52::I52;
use fourfold::ted127::TED127_C;

type Case = [U256; 4];

/// How many times a kernel allows the left factor, the right factor and the operand of a square to be doubled.
type Headroom = [u32; 3];

fn ring<F: Arithmetic>(f: &F, headroom: Headroom, [a, b, c, d]: [F::El; 4]) -> [F::El; 8] {
    let doubled = |x: F::El, count| (0..count).fold(x, |x, _| f.twice(&x));
    let [left, right, square] = headroom;
    [
        f.mul(&a, &b),
        f.mul(&f.add(&f.add(&a, &b), &c), &d),
        f.mul(&f.sub(&a, &b), &f.sub(&c, &d)),
        f.sqr(&f.sub(&a, &c)),
        f.mul_small(&f.mul(&doubled(c, left), &doubled(d, right)), 64 >> (left + right)),
        f.mul_small(&f.sqr(&doubled(d, square)), 64 >> (2 * square)),
        f.mul(&f.sqr_times(&b, 2), &f.mul_small(&f.add(&a, &d), -21)),
        f.carry(&f.sub(&f.neg(&a), &b)),
    ]
}

fn division<F: Encoded>(f: &F, [a, b, c, d]: [F::El; 4]) -> [F::El; 2] {
    let root = f.sqrt_ratio_vartime(&f.mul(&f.sqr(&c), &d), &d).unwrap_or(f.zero());
    [f.inv(&f.sub(&a, &b)), f.mul(&f.sqr(&root), &d)]
}

fn on_field<F: Encoded>(f: &F, headroom: Headroom, suite: &str, cases: &[Case]) -> Vec<U256> {
    let elements = cases.iter().map(|case| case.map(|words| f.load(&words)));
    match suite {
        "ring" => elements.flat_map(|case| ring(f, headroom, case)).map(|x| f.store(&x)).collect(),
        _ => elements.flat_map(|case| division(f, case)).map(|x| f.store(&x)).collect(),
    }
}

/// Two cases at a time, one in each lane.
#[cfg(target_feature = "relaxed-simd")]
fn on_lanes<F: fourfold::field::Lanes>(f: &F, cases: &[Case]) -> Vec<U256> {
    let on_pair = |[low, high]: &[Case; 2]| {
        let results = ring(f, [3, 3, 3], std::array::from_fn(|i| f.load_lanes([&low[i], &high[i]])));
        [0, 1].map(|lane| results.map(|x| f.store_lane(&x, lane)))
    };
    cases.as_chunks().0.iter().flat_map(on_pair).flatten().collect()
}

fn on_limbs<K: Kernels>(kernel: K, curve: &Parameters, suite: &str, cases: &[Case]) -> Vec<U256> {
    match curve.degree {
        1 => on_field(&Fp256::new(kernel, &curve.p), [3, 3, 3], suite, cases),
        _ => on_field(&Fp2::new(kernel, &curve.p), [3, 3, 3], suite, cases),
    }
}

fn on_kernel(kernel: &str, curve: &Parameters, suite: &str, cases: &[Case]) -> Vec<U256> {
    #[cfg(target_feature = "relaxed-simd")]
    use fourfold::{field::f43::F43, field::f64x2::F64x2, secp256k1::field::f43::F43 as Secp256k1F43};
    match (kernel, curve.id) {
        ("portable", _) => on_limbs(Portable, curve, suite, cases),
        ("halves", _) => on_limbs(Halves, curve, suite, cases),
        #[cfg(target_arch = "x86_64")]
        ("assembly", _) => fourfold::field::limb64::Adx::detect()
            .map_or(Vec::new(), |kernel| on_limbs(kernel, curve, suite, cases)),
        ("integers", "ted127") => on_field(&I43::<TED127_C>::default(), [1, 2, 1], suite, cases),
        ("integers", "fourq") => on_field(&I43::<FOURQ_C>::default(), [1, 2, 1], suite, cases),
        ("integers", "secp256k1") => on_field(&<I29>::NEW, [1, 0, 0], suite, cases),
        ("wide", "ted127") => on_field(&U127::<TED127_C>::default(), [3, 3, 3], suite, cases),
        ("wide", "fourq") => on_field(&U127::<FOURQ_C>::default(), [3, 3, 3], suite, cases),
        ("wide", "secp256k1") => on_field(&<I52>::NEW, [3, 2, 2], suite, cases),
        #[cfg(target_feature = "relaxed-simd")]
        ("doubles", "ted127") => on_lanes(&F43::<F64x2, TED127_C>::default(), cases),
        #[cfg(target_feature = "relaxed-simd")]
        ("doubles", "fourq") => on_lanes(&F43::<F64x2, FOURQ_C>::default(), cases),
        #[cfg(target_feature = "relaxed-simd")]
        ("doubles", "secp256k1") => on_lanes(&Secp256k1F43::<F64x2>::default(), cases),
        _ => Vec::new(),
    }
}

fn scalars(curve: &Parameters, case: &Case) -> [U256; 7] {
    let order = &curve.order;
    let [a, b]: [Scalar; 2] = [0, 1].map(|i| order.reduce(&case[i]));
    let wide = [case[2], case[3]].map(|words| limbs::to_le_bytes(&words));
    let wide = order.reduce_wide(wide.as_flattened().try_into().expect("64 bytes"));
    [
        a,
        wide,
        order.add(&a, &b),
        order.sub(&a, &b),
        order.mul(&a, &b),
        order.half(&a),
        order.mul(&order.inv(&b), &b),
    ]
    .map(|scalar| *scalar.words())
}

/// The sub-scalars in two's complement.
fn decomposition(curve: &Parameters, k: &U256) -> [U256; 4] {
    let dimension = curve.lattice.basis.iter().filter(|row| **row != [[0; 3]; 4]).count();
    curve.lattice.decompose(dimension, k).map(|part| limbs::negate_if(&part.magnitude, part.negative))
}

/// Evaluates a request of the form "suite curve kernel". The answer is empty if this build or processor lacks the
/// kernel.
pub fn answer(request: &str, cases: &[u8]) -> Vec<u8> {
    let [suite, id, kernel] = request.split(' ').collect::<Vec<_>>()[..] else { panic!("three words") };
    let mut curves = CURVES.iter().map(|row| row.parameters).chain([&SECP256K1, &FOURQ]);
    let curve = curves.find(|curve| curve.id == id).expect("a curve with a scheme");
    let words: Vec<U256> = cases.chunks(32).map(limbs::from_le_bytes).collect();
    let cases = words.as_chunks().0;
    let results = match suite {
        "scalars" => cases.iter().flat_map(|case| scalars(curve, case)).collect(),
        "decomposition" => words.iter().flat_map(|k| decomposition(curve, k)).collect(),
        _ => on_kernel(kernel, curve, suite, cases),
    };
    results.iter().flat_map(limbs::to_le_bytes).collect()
}

#[cfg(target_arch = "wasm32")]
mod exports {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        /// Writes the request, then the cases.
        fn read(target: *mut u8);
        fn write(answer: *const u8, length: usize);
    }

    #[unsafe(no_mangle)]
    extern "C" fn answer(request_length: usize, length: usize) {
        let mut input = vec![0; length];
        // SAFETY: the host writes `length` bytes.
        unsafe { read(input.as_mut_ptr()) };
        let (request, cases) = input.split_at(request_length);
        let answer = super::answer(str::from_utf8(request).expect("text"), cases);
        // SAFETY: the host only reads the bytes.
        unsafe { write(answer.as_ptr(), answer.len()) };
    }
}
