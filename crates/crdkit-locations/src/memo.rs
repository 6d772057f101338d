use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::template::Address;

/// One result for each address, worked out by the first thread that asks. Others that ask for the
/// same address wait for it, and those that ask for another do not.
pub(crate) struct Memo<T>(Mutex<HashMap<Address, Arc<OnceLock<T>>>>);

impl<T: Clone> Memo<T> {
    pub(crate) fn new() -> Self {
        Self(Mutex::default())
    }

    pub(crate) fn get(&self, address: &Address, work_out: impl FnOnce() -> T) -> T {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = Arc::clone(slots.entry(address.clone()).or_default());
        drop(slots);
        slot.get_or_init(work_out).clone()
    }
}
