/** `/docs/`: the examples are written for `HOST`, and are shown for the address at which they are being read. */
const base = new URL("..", location.href);

for (const code of document.querySelectorAll("code")) {
  const text = `${code.textContent}`;
  if (text === "HOST") code.textContent = base.host + base.pathname.slice(0, -1);
  else if (text.includes("https://HOST/"))
    code.textContent = text.replaceAll("https://HOST/", () => base.href);
}

export {};
