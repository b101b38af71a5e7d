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

# Panic messages name source files, and would publish the builder's home folder. Cargo splits flags at spaces.
CARGO_HOME=${CARGO_HOME:-$HOME/.cargo}
if [[ $CARGO_HOME != *" "* ]]; then
  export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=$CARGO_HOME=cargo"
fi

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null 2>&1; }

# has_version COMMAND VERSION
has_version() { has "$1" && "$1" --version 2>/dev/null | grep -wF "$2" >/dev/null; }

# link FILE: puts an installed program on PATH.
link() {
  ln -sf "$1" "$TOOLS/bin/"
  hash -r
}

# download URL FILE: curl says why a download failed.
download() {
  curl --fail --silent --show-error --location --connect-timeout 10 --output "$2" "$1" && return
  say "Could not download $1"
  return 1
}

sha256() { if has sha256sum; then sha256sum "$1"; else shasum -a 256 "$1"; fi | cut -d ' ' -f 1; }

# from_release COMMAND VERSION ARCHIVE_URL CHECKSUMS_URL: installs a program from its makers' own archive.
# It returns 1 if another source should be tried, and stops the script if the checksum is wrong.
from_release() {
  local folder="$TOOLS/release-$1-$2" sum program
  mkdir -p "$folder"
  download "$3" "$folder/archive.tar.gz" && download "$4" "$folder/checksums" || return 1
  sum=$(sha256 "$folder/archive.tar.gz")
  grep -qiw "$sum" "$folder/checksums" ||
    fail "$3 has the SHA-256 $sum, which $4 does not list. It is damaged or altered, and was not installed."
  tar -xzf "$folder/archive.tar.gz" -C "$folder" || return 1
  program=$(find "$folder" -type f -name "$1" | head -n 1)
  if ! has_version "$program" "$2"; then
    say "The $1 in $3 does not run on this machine"
    return 1
  fi
  link "$program"
}

# platform LINUX_X86 LINUX_ARM MAC_X86 MAC_ARM: prints the name that fits this machine.
platform() {
  case "$(uname -s) $(uname -m)" in
    "Linux x86_64") echo "$1" ;;
    "Linux aarch64") echo "$2" ;;
    "Darwin x86_64") echo "$3" ;;
    "Darwin arm64") echo "$4" ;;
  esac
}

# from_conda PACKAGE VERSION COMMAND: installs a prebuilt program. micromamba, Cargo and npm each
# check what they download against their registry's checksums.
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
  local target archive
  target=$(platform {x86_64,aarch64}-unknown-linux-musl {x86_64,aarch64}-apple-darwin)
  if ! has_version trunk "$TRUNK_VERSION"; then
    say "Installing Trunk $TRUNK_VERSION into $TOOLS"
    archive=$GITHUB/trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$target.tar.gz
    # Its lock file pins a libdeflate that GCC 16 cannot build, so the last try goes without the lock.
    from_release trunk "$TRUNK_VERSION" "$archive" "$archive.sha256" ||
      from_conda trunk "$TRUNK_VERSION" trunk ||
      from_cargo trunk "$TRUNK_VERSION" trunk --locked --debug ||
      from_cargo trunk "$TRUNK_VERSION" trunk --debug
  fi
  if ! has_version wasm-bindgen "$BINDGEN_VERSION"; then
    say "Installing wasm-bindgen $BINDGEN_VERSION into $TOOLS"
    archive=$GITHUB/wasm-bindgen/wasm-bindgen/releases/download/$BINDGEN_VERSION/wasm-bindgen-$BINDGEN_VERSION-$target.tar.gz
    # Its published lock file does not resolve, so this goes without --locked. Its default feature is
    # TLS for a test runner that we do not use. Unoptimized, it would take most of each rebuild's time.
    from_release wasm-bindgen "$BINDGEN_VERSION" "$archive" "$archive.sha256sum" ||
      CARGO_PROFILE_DEV_OPT_LEVEL=1 from_cargo wasm-bindgen-cli "$BINDGEN_VERSION" wasm-bindgen --debug --no-default-features
  fi
  if ! has_version wasm-opt "$BINARYEN_VERSION"; then
    say "Installing wasm-opt $BINARYEN_VERSION into $TOOLS"
    target=$(platform {x86_64,aarch64}-linux {x86_64,arm64}-macos)
    archive=$GITHUB/WebAssembly/binaryen/releases/download/version_$BINARYEN_VERSION/binaryen-version_$BINARYEN_VERSION-$target.tar.gz
    from_release wasm-opt "$BINARYEN_VERSION" "$archive" "$archive.sha256" ||
      from_conda binaryen "$BINARYEN_VERSION" wasm-opt ||
      from_npm binaryen "$BINARYEN_VERSION.0.0" wasm-opt ||
      fail "No wasm-opt found. Install Binaryen $BINARYEN_VERSION from https://github.com/WebAssembly/binaryen."
  fi
}
