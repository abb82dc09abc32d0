#!/bin/sh
# Installs the TypeScript MCP SDK, and tries `seer-gen serve` with its client. Run it from the
# repository's root. The arguments are specs to try besides tools.yaml.
set -eu
SDK=${REAL_TOOLS:-build/real-tools}/mcp-sdk
mkdir -p "$SDK"
npm install --silent --ignore-scripts --no-audit --no-package-lock --prefix "$SDK" \
    @modelcontextprotocol/sdk@1.32.3
NODE_PATH=$(cd "$SDK" && pwd)/node_modules
export NODE_PATH

.venv/bin/python tests/serve/check.py tests/serve/tools.yaml "$@"
