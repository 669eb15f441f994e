# shellcheck shell=bash
# What each script needs from the system, and how to get it. A need is tested by trying it, so a
# tool from any source counts; it is named by the Debian package that would meet it.

missing=()

# need PACKAGE COMMAND...: the package is missing when the command fails.
need() {
    "${@:2}" >/dev/null 2>&1 || missing+=("$1")
}

can_compile() {
    # Unquoted, since CC and CXX may hold a launcher or flags.
    $1 -x "$2" -fsyntax-only - <<<"#include <stdio.h>"
}

need_build_packages() {
    need build-essential can_compile "${CC:-cc}" c
    need make command -v make
    need cmake command -v cmake
    need pkg-config command -v pkg-config
    need libpng-dev pkg-config --exists libpng
    need libyaml-dev pkg-config --exists yaml-0.1
    need libcjson-dev pkg-config --exists libcjson
    need libdeflate-dev pkg-config --exists libdeflate
    need libxxhash-dev pkg-config --exists libxxhash
    need libutf8proc-dev pkg-config --exists libutf8proc
    need libuv1-dev pkg-config --exists libuv
}

has_test_modules() {
    "$1" -c "import jsonschema, numpy, PIL, pytest, xxhash, yaml" 2>/dev/null
}

need_python_packages() {
    # One Python must have every module, and packages install into the system's.
    if ! has_test_modules python3; then
        need python3-jsonschema /usr/bin/python3 -c "import jsonschema"
        need python3-numpy /usr/bin/python3 -c "import numpy"
        need python3-pil /usr/bin/python3 -c "import PIL"
        need python3-pytest /usr/bin/python3 -c "import pytest"
        need python3-xxhash /usr/bin/python3 -c "import xxhash"
        need python3-yaml /usr/bin/python3 -c "import yaml"
    fi
}

need_test_packages() {
    need g++ can_compile "${CXX:-c++}" c++
    need git git --version
    need ninja-build command -v ninja
    need ccache command -v ccache
    need check pkg-config --exists check
    need libpixman-1-dev pkg-config --exists pixman-1
    need_python_packages
}

need_install_test_packages() {
    need groff-base command -v groff
    if command -v dpkg >/dev/null; then
        need dpkg-dev command -v dpkg-shlibdeps
        need file command -v file
    fi
    need libsdl2-dev pkg-config --exists sdl2
}

need_compiler_test_packages() {
    need tcc command -v tcc
    need clang clang --version
    need llvm command -v llvm-lib
    need_release_packages windows-x86_64
}

need_format_packages() {
    need libopenimageio-dev pkg-config --exists OpenImageIO
    need libwebp-dev pkg-config --exists libwebp
    need openimageio-tools command -v oiiotool
}

need_render_packages() {
    need blender command -v "${BLENDER:-blender}"
    # Debian's Blender runs on the system's Python, and only recommends its numpy.
    [[ ${BLENDER:-} ]] || need python3-numpy /usr/bin/python3 -c "import numpy"
}

need_node_packages() {
    need nodejs node --version
    need npm npm --version
}

need_browser_packages() {
    need_node_packages
    need chromium command -v "${CHROMIUM:-chromium}"
    need firefox-esr command -v "${FIREFOX:-firefox-esr}"
}

# A screen and OpenGL, both in software.
need_screen_packages() {
    need xvfb command -v xvfb-run
    need xauth command -v xauth
    if command -v dpkg >/dev/null; then
        need libgl1-mesa-dri dpkg -s libgl1-mesa-dri
    fi
}

need_love_packages() {
    need_screen_packages
    need love command -v love
}

need_lint_packages() {
    need_node_packages
    local tool
    for tool in git clang-format clang-tidy shellcheck flake8 mypy; do
        need "$tool" "$tool" --version
    done
}

# Clang's runtime is a package of its own, named for Clang's version, so Clang is installed first.
need_fuzz_packages() {
    need clang clang --version
    install_missing_packages
    local version
    version=$(clang -dumpversion)
    need "libclang-rt-${version%%.*}-dev" clang -fsanitize=fuzzer,address -x c -o /dev/null - \
        <<<"int LLVMFuzzerTestOneInput(void) { return 0; }"
}

need_arm_packages() {
    need gcc-aarch64-linux-gnu command -v aarch64-linux-gnu-gcc
    need libc6-dev-arm64-cross can_compile aarch64-linux-gnu-gcc c
    need qemu-user command -v qemu-aarch64
}

# need_release_packages SYSTEM...
need_release_packages() {
    need build-essential can_compile cc c
    need cmake command -v cmake
    need ninja-build command -v ninja
    need pkg-config command -v pkg-config
    need dpkg-dev command -v dpkg-source
    [[ $* != *linux-arm64* ]] || need_arm_packages
    if [[ $* == *windows* ]]; then
        need gcc-mingw-w64-x86-64-win32 can_compile x86_64-w64-mingw32-gcc c
        need wine command -v wine
        need wine64 dpkg -s wine64
        need zip command -v zip
    fi
}

# use_private_wine FOLDER: Wine keeps its drive C: there, and asks for nothing on its first run.
use_private_wine() {
    export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe='
}

# private_apt FOLDER TYPE ARGUMENT...: apt-get, with the system's Debian mirrors as lines of this
# type (deb or deb-src), and its lists in FOLDER. It needs no root, and leaves the system's lists
# alone. The packages are for the processor in APT_ARCHITECTURE, if that is set.
private_apt() {
    local options=(-qq -o "Dir::Etc::sourcelist=$1/sources.list" -o Dir::Etc::sourceparts=-
        -o "Dir::State::lists=$1/lists" -o "Dir::Cache=$1" -o "APT::Sandbox::User=$(id -un)")
    [[ ! ${APT_ARCHITECTURE:-} ]] || options+=(-o "APT::Architecture=$APT_ARCHITECTURE"
        -o "APT::Architectures=$APT_ARCHITECTURE" -o Dir::State::status=/dev/null)
    if [[ ! -f $1/updated ]]; then
        mkdir -p "$1/lists/partial"
        apt-get indextargets --no-release-info --format "$2 \$(REPO_URI) \$(RELEASE) main" \
            'Created-By: Packages' 'Component: main' | grep -E '/debian(-security)?/ ' |
            sort -u -k3,3 >"$1/sources.list"
        apt-get "${options[@]}" update >&2 && touch "$1/updated"
    fi
    apt-get "${options[@]}" "${@:3}" >&2
}

# Writes only to standard error, which leaves standard output to the calling script's results.
install_missing_packages() {
    ((${#missing[@]})) || return 0
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]}" >/dev/null; then
        echo "Install these packages (Debian's names), then run this again: ${missing[*]}" >&2
        exit 2
    fi
    echo "Installing ${missing[*]}" >&2
    # One unreachable third-party source fails the update, yet rarely matters to the install.
    "${as_root[@]}" apt-get update -q >&2 || echo "Going on with the package lists at hand" >&2
    "${as_root[@]}" apt-get install -qy --no-install-recommends "${missing[@]}" >&2
    missing=()
}

# install_node_modules FOLDER: `npm ls` fails unless each is there at its pinned version.
install_node_modules() {
    npm ls --prefix "$1" >/dev/null 2>&1 ||
        npm install --prefix "$1" --no-package-lock --ignore-scripts --no-audit --no-fund >&2
}
