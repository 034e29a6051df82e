#!/bin/sh
# usage: run.sh BUILD_FOLDER WEB_FOLDER JOBS
# Tests the command line under Node.js, the site and the single file.
set -eu
BOOKGEN=$(realpath "$1/bookgen")
BOOKGEN_WEB=$(realpath "$2")
JOBS=$3
# shellcheck source=packaging/web/toolchain.sh
. packaging/web/toolchain.sh
get_tools geckodriver actionlint
"$TOOLS/actionlint/bin/actionlint" .github/workflows/*.yml

# Noon on 1 December 2026, as in the other tests.
export BOOKGEN BOOKGEN_WEB SOURCE_DATE_EPOCH=1796126400 PYTHONPATH=tests/support:tests/studio \
  PATH="$PATH:$TOOLS/geckodriver/bin"
printf '%s\n' web/node studio/page studio/slips studio/words web/site web/browsers |
  xargs -P "$JOBS" -I {} timeout 1200 xvfb-run -a /usr/bin/python3 -B tests/{}_test.py
