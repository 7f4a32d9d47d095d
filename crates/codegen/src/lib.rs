//! Machine code from lir.
