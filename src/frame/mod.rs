//! What stands around every page: the header, the menus and Settings.

mod back_up;
mod header;
mod install;
mod rows;
mod settings;
mod sheet;
mod signals;

pub use self::header::{Header, MoreButton};
pub use self::rows::{LinkRow, MenuRow, Row, Switch};
#[cfg(not(target_arch = "wasm32"))]
pub use self::settings::LANGUAGE_OPTIONS;
pub use self::settings::RememberQuestion;
pub use self::sheet::{Sheet, StorageFault};
pub use self::signals::Frame;
