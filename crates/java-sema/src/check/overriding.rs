//! Overriding, hiding and what a class must implement (JLS 8.4.8, 9.4.1).

use std::sync::Arc;

use base_db::TextRange;
use itertools::Itertools;

use super::Checker;
use crate::{ClassId, ClassKind, Flags, Method, Shape, Signature, Ty};

impl Checker<'_> {
    pub(super) fn check_overrides(
        &mut self,
        shape: &Shape,
        method: &Arc<Method>,
        range: TextRange,
        marker: Option<TextRange>,
    ) {
        let (env, class) = (&self.env, shape.id);
        let (mut overrides, mut problem) = (false, None);
        for owner in env.ancestor_ids(class).skip(1) {
            let in_interface = env.shape(owner).is_interface();
            for other in env.members(owner).methods_named(method.name) {
                let is_visible = env.is_inherited(class, owner, other.flags)
                    && !(in_interface && other.flags.is_static())
                    && (in_interface || !shape.is_interface() || other.flags.contains(Flags::PUBLIC));
                if !is_visible || other.params.len() != method.params.len() {
                    continue;
                }
                let found = if self.is_subsignature(shape, method, other) {
                    overrides = true;
                    self.override_problem(shape, method, other)
                } else {
                    self.have_same_erasure(method, other)
                        .then(|| "has the same erasure as, but does not override,".to_owned())
                };
                problem = problem.or(found.map(|problem| format!("`{method}` {problem} `{owner}.{other}`")));
            }
        }
        let rivals = env.methods_named(class, method.name);
        let is_rival = |it: &&Arc<Method>| {
            it.class != class && env.is_inherited(class, it.class, it.flags) && !self.is_subsignature(shape, method, it)
        };
        for overridden in env.overridden(class, method).iter().filter(|it| self.is_subsignature(shape, method, it)) {
            let is_own_view = |it: &&Arc<Method>| {
                !env.is_subclass(overridden.class, it.class) && !env.is_subclass(it.class, overridden.class)
            };
            let clash =
                rivals.iter().filter(is_rival).filter(is_own_view).find(|it| self.have_same_erasure(it, overridden));
            problem = problem
                .or(clash
                    .map(|it| format!("`{method}` overrides a method with the same erasure as `{}.{it}`", it.class)));
        }
        let is_accessor =
            shape.kind == ClassKind::Record && env.members(class).instance_fields().any(|it| it.name == method.name);
        let is_doubtful = env.has_unknown_ancestor(class) || method.params.iter().any(|ty| ty.has_error());
        if let Some(problem) = problem {
            self.error("invalid-override", range, problem);
        } else if let Some(marker) =
            marker.filter(|_| !(overrides || is_accessor || is_doubtful) || method.flags.is_static())
        {
            self.error("invalid-override", marker, format!("`{method}` is marked `@Override`, but overrides nothing"));
        }
    }

    /// Both methods as members of the class, with the second's type parameters renamed to the first's.
    fn aligned(&self, shape: &Shape, first: &Arc<Method>, second: &Arc<Method>) -> (Signature, Signature) {
        let [first, second] = [first, second].map(|method| self.env.signature(shape.this_type(), method));
        match first.type_params.len() == second.type_params.len() {
            true => (first.clone(), second.instantiate(&first.type_vars())),
            false => (first, second),
        }
    }

    fn is_subsignature(&self, shape: &Shape, method: &Arc<Method>, other: &Arc<Method>) -> bool {
        let (own, inherited) = self.aligned(shape, method, other);
        let same_bound = |(a, b): (&crate::TypeParam, &crate::TypeParam)| {
            self.env.is_subtype(a.bound, b.bound) && self.env.is_subtype(b.bound, a.bound)
        };
        let is_same = own.type_params.len() == inherited.type_params.len()
            && own.type_params.iter().zip(&inherited.type_params).all(same_bound)
            && own.params.len() == inherited.params.len()
            && own.params.iter().zip(&inherited.params).all(|(a, b)| a == b || a.has_error() || b.has_error());
        is_same || (own.type_params.is_empty() && own.params == self.env.erased_params(&inherited))
    }

    fn can_return(&self, own: &Signature, inherited: &Signature) -> bool {
        let (result, expected) = (own.result, inherited.result);
        let is_erased = own.params != inherited.params || own.type_params.len() != inherited.type_params.len();
        match result.is_reference() && expected.is_reference() {
            true => {
                self.env.is_loosely_compatible(result, expected)
                    || (is_erased && self.env.is_subtype(result, self.env.erasure(expected)))
                    || result == self.env.erasure(expected)
            }
            false => result == expected || result.is_error() || expected.is_error(),
        }
    }

    /// The words that go between the names of the two methods in a report.
    fn override_problem(&self, shape: &Shape, method: &Arc<Method>, other: &Arc<Method>) -> Option<String> {
        let (own, inherited) = self.aligned(shape, method, other);
        let is_generic = own.type_params.len() == inherited.type_params.len();
        let allows = |thrown: Ty, allowed: Ty| {
            self.env.is_subtype(thrown, if is_generic { allowed } else { self.env.erasure(allowed) })
        };
        let is_new = |&&thrown: &&Ty| {
            self.env.is_checked_exception(thrown) && !inherited.throws.iter().any(|&it| allows(thrown, it))
        };
        Some(match (method.flags.is_static(), other.flags.is_static()) {
            (true, false) => "is static, so it cannot override".to_owned(),
            (false, true) => "cannot override the static method".to_owned(),
            _ if other.flags.is_final() => "cannot override the final method".to_owned(),
            _ if method.flags.contains(Flags::DEFAULT) && !self.env.shape(other.class).is_interface() => {
                "is a default method, so it cannot override".to_owned()
            }
            _ if method.flags.visibility() < other.flags.visibility() => {
                format!("must be {} to override", other.flags.visibility_name())
            }
            _ if !self.can_return(&own, &inherited) => format!("must return `{}` to override", inherited.result),
            _ => format!("cannot throw `{}` and override", own.throws.iter().find(is_new)?),
        })
    }

    pub(super) fn require_implemented(&mut self, class: ClassId, range: TextRange) {
        let missing = self.env.abstract_methods(class);
        let is_satisfied = |method: &Arc<Method>| {
            let others = self.env.methods_named(class, method.name);
            let is_doubtful = |it: &Arc<Method>| it.params.iter().chain(&method.params).any(|ty| ty.has_error());
            others.iter().any(|other| is_doubtful(other) && !other.flags.is_abstract())
        };
        let names: Vec<_> =
            missing.iter().filter(|it| !is_satisfied(it)).map(|it| format!("`{it}`")).unique().collect();
        if !names.is_empty() && !self.env.has_unknown_ancestor(class) {
            self.error("missing-implementation", range, format!("`{class}` must implement {}", names.join(", ")));
        }
    }

    /// Checks how what the class inherits from its several supertypes fits together.
    pub(super) fn check_inheritance(&mut self, shape: &Shape, range: TextRange) {
        let header = self.env.header(shape.id);
        let has_constants =
            shape.kind == ClassKind::Enum && self.env.members(shape.id).enum_constants().next().is_some();
        let problem = if header.interfaces.is_empty() { None } else { self.inheritance_problem(shape) };
        let problem = problem.or_else(|| self.merged_methods(shape, header.superclass?));
        match problem {
            Some(problem) => self.error("invalid-supertype", range, problem),
            None if !shape.flags.is_abstract() && !has_constants => self.require_implemented(shape.id, range),
            None => {}
        }
    }

    /// Two inherited methods that the superclass's type arguments give the same parameters.
    fn merged_methods(&self, shape: &Shape, superclass: Ty) -> Option<String> {
        let (env, site) = (&self.env, shape.this_type());
        let is_concrete =
            |it: &Method| !it.flags.intersects(Flags::ABSTRACT | Flags::DEFAULT | Flags::PRIVATE | Flags::STATIC);
        let parent = superclass.class_id().filter(|_| !superclass.args().is_empty())?;
        let is_generic =
            |it: &Method| is_concrete(it) && it.params.iter().any(|ty| ty.class_id().is_none() && !ty.is_closed());
        env.method_names(parent, is_generic).into_iter().find_map(|name| {
            let methods = env.methods_named(parent, name);
            let mut pairs = methods.iter().filter(|it| is_concrete(it)).tuple_combinations();
            let (first, second) =
                pairs.find(|(a, b)| env.signature(site, a).params == env.signature(site, b).params)?;
            Some(format!("`{}` inherits both `{first}` and `{second}`, which now take the same parameters", shape.id))
        })
    }

    fn inheritance_problem(&self, shape: &Shape) -> Option<String> {
        let (env, class, header) = (&self.env, shape.id, self.env.header(shape.id));
        for ancestor in env.ancestor_ids(class).skip(1).filter(|&it| !env.shape(it).type_vars.is_empty()) {
            let mut ways =
                header.supertypes().filter_map(|ty| env.as_super(ty, ancestor)).filter(|ty| !ty.has_error()).unique();
            if let (Some(first), Some(second)) = (ways.next(), ways.next()) {
                return Some(format!("`{class}` cannot be both `{first}` and `{second}`"));
            }
        }
        let is_new = |owner: ClassId| header.superclass.is_none_or(|ty| env.as_super(ty, owner).is_none());
        let interfaces = env.ancestor_ids(class).skip(1).filter(|&it| env.shape(it).is_interface() && is_new(it));
        let declared = interfaces.flat_map(|owner| env.members(owner).methods.clone());
        declared.filter(|it| !it.flags.intersects(Flags::STATIC | Flags::PRIVATE)).find_map(|wanted| {
            let members = env.methods_named(class, wanted.name);
            let is_rival = |it: &&Arc<Method>| it.class != class && !env.is_subclass(it.class, wanted.class);
            let is_member = members.contains(&wanted);
            members.iter().filter(is_rival).find_map(|other| {
                let in_class = !env.shape(other.class).is_interface();
                let is_related = self.is_subsignature(shape, other, &wanted)
                    || (!in_class || other.flags.is_abstract()) && self.is_subsignature(shape, &wanted, other);
                let problem = if !is_related {
                    let is_visible = env.is_inherited(class, other.class, other.flags) && !other.flags.is_static();
                    let is_settled = members.iter().any(|it| {
                        it.class == class
                            && self.is_subsignature(shape, it, other)
                            && self.is_subsignature(shape, it, &wanted)
                    });
                    (is_visible && !is_settled && self.have_same_erasure(other, &wanted))
                        .then(|| "has the same erasure as".to_owned())
                } else if in_class && !other.flags.is_abstract() {
                    let is_inherited = env.is_inherited(class, other.class, other.flags) && !shape.is_interface();
                    self.override_problem(shape, other, &wanted).filter(|_| is_inherited)
                } else if is_member && !in_class && (other.flags | wanted.flags).contains(Flags::DEFAULT) {
                    let is_settled =
                        members.iter().any(|it| it.flags.is_abstract() && !env.shape(it.class).is_interface());
                    (!is_settled).then(|| "must be overridden, since it conflicts with".to_owned())
                } else {
                    let suits_both = |it: &Arc<Method>| {
                        [other, &wanted].into_iter().all(|target| {
                            let (own, inherited) = self.aligned(shape, it, target);
                            it.params.len() == target.params.len() && self.can_return(&own, &inherited)
                        })
                    };
                    (is_member && !members.iter().any(suits_both)).then(|| "has a result that clashes with".to_owned())
                };
                Some(format!("in `{class}`, `{}.{other}` {} `{}.{wanted}`", other.class, problem?, wanted.class))
            })
        })
    }
}
