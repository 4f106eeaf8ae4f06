#!/usr/bin/env bash
# Builds Fedprint, first getting the libraries that are missing: Debian 12's own, or else conda-forge's.
set -euo pipefail

usage() {
    cat <<'TEXT'
Usage: ./build.sh               build build/bin/fedprint and build/bin/fedprint-cli
       ./build.sh run [STUDY]   build, then open the application
       ./build.sh test [ARGS]   build everything, then run the tests; ARGS go to ctest
       ./build.sh bundle        pack build/fedprint-VERSION-linux-ARCH.tar.zst, which runs without installing

FEDPRINT_LIBRARIES chooses where the compiler and libraries come from:
  debian   Debian 12's packages. The default there, if they are installed or you can become root.
  conda    a conda-forge environment in build-env/, without root. The default elsewhere.
  own      whatever CMake finds; nothing is installed. The default when CMAKE_PREFIX_PATH is set.
FEDPRINT_PRESET names another CMake preset.
TEXT
}

bundled_packages=(dataset-fashion-mnist fonts-inter fonts-dejavu-core)
packages=(
    g++ cmake ninja-build ccache pkg-config
    qt6-base-dev qt6-charts-dev qt6-svg-dev libqt6opengl6-dev libgl-dev qt6-qpa-plugins qtkeychain-qt6-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    libtorch-dev libopenblas0-openmp # Without OpenBLAS, LibTorch gets the slow reference BLAS.
    nlohmann-json3-dev libicu-dev libxxhash-dev zlib1g-dev libarchive-dev
    libgeoip-dev geoip-database libsecret-1-0
    libjpeg-dev libpng-dev libwebp-dev libtiff-dev libexif-dev
    "${bundled_packages[@]}"
)
test_packages=(
    dbus gnome-keyring poppler-utils
)

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source=packaging/debian.sh
source "$root/packaging/debian.sh"
environment=$root/build-env
options=()

default_libraries() {
    if [[ -n ${CMAKE_PREFIX_PATH:-} ]]; then
        echo own
    elif [[ $(cat /etc/debian_version 2>/dev/null) == 12* ]] &&
        { can_become_root || [[ -z $(missing_packages "${packages[@]}") ]]; }; then
        echo debian
    else
        echo conda
    fi
}

create_environment() {
    local pins=$1 tool
    [[ $(uname -sm) == "Linux x86_64" ]] ||
        fail "The pinned environment is for Linux on x86-64. docs/install.md says how to build with your own libraries."
    tool=$(type -P "${MAMBA_EXE:-micromamba}" mamba "${CONDA_EXE:-conda}" | head -n 1) || true
    [[ -n $tool ]] || fail "Fedprint builds here with libraries from conda-forge, which needs micromamba, mamba or conda.
Install micromamba or Miniforge as their documentation says (neither needs root), then run this again."
    cat <<TEXT
About to download about 410 MB from the conda-forge channel with $tool, less what its cache holds:
$(grep -v '^#' "$pins" | cut -d= -f1,2 | paste -sd' ' | fold -sw 110 | sed 's/^/  /')
and what they depend on. They take 2 GB, in $environment and that cache. Nothing needs root.
TEXT
    if [[ -t 0 ]]; then
        read -rp "Go on? [Y/n] "
        [[ $REPLY != [nN]* ]] || exit 1
    fi
    rm -rf "$environment"
    # Solving for the oldest glibc keeps out packages that would raise what the bundle needs.
    CONDA_OVERRIDE_GLIBC=2.17 "$tool" create --yes --prefix "$environment" --override-channels --channel conda-forge \
        --file "$pins"
    cp "$pins" "$environment/pins.txt"
}

use_conda() {
    local pins=$root/packaging/conda-packages.txt
    [[ $(cat "$environment/pins.txt" 2>/dev/null) == "$(<"$pins")" ]] || create_environment "$pins"
    export PATH=$environment/bin:$PATH CMAKE_PREFIX_PATH=$environment CC=gcc CXX=g++
    export PKG_CONFIG_LIBDIR=$environment/lib/pkgconfig:$environment/share/pkgconfig
    options=("-DCMAKE_IGNORE_PREFIX_PATH=/usr/local;/usr;/")
}

# The arguments are the Debian packages needed beyond the usual ones.
use_libraries() {
    case $libraries in
    debian) install_missing "${packages[@]}" "$@" ;;
    conda) use_conda ;;
    own) ;;
    *) fail "FEDPRINT_LIBRARIES must be debian, conda or own." ;;
    esac
}

build() {
    # CMake remembers its compiler and libraries, so it starts afresh when their source changes.
    [[ $(cat "$folder/libraries.txt" 2>/dev/null || echo "$libraries") == "$libraries" ]] || options+=(--fresh)
    cmake -S "$root" -B "$folder" --preset "${FEDPRINT_PRESET:-default}" --log-level=WARNING ${options+"${options[@]}"}
    echo "$libraries" >"$folder/libraries.txt"
    cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$@"
}

libraries=${FEDPRINT_LIBRARIES:-$(default_libraries)}
folder=$root/build
action=${1:-build}
shift || true
case $action in
build)
    use_libraries
    build fedprint fedprint-cli
    ;;
run)
    bash "$root/build.sh" build
    exec "$folder/bin/fedprint" "$@"
    ;;
test)
    use_libraries "${test_packages[@]}"
    build all
    ctest --test-dir "$folder" --output-on-failure --no-tests=error --parallel "$(nproc)" "$@"
    ;;
bundle)
    # The libraries are always conda-forge's, which are fewer than Debian's and run on older systems.
    [[ $libraries == conda ]] || folder=$root/build-bundle
    libraries=conda
    install_missing "${bundled_packages[@]}"
    use_conda
    build fedprint fedprint-cli
    cmake -DBUILD="$folder" -DENVIRONMENT="$environment" -DOUTPUT="$root/build" -P "$root/packaging/bundle.cmake"
    ;;
-h | --help | help)
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
