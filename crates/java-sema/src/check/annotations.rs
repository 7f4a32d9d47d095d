//! Annotations and their values (JLS 9.6, 9.7).

use std::sync::Arc;

use java_syntax::ast;

use super::{Checker, range_of};
use crate::{ClassId, ClassKind, ExprId, ExprKind, Flags, Method, Name, Symbol, Ty, known};

impl Checker<'_> {
    /// Checks the annotations on something that is one of the `ElementType`s in `places`.
    pub(super) fn annotations(
        &mut self,
        written: impl Iterator<Item = ast::Annotation>,
        places: &[&str],
        owner: Option<&Symbol>,
    ) -> Vec<(&'static str, base_db::TextRange)> {
        let mut found = Vec::new();
        for syntax in written {
            let (id, range) = (self.annotation(&syntax), range_of(&syntax));
            let Some(shape) = self.ty(id).class_id().map(|class| self.env.shape(class)) else { continue };
            let applies = match &shape.targets {
                Some(targets) => targets.iter().any(|target| places.contains(&&**target)),
                None => places != ["TYPE_USE"],
            };
            if !applies {
                self.error("invalid-annotation", range, format!("`@{}` does not apply here", shape.id));
            } else if !shape.flags.contains(Flags::REPEATABLE) && found.iter().any(|(name, _)| *name == shape.id.name())
            {
                self.error("invalid-annotation", range, format!("`@{}` cannot be repeated", shape.id));
            }
            if let (Some(Symbol::Class(class)), "java.lang.annotation.Repeatable") = (owner, shape.id.name()) {
                self.check_container(*class, id);
            }
            found.push((shape.id.name(), range));
            if let Some(owner) = owner.filter(|_| shape.flags.contains(Flags::RUNTIME_VISIBLE)) {
                self.body.annotations.push((owner.clone(), id));
            }
        }
        found
    }

    /// The rules for the class that `@Repeatable` on `repeated` names (JLS 9.6.3).
    fn check_container(&mut self, repeated: ClassId, annotation: ExprId) {
        let ExprKind::Annotation(values) = &self.body[annotation].kind else { return };
        let Some(&ExprKind::ClassLiteral(ty)) = values.first().map(|&(_, value)| &self.body[value].kind) else {
            return;
        };
        let Some(container) = ty.class_id() else { return };
        let (own, shape, members) = (self.env.shape(repeated), self.env.shape(container), self.env.members(container));
        let is_covered = |target: &Name| {
            let wider: &[&str] = if &**target == "ANNOTATION_TYPE" {
                &["TYPE", "TYPE_USE"]
            } else if target.starts_with("TYPE") {
                &["TYPE_USE"]
            } else {
                &[]
            };
            own.targets
                .as_ref()
                .map_or(&**target != "TYPE_USE", |own| own.iter().any(|it| it == target || wider.contains(&&**it)))
        };
        let is_required = |it: &Arc<Method>| &*it.name != "value" && !it.flags.contains(Flags::HAS_VALUE);
        let problem = if members.accessor(Name::new("value")).is_none_or(|it| it.result != Ty::raw(repeated).array()) {
            format!("needs the element `{repeated}[] value()`")
        } else if members.methods.iter().any(is_required) {
            "needs a default for each of its other elements".to_owned()
        } else if !shape.targets.as_ref().map_or(own.targets.is_none(), |targets| targets.iter().all(is_covered)) {
            format!("may apply only where `{repeated}` does")
        } else if !shape.flags.contains(own.flags & Flags::RUNTIME_VISIBLE) {
            format!("must be kept as long as `{repeated}` is")
        } else {
            return;
        };
        self.error("invalid-annotation", self.body[annotation].range, format!("the container `{container}` {problem}"));
    }

    fn annotation(&mut self, syntax: &ast::Annotation) -> ExprId {
        let (ty, range) = (syntax.class_type().map_or(Ty::ERROR, |ty| self.class_type(&ty)), range_of(syntax));
        let Some(class) = ty.class_id().filter(|&class| self.env.shape(class).kind == ClassKind::Annotation) else {
            if !ty.is_error() {
                self.error("invalid-annotation", range, format!("`{ty}` is not an annotation"));
            }
            return self.invalid([], range);
        };
        let members = self.env.members(class);
        let mut values: Vec<(Arc<Method>, ExprId)> = Vec::new();
        for arg in syntax.annotation_args() {
            let name = arg.name().as_ref().map_or(Name::new("value"), Name::of);
            let is_unnamed_extra = arg.name().is_none() && syntax.annotation_args().count() > 1;
            match members.accessor(name).filter(|_| !is_unnamed_extra && values.iter().all(|it| it.0.name != name)) {
                Some(element) => {
                    arg.name()
                        .into_iter()
                        .for_each(|it| self.refer(it.text_range(), Symbol::Method(Arc::clone(element))));
                    values.push((Arc::clone(element), self.element_value(arg.value(), element.result)));
                }
                None => {
                    return self.misplaced(range_of(&arg), format!("`@{class}` has no element `{name}` left to set"));
                }
            }
        }
        let is_missing =
            |it: &&Arc<Method>| !it.flags.contains(Flags::HAS_VALUE) && values.iter().all(|value| value.0 != **it);
        if let Some(element) = members.methods.iter().filter(|it| it.flags.is_abstract()).find(is_missing) {
            self.error("invalid-annotation", range, format!("`@{class}` needs a value for `{}`", element.name));
        }
        self.add(ExprKind::Annotation(values), ty, range)
    }

    pub(super) fn element_value(&mut self, syntax: Option<ast::Expr>, ty: Ty) -> ExprId {
        let range = syntax.as_ref().map(range_of).unwrap_or_default();
        if let Some(element) = ty.element().filter(|element| element.element().is_none()) {
            let values = match syntax {
                Some(ast::Expr::ArrayInit(init)) => {
                    init.elements().map(|it| self.element_value(Some(it), element)).collect()
                }
                single => vec![self.element_value(single, element)],
            };
            return self.add(ExprKind::ArrayInit(values), ty, range);
        }
        let value = match syntax {
            Some(ast::Expr::Annotation(nested)) => {
                let value = self.annotation(&nested);
                self.assign(&value.into(), ty)
            }
            other => self.assigned(other, ty),
        };
        let expr = &self.body[value];
        let is_constant = match &expr.kind {
            ExprKind::Annotation(_) | ExprKind::ClassLiteral(_) | ExprKind::Error(_) => true,
            ExprKind::Field { field, .. } if field.flags.contains(Flags::ENUM_CONSTANT) => true,
            _ => expr.constant.is_some(),
        };
        if !is_constant {
            self.error("invalid-annotation", range, "an annotation's value must be a constant");
        }
        value
    }

    pub(super) fn is_element_type(&self, ty: Ty) -> bool {
        let ty = ty.element().unwrap_or(ty);
        let kind = ty.class_id().map(|class| self.env.shape(class).kind);
        ty.prim().is_some()
            || [known().string, known().class, Ty::ERROR].contains(&self.env.erasure(ty))
            || matches!(kind, Some(ClassKind::Enum | ClassKind::Annotation))
    }
}
