//! The items that the compiler supplies itself. Most are in `builtin.ir`.

use std::mem::offset_of;
use std::sync::LazyLock;

use abi::ThreadHead;
use ir::{Class, Constant, Field, Global, Item, Module, Source, Storage, Symbol, Unavailable, dynamic};

use crate::program::{COPY_MARK, derived_name};

pub const NO_VALUES: &str = "builtin.no_values";
/// Each key that is in a group, followed by the group's own. Only the optimiser makes it.
pub const KEY_GROUPS: &str = "builtin.key_groups";
pub const BUMP: &str = "builtin.bump";
pub const ALLOCATE_PRESERVING: &str = "builtin.allocate_preserving";
pub const AGE_ARRAY: &str = "builtin.age_array";
pub const FLATTEN: &str = "builtin.flatten";
pub const LOG_WRITE: &str = "builtin.log_write";
pub const SAFEPOINT: &str = "builtin.safepoint";
pub const STACK_OVERFLOW: &str = "builtin.stack_overflow";
pub const INITIALIZE: &str = "builtin.initialize";
pub const INVOKE: &str = "builtin.invoke";
pub const NOT_CALLABLE: &str = "builtin.not_callable";
pub const REST_ARGUMENTS: &str = "builtin.rest_arguments";
/// The method that calls a dynamic object.
pub const CALL_SELECTOR: &str = "dynamic.call";

const STATE_SUFFIX: &str = "state";

// `builtin.ir` has these offsets.
const _: () = assert!(offset_of!(ThreadHead, cursor) == 0 && offset_of!(ThreadHead, limit) == 8);
const _: () = assert!(offset_of!(ThreadHead, allocated) == 32);

static MODULE: LazyLock<Module> =
    LazyLock::new(|| ir::text::parse(include_str!("builtin.ir")).expect("builtin.ir is valid"));

/// The global that holds how far a class's initialisation has got.
pub fn initialization_state(class: Symbol) -> Symbol {
    derived_name(class, STATE_SUFFIX)
}

/// Lowering calls these by name, with the arguments that they are declared with.
pub fn is_builtin(name: &str) -> bool {
    name.starts_with("builtin.")
}

pub struct Builtin;

impl Source for Builtin {
    fn item(&self, name: Symbol) -> Result<Item, Unavailable> {
        if let Some(capacity) = dynamic::plain_capacity(name) {
            let fields = (0..capacity).map(|slot| Field::new(format!("slot{slot}").as_str(), Storage::Val)).collect();
            return Ok(Item::Class(Class { name, parent: Some(dynamic::OBJECT.into()), fields, ..Class::default() }));
        }
        if name.rsplit_once(COPY_MARK).is_some_and(|(_, suffix)| suffix == STATE_SUFFIX) {
            let initial = Constant::I32(abi::initialization::NOT_STARTED as i32);
            return Ok(Item::Global(Global { name, storage: Storage::I32, initial }));
        }
        MODULE.item(name)
    }
}
