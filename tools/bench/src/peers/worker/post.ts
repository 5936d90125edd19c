// An `import` of this module would also load Node's WebSocket client, and so undici, which no request here needs.
const { request } = process.getBuiltinModule("node:http");

export interface WireMessage {
  content: string;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
}

/** One chat completion on bare `node:http`. */
export function post(baseURL: string, body: object): Promise<WireMessage> {
  return new Promise((resolve, reject) => {
    const options = { method: "POST", headers: { "content-type": "application/json" } };
    const sent = request(`${baseURL}/chat/completions`, options, (response) => {
      const chunks: Buffer[] = [];
      response.on("data", (chunk) => chunks.push(chunk)).on("error", reject);
      response.on("end", () => {
        const text = Buffer.concat(chunks).toString();
        if (response.statusCode === 200) resolve(JSON.parse(text).choices[0].message);
        else reject(new Error(text));
      });
    });
    sent.on("error", reject).end(JSON.stringify(body));
  });
}
