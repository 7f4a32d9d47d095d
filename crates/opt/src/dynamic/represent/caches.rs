//! Inline caches, for reading a property of objects whose shapes are made at run time or not known.

use ir::dynamic;
use ir::{Access, Compare, Constant, Dynamic, Kind, Object, Storage, Ty, Value};

use super::FastPath;
use crate::dynamic::shape_field;
use crate::program::derived_name;

impl FastPath<'_, '_> {
    /// Never fails: the library answers a miss, and fills the cache.
    pub(super) fn get_cached(&mut self, key: Dynamic) -> Option<Value> {
        let key = key.payload()?;
        let name = derived_name(self.plan.name, format_args!("cache {}", self.inst));
        self.tables.push(Object { name, class: dynamic::CACHE.into(), ..Object::default() });
        let (cursor, receiver) = (&mut *self.cursor, self.args[0]);
        let (cache, miss) = (cursor.constant(Constant::Object(name)), cursor.new_block());
        let is_object = cursor.is(Kind::Object, receiver);
        cursor.require(is_object, miss);
        let object = cursor.unbox(Kind::Object, receiver);
        let shape = cursor.load(shape_field(), &[object]);
        let known = cursor.load(Access::field(dynamic::CACHE, "shape", Storage::Ref), &[cache]);
        let is_known = cursor.compare(Compare::Eq, shape, known);
        cursor.require(is_known, miss);
        let slot = cursor.load(Access::field(dynamic::CACHE, "slot", Storage::I32), &[cache]);
        let value = cursor.load(Access::element(Storage::Val).with(ir::Order::Aliased), &[object, slot]);
        self.join.arrive(cursor, value);
        cursor.switch_to(miss);
        let key = cursor.constant(key);
        Some(cursor.call(dynamic::GET_CACHED, Ty::Val, &[receiver, key, cache]))
    }
}
