//! JSON with comments and trailing commas, whose objects keep their order as `exports` maps need.

use base_db::{Db, SourceFile};
use indexmap::IndexMap;

#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
#[serde(untagged)]
pub(crate) enum Json {
    Null,
    Bool(bool),
    Number(f64),
    String(String),
    Array(Vec<Json>),
    Object(IndexMap<String, Json>),
}

impl Json {
    pub(crate) fn get(&self, key: &str) -> Option<&Json> {
        if let Self::Object(fields) = self { fields.get(key) } else { None }
    }

    pub(crate) fn as_str(&self) -> Option<&str> {
        if let Self::String(text) = self { Some(text) } else { None }
    }

    pub(crate) fn fields(&self) -> impl Iterator<Item = (&str, &Json)> {
        let fields = if let Self::Object(fields) = self { Some(fields) } else { None };
        fields.into_iter().flatten().map(|(key, value)| (key.as_str(), value))
    }

    /// The strings of an array, or a string alone.
    pub(crate) fn strings(&self) -> impl Iterator<Item = &str> {
        let items = if let Self::Array(items) = self { items } else { std::slice::from_ref(self) };
        items.iter().filter_map(Self::as_str)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct JsonError {
    pub(crate) line: usize,
    pub(crate) message: String,
}

#[salsa::tracked]
pub(crate) fn read_json(db: &dyn Db, file: SourceFile) -> Result<Json, JsonError> {
    let mut text = file.text(db).to_owned();
    json_strip_comments::strip(&mut text).map_err(|error| JsonError { line: 1, message: error.to_string() })?;
    if text.trim().is_empty() {
        return Ok(Json::Object(IndexMap::new()));
    }
    serde_json::from_str(&text).map_err(|error| JsonError { line: error.line(), message: error.to_string() })
}
