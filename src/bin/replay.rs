//! The replay page's wasm.

fn main() {
    twenty48::replay::start();
}
