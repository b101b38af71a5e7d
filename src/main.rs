//! The game's wasm.

fn main() {
    twenty48::game::start();
}
