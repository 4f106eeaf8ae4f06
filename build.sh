#!/usr/bin/env bash
# Builds Fedprint, first installing the Debian packages that are missing.
set -euo pipefail

usage() {
    cat <<'TEXT'
Usage: ./build.sh               build build/bin/fedprint and build/bin/fedprint-cli
       ./build.sh run [STUDY]   build, then open the application
       ./build.sh test [ARGS]   build everything, then run the tests; ARGS go to ctest

FEDPRINT_PRESET names another CMake preset that builds in build/. With CMAKE_PREFIX_PATH set, nothing is installed.
TEXT
}

packages=(
    g++ cmake ninja-build ccache pkg-config
    qt6-base-dev qt6-charts-dev qt6-svg-dev libqt6opengl6-dev libgl-dev qt6-qpa-plugins qtkeychain-qt6-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    fonts-inter fonts-dejavu-core
    libtorch-dev libopenblas0-openmp # Without OpenBLAS, LibTorch gets the slow reference BLAS.
    nlohmann-json3-dev libicu-dev libxxhash-dev zlib1g-dev libarchive-dev
    dataset-fashion-mnist libgeoip-dev geoip-database libsecret-1-0
    libstb-dev libjpeg-dev libpng-dev libwebp-dev libtiff-dev libexif-dev
)
test_packages=(
    dbus gnome-keyring poppler-utils
)

install_missing() {
    [[ -z ${CMAKE_PREFIX_PATH:-} ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so nothing is installed. The build needs the equivalents of: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | sort | grep -cx installed) -gt 0 ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing the missing packages: ${missing[*]}"
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

build() {
    cmake -S "$root" --preset "${FEDPRINT_PRESET:-default}" --log-level=WARNING
    cmake --build "$root/build" --parallel "$(nproc)" --target "$@"
}

action=${1:-build}
shift || true
case $action in
build)
    install_missing "${packages[@]}"
    build fedprint fedprint-cli
    ;;
run)
    install_missing "${packages[@]}"
    build fedprint fedprint-cli
    exec "$root/build/bin/fedprint" "$@"
    ;;
test)
    install_missing "${packages[@]}" "${test_packages[@]}"
    build all
    ctest --test-dir "$root/build" --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
    ;;
-h | --help | help)
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
