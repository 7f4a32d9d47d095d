//! Template literal types, and `Uppercase` and its kin.

use super::*;

impl<'a> Checker<'a> {
    fn is_placeholder(&self, ty: Type<'a>) -> bool {
        ty.factors().any(|it| it.is(Is::ANY | Is::STRING | Is::NUMBER | Is::BIGINT) || self.is_pattern_literal(it))
            && !ty.may_be(Is::OPAQUE)
    }

    /// A template or string mapping that has no type variables, such as `` `${number}px` ``.
    pub(super) fn is_pattern_literal(&self, ty: Type<'a>) -> bool {
        match ty.kind {
            Kind::Template(_, holes) => holes.iter().all(|&hole| self.is_placeholder(hole)),
            Kind::StringMapping(_, operand) => self.is_placeholder(operand),
            _ => false,
        }
    }

    pub(super) fn template(&mut self, texts: &[&'a str], holes: &[Type<'a>]) -> Type<'a> {
        if let Some(place) = holes.iter().position(|hole| hole.is(Is::UNION | Is::NEVER)) {
            if combinations(holes.iter().copied()) > MAX_VARIANTS {
                return self.too_many_variants();
            }
            return self.map(holes[place], |c, variant| {
                let mut holes = TypeVec::from_slice(holes);
                holes[place] = variant;
                c.template(texts, &holes)
            });
        }
        if let Some(special) = [self.t.wildcard, self.t.error].into_iter().find(|it| holes.contains(it)) {
            return special;
        }
        let (mut done, mut kept, mut text) = (Vec::new(), TypeVec::new(), texts[0].to_owned());
        for (&hole, after) in holes.iter().zip(&texts[1..]) {
            if let Kind::Template(inner_texts, inner_holes) = hole.kind {
                text += inner_texts[0];
                for (&inner, &after) in inner_holes.iter().zip(&inner_texts[1..]) {
                    done.push(self.text(std::mem::replace(&mut text, after.to_owned())));
                    kept.push(inner);
                }
            } else if let Some(printed) = printed(hole) {
                text += &printed;
            } else if self.is_generic_key(hole) || self.is_placeholder(hole) {
                done.push(self.text(std::mem::take(&mut text)));
                kept.push(hole);
            } else {
                return self.t.string;
            }
            text += after;
            if text.len() > MAX_TEXT_BYTES {
                return self.too_complex(2589, "this string type is too long to represent");
            }
        }
        done.push(self.text(text));
        let is_bare = done.iter().all(|text| text.is_empty());
        match *kept {
            [] => self.string_literal(done[0]),
            _ if is_bare && kept.iter().all(|hole| hole.is(Is::STRING)) => self.t.string,
            [only] if is_bare && self.is_pattern_literal(only) => only,
            _ => {
                let holes = self.list(&kept);
                self.intern(Is::TEMPLATE | propagated(holes), Kind::Template(self.slice(&done), holes))
            }
        }
    }

    pub(super) fn string_mapping(&mut self, name: &'a str, ty: Type<'a>) -> Type<'a> {
        let only_first = matches!(name, "Capitalize" | "Uncapitalize");
        let convert = |text: &str| {
            let (head, tail) =
                text.split_at(if only_first { text.chars().next().map_or(0, char::len_utf8) } else { text.len() });
            (if matches!(name, "Uppercase" | "Capitalize") { head.to_uppercase() } else { head.to_lowercase() }) + tail
        };
        self.map(ty, |c, ty| match ty.kind {
            Kind::Literal(Value::String(text), _) => c.string_literal(c.text(convert(text))),
            Kind::Template(texts, holes) => {
                let (mut texts, mut holes) = (texts.to_vec(), holes.to_vec());
                let (text_count, hole_count) =
                    if only_first { (1, usize::from(texts[0].is_empty())) } else { (usize::MAX, usize::MAX) };
                texts.iter_mut().take(text_count).for_each(|text| *text = c.text(convert(text)));
                holes.iter_mut().take(hole_count).for_each(|hole| *hole = c.string_mapping(name, *hole));
                c.template(&texts, &holes)
            }
            Kind::StringMapping(inner, _) if inner == name => ty,
            _ if ty == c.t.wildcard || ty == c.t.error => ty,
            _ if ty.is(Is::ANY | Is::STRING | Is::STRING_MAPPING) || c.is_generic_key(ty) => {
                c.intern(Is::STRING_MAPPING | propagated(&[ty]), Kind::StringMapping(name, ty))
            }
            _ => ty,
        })
    }

    pub(super) fn is_in_string_mapping(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        match target.kind {
            Kind::StringMapping(name, operand) => {
                let is_fixed_point = self.string_mapping(name, source) == source.plain();
                is_fixed_point && (operand.is(Is::STRING_MAPPING) || self.is_assignable(source, operand))
            }
            _ => self.is_assignable(source, target),
        }
    }

    /// The parts of `source` that fall in each hole of a template with `texts`.
    pub(super) fn match_template(&mut self, source: Type<'a>, texts: &'a [&'a str]) -> Option<TypeVec<'a>> {
        let (own_texts, own_holes) = match source.kind {
            Kind::Literal(Value::String(text), _) => (self.slice(&[text]), &[][..]),
            Kind::Template(own, holes) if own == texts => {
                let as_string = |&hole: &Type<'a>| {
                    if self.is_assignable(hole, self.t.string) { hole } else { self.template(&["", ""], &[hole]) }
                };
                return Some(holes.iter().map(as_string).collect());
            }
            Kind::Template(texts, holes) => (texts, holes),
            _ => return None,
        };
        let (mut own_texts, last) = (own_texts.to_vec(), own_texts.len() - 1);
        own_texts[0] = own_texts[0].strip_prefix(texts[0])?;
        own_texts[last] = own_texts[last].strip_suffix(texts[texts.len() - 1])?;
        let (mut matches, mut at) = (TypeVec::new(), (0, 0));
        for (place, &delimiter) in texts.iter().enumerate().skip(1) {
            let end = if place == texts.len() - 1 {
                (last, own_texts[last].len())
            } else if !delimiter.is_empty() {
                let found_in = |segment: usize| {
                    let from = if segment == at.0 { at.1 } else { 0 };
                    own_texts[segment][from..].find(delimiter).map(|offset| (segment, from + offset))
                };
                (at.0..=last).find_map(found_in)?
            } else if let Some(next) = own_texts[at.0][at.1..].chars().next() {
                (at.0, at.1 + next.len_utf8())
            } else {
                (at.0 < last).then_some((at.0 + 1, 0))?
            };
            let mut piece = own_texts[at.0..=end.0].to_vec();
            piece[end.0 - at.0] = &piece[end.0 - at.0][..end.1];
            piece[0] = &piece[0][at.1..];
            matches.push(self.template(&piece, &own_holes[at.0..end.0]));
            at = (end.0, end.1 + delimiter.len());
        }
        Some(matches)
    }

    pub(super) fn fits_template(&mut self, source: Type<'a>, texts: &'a [&'a str], holes: Types<'a>) -> bool {
        self.match_template(source, texts)
            .is_some_and(|parts| parts.into_iter().zip(holes).all(|(part, &hole)| self.fits_hole(part, hole)))
    }

    fn fits_hole(&mut self, part: Type<'a>, hole: Type<'a>) -> bool {
        match (part.kind, hole.kind) {
            (_, Kind::Intersection(factors)) => {
                factors.iter().all(|&it| it == self.t.empty || self.fits_hole(part, it))
            }
            _ if hole.is(Is::STRING) || self.is_assignable(part, hole) => true,
            (Kind::Literal(Value::String(text), _), _) if hole.is(Is::NUMBER) => parse_number(text).is_some(),
            (Kind::Literal(Value::String(text), _), _) if hole.is(Is::BIGINT) => is_integer(text),
            (Kind::Template(["", ""], [inner]), _) => self.is_assignable(*inner, hole),
            _ => false,
        }
    }

    /// For `infer N extends number` and the like, the literal that prints as `text`.
    pub(super) fn literal_printed_as(&mut self, text: &'a str, bound: Type<'a>) -> Option<Type<'a>> {
        bound.variants().filter(|_| !bound.may_be(Is::STRING_LIKE)).find_map(|variant| {
            match variant.flags & Is::KINDS {
                Is::NUMBER => parse_number(text)
                    .filter(|&it| value::number_to_string(it) == text)
                    .map(|it| self.number_literal(it)),
                Is::BIGINT => is_integer(text).then(|| self.literal(Value::BigInt(text), None)),
                _ => (printed(variant)? == text).then_some(variant),
            }
        })
    }
}

fn parse_number(text: &str) -> Option<f64> {
    let is_prefixed = text.len() > 2 && ["0x", "0o", "0b"].iter().any(|prefix| text.starts_with(prefix));
    if is_prefixed {
        Some(value::number_value(text))
    } else {
        text.trim().parse().ok().filter(|it: &f64| it.is_finite())
    }
}

fn is_integer(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// How the one value of a type appears in a template.
fn printed(ty: Type<'_>) -> Option<String> {
    Some(match ty.kind {
        Kind::Literal(Value::String(text) | Value::BigInt(text), _) => text.to_owned(),
        Kind::Literal(Value::Boolean(value), _) => value.to_string(),
        Kind::Intrinsic(name, _) if ty.is(Is::NULLISH) => name.to_owned(),
        _ => value::number_to_string(ty.as_number()?),
    })
}
