//! A method's options as data, so that one function checks them all and a page can draw their controls.

use std::ops::RangeInclusive;

use crate::{Result, ensure, error};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Integer(i64),
    Flag(bool),
}

/// What the caller chose.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub method: Option<String>,
    pub lattice: Option<String>,
    pub trace: bool,
    /// Values for the method's [`Parameter`]s.
    pub settings: Vec<(String, Setting)>,
}

impl Options {
    pub fn method(id: &str) -> Self {
        Self { method: Some(id.to_owned()), ..Self::default() }
    }

    pub fn with(mut self, name: &str, setting: Setting) -> Self {
        self.settings.push((name.to_owned(), setting));
        self
    }

    pub fn traced(self) -> Self {
        Self { trace: true, ..self }
    }
}

/// An option that a method takes.
#[derive(Clone, Debug)]
pub struct Parameter {
    /// The option's name in JavaScript.
    pub name: &'static str,
    /// The allowed values of an integer option, or `None` for a flag.
    pub range: Option<RangeInclusive<i64>>,
    /// The default value, or `None` if the option is unset by default.
    pub default: Option<Setting>,
    /// Another option that sets the same thing in a different way. Giving either one disables the default of the
    /// other.
    pub instead_of: Option<&'static str>,
}

impl Parameter {
    pub fn integer(name: &'static str, range: RangeInclusive<i64>, default: impl Into<Option<i64>>) -> Self {
        Self { name, range: Some(range), default: default.into().map(Setting::Integer), instead_of: None }
    }

    pub fn flag(name: &'static str, default: bool) -> Self {
        Self { name, range: None, default: Some(Setting::Flag(default)), instead_of: None }
    }

    pub fn instead_of(self, other: &'static str) -> Self {
        Self { instead_of: Some(other), ..self }
    }

    fn check(&self, setting: Setting) -> Result<Setting> {
        let name = self.name;
        match (&self.range, setting) {
            (None, Setting::Flag(_)) => Ok(setting),
            (None, _) => Err(error!(InvalidOption, "{name} must be true or false")),
            (Some(range), Setting::Integer(value)) if range.contains(&value) => Ok(setting),
            (Some(range), _) => Err(error!(
                InvalidOption,
                "{name} must be an integer from {} to {}",
                range.start(),
                range.end()
            )),
        }
    }
}

/// The options in force: those given, checked, and the defaults of the rest.
#[derive(Clone, Debug)]
pub struct Settings(pub Vec<(&'static str, Setting)>);

impl Settings {
    pub fn resolve(method: &str, parameters: &[Parameter], given: &[(String, Setting)]) -> Result<Self> {
        let names: Vec<&str> = parameters.iter().map(|parameter| parameter.name).collect();
        if let Some((name, _)) = given.iter().find(|(name, _)| !names.contains(&name.as_str())) {
            let own = if names.is_empty() { "none of its own".to_owned() } else { names.join(", ") };
            return Err(error!(InvalidOption, "{name} is not an option of {method}, which takes {own}"));
        }
        let look_up = |name: &str| given.iter().find(|(other, _)| other == name).map(|&(_, setting)| setting);
        let mut settings = Vec::new();
        for parameter in parameters {
            let rival = parameter.instead_of.filter(|other| look_up(other).is_some());
            let setting = match look_up(parameter.name) {
                Some(setting) => {
                    let (name, other) = (parameter.name, rival.unwrap_or_default());
                    ensure!(rival.is_none(), InvalidOption, "give {name} or {other}, not both");
                    Some(parameter.check(setting)?)
                }
                None => parameter.default.filter(|_| rival.is_none()),
            };
            settings.extend(setting.map(|setting| (parameter.name, setting)));
        }
        Ok(Self(settings))
    }

    fn get(&self, name: &str) -> Option<Setting> {
        self.0.iter().find(|(other, _)| *other == name).map(|&(_, setting)| setting)
    }

    /// The value of an integer option, if it is set.
    pub fn optional(&self, name: &str) -> Option<i64> {
        match self.get(name)? {
            Setting::Integer(value) => Some(value),
            Setting::Flag(_) => None,
        }
    }

    /// The value of a non-negative integer option that has a default.
    pub fn size(&self, name: &str) -> usize {
        self.optional(name).expect("the method declares the option with a default") as usize
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(Setting::Flag(true))
    }
}
