#!/bin/sh
# usage: cc.sh clang|clang++ ARGUMENT...
# The libraries' compiler: Emscripten's Clang without emcc, whose start takes ten times as long as
# most of their files and checks do. It links only the programs of those checks, which never run.
compiler=$1
shift
links=yes
for argument; do
  shift
  case $argument in
    -c | -E | -S | --version | -print-* | --print-*) links=no ;;
    -pthread | -lpthread | -fPIC | -lm | -ldl | -lrt | -Wl,--as-needed | -Wl,--no-undefined | -Wl,--*-group) continue ;;
  esac
  set -- "$@" "$argument"
done
if [ $links = yes ]; then
  set -- "$@" -nostdlib -Wl,--no-entry,--export-if-defined=__main_argc_argv,--export-if-defined=__main_void \
    -Wl,--allow-undefined-file="$LIBRARIES/imports.txt" -L"$LIBRARIES/lib" \
    -lstubs-debug -lc-debug -ldlmalloc-debug -lcompiler_rt-legacysjlj -lnoexit -lc++-noexcept -lc++abi-debug-noexcept
fi
exec "$TOOLS/emscripten/bin/$compiler" --no-default-config @"$LIBRARIES/flags.txt" "$@" -Os
