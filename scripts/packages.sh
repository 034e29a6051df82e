#!/bin/sh
# usage: packages.sh GROUP...
# Says which system packages the groups lack and, on Debian or Ubuntu, installs them.
set -eu

packages_for() {
  case $1 in
    build) echo g++ cmake pkg-config libcairo2-dev libpango1.0-dev libfontconfig-dev libpng-dev \
      zlib1g-dev libyaml-cpp-dev libzip-dev libboost-program-options-dev libtbb-dev libqpdf-dev \
      nlohmann-json3-dev libfmt-dev libicu-dev libharfbuzz-dev libqrencode-dev \
      libcmark-gfm-dev libcmark-gfm-extensions-dev \
      libturbojpeg0-dev libexif-dev libzint-dev libcsv-dev libpugixml-dev libhwy-dev \
      libjpeg-dev libwebp-dev liblcms2-dev librsvg2-bin poppler-utils poppler-data ;;
    test) echo python3 libgtest-dev libgmock-dev poppler-utils qpdf zbar-tools fonts-dejavu-core fonts-wqy-microhei fonts-lohit-deva \
      fonts-inter-variable ghostscript ;;
    # Ubuntu has Chromium only as a snap, so there the browser tests use one that you installed.
    browser) if grep -qsx ID=debian /etc/os-release; then echo chromium chromium-driver; fi
      echo python3-selenium python3-pil mupdf-tools ;;
    other-browsers) echo firefox-esr webkit2gtk-driver xvfb xauth ;;
    web) echo make cmake ninja-build meson pkg-config gcc gperf icu-devtools esbuild python3 python3-distutils \
      ca-certificates curl patch bzip2 xz-utils libdeflate-tools ;;
    bench) echo libbenchmark-dev python3 sgt-puzzles qqwing ghostscript ;;
    fuzz) echo clang libclang-rt-dev ;;
    package) echo dpkg-dev file ;;
    lint) echo clang-format shellcheck flake8 mypy eslint node-typescript libbenchmark-dev ;;
    *) echo "packages.sh: unknown group $1" >&2 && exit 2 ;;
  esac
}

wanted=
for group in "$@"; do wanted="$wanted $(packages_for "$group")"; done

if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
  echo "This is not Debian or Ubuntu, so nothing is installed for you."
  echo "bookgen needs your system's equivalents of:$wanted"
  exit 0
fi

missing=
for package in $wanted; do
  dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
    missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Missing system packages:$missing"
as_root=
if [ "$(id -u)" != 0 ]; then
  as_root=sudo
  if ! command -v sudo >/dev/null; then
    echo "Install them as root, then try again: apt-get install$missing" >&2
    exit 1
  fi
fi
echo "Installing them with apt-get."
$as_root apt-get update -qq
# shellcheck disable=SC2086 # a list of words
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
