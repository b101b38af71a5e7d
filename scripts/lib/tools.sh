# shellcheck shell=bash
# Finds or installs the build tools. Sourced from the project's root.

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
# The command and the library must be the same version.
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

GITHUB=https://github.com
TOOLS=${TWENTY48_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/twenty48}
mkdir -p "$TOOLS/bin"
export PATH="$TOOLS/bin:$PATH"

# Trunk takes only "true" here, where the convention is any value but an empty one.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

# has_version COMMAND VERSION
has_version() { has "$1" && "$1" --version 2>/dev/null | grep -wF "$2" >/dev/null; }

# link FILE: offers a program that lives elsewhere in the cache.
link() {
  ln -sf "$1" "$TOOLS/bin/"
  hash -r
}

# from_release COMMAND VERSION URL: a program from its makers' own archive, if that can be reached and runs here.
from_release() {
  local folder="$TOOLS/release-$1-$2" program
  mkdir -p "$folder"
  has curl &&
    curl --fail --silent --location --connect-timeout 10 "$3" | tar -xz -C "$folder" 2>/dev/null &&
    program=$(find "$folder" -type f -name "$1" | head -n 1) &&
    has_version "$program" "$2" &&
    link "$program"
}

# platform LINUX_X86 LINUX_ARM MAC_X86 MAC_ARM: the one of these names that fits this machine.
platform() {
  case "$(uname -s) $(uname -m)" in
    "Linux x86_64") echo "$1" ;;
    "Linux aarch64") echo "$2" ;;
    "Darwin x86_64") echo "$3" ;;
    "Darwin arm64") echo "$4" ;;
  esac
}

# from_conda PACKAGE VERSION COMMAND: a prebuilt program, for those who have micromamba.
from_conda() {
  has micromamba &&
    micromamba create --quiet --yes --prefix "$TOOLS/conda-$1-$2" --override-channels -c conda-forge "$1=$2" >&2 &&
    link "$TOOLS/conda-$1-$2/bin/$3"
}

# from_cargo CRATE VERSION COMMAND [FLAG...]
from_cargo() {
  say "Compiling $1 $2. This takes a few minutes, once."
  # Debug information is a good part of the time, and of no use here.
  CARGO_PROFILE_DEV_DEBUG=false cargo install --root "$TOOLS/$1-$2" --version "$2" --bin "$3" "${@:4}" "$1" &&
    link "$TOOLS/$1-$2/bin/$3"
}

# from_npm PACKAGE VERSION COMMAND
from_npm() {
  has npm &&
    npm install --silent --prefix "$TOOLS/$1-$2" "$1@$2" >&2 &&
    link "$TOOLS/$1-$2/node_modules/.bin/$3"
}

need_rust() {
  has rustup || fail "rustup is missing. Install it from https://rustup.rs, then run this again."
  if ! cargo --version >/dev/null 2>&1; then
    say "Installing the Rust toolchain named in rust-toolchain.toml"
    rustup toolchain install
  fi
  if ! rustup target list --installed | grep -x wasm32-unknown-unknown >/dev/null; then
    say "Installing Rust's wasm target"
    rustup target add wasm32-unknown-unknown
  fi
}

need_build_tools() {
  need_rust
  local target
  target=$(platform {x86_64,aarch64}-unknown-linux-musl {x86_64,aarch64}-apple-darwin)
  if ! has_version trunk "$TRUNK_VERSION"; then
    say "Installing Trunk $TRUNK_VERSION into $TOOLS"
    # Its lock file pins a libdeflate that GCC 16 cannot build, so the last try goes without the lock.
    from_release trunk "$TRUNK_VERSION" "$GITHUB/trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$target.tar.gz" ||
      from_conda trunk "$TRUNK_VERSION" trunk ||
      from_cargo trunk "$TRUNK_VERSION" trunk --locked --debug ||
      from_cargo trunk "$TRUNK_VERSION" trunk --debug
  fi
  if ! has_version wasm-bindgen "$BINDGEN_VERSION"; then
    say "Installing wasm-bindgen $BINDGEN_VERSION into $TOOLS"
    # Its published lock file does not resolve, so no --locked.
    from_release wasm-bindgen "$BINDGEN_VERSION" \
      "$GITHUB/wasm-bindgen/wasm-bindgen/releases/download/$BINDGEN_VERSION/wasm-bindgen-$BINDGEN_VERSION-$target.tar.gz" ||
      from_cargo wasm-bindgen-cli "$BINDGEN_VERSION" wasm-bindgen --debug
  fi
  if ! has_version wasm-opt "$BINARYEN_VERSION"; then
    say "Installing wasm-opt $BINARYEN_VERSION into $TOOLS"
    target=$(platform {x86_64,aarch64}-linux {x86_64,arm64}-macos)
    from_release wasm-opt "$BINARYEN_VERSION" \
      "$GITHUB/WebAssembly/binaryen/releases/download/version_$BINARYEN_VERSION/binaryen-version_$BINARYEN_VERSION-$target.tar.gz" ||
      from_conda binaryen "$BINARYEN_VERSION" wasm-opt ||
      from_npm binaryen "$BINARYEN_VERSION.0.0" wasm-opt ||
      say "Trunk will download wasm-opt $BINARYEN_VERSION itself"
  fi
}

# release_trunk COMMAND [ARGUMENT...]
release_trunk() {
  # Each of these makes the download smaller, and docs/performance.md says by how much. The first two
  # are unstable, which is safe here because the toolchain is pinned.
  local flags="-Zlocation-detail=none -Zfmt-debug=none -Clink-arg=--no-stack-first"
  flags+=" -Cllvm-args=-max-store-memcpy=1 -Cllvm-args=-disable-lsr"
  RUSTC_BOOTSTRAP=1 CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$flags exec trunk "$1" --release --locked "${@:2}"
}
