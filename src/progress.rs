//! How a long job says how far it has got, without knowing whether or how that is shown.

/// Receives reports on a job that goes through stages. The command line draws a bar from them.
pub(crate) trait Progress: Sync {
    /// A stage begins, which is done after this many steps.
    fn begin(&self, stage: &str, steps: u64);

    /// This many steps of the stage are done. The detail, if not empty, says more.
    fn advance(&self, done: u64, detail: &str);
}

/// For a job that nobody watches, or that is one step of a stage which is already shown.
pub(crate) struct Unshown;

impl Progress for Unshown {
    fn begin(&self, _stage: &str, _steps: u64) {}

    fn advance(&self, _done: u64, _detail: &str) {}
}
