//! Inline caches, for the properties of objects whose shapes are made at run time or not known.

use ir::dynamic::{self, DynamicOp};
use ir::{Access, Compare, Constant, Dynamic, Kind, Object, Storage, Ty, Value};

use super::FastPath;
use super::elements::Use;
use crate::dynamic::flow::Thing;
use crate::dynamic::shape_field;
use crate::program::derived_name;

impl FastPath<'_, '_> {
    /// Emits the predicted cases. What the analysis has not seen is left to `cached`.
    pub(super) fn predicted_or_cached(
        &mut self,
        predicted: impl FnOnce(&mut Self) -> Option<Value>,
        cached: impl FnOnce(&mut Self) -> Option<Value>,
    ) -> Option<Value> {
        let (program, heap) = (self.plan.program, &self.plan.analysis.heap);
        let is_open = |&thing: &Thing| heap.shapes_of(program, thing).is_none() && self.static_name(thing).is_none();
        if !(self.flows[0].is_unknown() || self.flows[0].things.iter().any(is_open)) {
            return predicted(self);
        }
        let unpredicted = self.cursor.new_block();
        let fallback = std::mem::replace(&mut self.otherwise, unpredicted);
        self.may_leave = false;
        if let Some(result) = predicted(self) {
            self.join.arrive(self.cursor, result);
        }
        self.cursor.switch_to(unpredicted);
        self.otherwise = fallback;
        cached(self)
    }

    fn new_cache(&mut self, class: &str) -> Value {
        let name = derived_name(self.plan.name, format_args!("cache {}", self.inst));
        self.tables.push(Object { name, class: class.into(), ..Object::default() });
        self.cursor.constant(Constant::Object(name))
    }

    pub(super) fn set_cached(&mut self, key: Dynamic, defines: bool) -> Option<Value> {
        let (key, cache) = (self.cursor.constant(key.payload()?), self.new_cache(dynamic::STORE_CACHE));
        let args = [self.args[0], key, self.args[2], cache, self.cursor.constant(defines)];
        let is_stored = self.cursor.call(dynamic::SET_CACHED, Ty::Bool, &args);
        self.require(is_stored);
        Some(self.args[2])
    }

    /// Never fails: the library answers a miss, and fills the cache.
    pub(super) fn get_cached(&mut self, key: Dynamic) -> Option<Value> {
        let (name, cache) = (key.payload()?, self.new_cache(dynamic::CACHE));
        let (cursor, receiver) = (&mut *self.cursor, self.args[0]);
        let miss = cursor.new_block();
        let is_object = cursor.is(Kind::Object, receiver);
        cursor.require(is_object, miss);
        let object = cursor.unbox(Kind::Object, receiver);
        let shape = cursor.load(shape_field(), &[object]);
        if self.plan.uses[self.inst] == Use::Called {
            let (own, key) = (cursor.new_block(), cursor.constant(key));
            let caller = cursor.load(Access::field(dynamic::CACHE, "caller", Storage::Ref), &[cache]);
            let inherits = cursor.compare(Compare::Eq, shape, caller);
            cursor.require(inherits, own);
            let is_untouched = cursor.dynamic(DynamicOp::Untouched, &[key]);
            cursor.require(is_untouched, miss);
            let method = cursor.load(Access::field(dynamic::CACHE, "method", Storage::Val), &[cache]);
            self.join.arrive(cursor, method);
            cursor.switch_to(own);
        }
        let known = cursor.load(Access::field(dynamic::CACHE, "shape", Storage::Ref), &[cache]);
        let is_known = cursor.compare(Compare::Eq, shape, known);
        cursor.require(is_known, miss);
        let slot = cursor.load(Access::field(dynamic::CACHE, "slot", Storage::I32), &[cache]);
        let is_spilled = cursor.load(Access::field(dynamic::CACHE, "isSpilled", Ty::Bool.storage()), &[cache]);
        let overflow = cursor.load(Access::field(dynamic::OBJECT, "overflow", Storage::Ref), &[object]);
        let slots = cursor.select(is_spilled, overflow, object);
        let value = cursor.load(Access::element(Storage::Val).with(ir::Order::Aliased), &[slots, slot]);
        self.join.arrive(cursor, value);
        cursor.switch_to(miss);
        let name = cursor.constant(name);
        Some(cursor.call(dynamic::GET_CACHED, Ty::Val, &[receiver, name, cache]))
    }
}
