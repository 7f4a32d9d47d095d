//! Makes numbers in Java's collections have the right box, where the signatures alone would not.

use ir::Value;
use java_lower::names;
use java_sema::{ClassId, Prim, Signature, Ty, TyKind, known};

use super::glue::Glue;
use super::type_arguments::{ACCEPTS, Bindings, JAVA_TYPE};

const MAP: &str = "java.util.Map";
const COLLECTION: &str = "java.util.Collection";

impl Glue<'_, '_> {
    /// What a parameter of type `Object` is compared with, in a method such as `Map.get` or `List.indexOf`.
    pub fn sought_type(&self, receiver: ClassId, signature: &Signature, index: usize) -> Option<Ty> {
        let (method, site) = (&signature.method, self.env.shape(receiver).this_type());
        (method.params[index] == known().object && !self.env.is_object_method(method)).then_some(())?;
        let is_value = index == 1 || &*method.name == "containsValue";
        let argument =
            |class: &str, place: usize| self.env.as_super(site, ClassId::new(class))?.args().get(place).copied();
        argument(MAP, is_value.into()).or_else(|| argument(COLLECTION, 0))
    }

    /// Converts to `sought` if the value could be one, and else to `Object`, which is then simply not found.
    pub fn sought_to_java(&mut self, value: Value, sought: Ty, bindings: &Bindings) -> Value {
        let (java_type, none) = (self.java_type(sought, bindings), self.null());
        let is_known = self.is_present(java_type);
        let fits = self.and(is_known, |glue| glue.call_virtual(JAVA_TYPE, ACCEPTS, ir::Ty::Bool, &[java_type, value]));
        let java_type = self.b.select(fits, java_type, none);
        self.variable_to_java(value, known().object, java_type)
    }

    /// A collection that TypeScript filled holds `Double`s. This gives its elements the boxes that `ty` names.
    pub fn rebox(&mut self, converted: Value, value: Value, ty: Ty, java_type: Value) -> Value {
        let bound = |&argument: &Ty| if let TyKind::Extends(bound) = argument.kind() { *bound } else { argument };
        let is_other_box =
            |ty: Ty| ty.wrapped().is_some_and(|it| !matches!(it, Prim::Double | Prim::Long | Prim::Boolean));
        let is_collection =
            |class: ClassId| [MAP, "java.lang.Iterable"].iter().any(|it| self.env.is_subclass(class, ClassId::new(it)));
        if !ty.class_id().is_some_and(|class| class.package().starts_with("java.") && is_collection(class))
            || !ty.args().iter().map(bound).any(is_other_box)
        {
            return converted;
        }
        let is_untyped = self.helper("lacksJavaType", ir::Ty::Bool, &[value]);
        let rebox = |glue: &mut Self| {
            let function = names::support("ScriptBoxes::rebox(java.lang.Object,java.lang.Object)");
            let reboxed = glue.b.call(function, ir::Ty::Ref, &[converted, java_type]);
            glue.require_instance(reboxed, glue.env.erasure(ty), value);
            let is_same = glue.b.compare(ir::Compare::Eq, reboxed, converted);
            glue.when(is_same, |glue| _ = glue.helper("adoptJavaType", ir::Ty::Void, &[value, java_type]));
            reboxed
        };
        self.choose(is_untyped, false, rebox, |_| converted)
    }
}
