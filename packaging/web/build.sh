#!/bin/sh
# usage: build.sh FOLDER JOBS [CMAKE_OPTION...]
# Builds the site, the single file and the command line for Node.js.
set -eu
folder=$1
JOBS=$2
shift 2
# shellcheck source=packaging/web/toolchain.sh
. packaging/web/toolchain.sh

PKG_CONFIG_LIBDIR=$LIBRARIES/lib/pkgconfig:$LIBRARIES/share/pkgconfig \
  cmake -S . -B "$folder/wasm" -G Ninja --log-level=WARNING -DCMAKE_UNITY_BUILD=ON "$@" \
  --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
  -DCMAKE_PREFIX_PATH="$LIBRARIES" -DCMAKE_FIND_ROOT_PATH="$LIBRARIES" -DPKG_CONFIG_ARGN=--static \
  -DCMAKE_CXX_SCAN_FOR_MODULES=OFF -DCMAKE_CXX_FLAGS="-fwasm-exceptions -sSUPPORT_LONGJMP=wasm"
cmake --build "$folder/wasm" --parallel "$JOBS"
packaging/web/pack.py "$folder" "$TOOLS" "$LIBRARIES"
