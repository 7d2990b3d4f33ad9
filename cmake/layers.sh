#!/usr/bin/env bash
# Fails if a folder includes one that docs/architecture.md lists below it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
mapfile -t layers < <(sed -nE '/^    core\//,/^    widgets\//s#^      ([a-z]+)/.*#core/\1#p' docs/architecture.md)
layers+=(widgets app)
status=0
for folder in core/*/; do
    [[ " ${layers[*]} " == *" ${folder%/} "* ]] || { echo "docs/architecture.md does not list $folder" && status=1; }
done
for index in "${!layers[@]}"; do
    for above in "${layers[@]:0:index}"; do
        grep -rnF "#include \"${layers[index]}/" "$above" && status=1
    done
done
((status == 0)) || echo "Each folder may use only those listed above it in docs/architecture.md." >&2
exit $status
