// Reads a server's command and the calls to make from stdin, and prints what the SDK made of each.
const { readFileSync } = require("node:fs");
const { Client } = require("@modelcontextprotocol/sdk/client/index.js");
const { StdioClientTransport } = require("@modelcontextprotocol/sdk/client/stdio.js");

async function main({ server, calls }) {
  const client = new Client({ name: "check-serve", version: "1" });
  const transport = new StdioClientTransport({ ...server, stderr: "pipe" });
  let log = "";
  transport.stderr.on("data", (chunk) => (log += chunk));
  try {
    await client.connect(transport).catch((error) => {
      throw new Error(`${error.message} ${log}`);
    });
    await client.listTools();
    const answers = [];
    for (const call of calls) {
      answers.push(await client.callTool(call).catch((error) => ({ refused: error.message })));
    }
    return { answers };
  } catch (error) {
    return { refused: error.message };
  } finally {
    await client.close();
  }
}

main(JSON.parse(readFileSync(0, "utf8"))).then((seen) => console.log(JSON.stringify(seen)));
