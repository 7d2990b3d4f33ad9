#!/usr/bin/env bash
# Runs clang-tidy on every translation unit that changed since it last passed, headers included.
# usage: tidy.sh BUILD_DIR CACHE_DIR [FILE_OR_DIRECTORY...]
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export root build=$1 passed=$2
shift 2
(($#)) || set -- core widgets app tests
mkdir -p "$passed"
cd "$root"
settings=$({ clang-tidy --version; cat .clang-tidy tests/.clang-tidy; } | sha256sum)
# The environment's GCC searches this folder unasked, so the compile commands do not name it.
libraries=$(dirname "$(command -v clang-tidy)")/../include
export settings libraries

# Clang cannot read GCC's precompiled headers, so it makes its own, which halves the time.
mkdir -p "$build/tidy"
sed -E 's/ -fpch-preprocess| -Winvalid-pch//g; /-x c\+\+-header/!s/ -include (\S+cmake_pch\.hxx)/ -include-pch \1.clang/' \
    "$build/compile_commands.json" >"$build/tidy/compile_commands.json"
grep -oP '"command": "\S+ \K.*-x c\+\+-header.*(?=",$)' "$build/tidy/compile_commands.json" |
    sed -E 's/\\(.)/\1/g; s/\.gch /.clang /' |
    (cd "$build" && xargs -L 1 -P "$(nproc)" clang --driver-mode=g++ "-isystem$libraries" \
        -fpch-instantiate-templates -Wno-ignored-gch)

# usage: check SOURCE OBJECT
check() {
    local inputs key config=$root/.clang-tidy
    # The compiler recorded which of our files this unit includes.
    inputs=$(cd "$build" && ninja -t deps "$2" | sed -n 's/^ \+//p' | xargs -d '\n' realpath -m "$1" |
        grep -F "$root/" | grep -vF "$build/" | sort -u)
    grep '\.cpp$' <<<"$inputs" | grep -qFf <(echo "$selected") || return 0
    key=$({ echo "$settings $2" && xargs -d '\n' cat <<<"$inputs"; } | sha256sum | cut -c 1-40)
    [[ -e $passed/$key ]] && return
    [[ $2 == tests/* ]] && config=$root/tests/.clang-tidy
    echo "clang-tidy ${1##*/}"
    clang-tidy -p "$build/tidy" --quiet --config-file="$config" --extra-arg="-isystem$libraries" "$1" && touch "$passed/$key"
}
export -f check

selected=$(realpath "$@")
export selected
grep -oP '"(file|output)": "\K[^"]+' "$build/compile_commands.json" | sed "s|^$build/\(.*\.o\)$|\1|" | paste - - |
    grep -v 'cmake_pch\|_autogen/' | tr '\t' '\n' | xargs -d '\n' -n 2 -P "$(nproc)" bash -c 'check "$1" "$2"' check
