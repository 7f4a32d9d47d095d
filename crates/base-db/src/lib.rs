//! Files, projects and diagnostics.
