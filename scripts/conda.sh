#!/bin/sh
# usage: conda.sh FOLDER <PACKAGES
# Installs packages from conda-forge into the folder, unless that is done. Each line has a package's
# name, version, build and SHA-256.
set -eu
folder=$1
[ ! -e "$folder.done" ] || exit 0
packages=$(cat)

fail() {
  echo "$*" >&2
  exit 1
}

command -v micromamba >/dev/null || fail "install micromamba, which gets ${packages%% *} from conda-forge"
echo "$packages" | awk '{ print $1 "=" $2 "=" $3 }' |
  xargs micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$folder" >/dev/null
echo "$packages" | while read -r name version build hash; do
  grep -q "\"sha256\": \"$hash\"" "$folder/conda-meta/$name-$version-$build.json" ||
    fail "$name does not have the hash that is listed for it"
done
touch "$folder.done"
