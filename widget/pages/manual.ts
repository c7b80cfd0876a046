/** `/docs/`: the examples are written for `HOST`, and are shown for the address at which they are being read. */
const base = new URL("..", location.href).href;

for (const code of document.querySelectorAll("code")) {
  const text = `${code.textContent}`;
  // A paragraph that says what HOST stands for has nothing left to explain.
  if (text === "HOST") code.closest("p")?.remove();
  else
    code.textContent = text
      .replaceAll("https://HOST/", () => base)
      .replace("curl 'http://localhost:8787/", () => `curl '${base}`);
}

export {};
