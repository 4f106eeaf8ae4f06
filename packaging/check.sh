#!/usr/bin/env bash
# Checks that each way of getting Fedprint does the main job outside the checkout: train, and write a report.
# Usage: packaging/check.sh [bundle] [clone] [deb] [python]        (all four by default; on Debian 12, as root)
#   bundle   what `./build.sh bundle` left, in a root that holds only a shell and the oldest glibc, on X11 and Wayland
#   clone    the last commit, cloned from a git URL and built with ./build.sh
#   deb      that build's package, installed with its dependencies alone into a new Debian 12 root
#   python   the Python package in a new virtual environment, with the bundle's or the clone's command line
# FEDPRINT_CHECK_FOLDER names a folder to work in and keep, with the reports and screenshots.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/debian.sh
source "$root/packaging/debian.sh"
install_missing git bubblewrap busybox-static mmdebstrap dpkg-dev file zstd xvfb xdotool imagemagick weston poppler-utils \
    python3-venv

work=${FEDPRINT_CHECK_FOLDER:-$(mktemp -d)}
mkdir -p "$work/sockets"
chmod 700 "$work/sockets"
finish() {
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
    [[ -n ${FEDPRINT_CHECK_FOLDER:-} ]] || rm -rf "$work"
}
trap finish EXIT

eventually() {
    local deadline=$((SECONDS + 120))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "$part: gave up waiting for: $*"
        sleep 0.5
    done
}

part=start
rm -f "$work/display"
Xvfb -displayfd 3 -screen 0 1366x768x24 -nolisten tcp -noreset 3>"$work/display" 2>"$work/xvfb.log" &
eventually test -s "$work/display"
DISPLAY=:$(<"$work/display")
export DISPLAY

# Sets `inside` to a prefix for commands: they see only the root file system $1 and a new home, and have no network.
enter() {
    home=$work/$part-home
    rm -rf "$home"
    mkdir -p "$home" "$1"/{dev,home,proc,run,tmp}
    local display=/tmp/.X11-unix/X${DISPLAY#:}
    inside=(bwrap --unshare-user --uid 1000 --gid 1000 --unshare-net --die-with-parent --ro-bind "$1" / --dev /dev
        --proc /proc --tmpfs /tmp --bind "$display" "$display" --bind "$work/sockets" /run --bind "$home" /home
        --chdir /home --clearenv --setenv HOME /home --setenv PATH /usr/bin:/bin --setenv XDG_RUNTIME_DIR /run env)
}

main_job() {
    local cli=("${inside[@]}" "$1") accuracy
    "${cli[@]}" run --set training.samples=6000 --set training.rounds=5 --set training.learning_rate=0.1 \
        --title "Made by the $part" --save job.fedprint >"$home/results.csv"
    accuracy=$(python3 -c 'import csv, sys; print(next(csv.DictReader(sys.stdin))["accuracy"])' <"$home/results.csv")
    [[ $accuracy == 0.[5-9]* ]] || fail "$part: the model did not learn: its accuracy is $accuracy"
    "${cli[@]}" report job.fedprint -o report.pdf
    [[ $(pdftotext "$home/report.pdf" -) == *"Made by the $part"*"CO₂e"* ]] || fail "$part: the report lacks its text"
    echo "$part: trained to an accuracy of $accuracy, and wrote a report"
}

window_on_x11() {
    "${inside[@]}" DISPLAY="$DISPLAY" "$1" job.fedprint &
    local program=$! window=(search --onlyvisible --name '^job.*Fedprint')
    eventually xdotool "${window[@]}"
    eventually screen_is_painted
    xdotool "${window[@]}" windowfocus --sync
    xdotool key ctrl+q
    eventually test ! -e "/proc/$program"
    wait "$program"
    echo "$part: the window opened on X11, and quit by its shortcut"
}

screen_is_painted() {
    import -window root "$home/window.png" && (($(identify -format %k "$home/window.png") > 300))
}

window_on_wayland() {
    XDG_RUNTIME_DIR=$work/sockets weston --backend=headless-backend.so --shell=kiosk-shell.so --no-config \
        --socket=wayland --log="$work/weston.log" &
    local compositor=$!
    eventually test -S "$work/sockets/wayland"
    "${inside[@]}" XDG_SESSION_TYPE=wayland WAYLAND_DISPLAY=wayland WAYLAND_DEBUG=1 "$1" job.fedprint \
        2>"$home/wayland.log" &
    eventually grep -E 'wl_surface.*attach\(wl_buffer' "$home/wayland.log"
    kill $! "$compositor"
    echo "$part: the window drew on Wayland"
}

check_bundle() {
    local system=$work/bundle-root archives=("$root"/build/fedprint-*.tar.zst)
    [[ -f ${archives[-1]} ]] || fail "There is no bundle yet. Run ./build.sh bundle."
    rm -rf "$system"
    mkdir -p "$system"/{bin,lib64,"any folder"}
    cp -L "$root"/build-env/*/sysroot/lib64/{ld-linux-x86-64,lib{c,dl,m,pthread,resolv,rt,util}}.so.? "$system/lib64"
    for tool in sh env readlink; do
        cp /bin/busybox "$system/bin/$tool"
    done
    tar --extract --file "${archives[-1]}" --directory "$system/any folder" --strip-components=1
    ln -s "../any folder/bin/fedprint-cli" "$system/bin"
    enter "$system"
    "${inside[@]}" /lib64/libc.so.6 | sed -n 1p
    main_job fedprint-cli
    window_on_x11 "/any folder/bin/fedprint"
    window_on_wayland "/any folder/bin/fedprint"
}

build_clone() {
    [[ -z ${cloned:-} ]] || return 0
    rm -rf "$work/clone"
    git clone --quiet "file://$root" "$work/clone"
    CCACHE_BASEDIR=$work/clone "$work/clone/build.sh"
    cloned=yes
}

check_clone() {
    build_clone
    home=$work/clone-home
    rm -rf "$home"
    mkdir "$home"
    inside=(env --ignore-environment --chdir="$home" HOME="$home" XDG_RUNTIME_DIR="$work/sockets" LANG=C.UTF-8)
    main_job "$work/clone/build/bin/fedprint-cli"
    window_on_x11 "$work/clone/build/bin/fedprint"
}

check_deb() {
    build_clone
    cpack --config "$work/clone/build/CPackConfig.cmake"
    local system=$work/deb-root package=("$work"/clone/build/fedprint_*.deb)
    rm -rf "$system"
    mmdebstrap --quiet --variant=essential --dpkgopt=force-unsafe-io --include="${package[0]}" \
        --hook-dir=/usr/share/mmdebstrap/hooks/file-mirror-automount bookworm "$system"
    enter "$system"
    main_job fedprint-cli
    window_on_x11 fedprint
}

check_python() {
    local program="$work/bundle-root/any folder/bin/fedprint-cli"
    [[ -x $program ]] || program=$work/clone/build/bin/fedprint-cli
    [[ -x $program ]] || build_clone
    home=$work/python-home
    rm -rf "$home"
    python3 -m venv "$home/venv"
    cp -r "$root/app/python" "$home/source"
    "$home/venv/bin/pip" install --quiet --disable-pip-version-check "$home/source"
    rm -rf "$home/source"
    env --ignore-environment --chdir="$home" HOME="$home" FEDPRINT_CLI="$program" PATH=/usr/bin:/bin LANG=C.UTF-8 \
        venv/bin/python - <<'PYTHON'
import importlib.metadata, os, subprocess
import fedprint

cli = os.environ["FEDPRINT_CLI"]
assert subprocess.check_output([cli, "--version"], text=True).split()[1] == importlib.metadata.version("fedprint")
settings = {"training.samples": 6000, "training.rounds": 5, "training.learning_rate": 0.1}
france, poland = fedprint.run(settings=settings, sweep={"clients.location": ["FR", "PL"]})
assert france["accuracy"] > 0.5 and 0 < france["co2e_g"] < poland["co2e_g"], (france, poland)

recorder = fedprint.Recorder("run.csv")
for number in (1, 2):
    with recorder.measure(fedprint.Turn(number, "a", samples=300)):
        sum(range(10**6))
    recorder.add(fedprint.Turn(number, "server", "evaluate", metrics={"accuracy": 0.4 * number}))
subprocess.run([cli, "import", "run.csv", "--save", "run.fedprint"], check=True, stdout=subprocess.DEVNULL)
[recorded] = fedprint.run("run.fedprint")
assert recorded["accuracy"] == 0.8 and recorded["co2e_g"] > 0, recorded
print(f"python: trained to an accuracy of {france['accuracy']}, and accounted for a recorded run")
PYTHON
}

(($# > 0)) || set -- bundle clone deb python
for part in "$@"; do
    declare -F "check_$part" >/dev/null || fail "$part: choose among bundle, clone, deb and python."
    "check_$part"
done
echo "Passed: $*"
