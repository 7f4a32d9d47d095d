//! What the analysis predicts of one value.

use bitflags::bitflags;
use cranelift_entity::entity_impl;
use ir::Kind;
use smallvec::SmallVec;

/// An abstract object: everything allocated at one place in one context, or one static item.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Thing(u32);
entity_impl!(Thing, "thing");

/// A value that may be more things than this is unknown.
const MOST_THINGS: usize = 96;

bitflags! {
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub(crate) struct Primitives: u16 {
        /// A number that fits an `i32`.
        const INT = 1;
        const WHOLE = 1 << 1;
        const DOUBLE = 1 << 2;
        /// The number has been negated or is a negative constant, so a product of it may well be -0.
        const NEGATIVE = 1 << 3;
        const TRUE = 1 << 4;
        const FALSE = 1 << 5;
        const UNDEFINED = 1 << 6;
        /// The `undefined` of an absent element or property, which most reads never meet.
        const MISSING = 1 << 7;
        const NULL = 1 << 8;
        const HOLE = 1 << 9;
        const STATIC_STRING = 1 << 10;
        const MADE_STRING = 1 << 11;
        const SYMBOL = 1 << 12;
        const BIGINT = 1 << 13;
        /// Anything, from code that the analysis does not follow.
        const UNKNOWN = 1 << 14;
        /// Anything, from a path that is rarely taken. It counts only where nothing else arrives.
        const RARE = 1 << 15;

        const NUMBER = Self::INT.bits() | Self::WHOLE.bits() | Self::DOUBLE.bits();
        const BOOL = Self::TRUE.bits() | Self::FALSE.bits();
        const STRING = Self::STATIC_STRING.bits() | Self::MADE_STRING.bits();
        const NULLISH = Self::UNDEFINED.bits() | Self::MISSING.bits() | Self::NULL.bits();
        /// What says nothing of how a value should be represented.
        const INCIDENTAL = Self::NEGATIVE.bits() | Self::MISSING.bits() | Self::HOLE.bits() | Self::RARE.bits();
        const OPAQUE = Self::UNKNOWN.bits() | Self::RARE.bits();
    }
}

impl Primitives {
    pub fn of(kind: Kind) -> Primitives {
        match kind {
            Kind::Int | Kind::Whole | Kind::Unrounded | Kind::Double | Kind::Number => Self::NUMBER | Self::NEGATIVE,
            Kind::Bool => Self::BOOL,
            Kind::Undefined => Self::UNDEFINED | Self::MISSING,
            Kind::Null => Self::NULL,
            Kind::Nullish => Self::NULLISH,
            Kind::Hole => Self::HOLE,
            Kind::Primitive => Self::of(Kind::Number) | Self::BOOL | Self::NULLISH | Self::HOLE,
            Kind::String => Self::STRING,
            Kind::Symbol => Self::SYMBOL,
            Kind::BigInt => Self::BIGINT,
            Kind::Foreign | Kind::Object => Self::empty(),
        }
    }
}

#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Flow {
    pub primitives: Primitives,
    /// In ascending order.
    pub things: SmallVec<[Thing; 4]>,
}

impl From<Primitives> for Flow {
    fn from(primitives: Primitives) -> Flow {
        Flow { primitives, things: SmallVec::new() }
    }
}

impl From<Thing> for Flow {
    fn from(thing: Thing) -> Flow {
        Flow { primitives: Primitives::empty(), things: [thing][..].into() }
    }
}

impl Flow {
    /// Gives whether it grew.
    pub fn add(&mut self, other: &Flow) -> bool {
        let before = (self.primitives, self.things.len());
        self.primitives |= other.primitives;
        for &thing in &other.things {
            match self.things.binary_search(&thing) {
                Ok(_) => {}
                Err(_) if self.things.len() == MOST_THINGS => self.primitives |= Primitives::UNKNOWN,
                Err(index) => self.things.insert(index, thing),
            }
        }
        before != (self.primitives, self.things.len())
    }

    /// The steps of the analysis that copying or adding it counts as.
    pub fn cost(&self) -> usize {
        1 + self.things.len() / 8
    }

    pub fn is_empty(&self) -> bool {
        self.primitives.is_empty() && self.things.is_empty()
    }

    pub fn has(&self, primitives: Primitives) -> bool {
        self.primitives.intersects(primitives)
    }

    pub fn is_unknown(&self) -> bool {
        self.has(Primitives::UNKNOWN)
    }

    /// What arrives by paths that are not rare.
    pub fn usual(&self) -> Flow {
        Flow { primitives: self.primitives - Primitives::RARE, things: self.things.clone() }
    }

    /// The flow as code should be made for it.
    pub fn settled(mut self) -> Flow {
        if self.has(Primitives::RARE)
            && self.things.is_empty()
            && !self.has(!(Primitives::INCIDENTAL | Primitives::NULLISH))
        {
            self.primitives |= Primitives::UNKNOWN;
        }
        self.primitives -= Primitives::RARE;
        self
    }

    /// Whether it is some of these primitives and, incidentals aside, nothing else.
    pub fn is_only(&self, primitives: Primitives) -> bool {
        self.has(primitives)
            && self.things.is_empty()
            && (primitives | Primitives::INCIDENTAL).contains(self.primitives)
    }

    /// The kind that it is, incidentals aside, if there is one. Any mix of numbers with a double counts as doubles.
    pub fn only_kind(&self, is_object: impl Fn(Thing) -> bool) -> Option<Kind> {
        match self.number_kind() {
            Some(Kind::Number) => self.is_only(Primitives::NUMBER).then_some(Kind::Double),
            Some(kind) => self.is_only(Primitives::NUMBER).then_some(kind),
            None if self.is_only(Primitives::BOOL) => Some(Kind::Bool),
            None if self.is_only(Primitives::STRING) => Some(Kind::String),
            None if self.is_only(Primitives::UNDEFINED) => Some(Kind::Undefined),
            None => (!self.things.is_empty()
                && !self.has(!Primitives::INCIDENTAL)
                && self.things.iter().copied().all(is_object))
            .then_some(Kind::Object),
        }
    }

    /// The narrowest kind that holds its numbers.
    pub fn number_kind(&self) -> Option<Kind> {
        let kinds =
            [(Primitives::DOUBLE, Kind::Number), (Primitives::WHOLE, Kind::Whole), (Primitives::INT, Kind::Int)];
        kinds.into_iter().find(|&(primitives, _)| self.has(primitives)).map(|(_, kind)| kind)
    }
}

impl std::fmt::Display for Flow {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let words = [
            (Primitives::INT | Primitives::WHOLE, "an integer"),
            (Primitives::DOUBLE, "a double"),
            (Primitives::BOOL, "a boolean"),
            (Primitives::UNDEFINED, "undefined"),
            (Primitives::NULL, "null"),
            (Primitives::STRING, "a string"),
            (Primitives::SYMBOL, "a symbol"),
            (Primitives::BIGINT, "a bigint"),
            (Primitives::OPAQUE, "unknown"),
        ];
        let mut parts: Vec<String> = words
            .into_iter()
            .filter(|&(primitives, _)| self.has(primitives))
            .map(|(_, word)| word.to_owned())
            .collect();
        parts.extend((!self.things.is_empty()).then(|| "an object".to_owned()));
        f.write_str(&if parts.is_empty() { "unknown".to_owned() } else { parts.join(" or ") })
    }
}
