//! The module of `fourfold/secp256k1` and `fourfold/tiny-secp256k1`.
//!
//! A `form` parameter selects the encoding of a resulting point by its length: 32, 33 or 65 bytes. The point at
//! infinity is encoded as one zero byte.

use fourfold::ct::Mask;
use fourfold::curves::{OnCurve, PublicKey};
use fourfold::limbs::U256;
use fourfold::model::Affine;
use fourfold::protocol::{Message, Pieces, Scheme, SecretBytes};
use fourfold::secp256k1::bip340::{self, Bip340, KeyPair};
use fourfold::secp256k1::der;
use fourfold::secp256k1::ecdsa::{self, NonceInput, Signature};
use fourfold::secp256k1::keys::{self, SecretKey, Tweak};
use fourfold::secp256k1::sec1::{self, Form};
use fourfold::secp256k1::{Secp256k1, Tuned, secp256k1 as curve};

use crate::batch;
use crate::io::{self, HostMessage, Slot};
use crate::point::Encoding;
use crate::workspace::with_workspace;

/// How deep secrets go into the stack in a variable-base multiplication.
const STACK: usize = 13 * 1024;
/// How deep secrets go into the stack in a multiplication of the generator.
const FIXED_BASE_STACK: usize = 5 * 1024;
/// How deep secrets go into the stack in hashing and in arithmetic on scalars.
const SCALAR_STACK: usize = 1024;
/// How deep secrets go into the stack in ECDH with a list of public keys.
const EACH_STACK: usize = 128 * 1024;

// The flags of the ECDSA exports. With `PREHASH` the message is hashed, and without it the caller gives a digest.
const PREHASH: u32 = 1;
const LOW_S: u32 = 2;
const DER: u32 = 4;
const RECOVERED: u32 = 8;
const UNREDUCED_NONCE_INPUT: u32 = 32;

/// The curve, with the point encoding of SEC 1.
struct Sec1(Secp256k1<'static, Tuned>);

impl Scheme for Sec1 {
    type Curve = Secp256k1<'static, Tuned>;

    fn curve(&self) -> &Self::Curve {
        &self.0
    }
}

impl Encoding for Sec1 {
    fn decode_vartime(&self, bytes: &[u8]) -> Option<OnCurve> {
        sec1::decode_on_curve_vartime(&self.0, bytes)
    }

    fn output(&self, point: &Affine<U256>, compressed: bool) -> usize {
        io::output(&[&sec1::encode(point, if compressed { Form::Compressed } else { Form::Uncompressed })])
    }
}

crate::single_scheme!(with_sec1 = Sec1(curve()));
crate::export_points!(with_sec1, STACK, fourfold::secp256k1::Secp256k1Curve::multiply_batch);
crate::export_scalars!(|_| &fourfold::curves::generated::SECP256K1.order);

fn form_of(length: usize) -> Form {
    match length {
        32 => Form::XOnly,
        33 => Form::Compressed,
        _ => Form::Uncompressed,
    }
}

#[inline(never)]
fn secret_key() -> Option<SecretKey> {
    SecretKey::from_bytes(&Slot::Secret.array())
}

#[inline(never)]
fn tweak(slot: Slot) -> Option<Tweak> {
    Tweak::from_bytes(&slot.array())
}

/// The digest that a signature signs: the hash of the message, or without `PREHASH` the message itself.
fn digest(flags: u32) -> [u8; 32] {
    if flags & PREHASH == 0 { HostMessage.as_digest() } else { ecdsa::digest(&HostMessage) }
}

/// Parses the signature slot in the format that the flags name.
#[inline(never)]
fn signature(flags: u32) -> Option<Signature> {
    let bytes = Slot::Signature.bytes();
    let (compact, recovery_id) = match &*bytes {
        der if flags & DER != 0 => (der::decode_vartime(der)?, None),
        [id, compact @ ..] if flags & RECOVERED != 0 => (compact.try_into().ok()?, Some(*id)),
        compact => (compact.try_into().ok()?, None),
    };
    Signature::from_bytes_vartime(&compact, recovery_id)
}

/// Parses the signature slot, and with `LOW_S` refuses a high S.
fn signature_to_verify(flags: u32) -> Option<Signature> {
    signature(flags).filter(|read| flags & LOW_S == 0 || !read.has_high_s_vartime())
}

#[inline(never)]
fn output(bytes: &[u8]) -> Option<usize> {
    Some(io::output(&[bytes]))
}

/// Outputs a signature in the format that the flags name, and with `LOW_S` normalises it first.
#[inline(never)]
fn output_signature(signature: Signature, flags: u32) -> Option<usize> {
    let signature = if flags & LOW_S == 0 { signature } else { signature.normalize_vartime() };
    match flags & (DER | RECOVERED) {
        DER => output(&der::encode_vartime(&signature.to_bytes())),
        RECOVERED => Some(io::output(&[&[signature.recovery_id?], &signature.to_bytes()])),
        _ => output(&signature.to_bytes()),
    }
}

/// Outputs the BIP-340 signature of the message. The extra slot holds the auxiliary bytes.
#[inline(never)]
fn sign_schnorr(pair: &KeyPair) -> usize {
    let signature = pair.sign(&curve(), &HostMessage, &Slot::Extra.array());
    io::output_signature(signature.as_ref().map(|bytes| &bytes[..]))
}

crate::export! {
    fn is_secret_key() wiping SCALAR_STACK => Some(secret_key().is_some());

    fn is_tweak() wiping SCALAR_STACK => Some(tweak(Slot::Secret).is_some());

    fn secret_key_from_seed() wiping SCALAR_STACK
        => output(&*SecretKey::from_seed(&Slot::Secret.array()).to_bytes());

    /// The tweak is in the extra slot.
    fn secret_key_add(subtract: bool) wiping SCALAR_STACK => {
        let tweak = tweak(Slot::Extra)?;
        let tweak = if subtract { tweak.negate_if(Mask::TRUE) } else { tweak };
        output(&*secret_key()?.add_tweak(&tweak)?.to_bytes())
    };

    fn secret_key_negate() wiping SCALAR_STACK
        => output(&*secret_key()?.negate_if(Mask::TRUE).to_bytes());

    fn public_key(form: usize) wiping FIXED_BASE_STACK
        => output(&keys::public_key(&curve(), &secret_key()?, form_of(form)));

    fn is_public_key() wiping 0 => Some(sec1::decode_on_curve_vartime(&curve(), &Slot::Point.bytes()).is_some());

    fn public_key_convert(form: usize) wiping 0 => {
        let point = sec1::decode_on_curve_vartime(&curve(), &Slot::Point.bytes())?;
        output(&sec1::encode(point.words(), form_of(form)))
    };

    /// The second point is in the extra slot.
    fn public_key_add(form: usize) wiping 0
        => output(&keys::add_vartime(&curve(), &Slot::Point.bytes(), &Slot::Extra.bytes(), form_of(form))?);

    fn public_key_add_tweak(form: usize) wiping FIXED_BASE_STACK
        => output(&keys::add_tweak(&curve(), &Slot::Point.bytes(), &tweak(Slot::Secret)?, form_of(form))?);

    fn public_key_multiply(form: usize) wiping STACK
        => output(&keys::multiply(&curve(), &Slot::Point.bytes(), &tweak(Slot::Secret)?, form_of(form))?);

    fn shared_secret_each(count: usize, form: usize) wiping EACH_STACK => {
        let point = |index| {
            io::load_item(index);
            Slot::Point.bytes()
        };
        let (key, found) = (&secret_key()?, |index, secret: SecretBytes<65>| io::settle_item(index, io::output(&[&secret])));
        with_workspace(|workspace| keys::multiply_each(&curve(), (count, point), key, form_of(form), workspace, found));
        Some(true)
    };

    fn sha256() wiping SCALAR_STACK => output(&digest(PREHASH));

    /// Without `PREHASH` the digest is in the extra slot, and the message's slot holds extra entropy of any length.
    fn ecdsa_sign(flags: u32) wiping FIXED_BASE_STACK => {
        let entropy = &Pieces(&|sink| if flags & PREHASH == 0 { HostMessage.absorb(sink) });
        let digest = if flags & PREHASH == 0 { Slot::Extra.array() } else { digest(PREHASH) };
        let input = if flags & UNREDUCED_NONCE_INPUT == 0 { NonceInput::Reduced } else { NonceInput::Unreduced };
        output_signature(ecdsa::sign_with(&curve(), &secret_key()?, &digest, entropy, input), flags)
    };

    fn ecdsa_verify(flags: u32) wiping 0
        => Some(ecdsa::verify_vartime(&curve(), &signature_to_verify(flags)?, &digest(flags), &Slot::Point.bytes()));

    /// Precomputes a public key's table in the workspace, and returns its length in bytes.
    fn prepare_key() wiping 0 => {
        let curve = &curve();
        let key = sec1::decode_key_vartime(curve, &Slot::Point.bytes())?;
        Some(with_workspace(|workspace| key.prepare(curve, workspace)))
    };

    fn ecdsa_verify_prepared(flags: u32) wiping 0 => with_workspace(|workspace| {
        let key = &PublicKey::prepared(workspace);
        Some(ecdsa::verify_under_vartime(&curve(), &signature_to_verify(flags)?, &digest(flags), key))
    });

    fn ecdsa_verify_each(count: usize, flags: u32) wiping 0 => {
        let read = |index| {
            io::load_item(index);
            Some((signature_to_verify(flags)?, digest(flags), Slot::Point.bytes()))
        };
        let accept = |index| io::settle_item(index, 0);
        with_workspace(|workspace| ecdsa::verify_each_vartime(&curve(), count, workspace, read, accept));
        Some(true)
    };

    fn ecdsa_recover_each(count: usize, flags: u32, form: usize) wiping 0 => {
        let read = |index| {
            io::load_item(index);
            Some((signature(RECOVERED)?, digest(flags)))
        };
        let found = |index, key: &_| io::settle_item(index, io::output(&[&sec1::encode(key, form_of(form))]));
        with_workspace(|workspace| ecdsa::recover_each_vartime(&curve(), count, workspace, read, found));
        Some(true)
    };

    fn ecdsa_recover(flags: u32, form: usize) wiping 0 => {
        let key = ecdsa::recover_vartime(&curve(), &signature(RECOVERED)?, &digest(flags))?;
        output(&sec1::encode(&key, form_of(form)))
    };

    fn ecdsa_normalize(flags: u32) wiping 0 => output_signature(signature(flags)?, flags | LOW_S);

    /// Whether a compact signature's r + n is below p, as the recovery ids 2 and 3 need.
    fn ecdsa_has_second_x() wiping 0 => Some(signature(0)?.x_vartime(true).is_some());

    fn der_encode() wiping 0 => output(&der::encode_vartime(&Slot::Signature.array()));

    fn der_decode() wiping 0 => output(&der::decode_vartime(&Slot::Signature.bytes())?);

    fn schnorr_key_pair() wiping FIXED_BASE_STACK
        => output(KeyPair::new(&curve(), &secret_key()?).to_bytes().as_flattened());

    fn schnorr_sign() wiping FIXED_BASE_STACK => Some(sign_schnorr(&KeyPair::new(&curve(), &secret_key()?)));

    /// The secret slot holds the output of `schnorr_key_pair`.
    fn schnorr_sign_with_pair() wiping FIXED_BASE_STACK
        => Some(sign_schnorr(&KeyPair::from_trusted_bytes(&Slot::Secret.array())?));

    fn schnorr_verify() wiping 0
        => Some(bip340::verify_vartime(&curve(), &Slot::Signature.bytes(), &HostMessage, &Slot::Point.bytes()));

    fn schnorr_verify_prepared() wiping 0 => with_workspace(|workspace| {
        let key = &PublicKey::prepared(workspace);
        Some(bip340::verify_under_vartime(&curve(), &Slot::Signature.bytes(), &HostMessage, key))
    });

    fn schnorr_verify_each(count: usize) wiping 0 => Some(batch::verify_each(&Bip340(&curve()), count));

    fn schnorr_verify_batch(count: usize) wiping 0 => Some(batch::verify(&Bip340(&curve()), count));
}
