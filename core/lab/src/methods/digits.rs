//! Standalone recodings, which turn an integer into base-2 digits, least significant first.

use fourfold::recode::regular::Regular;
use fourfold::scalar::SubScalar;
use fourfold_study::recode::jsf::jsf_vartime;
use fourfold_study::recode::sparse::Recoding;
use num_bigint::BigInt;
use num_integer::Integer;

use super::catalogue::{MAX_DIGIT, SLIDING_WINDOW, WINDOW, fractional};
use super::job::{WORDS, sub_scalar};
use super::{Parameter, Setting, Settings};
use crate::{Result, ensure, error};

/// The longest integer that can be recoded.
pub const MAX_BITS: u64 = 768;

const FORMS: &str = "binary, naf, wnaf, fractional-wnaf, sliding-naf, regular";

fn checked(name: &str, k: &BigInt) -> Result<SubScalar<WORDS>> {
    ensure!(k.bits() <= MAX_BITS, TooLarge, "{name} can have at most {MAX_BITS} bits");
    Ok(sub_scalar(k))
}

/// The digits of `k`, of either sign, in the named form.
pub fn recode(k: &BigInt, form: &str, given: &[(String, Setting)]) -> Result<Vec<i32>> {
    let scalar = checked("k", k)?;
    let only = |name, range, default: i64| {
        Settings::resolve(form, &[Parameter::integer(name, range, default)], given)
            .map(|settings| settings.size(name))
    };
    let recoding = match form {
        "binary" => Settings::resolve(form, &[], given).map(|_| Recoding::Binary)?,
        "naf" => Settings::resolve(form, &[], given).map(|_| Recoding::NAF)?,
        "wnaf" => Recoding::Wnaf { width: only("window", WINDOW, 5)? },
        "fractional-wnaf" => fractional(only("maxDigit", MAX_DIGIT, 13)? as i64)?,
        "sliding-naf" => Recoding::SlidingNaf { width: only("window", SLIDING_WINDOW, 5)? },
        "regular" => {
            ensure!(k.is_odd(), InvalidScalar, "k must be odd for the regular form");
            return Ok(regular_digits(&scalar, Regular::new(k.bits() as usize, only("window", WINDOW, 5)?)));
        }
        _ => return Err(error!(InvalidOption, "form must be one of {FORMS}")),
    };
    Ok(recoding.recode_vartime(&scalar, &mut [0; 64 * WORDS]).iter().map(|&digit| digit.into()).collect())
}

fn regular_digits(k: &SubScalar<WORDS>, shape: Regular) -> Vec<i32> {
    let mut digits = vec![0; (shape.digits - 1) * shape.step + 1];
    for (i, place) in digits.iter_mut().step_by(shape.step).enumerate() {
        let digit = shape.digit(&k.magnitude, i).negate_if(k.negative);
        *place = digit.signed(2 * digit.index + 1);
    }
    digits
}

/// The two rows of the joint sparse form of integers of either sign.
pub fn joint_sparse_form(a: &BigInt, b: &BigInt) -> Result<[Vec<i32>; 2]> {
    let (scalars, mut columns) = ([checked("a", a)?, checked("b", b)?], [[0; 2]; 64 * WORDS]);
    let columns = jsf_vartime(&scalars, &mut columns);
    Ok([0, 1].map(|row| columns.iter().map(|column| column[row].into()).collect()))
}
