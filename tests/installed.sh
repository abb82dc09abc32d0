#!/bin/sh
# Installs the project outside the checkout, from a wheel and from a git URL, and checks that
# each writes the same set as the checkout does. Usage: installed.sh PYTHON_WITH_DEV_EXTRA
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
python=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"$python" -m build --outdir dist "$root" >build.log 2>&1 || { cat build.log; exit 1; }
"$python" -m venv venv
cp "$root/examples/helpdesk/tools.json" helpdesk.json
cp "$root/examples/assistant-zh/tools.json" assistant.json
echo 'tools: [helpdesk.json, assistant.json]' >seer.yaml
"$(dirname "$python")/seer-gen" --out expected >/dev/null

# A set records the versions that made it, so both sides get the same ones.
"$python" -m pip freeze --exclude-editable >versions.txt 2>/dev/null

for source in dist/*.whl "git+file://$root"; do
    venv/bin/pip uninstall -qy agent-seer 2>/dev/null
    venv/bin/pip install -q -c versions.txt "$source"
    rm -rf seer-out
    venv/bin/seer-gen --config seer.yaml >/dev/null
    diff -r expected seer-out
    venv/bin/seer-gen validate seer-out/scenarios.jsonl >/dev/null
    echo "installed from $source: same output"
done
