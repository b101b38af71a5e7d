//! Stores the lists of past games in the tab, and on the device while that remembers.

use super::storage::{Place, is_remembering};
use crate::library::records::{List, merged, with_line};

pub fn load(list: List) -> String {
    let on_device = Place::Device.get(list.name()).filter(|_| is_remembering());
    merged(&on_device.unwrap_or_default(), &Place::Tab.get(list.name()).unwrap_or_default())
}

/// The list is read just before it is written, so that no other tab's line is lost.
pub fn add(list: List, line: &str) {
    store(list, &with_line(&load(list), line));
}

/// Gives the tab and the device each other's lines. That also mends a write that another tab has overwritten.
pub fn share() {
    for list in List::ALL.into_iter().filter(|_| is_remembering()) {
        if Place::Device.get(list.name()) != Place::Tab.get(list.name()) {
            store(list, &load(list));
        }
    }
}

pub fn forget() {
    List::ALL.iter().for_each(|list| Place::Device.remove(list.name()));
}

/// The saving of the visit tells the player if the device is full.
fn store(list: List, text: &str) {
    Place::Tab.set(list.name(), text);
    if is_remembering() {
        Place::Device.set(list.name(), text);
    }
}
