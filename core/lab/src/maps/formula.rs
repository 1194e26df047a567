//! A map written out, for people and for computer algebra.

use super::{CoreMap, Map};
use crate::field::{Element, RuntimeField};

#[derive(Clone, Debug)]
pub struct Formula {
    /// Each replaces (x, y) by its two expressions at once; `conj` is the p-th power.
    pub steps: Vec<[String; 2]>,
    pub constants: Vec<(&'static str, Element)>,
}

const TAU: [&str; 2] = ["ct*x*y/(x^2 + y^2)", "(2 + x^2 - y^2)/(y^2 - x^2)"];
const TAU_DUAL: [&str; 2] = ["cd*x*y/(2 + x^2 - y^2)", "(y^2 - x^2)/(x^2 + y^2)"];
const FOURQ_PHI: [&str; 2] = [
    "conj(c0*x*((c1*y)^2 - (y^2 + c2)^2)/((y^2 + c4)^2 - (c3*y)^2))",
    "conj(c5*(y^4 + c6*y^2 + c7)/(y*(y^4 + c8*y^2 + c9)))",
];
const FOURQ_PSI: [&str; 2] = ["c1*conj(x)/(conj(y)*(conj(x)^2 + c2))", "-(conj(x)^2 + c3)/(conj(x)^2 + c4)"];
const NUMBERED: [&str; 10] = ["c0", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "c9"];

impl Formula {
    fn new(steps: &[[&str; 2]], names: &[&'static str], constants: &[Element]) -> Self {
        let constants = names.iter().copied().zip(constants.iter().copied()).collect();
        Self { steps: steps.iter().map(|step| step.map(String::from)).collect(), constants }
    }

    /// Wraps the formula between two more steps, which have their own constants.
    fn between(
        self,
        before: [&str; 2],
        after: [&str; 2],
        names: &[&'static str],
        values: &[Element],
    ) -> Self {
        let mut whole = Self::new(&[before, after], names, values);
        whole.steps.splice(1..1, self.steps);
        whole.constants.extend(self.constants);
        whole
    }
}

impl Map {
    pub fn formula(&self, field: &RuntimeField) -> Formula {
        let through_tau =
            |middle: Formula, all: &[Element]| middle.between(TAU, TAU_DUAL, &["ct", "cd"], all);
        match self {
            Self::Scaling(scaling) => {
                let mut constants = Vec::new();
                let step =
                    [("x", "cx", scaling.cx), ("y", "cy", scaling.cy)].map(|(variable, name, factor)| {
                        let variable =
                            if scaling.conjugates { format!("conj({variable})") } else { variable.into() };
                        match [1, -1].map(|sign| factor.value == field.integer(sign)) {
                            [true, _] => variable,
                            [_, true] => format!("-{variable}"),
                            _ => {
                                constants.push((name, factor.value));
                                format!("{name}*{variable}")
                            }
                        }
                    });
                Formula { steps: vec![step], constants }
            }
            Self::Isogeny(isogeny) => {
                let inverse = field.value(isogeny.velu.m).inverse();
                let mut constants =
                    vec![inverse.square().element, inverse.cube().element, isogeny.velu.x0, isogeny.velu.t];
                constants.extend(isogeny.w);
                let step = match isogeny.w {
                    None => ["cx*(x + t/(x - x0))", "cy*y*(1 - t/(x - x0)^2)"],
                    Some(_) => {
                        ["cx*(x + t/(x - x0) + w/(x - x0)^2)", "cy*y*(1 - t/(x - x0)^2 - 2*w/(x - x0)^3)"]
                    }
                };
                Formula::new(&[step], &["cx", "cy", "x0", "t", "w"], &constants)
            }
            Self::Core(CoreMap::GlvPhi(constants)) => {
                Formula::new(&[["x*(c0*y^2 + c1)/y", "(y^2 + c2)/(c3*y^2 - 1)"]], &NUMBERED, constants)
            }
            Self::Core(CoreMap::InvertingPsi(c)) => {
                Formula::new(&[["cx*conj(x)", "1/conj(y)"]], &["cx"], &[*c])
            }
            Self::Core(CoreMap::FourQPhi(all)) => {
                through_tau(Formula::new(&[FOURQ_PHI], &NUMBERED, &all[2..]), all)
            }
            Self::Core(CoreMap::FourQPsi(all)) => {
                through_tau(Formula::new(&[FOURQ_PSI], &NUMBERED[1..], &all[12..]), all)
            }
            Self::Transported(parts) => {
                let (birational, map) = &**parts;
                map.formula(field).between(
                    ["r + beta*(1 + y)/(1 - y)", "s*beta*(1 + y)/((1 - y)*x)"],
                    ["s*(x - r)/y", "(x - r - beta)/(x - r + beta)"],
                    &["r", "beta", "s"],
                    &[birational.x0, birational.beta, birational.s],
                )
            }
        }
    }
}
