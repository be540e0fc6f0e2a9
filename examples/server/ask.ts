const server = `http://127.0.0.1:${process.env.PORT ?? 8080}`;

/** Sends a request to the local server, as a POST if it has a body, and gives its answer. */
export async function ask(path: string, body?: object): Promise<unknown> {
  const init = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(server + path, init).catch(() => {
    console.error(`Nothing answers at ${server}. Start the server with: npm run server`);
    process.exit(1);
  });
  if (!response.ok) process.exitCode = 1;
  return response.json();
}
