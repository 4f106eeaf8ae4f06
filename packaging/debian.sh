# shellcheck shell=bash
# What the scripts share: failing with a message, and installing Debian packages.

fail() {
    echo "$1" >&2
    exit 1
}

missing_packages() {
    local package
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -cx installed) -gt 0 ]] ||
            echo "$package"
    done
}

can_become_root() {
    ((EUID == 0)) || sudo -n true 2>/dev/null || { command -v sudo >/dev/null && [[ " $(id -Gn) " == *" sudo "* ]]; }
}

install_missing() {
    local missing as_root=()
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]} > 0)) || return 0
    command -v apt-get >/dev/null || fail "This needs Debian or a system based on it, for the packages: ${missing[*]}"
    echo "Installing the missing packages: ${missing[*]}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || fail "That needs root. As root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}
