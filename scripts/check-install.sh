#!/bin/sh
# usage: check-install.sh BUILD_FOLDER
# Installs, moves the installation, and builds every starter and example with it.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install "$1" --prefix "$work/first" >/dev/null
mv "$work/first" "$work/moved hère"
bookgen="$work/moved hère/bin/bookgen"
cd "$work"
for starter in book daily worksheet; do "$bookgen" new "$starter" >"$starter.yaml"; done
for spec in ./*.yaml "moved hère"/share/doc/bookgen/books/*.yaml; do
  rm -rf out
  "$bookgen" "$spec" --quiet
done
echo "The moved installation builds the starters and the examples."
