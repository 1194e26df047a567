//! Integers as people type or paste them: decimal, hex, and expressions such as `2^127 - 1`.

use std::iter::Peekable;
use std::str::Chars;

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};

use crate::{Result, ensure, error};

pub const MAX_CHARACTERS: usize = 4096;
/// The limit on the result and on every value on the way to it.
pub const MAX_BITS: u64 = 2048;
const MAX_DEPTH: usize = 32;
/// Shorter text with a letter in it is more likely a slip, or `1e9`, than hex.
const LEAST_BARE_HEX_DIGITS: usize = 16;
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// Evaluates `text`. Letter case, white space and underscores do not matter, even between digits, and neither do
/// quotes around the whole.
pub fn integer(text: &str) -> Result<BigInt> {
    ensure!(
        text.chars().nth(MAX_CHARACTERS).is_none(),
        TooLarge,
        "a number can have at most {MAX_CHARACTERS} characters"
    );
    // `bc` wraps a long number with a backslash at the end of each line.
    let joined: String = text.lines().map(|line| line.trim_end().trim_end_matches('\\')).collect();
    let normalized: String = joined.replace("**", "^").chars().filter_map(normalize).collect();
    let unquoted = normalized.trim_matches(QUOTES);
    ensure!(!unquoted.is_empty(), InvalidType, "the text is empty: type a number");
    if let Some(value) = bare_hex(unquoted) {
        return bounded(value);
    }
    let mut parser = Parser { symbols: unquoted.chars().peekable(), depth: 0 };
    let value = parser.sum()?;
    match parser.symbols.next() {
        None => Ok(value),
        Some(symbol) => Err(unexpected(symbol)),
    }
}

/// Long hex without `0x`, as OpenSSL prints it. A letter or a colon must show that it is not decimal.
fn bare_hex(text: &str) -> Option<BigInt> {
    // After a digest of its standard input, `sha256sum` prints `-`, or `*-` in binary mode.
    let text = text.strip_suffix("*-").or(text.strip_suffix('-')).unwrap_or(text);
    let digits = text.replace(':', "");
    let magnitude = digits.strip_prefix('-').unwrap_or(&digits);
    let is_binary = magnitude.strip_prefix("0b").is_some_and(|bits| bits.chars().all(|bit| bit.is_digit(2)));
    let is_hex = magnitude.len() >= LEAST_BARE_HEX_DIGITS
        && magnitude.chars().all(|digit| digit.is_ascii_hexdigit())
        && text.chars().any(|symbol| matches!(symbol, 'a'..='f' | ':'));
    (is_hex && !is_binary).then(|| BigInt::parse_bytes(digits.as_bytes(), 16))?
}

/// Drops separators and maps the signs of typeset text to ASCII.
fn normalize(symbol: char) -> Option<char> {
    match symbol {
        '_' | '\u{200b}' | '\u{feff}' => None,
        '−' | '–' => Some('-'),
        '×' | '·' | '⋅' => Some('*'),
        _ => (!symbol.is_whitespace()).then(|| symbol.to_ascii_lowercase()),
    }
}

fn unexpected(symbol: char) -> crate::Error {
    let advice = match symbol {
        'a'..='f' | ':' => "hex starts with 0x, unless it is long and stands alone",
        '.' | '/' => "only whole numbers are allowed",
        ',' => "group digits with spaces or underscores",
        _ => "use digits, 0x, + - * ^ and parentheses",
    };
    error!(InvalidType, "unexpected \"{symbol}\" in the number: {advice}")
}

fn too_large() -> crate::Error {
    error!(TooLarge, "a number can have at most {MAX_BITS} bits")
}

fn bounded(value: BigInt) -> Result<BigInt> {
    if value.bits() > MAX_BITS { Err(too_large()) } else { Ok(value) }
}

struct Parser<'a> {
    symbols: Peekable<Chars<'a>>,
    /// The parentheses and exponents that enclose this place.
    depth: usize,
}

impl Parser<'_> {
    fn eat(&mut self, symbol: char) -> bool {
        self.symbols.next_if_eq(&symbol).is_some()
    }

    fn sum(&mut self) -> Result<BigInt> {
        let mut total = self.product()?;
        // A term takes its own sign.
        while matches!(self.symbols.peek(), Some('+' | '-')) {
            total = bounded(total + self.product()?)?;
        }
        Ok(total)
    }

    fn product(&mut self) -> Result<BigInt> {
        let mut total = self.signed()?;
        while self.eat('*') {
            total = bounded(total * self.signed()?)?;
        }
        Ok(total)
    }

    /// Every recursion passes through here, so this is where its depth is limited.
    fn signed(&mut self) -> Result<BigInt> {
        ensure!(self.depth <= MAX_DEPTH, TooLarge, "an expression can nest at most {MAX_DEPTH} deep");
        let mut is_negative = false;
        while let Some(sign) = self.symbols.next_if(|symbol| matches!(symbol, '+' | '-')) {
            is_negative ^= sign == '-';
        }
        self.depth += 1;
        let value = self.power()?;
        self.depth -= 1;
        Ok(if is_negative { -value } else { value })
    }

    fn power(&mut self) -> Result<BigInt> {
        let base = self.atom()?;
        if !self.eat('^') {
            return Ok(base);
        }
        let exponent = self.signed()?;
        ensure!(!exponent.is_negative(), InvalidType, "an exponent cannot be negative");
        let fits = |exponent: &u32| u64::from(*exponent) * base.bits().max(1) <= 2 * MAX_BITS;
        bounded(base.pow(exponent.to_u32().filter(fits).ok_or_else(too_large)?))
    }

    fn atom(&mut self) -> Result<BigInt> {
        if self.eat('(') {
            let value = self.sum()?;
            return match self.symbols.next() {
                Some(')') => Ok(value),
                Some(symbol) => Err(unexpected(symbol)),
                None => Err(error!(InvalidType, "a parenthesis is not closed")),
            };
        }
        let mut radix = 10;
        let mut digits = self.digits(radix);
        if digits == "0" && self.eat('x') {
            radix = 16;
            digits = self.digits(radix);
        }
        match (BigInt::parse_bytes(digits.as_bytes(), radix), self.symbols.peek()) {
            (Some(value), _) => {
                // JavaScript's suffix for a bigint.
                self.eat('n');
                bounded(value)
            }
            (None, Some(&symbol)) => Err(unexpected(symbol)),
            (None, None) => Err(error!(InvalidType, "the text ends where digits should follow")),
        }
    }

    fn digits(&mut self, radix: u32) -> String {
        std::iter::from_fn(|| self.symbols.next_if(|symbol| symbol.is_digit(radix))).collect()
    }
}
