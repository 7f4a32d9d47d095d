//! Editor features as plain functions over the database.
