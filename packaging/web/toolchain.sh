#!/bin/sh
# usage: . toolchain.sh, from the project's top folder, with JOBS set
# Gets Emscripten and builds the libraries, unless the cache has them. Sets TOOLS and LIBRARIES.
web=$PWD/packaging/web
cache=${BOOKGEN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/bookgen}
hash_of() { cat "$@" | sha256sum | cut -c1-12; }
TOOLS=$cache/tools-$(hash_of "$web/tools.txt")
LIBRARIES=${LIBRARIES:-$cache/libraries-$(hash_of "$web/tools.txt" "$web/sources.txt" "$web/cc.sh" "$web/libraries.mk" "$web"/plain/* "$web"/patches/*)}
SOURCES=$cache/sources
export TOOLS LIBRARIES SOURCES

fail() {
  echo "make web: $*" >&2
  exit 1
}

# Each has an environment of its own, since Emscripten's names a Binaryen that is too old for it.
get_tools() {
  for tool; do grep "^$tool " "$web/tools.txt" | scripts/conda.sh "$TOOLS/$tool"; done
}

get_source() {
  [ ! -e "$SOURCES/$1" ] || return 0
  # shellcheck disable=SC2016 # apt fills it in
  mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)}
  [ -n "$mirror" ] || fail "apt knows no Debian mirror; name one in DEBIAN_MIRROR"
  curl --fail --silent --show-error --location --retry 3 --create-dirs --output "$SOURCES/$1.part" "${mirror%/}/pool/main/$2"
  echo "$1  $SOURCES/$1.part" | sha256sum --check --status || fail "$2 does not have the hash in sources.txt"
  mv "$SOURCES/$1.part" "$SOURCES/$1"
}

get_tools emscripten binaryen
if [ ! -e "$TOOLS/resvg/package" ]; then
  mkdir -p "$TOOLS/resvg"
  (cd "$TOOLS/resvg" && PATH=$PATH:$TOOLS/emscripten/bin npm pack --silent @resvg/resvg-wasm@2.6.2 >/dev/null &&
    echo ff51acbb5ee0074601b75c3bea9226a18d346752af787f6d2d3adcdd98493d71 ./*.tgz | sha256sum --check --status &&
    tar -xzf ./*.tgz) || fail "resvg could not be fetched from npm with the right hash"
fi
# Last, so that its linker, Python and Node.js do not hide the system's.
PATH=$PATH:$TOOLS/emscripten/bin
export EM_BINARYEN_ROOT="$TOOLS/binaryen"

if [ ! -e "$LIBRARIES/done" ]; then
  echo "Building the libraries for WebAssembly, once, into $LIBRARIES."
  grep -v '^#' "$web/sources.txt" | while read -r _ hash path; do get_source "$hash" "$path"; done
  mkdir -p "$LIBRARIES/work"
  make --silent --directory "$LIBRARIES/work" --file "$web/libraries.mk" --jobs "$JOBS"
  rm -rf "$LIBRARIES/work"
  touch "$LIBRARIES/done"
fi
