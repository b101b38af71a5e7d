//! Learn's wasm.

fn main() {
    twenty48::learn::start();
}
