use std::collections::BTreeMap;

use engine::Direction;
use serde_json::{Value, json};

use super::model::is_game_key;
use crate::input::keys::{FIRST_NON_LATIN, Key};
use crate::input::pointers::{NEAR, SWIPE};

/// Returns what `src/scripts/early-play.js` needs to tell a move from another press.
pub fn early_input() -> Value {
    let arrows = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"].map(String::from);
    let names = ('a'..='z').chain('0'..='9').map(String::from).chain(arrows);
    let (mut moves, mut others) = (BTreeMap::new(), Vec::new());
    for name in names {
        match Key::new(&name, "") {
            Key::Move(direction) => _ = moves.insert(name.to_lowercase(), direction.name()),
            key if is_game_key(key) => others.push(name),
            _ => {}
        }
    }
    json!({
        "directions": Direction::ALL.map(Direction::name),
        "moveKeys": moves,
        "otherKeys": others,
        "firstNonLatin": FIRST_NON_LATIN,
        "swipe": SWIPE,
        "slip": NEAR,
    })
}
