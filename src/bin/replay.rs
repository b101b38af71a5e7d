//! The review board's wasm.

fn main() {
    twenty48::review::start();
}
