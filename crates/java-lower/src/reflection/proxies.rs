//! The classes behind `Proxy.newProxyInstance` and annotations.

use ir::{Access, Item, Storage, Value};
use itertools::Itertools;
use java_sema::{ClassId, Flags, Ty, known};

use super::Exposure;
use crate::conversions::Typed;
use crate::emitter::{Emitter, Prototype};
use crate::names::{self, named_type};

impl Emitter<'_, '_> {
    /// An instance of the proxy class for the interfaces whose names are in `wanted`.
    pub(super) fn choose_proxy(&mut self, exposure: &Exposure, handler: Value, wanted: Value) -> Value {
        let alone = exposure.is_named.then(|| vec![self.class]);
        for (number, interfaces) in alone.iter().chain(&exposure.proxied_with).enumerate() {
            let names = interfaces.iter().filter(|_| interfaces.len() > 1).map(|it| it.name()).join(" ");
            let names = Typed { value: self.text(&names), ty: known().string };
            let is_wanted = self.invoke_named(names, "equals", &[wanted]);
            self.when(is_wanted, |this| {
                let proxy = this.new_proxy(interfaces, number, handler);
                this.b.ret(Some(proxy));
            });
        }
        self.not_reflective()
    }

    /// Makes a subclass of `Proxy` that implements `interfaces`, and an instance of it.
    pub(super) fn new_proxy(&mut self, interfaces: &[ClassId], number: usize, handler: Value) -> Value {
        const PROXY: &str = "java.lang.reflect.Proxy";
        let (env, interface) = (self.env, self.class);
        let class = ClassId::new(&format!("{}$0-proxy{number}", interface.name()));
        let owners = interfaces.iter().flat_map(|&it| env.ancestor_ids(it)).filter(|&it| env.shape(it).is_interface());
        let declared = owners
            .flat_map(|it| env.members(it).methods.clone())
            .filter(|it| !it.flags.intersects(Flags::STATIC | Flags::PRIVATE));
        let mut methods = Vec::new();
        for method in declared.filter(|it| !env.is_object_method(it)).unique_by(|it| names::selector(env, it)) {
            let selector = names::selector(env, &method);
            let prototype = Prototype { name: names::member(class.name(), &selector), ..self.cx.prototype(&method) };
            let function = self.cx.function((interface, self.part), "", prototype, |this, args| {
                let boxed = this
                    .array_of(known().object, args.len(), |this, index| this.boxed(args[index], method.params[index]));
                let types = [&[method.result], &method.params[..], &method.throws].concat();
                let args =
                    [this.mirror_of(Ty::raw(method.class)), this.text(&method.name), this.mirrors(&types), boxed];
                let proxy = Typed { value: this.this.unwrap_or(boxed), ty: named_type(PROXY) };
                let value = this.invoke_named(proxy, "dispatch", &args);
                let value = (method.result != Ty::VOID).then(|| this.unboxed(value, method.result));
                this.b.ret(value);
            });
            methods.push((selector, function));
        }
        let (name, mirror) = (
            class.name().into(),
            crate::mirrors::synthetic_subclass(Ty::raw(class), "jdk.proxy1.$Proxy0", named_type(PROXY)),
        );
        let interfaces = interfaces.iter().map(|it| it.name().into()).collect();
        let item = ir::Class {
            name,
            parent: Some(PROXY.into()),
            interfaces,
            methods,
            mirror: Some(mirror.name),
            ..Default::default()
        };
        self.cx.items.extend([Item::Class(item), Item::Object(mirror)]);
        let proxy = self.b.new_object(name);
        self.b.store(Access::field(PROXY, "h", Storage::Ref), &[proxy], handler);
        proxy
    }
}
