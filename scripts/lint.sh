#!/bin/sh
# usage: lint.sh BUILD_FOLDER JOBS
# The formatter and the linters, over all code.
set -eu
build=$1
jobs=$2

git ls-files -z '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror
shellcheck scripts/*.sh tests/*/*.sh packaging/*.bash packaging/web/*.sh .ci/run
# Debian's Node modules are not on the search path of a Node.js from elsewhere.
NODE_PATH=/usr/share/nodejs /usr/bin/eslint --format unix templates/play templates/studio app/web tests/play
/usr/bin/tsc --project .
/usr/bin/tsc --project templates/studio
/usr/bin/tsc --project app/web
/usr/bin/flake8 tests scripts packaging
/usr/bin/mypy --strict --cache-dir "$build/mypy" tests/bench scripts packaging/web
git ls-files -z '*.cpp' '*.hpp' | xargs -0 scripts/includes.py
scripts/words.py

if git grep -nE '#include "(layout|app)/' -- engine || git grep -n '#include "app/' -- layout; then
  echo "Includes run app -> layout -> engine, never back." >&2
  exit 1
fi

# No circle between folders. A subfolder counts as part of its folder, except beside its siblings.
git grep -oE '^#include "[a-z_/]+/' -- engine layout app | sed -E 's|/[^/]*:#include "| |; s|/$||' |
  awk '{ split($1, a, "/"); split($2, b, "/"); from = a[1]; to = b[1]
         for (i = 2; from == to && a[i] && b[i]; i++) { from = from "/" a[i]; to = to "/" b[i] }
         print from, to }' | tsort >/dev/null

if git grep -n '#include <tbb/' -- ':!app/linux/threads.cpp' '*.cpp' '*.hpp'; then
  echo "Parallel work goes through engine/farm/parallel.hpp, which keeps exceptions out of TBB." >&2
  exit 1
fi

# This release leaves the libraries' headers alone, and so takes under half the time of Debian's.
tidy=${BOOKGEN_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/bookgen}/clang-tidy-22.1.0
scripts/conda.sh "$tidy" <<END
clang-tools 22.1.0 default_h99862b1_0 2edfe83cf1b6eb4baee5a8de966741bdb3d41944cb83bc9523a1674f7e9613de
clang-22 22.1.0 default_h99862b1_0 a24a4eb8522693fbfc6c6b9ab1914314437ca0858b8ac6909275b47be3e93e39
END

# One unit for each folder, so that the libraries' headers are read once and not once a file.
cmake -S . -B "$build" --log-level=WARNING -DCMAKE_UNITY_BUILD=ON -DBOOKGEN_TESTS=ON -DBOOKGEN_BENCH=ON \
  -DBOOKGEN_FUZZ=ON
# Clang does not know these flags of g++.
sed -i 's/ -mmem[a-z]*-strategy=[^ ]*//g' "$build/compile_commands.json"
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' "$build/compile_commands.json" |
  xargs -d '\n' -n 1 -P "$jobs" "$tidy/bin/clang-tidy" -p "$build" --quiet --config-file .clang-tidy
