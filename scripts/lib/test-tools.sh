# shellcheck shell=bash
# Finds or installs what the tests need beyond the build. Sourced after tools.sh.

ACTIONLINT_VERSION=1.7.12
GECKODRIVER_VERSION=0.37.1
LEPTOSFMT_VERSION=0.1.33
SHELLCHECK_VERSION=0.11.0

# from_apt PACKAGE...: installs Debian packages, but only where that needs no password.
from_apt() {
  has apt-get || return 1
  local run=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    run=(sudo "${run[@]}")
  fi
  "${run[@]}" apt-get update -qq && "${run[@]}" apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

from_brew() { has brew && brew install "$@"; }

need_npm_packages() {
  has npm || fail "The tests need Node.js 20.15 or later. Install it from https://nodejs.org, then run this again."
  if ! cmp -s end2end/package-lock.json end2end/node_modules/.installed; then
    say "Installing the npm packages into end2end/node_modules"
    (cd end2end && npm ci --ignore-scripts && cp package-lock.json node_modules/.installed)
  fi
  export PATH="$PWD/end2end/node_modules/.bin:$PATH"
}

# has_browser Chromium|HeadlessShell|Firefox: asks the code that will launch it.
has_browser() { (cd end2end && tsx -e "import('./support/browsers.ts').then((b) => process.exit(b.find$1() ? 0 : 1))"); }

need_chromium() {
  has_browser Chromium && return
  [ -z "${CHROMIUM:-}" ] || fail "CHROMIUM is set to $CHROMIUM, which does not exist."
  say "Installing Chromium"
  from_apt chromium fonts-dejavu-core || (cd end2end && playwright install chromium) || true
  has_browser Chromium ||
    fail "No Chromium found. Install it (Debian: apt install chromium; macOS: brew install --cask google-chrome), or set CHROMIUM to its path."
}

# Debian has a headless shell. Elsewhere the tests use the whole Chromium, and take longer.
need_headless_shell_or_chromium() {
  if [ -z "${CHROMIUM:-}" ] && ! has chromium-headless-shell && has apt-get; then
    say "Installing Chromium's headless shell"
    from_apt chromium-headless-shell fonts-dejavu-core || true
  fi
  has_browser HeadlessShell || need_chromium
}

need_firefox() {
  if ! has_browser Firefox; then
    say "Installing Firefox"
    from_apt firefox-esr || from_brew --cask firefox || true
    has_browser Firefox ||
      fail "No Firefox found. Install it (Debian: apt install firefox-esr; macOS: brew install --cask firefox), or set FIREFOX to its path."
  fi
  if ! has geckodriver; then
    say "Installing geckodriver $GECKODRIVER_VERSION into $TOOLS"
    from_conda geckodriver "$GECKODRIVER_VERSION" geckodriver ||
      from_cargo geckodriver "$GECKODRIVER_VERSION" geckodriver --locked --debug
  fi
}

# Where it cannot be installed unattended, as on macOS, its test is skipped.
need_webkit() {
  has WebKitWebDriver && has xvfb-run && return
  say "Installing WebKit's driver"
  from_apt webkit2gtk-driver xvfb xauth || from_apt webkitgtk-webdriver xvfb xauth ||
    say "WebKit's test will be skipped. On Debian: apt install webkit2gtk-driver xvfb xauth"
}

need_actionlint() {
  has actionlint && return
  say "Installing actionlint"
  local stem=$GITHUB/rhysd/actionlint/releases/download/v$ACTIONLINT_VERSION/actionlint_$ACTIONLINT_VERSION
  from_release actionlint "$ACTIONLINT_VERSION" "${stem}_$(platform {linux,darwin}_{amd64,arm64}).tar.gz" "${stem}_checksums.txt" ||
    from_conda actionlint "$ACTIONLINT_VERSION" actionlint || from_brew actionlint ||
    fail "No actionlint found. Install it from https://github.com/rhysd/actionlint."
}

need_shellcheck() {
  has shellcheck && return
  say "Installing ShellCheck"
  from_conda shellcheck "$SHELLCHECK_VERSION" shellcheck || from_apt shellcheck || from_brew shellcheck ||
    fail "No ShellCheck found. Install it (Debian: apt install shellcheck; macOS: brew install shellcheck)."
}

# Its makers publish no checksums for their archives, so it is compiled.
need_leptosfmt() {
  has_version leptosfmt "$LEPTOSFMT_VERSION" || from_cargo leptosfmt "$LEPTOSFMT_VERSION" leptosfmt --locked --debug
}
