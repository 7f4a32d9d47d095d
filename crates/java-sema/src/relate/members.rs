//! The members of a type, inherited ones included, and their signatures as seen from that type.

use std::rc::Rc;
use std::sync::Arc;

use itertools::Itertools;

use crate::{ClassId, ClassKind, Env, Field, Flags, Method, Name, Ty, TyKind, TypeParam, Types, known};

/// A method with the type arguments of its receiver filled in.
#[derive(Clone, Debug)]
pub struct Signature {
    pub method: Arc<Method>,
    pub type_params: Vec<TypeParam>,
    pub params: Types,
    pub result: Ty,
    pub throws: Types,
}

impl Signature {
    pub fn declared(method: &Arc<Method>) -> Signature {
        Signature {
            method: Arc::clone(method),
            type_params: method.type_params.clone(),
            params: method.params.clone(),
            result: method.result,
            throws: method.throws.clone(),
        }
    }

    pub(crate) fn map(mut self, mut change: impl FnMut(Ty) -> Ty) -> Signature {
        let bounds = self.type_params.iter_mut().map(|param| &mut param.bound);
        for ty in bounds.chain(&mut self.params).chain([&mut self.result]).chain(&mut self.throws) {
            *ty = change(*ty);
        }
        self
    }

    pub(crate) fn type_vars(&self) -> Types {
        self.type_params.iter().map(|param| param.var).collect()
    }

    /// The signature with its own type parameters replaced by `values`.
    pub(crate) fn instantiate(self, values: &[Ty]) -> Signature {
        let vars = self.type_vars();
        if vars.is_empty() { self } else { self.map(|ty| ty.substitute(&vars, values)) }
    }
}

impl Env<'_> {
    /// `method` as a member of the type `site`.
    pub fn signature(&self, site: Ty, method: &Arc<Method>) -> Signature {
        let mut signature = Signature::declared(method);
        let shape = self.shape(method.class);
        match self.as_super(site, method.class).filter(|_| !shape.type_vars.is_empty() && !method.flags.is_static()) {
            Some(owner) if owner.args().is_empty() => {
                signature.type_params.clear();
                signature.map(|ty| self.erasure(ty))
            }
            Some(owner) => signature.map(|ty| ty.substitute(&shape.type_vars, owner.args())),
            None => signature,
        }
    }

    pub fn field_type(&self, site: Ty, field: &Field) -> Ty {
        let owner = self.as_super(site, field.class).filter(|_| !field.flags.is_static());
        owner.map_or(field.ty, |owner| self.as_member_of(owner, field.ty))
    }

    pub fn erased_params(&self, signature: &Signature) -> Types {
        let bounds: Types = signature.type_params.iter().map(|param| param.bound).collect();
        let vars = signature.type_vars();
        let erase = |&param: &Ty| match vars.is_empty() || param.class_id().is_some() {
            true => self.erasure(param),
            false => self.erasure(param.substitute(&vars, &bounds)),
        };
        signature.params.iter().map(erase).collect()
    }

    /// Whether two methods of one name take the same parameters as members of `class` (JLS 8.4.2).
    pub fn are_override_equivalent(&self, class: ClassId, first: &Arc<Method>, second: &Arc<Method>) -> bool {
        if first.params.len() != second.params.len() {
            return false;
        } else if first.params == second.params {
            return true;
        }
        // Overriding is settled where it is written, even if this class then inherits both through a raw type.
        let class = if first.class != second.class
            && self.is_subclass(first.class, second.class)
            && self.as_super(self.ancestors(class)[0], first.class).is_some_and(|it| self.is_raw(it))
        {
            first.class
        } else {
            class
        };
        let site = self.ancestors(class)[0];
        let erased = |method| self.erased_params(&self.signature(site, method));
        let as_declared = |method: &Method| method.params.iter().map(|&ty| self.erasure(ty)).collect::<Types>();
        erased(first) == erased(second) || (as_declared(first) == as_declared(second) && first.class != second.class)
    }

    /// The classes whose members a value of type `site` has.
    pub fn member_sources(&self, site: Ty) -> smallvec::SmallVec<[ClassId; 2]> {
        match self.upper_bound(site).kind() {
            TyKind::Class(id, _) => smallvec::smallvec![*id],
            TyKind::Array(_) => self.member_sources(known().object),
            TyKind::Intersection(parts) => parts.iter().flat_map(|&part| self.member_sources(part)).collect(),
            _ => Default::default(),
        }
    }

    pub(crate) fn is_inherited(&self, class: ClassId, owner: ClassId, flags: Flags) -> bool {
        owner == class || flags.visibility() > 1 || (!flags.is_private() && owner.package() == class.package())
    }

    /// The members that `find` gives in the ancestors of `class`, but for hidden ones. Two are ambiguous.
    fn unhidden<T>(&self, class: ClassId, find: impl Fn(ClassId) -> Option<T>) -> Vec<T> {
        if let Some(own) = find(class) {
            return vec![own];
        }
        let found: Vec<_> = self.ancestor_ids(class).skip(1).filter_map(|id| Some((id, find(id)?))).collect();
        let owners: Vec<_> = found.iter().map(|pair| pair.0).collect();
        let is_hidden = |owner| owners.iter().any(|&other| other != owner && self.is_subclass(other, owner));
        found.into_iter().filter(|pair| !is_hidden(pair.0)).map(|pair| pair.1).collect()
    }

    /// The fields called `name` in `class` or its ancestors, even those that are not inherited.
    pub fn fields_named(&self, class: ClassId, name: Name) -> Vec<Arc<Field>> {
        self.unhidden(class, |id| self.members(id).fields.iter().find(|field| field.name == name).cloned())
    }

    pub fn member_classes_named(&self, class: ClassId, name: Name) -> Vec<ClassId> {
        self.unhidden(class, |id| self.shape(id).member_classes.contains(&name).then(|| id.member(name)))
    }

    /// The methods called `name` in `class` or its ancestors, without those that are overridden.
    ///
    /// Several remain for one signature only if they come from unrelated interfaces.
    pub fn methods_named(&self, class: ClassId, name: Name) -> Rc<[Arc<Method>]> {
        let cache = self.class(class);
        if let Some(found) = cache.methods.borrow().get(&name) {
            return Rc::clone(found);
        }
        let mut found: Vec<Arc<Method>> = Vec::new();
        let is_interface = self.shape(class).is_interface();
        for owner in self.ancestor_ids(class) {
            let in_interface = self.shape(owner).is_interface();
            for method in self.members(owner).methods_named(name) {
                let is_member = owner == class
                    || if in_interface {
                        !method.flags.intersects(Flags::STATIC | Flags::PRIVATE)
                    } else {
                        !is_interface || method.flags.contains(Flags::PUBLIC)
                    };
                let is_same =
                    |other: &Arc<Method>| other.class != owner && self.are_override_equivalent(class, other, method);
                let prevails = |other: &Arc<Method>| {
                    let is_concrete = !self.shape(other.class).is_interface() && !other.flags.is_abstract();
                    let is_object_of_interface = is_interface && !self.shape(other.class).is_interface();
                    (other.class == class || !other.flags.is_private())
                        && !is_object_of_interface
                        && (is_concrete || self.is_subclass(other.class, owner))
                };
                if is_member && !found.iter().any(|other| is_same(other) && prevails(other)) {
                    found.retain(|other| !(self.is_subclass(owner, other.class) && is_same(other)));
                    found.push(Arc::clone(method));
                }
            }
        }
        Rc::clone(cache.methods.borrow_mut().entry(name).or_insert(found.into()))
    }

    /// The other methods in the ancestors of `class` that calls on an instance of it would run `method` for.
    pub fn overridden(&self, class: ClassId, method: &Arc<Method>) -> Vec<Arc<Method>> {
        let is_overridden = |other: &&Arc<Method>| {
            !other.flags.intersects(Flags::STATIC | Flags::PRIVATE)
                && self.is_inherited(method.class, other.class, other.flags)
                && self.are_override_equivalent(class, method, other)
        };
        let in_class =
            |owner| self.members(owner).methods_named(method.name).filter(is_overridden).cloned().collect_vec();
        self.ancestor_ids(class).filter(|&owner| owner != method.class).flat_map(in_class).collect()
    }

    /// The names of all methods in `class` and its ancestors, each once.
    pub fn method_names(&self, class: ClassId, wanted: impl Fn(&Method) -> bool) -> Vec<Name> {
        let mut names = Vec::new();
        for owner in self.ancestor_ids(class) {
            let members = self.members(owner);
            names.extend(members.methods.iter().filter(|it| !it.is_constructor() && wanted(it)).map(|it| it.name));
        }
        names.into_iter().unique().collect()
    }

    /// The abstract methods that `class` declares or inherits.
    pub fn abstract_methods(&self, class: ClassId) -> Vec<Arc<Method>> {
        let names = self.method_names(class, |method| method.flags.is_abstract());
        let methods = names.into_iter().flat_map(|name| self.methods_named(class, name).to_vec());
        methods.filter(|method| method.flags.is_abstract()).collect()
    }

    pub fn is_object_method(&self, method: &Method) -> bool {
        let object = self.members(self.member_sources(known().object)[0]);
        object.methods_named(method.name).any(|it| it.params == method.params && it.flags.contains(Flags::PUBLIC))
    }

    /// The one method that a lambda implements, if `class` is a functional interface (JLS 9.8).
    pub fn functional_method(&self, class: ClassId) -> Option<Arc<Method>> {
        let find = || {
            let shape = self.shape(class);
            (shape.kind == ClassKind::Interface && !shape.flags.contains(Flags::SEALED)).then_some(())?;
            let mut methods = self.abstract_methods(class);
            methods.retain(|method| !self.is_object_method(method));
            let first = methods.first()?;
            let is_same =
                |other: &Arc<Method>| other.name == first.name && self.are_override_equivalent(class, first, other);
            methods.iter().all(is_same).then_some(())?;
            let signatures: Vec<_> = methods.iter().map(|method| self.signature(shape.this_type(), method)).collect();
            Some(Arc::clone(&self.preferred(&signatures.iter().collect::<Vec<_>>()).method))
        };
        self.class(class).functional_method.get_or_init(find).clone()
    }

    /// Of override-equivalent methods, the one whose result is most specific, throwing only what all may throw.
    pub(crate) fn preferred(&self, signatures: &[&Signature]) -> Signature {
        let is_best = |candidate: &&&Signature| {
            let result = |signature: &Signature| self.erasure(signature.result);
            signatures.iter().all(|other| self.is_subtype(result(candidate), result(other)))
        };
        // Raw parameters are the more general, and a parameterized result the more precise.
        let generality =
            |it: &&&Signature| (it.params.iter().filter(|&&ty| self.is_raw(ty)).count(), !self.is_raw(it.result));
        let mut best =
            (*signatures.iter().rev().filter(is_best).max_by_key(generality).unwrap_or(&signatures[0])).clone();
        let allows = |signature: &Signature, ty: Ty| {
            signature.throws.iter().any(|&it| self.is_subtype(ty, it) || (!it.is_closed() && !ty.is_closed()))
        };
        let generic_throws = best.throws.iter().filter(|ty| !ty.is_closed());
        let closed_throws = signatures.iter().flat_map(|signature| &signature.throws).filter(|ty| ty.is_closed());
        let shared = generic_throws.chain(closed_throws).filter(|&&ty| signatures.iter().all(|it| allows(it, ty)));
        best.throws = shared.copied().unique().collect();
        best
    }

    /// The parameterization of a functional interface that a lambda has: one without wildcards (JLS 9.9).
    pub(crate) fn ground(&self, ty: Ty) -> Ty {
        let Some(class) = ty.class_id().filter(|_| ty.has_wildcard_args()) else { return ty };
        let ground = |(&arg, &var): (&Ty, &Ty)| {
            let declared = self.direct_bound(var).filter(|bound| bound.is_closed()).unwrap_or(known().object);
            match *arg.kind() {
                TyKind::Super(bound) => bound,
                TyKind::Extends(bound) if bound.is_proper() => self.glb(&[bound, declared]).unwrap_or(bound),
                TyKind::Extends(bound) => bound,
                _ => arg,
            }
        };
        Ty::class(class, ty.args().iter().zip(&self.shape(class).type_vars).map(ground))
    }

    /// The function type of a functional interface type, or of an intersection that holds one.
    pub fn function_type(&self, ty: Ty) -> Option<Signature> {
        let parts = ty.parts();
        let methods = parts.iter().filter_map(|&part| Some((part, self.functional_method(part.class_id()?)?)));
        let (part, method) = methods.unique_by(|(_, method)| method.name).exactly_one().ok()?;
        let site = self.ground(part);
        let class = part.class_id()?;
        let same = self.methods_named(class, method.name);
        let same = same.iter().filter(|it| it.flags.is_abstract() && self.are_override_equivalent(class, it, &method));
        match same.clone().count() {
            0 | 1 => Some(self.signature(site, &method)),
            _ => Some(self.preferred(&same.map(|it| self.signature(site, it)).collect_vec().iter().collect_vec())),
        }
    }

    /// Whether code in `from` may use a member of `owner` through a receiver of type `site` (JLS 6.6).
    pub fn is_accessible(&self, from: Option<ClassId>, owner: ClassId, flags: Flags, site: Option<Ty>) -> bool {
        if flags.contains(Flags::PUBLIC) {
            return true;
        } else if flags.is_private() {
            return from.is_some_and(|from| from == owner || self.top_level(from) == self.top_level(owner));
        }
        let through_subclass = |class: ClassId| {
            self.is_subclass(class, owner)
                && (flags.is_static() || site.is_none_or(|site| self.as_super(site, class).is_some()))
        };
        owner.package() == &*self.outline.package
            || (flags.contains(Flags::PROTECTED)
                && from.is_some_and(|from| self.enclosing_classes(from).any(through_subclass)))
    }

    pub fn is_class_accessible(&self, from: Option<ClassId>, class: ClassId) -> bool {
        let shape = self.shape(class);
        self.is_accessible(from, shape.outer.unwrap_or(class), shape.flags, None)
    }
}
