//! The imports are as `docs/architecture.md` says: none points outwards, and none form a circle.

mod circles;
mod imports;
mod rings;
