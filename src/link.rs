//! What the page and the command line agree on when they write a share link.

/// In characters. Longer links do not survive a terminal or a chat.
pub const LONGEST: usize = 8000;
