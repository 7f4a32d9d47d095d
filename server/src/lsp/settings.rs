//! The editor's settings, which arrive under the key `ark`.

use serde::Deserialize;
use serde_json::Value;

use crate::options::{Choice, Profile, Target};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub build_on_save: bool,
    pub inlay_hints: InlayHints,
    targets: Vec<String>,
    profile: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub struct InlayHints {
    pub types: bool,
    pub parameters: bool,
    pub remarks: bool,
}

impl Default for InlayHints {
    fn default() -> InlayHints {
        InlayHints { types: true, parameters: true, remarks: false }
    }
}

impl Settings {
    /// None if the message has no settings of ours.
    pub fn read(message: &Value) -> Option<anyhow::Result<Settings>> {
        let parsed = Settings::deserialize(message.get("ark").filter(|ours| ours.is_object())?);
        Some(parsed.map_err(anyhow::Error::from).and_then(|settings| {
            settings.targets()?;
            settings.profile()?;
            Ok(settings)
        }))
    }

    pub fn targets(&self) -> anyhow::Result<Vec<Target>> {
        self.targets.iter().map(|name| Target::parse(name)).collect()
    }

    pub fn profile(&self) -> anyhow::Result<Option<Profile>> {
        self.profile.as_deref().filter(|&name| name != "default").map(Profile::parse).transpose()
    }
}
