//! Carries out what `update` asks for. Only this folder touches the address, storage, the
//! clipboard, timers and the worker. What they answer goes back as a message.

pub mod address;
pub mod entropy;
pub mod files;
pub mod game;
pub mod learn;
pub mod page;
mod records;
pub mod replay;
mod replay_storage;
pub mod share;
mod speaker;
pub mod storage;
mod wake_lock;
mod worker;
