#!/bin/sh
# Installs Inspect, DeepEval and promptfoo, each apart from the others, and tries the exports in
# them. Run it from the repository's root. The argument is a Python with the dev extra.
set -eu
PYTHON=${1:-.venv/bin/python}
mkdir -p "${REAL_TOOLS:=build/real-tools}"
REAL_TOOLS=$(cd "$REAL_TOOLS" && pwd)
PATH=$REAL_TOOLS/node/bin:$PATH
export REAL_TOOLS PATH

install() {
    folder=$REAL_TOOLS/$1
    shift
    [ -d "$folder" ] || "$PYTHON" -m venv "$folder"
    "$folder/bin/pip" install --quiet "$@"
}
install inspect inspect-ai==0.3.298 openai --editable .
install deepeval deepeval==4.3.1

recent='const [a, b] = process.versions.node.split("."); process.exit(+(a * 1000 + +b < 22022))'
node -e "$recent" 2>/dev/null ||
    micromamba create --yes --quiet --prefix "$REAL_TOOLS/node" -c conda-forge 'nodejs>=22.22'
# Its install scripts would download browsers, which these checks don't need.
npm install --silent --ignore-scripts --no-audit --prefix "$REAL_TOOLS/promptfoo" promptfoo@0.126.0

"$PYTHON" -m pytest -m external tests/exports
