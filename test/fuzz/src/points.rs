//! The point decoders of all twelve curves: what they accept is on the curve, by the lab's own arithmetic, and
//! is exactly what the encoder gives. Where a curve has two kernels, they agree.

use fourfold::curves::{CURVES, Curve, Parameters};
use fourfold::field::limb64::Baseline;
use fourfold::fourq;
use fourfold::limbs::{self, U256};
use fourfold::model::Affine;
use fourfold::protocol::format1;
use fourfold::secp256k1::sec1::{self, Form};
use fourfold::secp256k1::secp256k1;
use fourfold::with_curve;
use fourfold_lab::curve::{Curve as LabCurve, Point};
use fourfold_lab::field::Coordinate;
use num_bigint::BigUint;

use crate::edited;

fn encode(curve: &Parameters, point: &Affine<U256>, compressed: bool) -> Vec<u8> {
    match curve.id {
        "secp256k1" => {
            sec1::encode(point, if compressed { Form::Compressed } else { Form::Uncompressed }).to_vec()
        }
        "fourq" => fourq::ENCODING.encode(curve, point, compressed).to_vec(),
        _ => format1::ENCODING.encode(curve, point, compressed).to_vec(),
    }
}

fn decode<C: Curve>(curve: &C, bytes: &[u8]) -> Option<[U256; 2]> {
    let point = match curve.parameters().id {
        "secp256k1" => sec1::decode_on_curve_vartime(&fourfold_study::curves::secp256k1(Baseline), bytes),
        "fourq" => fourq::ENCODING.decode_vartime(curve, bytes),
        _ => format1::ENCODING.decode_vartime(curve, bytes),
    }?;
    Some([point.words().x, point.words().y])
}

fn assert_on_curve(curve: &Parameters, coordinates: [U256; 2]) {
    let integer = |bytes: &[u8]| BigUint::from_bytes_le(bytes);
    let [x, y] = coordinates.map(|words| {
        let bytes = limbs::to_le_bytes(&words);
        let (re, im) = bytes.split_at(32 / curve.degree);
        assert!(integer(re).max(integer(im)) < integer(&limbs::to_le_bytes(&curve.p)));
        Coordinate::new(integer(re), integer(im))
    });
    LabCurve::named(curve.id).unwrap().check_on_curve(Some(&Point { x, y })).unwrap();
}

fn check_bytes<C: Curve>(curve: &C, bytes: &[u8]) -> bool {
    let (parameters, decoded) = (curve.parameters(), decode(curve, bytes));
    match parameters.id {
        "ted127" => assert_eq!(decoded, decode(&fourfold::ted127(), bytes)),
        "fourq" => assert_eq!(decoded, decode(&fourfold::fourq(), bytes)),
        "secp256k1" => {
            let tuned = sec1::decode_on_curve_vartime(&secp256k1(), bytes);
            assert_eq!(decoded, tuned.map(|point| [point.words().x, point.words().y]));
        }
        _ => {}
    }
    let Some([x, y]) = decoded else { return false };
    assert_on_curve(parameters, [x, y]);
    let forms = [true, false].map(|compressed| encode(parameters, &Affine { x, y }, compressed));
    assert!(forms.iter().any(|form| form == bytes));
    assert!(forms.iter().all(|form| decode(curve, form) == decoded));
    true
}

/// The bytes as they are, and as edits of G and of coordinates that are 1 and p, in both forms.
fn check_curve<C: Curve>(curve: &C, data: &[u8]) -> bool {
    let parameters = curve.parameters();
    let mut accepted = check_bytes(curve, data);
    let all = |words| Affine { x: words, y: words };
    for point in [parameters.generator, all([1, 0, 0, 0]), all(parameters.p)] {
        for compressed in [true, false] {
            accepted |= check_bytes(curve, &edited(&encode(parameters, &point, compressed), data));
        }
    }
    accepted
}

pub fn check(data: &[u8]) -> bool {
    let [choice, data @ ..] = data else { return false };
    let index = usize::from(*choice) % (CURVES.len() + 2);
    match CURVES.get(index) {
        Some(row) => with_curve!(row.instantiate(Baseline), curve => check_curve(curve, data)),
        None if index == CURVES.len() => check_curve(&fourfold_study::curves::secp256k1(Baseline), data),
        None => check_curve(&fourfold_study::curves::fourq(Baseline), data),
    }
}
