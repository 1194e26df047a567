//! Properties of the decoders and parsers that must hold for any input bytes. Each target panics if one is
//! violated, and otherwise returns whether the input was accepted. Both cargo-fuzz and the seeded test below drive
//! them.

mod der;
mod lab;
mod points;
mod signatures;

pub type Target = fn(&[u8]) -> bool;

pub const TARGETS: [(&str, Target); 5] = [
    ("points", points::check),
    ("signatures", signatures::check),
    ("der", der::check),
    ("integers", lab::check_integer),
    ("curves", lab::check_curve),
];

/// Returns `valid` with edits applied. A fuzzer would never find a valid point or signature by chance, so it edits
/// one instead. Each pair of bytes gives a position and a value to XOR there, and a leftover byte gives a new
/// length.
fn edited(valid: &[u8], edits: &[u8]) -> Vec<u8> {
    let (mut bytes, (pairs, rest)) = (valid.to_vec(), edits.as_chunks());
    for [place, change] in pairs {
        bytes[usize::from(*place) % valid.len()] ^= change;
    }
    if let [length] = rest {
        bytes.resize(usize::from(*length), 0);
    }
    bytes
}

#[test]
fn seeded_inputs_are_both_accepted_and_refused_without_a_fault() {
    const COMMON: &[u8] = b"\0\0\0\x01\x02\x04\x20\x30\x7f\x80\xff\xff12789x^*-()";
    let mut state = 1u64;
    let mut below = |count: usize| {
        state = state.wrapping_mul(0xd1342543de82ef95).wrapping_add(1);
        (state >> 33) as usize % count
    };
    for (name, target) in TARGETS {
        let mut verdicts = [0; 2];
        for _ in 0..1500 {
            let length = [3, 4, 6, 8, 1 + below(70)][below(5)];
            let data: Vec<_> = (0..length)
                .map(|_| if below(3) == 0 { below(256) as u8 } else { COMMON[below(COMMON.len())] })
                .collect();
            let verdict = std::panic::catch_unwind(|| target(&data));
            verdicts[usize::from(verdict.unwrap_or_else(|_| panic!("{name} fails on {data:?}")))] += 1;
        }
        assert!(verdicts.iter().all(|count| *count > 0), "{name}: {verdicts:?}");
    }
}
