//! What both parsers share.
