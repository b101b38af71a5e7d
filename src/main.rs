//! The game's wasm.

fn main() {
    twenty48::start();
}
