#!/bin/sh
# usage: races.sh BUILD_FOLDER
# The farm and the parallel drawing under ThreadSanitizer, with and without failures.
set -eu
build=$1
TSAN_OPTIONS="suppressions=$PWD/tests/support/races.txt halt_on_error=1"
export TSAN_OPTIONS
# GLib's own allocator would pass memory from one thread to another unseen.
export G_SLICE=always-malloc

"$build/bookgen_tests" --gtest_brief=1 \
  --gtest_filter='Parallel.*:Farm.*:*Thread*:*InParallel*'
# Copies without archives, since the farm has no work where the puzzles are kept.
rm -rf "$build/books" "$build/out"
cp -R books "$build/books"
rm -rf "$build"/books/*.archive
for spec in "$build"/books/*.yaml; do
  echo "$spec"
  "$build/bookgen" "$spec" --jobs 4 --format pdf,svg,eps,html --quiet --out "$build/out"
done
