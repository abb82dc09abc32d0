#!/bin/sh
# Runs agents in the real frameworks: their newest versions, then the oldest that the manual names.
# Run it from the repository's root.
set -eu
export LANGSMITH_TRACING=false OPENAI_AGENTS_DISABLE_TRACING=1 FASTMCP_CHECK_FOR_UPDATES=off

for resolution in highest lowest-direct; do
    folder=build/frameworks/$resolution
    .venv/bin/uv venv --quiet --clear --python .venv/bin/python "$folder"
    .venv/bin/uv pip install --quiet --python "$folder" --resolution "$resolution" \
        --requirements tests/frameworks/requirements.txt
    .venv/bin/uv pip install --quiet --python "$folder" --editable '.[python]' pytest pytest-xdist
    "$folder/bin/pytest" -q -n auto -m external tests/frameworks
done
