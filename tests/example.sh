#!/usr/bin/env bash
# Installs core, builds examples/classify against it, and checks that the example labels its training tracks.
# usage: example.sh CMAKE BUILD_DIR COMPILER PREFIX_PATH
set -euo pipefail
cmake=$1
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
directory=$(mktemp -d)
trap 'rm -rf "$directory"' EXIT

"$cmake" --install "$2" --component core --prefix "$directory/installed" >/dev/null
"$cmake" -G Ninja -S "$root/examples/classify" -B "$directory/build" -DCMAKE_CXX_COMPILER="$3" \
    -DCMAKE_PREFIX_PATH="$directory/installed;$4"
"$cmake" --build "$directory/build"

for class in ambient rock; do
    install -D "$root/tests/fixtures/v1/$class.flac" "$directory/music/$class/track.flac"
done
cd "$directory/music"
diff <("$directory/build/classify" . ambient/track.flac rock/track.flac) - <<'EXPECTED'
ambient/track.flac: ambient
rock/track.flac: rock
EXPECTED
