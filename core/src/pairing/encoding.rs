//! Points as bytes: Zcash's encodings for BLS12-381, those of EIP-196 and EIP-197 for BN254, and the layout of
//! snarkjs's proving keys.

use core::ops::Deref;

use super::subgroup::are_canonical_vartime;
use super::{Coordinates, Encoding, PairingCurve, PairingModel, Subgroup, is_identity};
use crate::ct::{Mask, Words};
use crate::field::Arithmetic;
use crate::field::montgomery::lanes::{Fp, Kernel};
use crate::field::montgomery::prime::{Prime, U384, power_of_two_modulo};
use crate::limbs;

/// Zcash's flags, in the first byte.
const COMPRESSED: u8 = 0x80;
const IDENTITY: u8 = 0x40;
const LARGER_Y: u8 = 0x20;
const FLAGS: u8 = COMPRESSED | IDENTITY | LARGER_Y;

/// The bytes of a point.
pub struct Encoded {
    bytes: [u8; size_of::<Coordinates>()],
    length: usize,
}

impl Deref for Encoded {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[..self.length]
    }
}

/// What the bytes of a point say, before anything is known about the curve.
#[derive(Clone, Copy)]
enum Parsed {
    Identity,
    Affine(Coordinates),
    /// x with zeros for y, and whether y is the larger of the two roots.
    Compressed(Coordinates, bool),
}

impl<M: PairingModel> Subgroup<'_, M> {
    const MODULUS: &'static U384 = &<M::Curve as PairingCurve>::Prime::MODULUS;
    const INTEGER_LENGTH: usize = 8 * <M::Curve as PairingCurve>::Prime::WORDS;
    /// The length of an uncompressed point, in every layout.
    pub const POINT_LENGTH: usize = 2 * M::DEGREE * Self::INTEGER_LENGTH;
    const HAS_FLAGS: bool = matches!(M::Curve::ENCODING, Encoding::Zcash);

    /// Which of the [`Coordinates`] stands at this place of the encoding: an imaginary part precedes its real one.
    #[inline(always)]
    const fn integer_at(place: usize) -> usize {
        place ^ (M::DEGREE - 1)
    }

    /// The coordinates in little-endian integers that follow each other in their own order.
    pub fn read_little_endian(bytes: &[u8]) -> Coordinates {
        let mut coordinates = Coordinates::ZEROED;
        for (integer, bytes) in coordinates.iter_mut().zip(bytes.chunks_exact(Self::INTEGER_LENGTH)) {
            integer
                .iter_mut()
                .zip(bytes.as_chunks().0)
                .for_each(|(word, bytes)| *word = u64::from_le_bytes(*bytes));
        }
        coordinates
    }

    /// Writes the layout that [`Subgroup::read_little_endian`] reads.
    pub fn write_little_endian(coordinates: &Coordinates) -> Encoded {
        let mut bytes = [0; _];
        for (integer, bytes) in coordinates.iter().zip(bytes.chunks_exact_mut(Self::INTEGER_LENGTH)) {
            integer.iter().zip(bytes.as_chunks_mut().0).for_each(|(word, bytes)| *bytes = word.to_le_bytes());
        }
        Encoded { bytes, length: Self::POINT_LENGTH }
    }

    /// Whether y is larger than -y. Over Fp2 the imaginary part decides, unless it is zero.
    fn has_larger_y(coordinates: &Coordinates) -> Mask {
        let half = &const { limbs::shift_right::<6>(Self::MODULUS, 1) };
        coordinates[M::DEGREE..2 * M::DEGREE]
            .iter()
            .fold(Mask::FALSE, |lower, part| limbs::less_than(half, part) | Mask::all_zero(part) & lower)
    }

    /// The curve's encoding of a point, in constant time. Ethereum's has no compressed form, and ignores the request.
    pub fn encode(&self, coordinates: &Coordinates, compressed: bool) -> Encoded {
        let compressed = compressed && Self::HAS_FLAGS;
        let mut bytes = [0; _];
        for (place, bytes) in bytes[..Self::POINT_LENGTH].chunks_exact_mut(Self::INTEGER_LENGTH).enumerate() {
            let words = coordinates[Self::integer_at(place)].iter();
            words
                .zip(bytes.as_chunks_mut().0.iter_mut().rev())
                .for_each(|(word, bytes)| *bytes = word.to_be_bytes());
        }
        if Self::HAS_FLAGS {
            bytes[0] |= IDENTITY & is_identity(coordinates).word() as u8;
        }
        if compressed {
            bytes[0] |= COMPRESSED | LARGER_Y & Self::has_larger_y(coordinates).word() as u8;
        }
        Encoded { bytes, length: Self::POINT_LENGTH >> u8::from(compressed) }
    }

    /// Reads the integers and flags of an encoding, if its length and flags agree and each integer is below p.
    fn parse_vartime(bytes: &[u8]) -> Option<Parsed> {
        let flags = if Self::HAS_FLAGS { bytes.first()? & FLAGS } else { 0 };
        if bytes.len() != Self::POINT_LENGTH >> u8::from(flags & COMPRESSED != 0) {
            return None;
        }
        let mut coordinates = Coordinates::ZEROED;
        for (place, bytes) in bytes.chunks_exact(Self::INTEGER_LENGTH).enumerate() {
            let words = coordinates[Self::integer_at(place)].iter_mut();
            words
                .zip(bytes.as_chunks().0.iter().rev())
                .for_each(|(word, bytes)| *word = u64::from_be_bytes(*bytes));
        }
        coordinates[Self::integer_at(0)][Self::INTEGER_LENGTH / 8 - 1] ^= u64::from(flags) << 56;
        // A point from outside is public.
        let is_zero = is_identity(&coordinates).declassify();
        match (flags & !COMPRESSED, flags & COMPRESSED != 0) {
            _ if !are_canonical_vartime::<M>(&coordinates) => None,
            (IDENTITY, _) => is_zero.then_some(Parsed::Identity),
            (0, false) if is_zero => (!Self::HAS_FLAGS).then_some(Parsed::Identity),
            (0, false) => Some(Parsed::Affine(coordinates)),
            (sign @ (0 | LARGER_Y), true) => Some(Parsed::Compressed(coordinates, sign == LARGER_Y)),
            _ => None,
        }
    }

    /// The coordinates that two encodings claim, each if it is well formed. The points may be off the curve. Two
    /// square roots take the time of one on `fma`.
    pub fn decompress_vartime(&self, encodings: [&[u8]; 2]) -> [Option<Coordinates>; 2] {
        let (g, parsed) = (&self.model, encodings.map(Self::parse_vartime));
        let mut points = [M::Entry::ZEROED; 2];
        if Self::HAS_FLAGS && parsed.iter().any(|point| matches!(point, Some(Parsed::Compressed(..)))) {
            points = parsed.map(|point| match point {
                Some(Parsed::Compressed(x, _)) => g.load(&x),
                _ => g.load(&M::PARAMETERS.generator),
            });
            g.solve_vartime(&mut points);
        }
        [0, 1].map(|i| match parsed[i]? {
            Parsed::Identity => Some(Coordinates::ZEROED),
            Parsed::Affine(coordinates) => Some(coordinates),
            Parsed::Compressed(_, larger_y) => {
                let root = g.store_entry(&points[i]);
                // A point from outside is public.
                let has_sign = Self::has_larger_y(&root).declassify() == larger_y;
                let coordinates = if has_sign { root } else { g.store_entry(&g.with_sign(&points[i], -1)) };
                // Without a square root, y may come out as zero. That must not make the identity of x = 0.
                (!is_identity(&coordinates).declassify()).then_some(coordinates)
            }
        })
    }

    /// The coordinates of two encoded points, each if its encoding is canonical and it lies in the subgroup.
    pub fn decode_vartime(&self, encodings: [&[u8]; 2]) -> [Option<Coordinates>; 2] {
        self.decompress_vartime(encodings).map(|point| point.filter(|point| self.contains_vartime(point)))
    }

    /// The factor by which snarkjs's Montgomery form differs from the plain one, to the power `exponent`.
    const fn snarkjs_factor(exponent: i32) -> U384 {
        power_of_two_modulo(Self::MODULUS, exponent * 8 * Self::INTEGER_LENGTH as i32)
    }

    /// Reads an uncompressed point in the curve's encoding, or in snarkjs's layout: little-endian, in Montgomery form,
    /// and with zeros for the identity. It must be canonical and on the curve, but may lie outside the subgroup. The
    /// inner `None` is the identity.
    pub fn read_on_curve_vartime(&self, bytes: &[u8], is_montgomery: bool) -> Option<Option<M::Entry>> {
        let coordinates = match is_montgomery {
            true => Some(Self::read_little_endian(bytes)).filter(are_canonical_vartime::<M>)?,
            false => match Self::parse_vartime(bytes)? {
                Parsed::Identity => Coordinates::ZEROED,
                Parsed::Affine(coordinates) => coordinates,
                Parsed::Compressed(..) => return None,
            },
        };
        if coordinates == Coordinates::ZEROED {
            return Some(None);
        }
        let entry = self.model.load(&coordinates);
        let entry =
            if is_montgomery { self.times(entry, &const { Self::snarkjs_factor(-1) }) } else { entry };
        // A point from outside is public.
        self.model.contains(&entry).declassify().then_some(Some(entry))
    }

    /// Writes a point as [`Subgroup::read_on_curve_vartime`] reads it.
    pub fn write_on_curve(&self, coordinates: &Coordinates, is_montgomery: bool) -> Encoded {
        if !is_montgomery {
            return self.encode(coordinates, false);
        }
        let entry = self.times(self.model.load(coordinates), &const { Self::snarkjs_factor(1) });
        Self::write_little_endian(&self.model.store_entry(&entry))
    }

    fn times(&self, mut entry: M::Entry, factor: &U384) -> M::Entry {
        let (f, factor) = (Fp::<M::Kernel>::NEW, M::Kernel::load([factor; 2]));
        entry.as_mut().iter_mut().for_each(|pair| *pair = f.carry(&f.mul(pair, &factor)));
        entry
    }
}
