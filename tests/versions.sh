#!/bin/sh
# Are the declared ranges true? Installs the project beside packages that its users have, and runs
# the example there; then runs the tests with the lowest version of each dependency.
# Run it from the repository's root.
set -eu
root=$PWD
install() {
    folder=$root/build/versions/$1
    shift
    [ -d "$folder" ] || .venv/bin/uv venv --quiet --python .venv/bin/python "$folder"
    .venv/bin/uv pip install --quiet --python "$folder" "$@"
}
rm -rf build/versions

for neighbour in 'schemathesis>=4.32' 'crewai>=1.15' 'langchain-mcp-adapters>=0.3.2'; do
    install "${neighbour%%>*}" "$neighbour" --editable '.[llm,mcp,python]'
    "$folder/bin/seer-gen" --out "$folder/set" >/dev/null
    "$folder/bin/seer-gen" run --out "$folder/set" --results "$folder/results" >/dev/null
    "$folder/bin/python" -c 'import agent_seer.llm.endpoint, agent_seer.specs.mcp_http'
    echo "beside $neighbour: the example runs"
done

install lowest --resolution lowest-direct --editable '.[llm,mcp,python]'
.venv/bin/uv pip freeze --quiet --python "$folder" --exclude-editable >"$folder/held.txt"
install lowest --constraints "$folder/held.txt" anthropic openai playwright pytest pytest-xdist
"$folder/bin/pytest" -q -n auto
