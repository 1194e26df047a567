use fourfold::ct::Words;
use fourfold::field::f64x2::{Accumulated, Doubles, power_of_two};

use super::Interval;

/// A double that is a multiple of `unit`, a power of two, and lies within `radius` of `centre`.
#[derive(Clone, Copy, Debug)]
struct Lane {
    value: f64,
    centre: f64,
    radius: f64,
    unit: f64,
}

impl Lane {
    fn constant(value: f64) -> Self {
        let exponent = (value.to_bits() >> 52 & 0x7ff) as i32 - 1075;
        let lowest_bit = exponent + (value.to_bits() | 1 << 52).trailing_zeros() as i32;
        let unit = if value == 0.0 { f64::INFINITY } else { power_of_two(lowest_bit) };
        Self { value, centre: value, radius: 0.0, unit }
    }

    /// Asserts that such a value fits the 53 bits of a double, and is neither subnormal nor infinite.
    fn exact(value: f64, centre: f64, radius: f64, unit: f64) -> Self {
        // The margin covers rounding errors in the computation of the bound itself.
        let lane = Self { value, centre, radius: radius * (1.0 + power_of_two(-48)), unit };
        assert!(lane.size() <= unit * power_of_two(53), "an operation could round: {lane:?}");
        assert!(unit >= f64::MIN_POSITIVE && lane.size() < f64::MAX, "out of the normal range: {lane:?}");
        assert!((value - centre).abs() <= lane.radius, "the derivation of a bound is wrong: {lane:?}");
        lane
    }

    fn size(self) -> f64 {
        self.centre.abs() + self.radius
    }

    fn add(self, other: Self, sign: f64) -> Self {
        let (value, centre) = (self.value + sign * other.value, self.centre + sign * other.centre);
        Self::exact(value, centre, self.radius + other.radius, self.unit.min(other.unit))
    }

    fn mul_add(self, b: Self, c: Self) -> Self {
        let (radius, unit) = (self.size() * b.size() + c.radius, (self.unit * b.unit).min(c.unit));
        Self::exact(self.value.mul_add(b.value, c.value), c.centre, radius, unit)
    }

    /// Returns the sum, the negated rounded product and the remainder, as in `Doubles::accumulate`.
    fn accumulate(self, a: Self, b: Self) -> [Self; 3] {
        let unit = self.centre / (1.5 * power_of_two(52));
        assert!(unit > 0.0 && unit.to_bits() << 12 == 0 && self.unit >= unit, "no magic number: {self:?}");
        let rounded = a.size() * b.size() + unit / 2.0;
        assert!(self.radius + rounded < unit * power_of_two(51), "a column could leave its binade");
        let sum = a.value.mul_add(b.value, self.value);
        let minus_rounded = self.value - sum;
        [
            Self::exact(sum, self.centre, self.radius + rounded, unit),
            Self::exact(minus_rounded, 0.0, rounded, unit),
            Self::exact(
                a.value.mul_add(b.value, minus_rounded),
                0.0,
                unit / 2.0,
                (a.unit * b.unit).min(unit),
            ),
        ]
    }
}

/// Two doubles with their bounds. The even words describe lane 0 and the odd words lane 1, so a per-lane selection
/// moves each bound with its value.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct BoundedDoubles([[f64; 2]; 4]);

unsafe impl Words for BoundedDoubles {}

impl BoundedDoubles {
    fn lane(self, i: usize) -> Lane {
        let [value, centre, radius, unit] = self.0.map(|pair| pair[i]);
        Lane { value, centre, radius, unit }
    }

    fn from_lanes(lane: impl Fn(usize) -> Lane) -> Self {
        let (a, b) = (lane(0), lane(1));
        Self([[a.value, b.value], [a.centre, b.centre], [a.radius, b.radius], [a.unit, b.unit]])
    }
}

impl Doubles for BoundedDoubles {
    fn splat(value: f64) -> Self {
        Self::from_lanes(|_| Lane::constant(value))
    }

    fn from_integers(integers: [i64; 2], bits: u32, weight: i32) -> Self {
        assert!(bits <= 50);
        let unit = power_of_two(weight);
        Self::from_lanes(|i| {
            Lane::exact(integers[i] as f64 * unit, 0.0, unit * power_of_two(bits as i32), unit)
        })
    }

    fn to_integer(self, lane: usize, weight: i32) -> i64 {
        let (lane, unit) = (self.lane(lane), power_of_two(weight));
        assert!(lane.unit >= unit && lane.size() < unit * power_of_two(48), "no small integer: {lane:?}");
        (lane.value / unit) as i64
    }

    fn add(self, other: Self) -> Self {
        Self::from_lanes(|i| self.lane(i).add(other.lane(i), 1.0))
    }

    fn sub(self, other: Self) -> Self {
        Self::from_lanes(|i| self.lane(i).add(other.lane(i), -1.0))
    }

    fn mul(self, other: Self) -> Self {
        self.mul_add(other, Self::splat(0.0))
    }

    fn mul_add(self, factor: Self, addend: Self) -> Self {
        Self::from_lanes(|i| self.lane(i).mul_add(factor.lane(i), addend.lane(i)))
    }

    fn shuffle<const I: usize, const J: usize>(self, other: Self) -> Self {
        Self::from_lanes(|i| [self, other][[I, J][i] / 2].lane([I, J][i] % 2))
    }

    /// The quotient errs by half a unit, and by the dividend times the error of the reciprocal.
    fn divide(self, divisor: Self, reciprocal: Self, magic: Self) -> (Self, Self) {
        let lanes = [0, 1].map(|i| {
            let (a, d, r, magic) = (self.lane(i), divisor.lane(i), reciprocal.lane(i), magic.lane(i).value);
            assert!(
                d.radius == 0.0
                    && d.value > 0.0
                    && r.value == 1.0 / d.value
                    && magic == 1.5 * power_of_two(52)
            );
            assert!(a.size() * r.value < power_of_two(50), "a quotient could leave its binade");
            let minus_quotient = magic - a.value.mul_add(r.value, magic);
            let radius = d.value / 2.0 + a.size() * power_of_two(-52);
            [
                Lane::exact(minus_quotient.mul_add(d.value, a.value), 0.0, radius, a.unit.min(d.unit)),
                Lane::exact(minus_quotient, 0.0, (a.size() * r.value + 0.501).floor(), 1.0),
            ]
        });
        (Self::from_lanes(|i| lanes[i][0]), Self::from_lanes(|i| lanes[i][1]))
    }

    /// A sum with the magic number rounds exactly as a fused product with one does.
    fn round(self, magic: Self) -> (Self, Self) {
        let Accumulated { minus_rounded, remainder, .. } = magic.accumulate(self, Self::splat(1.0));
        (remainder, Self::splat(0.0).sub(minus_rounded))
    }

    fn accumulate(self, a: Self, b: Self) -> Accumulated<Self> {
        let lanes = [0, 1].map(|i| self.lane(i).accumulate(a.lane(i), b.lane(i)));
        let [sum, minus_rounded, remainder] = [0, 1, 2].map(|part| Self::from_lanes(|i| lanes[i][part]));
        Accumulated { sum, minus_rounded, remainder }
    }
}

impl Interval for BoundedDoubles {
    fn size(self) -> f64 {
        self.lane(0).size().max(self.lane(1).size())
    }

    fn widened(self, other: Self) -> Self {
        let lanes = [self, other].map(|pair| [pair.lane(0), pair.lane(1)]);
        let unit = lanes.as_flattened().iter().map(|lane| lane.unit).fold(f64::INFINITY, f64::min);
        let radius = if other.exceeds(self) { other.size() * (1.0 + power_of_two(-10)) } else { self.size() };
        Self::from_lanes(|i| Lane { value: self.lane(i).value, centre: 0.0, radius, unit })
    }
}
