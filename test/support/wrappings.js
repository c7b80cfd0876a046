/** What chats, mail and exports do to a link. Each takes a link, and gives a message with it inside. */

const wrap = (text, width, joint) => text.match(new RegExp(`.{1,${width}}`, "g")).join(joint);
const inHtml = (link) => link.replaceAll("&", "&amp;");
const anchor = (link, label) => `<p>Done!<br><a class="x" href="${inHtml(link)}">${label}</a></p>`;
const safeLink = (link) =>
  `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(link)}&data=05%7C02&reserved=0`;
const hex = (character) => character.charCodeAt(0).toString(16).toUpperCase();

function quotedPrintable(text) {
  const bytes = [...Buffer.from(text)].map((byte) => String.fromCharCode(byte));
  const encoded = bytes.map((byte) => (byte === "=" || byte > "~" ? `=${hex(byte)}` : byte)).join("");
  // A line has at most 76 characters, and an escape is never split.
  return encoded.match(/.{1,75}(?<!=|=.)/g).join("=\r\n");
}

function proofpoint3(link) {
  const marks = Buffer.from(link.match(/[+%#*]/g).join("")).toString("base64url");
  return `https://urldefense.com/v3/__${link.replace(/[+%#*]/g, "*")}__;${marks}!!Ab1-c!Xy_z$`;
}

export const WRAPPINGS = {
  "a line of its own": (link) => `10:32 Ann\n${link}\n10:33 Bo\nok`,
  "a Chinese sentence": (link) => `老师，我做完了：${link}。请查收，谢谢！`,
  "Chinese words with no stop": (link) => `作业${link}做完了`,
  brackets: (link) => `Here it is (${link}).`,
  "angle brackets": (link) => `My result <${link}>`,
  "no scheme": (link) => link.replace(/^https?:\/\//, ""),
  Markdown: (link) => `**[${link.slice(0, 50)}…](${link})**`,
  "escaped Markdown": (link) => link.replace(/[&_*]/g, "\\$&"),
  Slack: (link) => `<${inHtml(link)}|${link.slice(8, 60)}…>`,
  JSON: (link) =>
    JSON.stringify({ text: `Hi\n${link}\nBye` })
      .replaceAll("/", "\\/")
      .replaceAll("&", "\\u0026"),
  "a quoted CSV": (link) => `"2027/01/05 10:00","Ann","${link}","5"`,
  "a bare CSV": (link) => `2027/01/05,Ann,${link},5,yes`,
  "a row of a spreadsheet": (link) => `Ann\t${link}\t5`,
  "HTML with a short label": (link) => anchor(link, `${inHtml(link.slice(0, 70))}...`),
  "HTML with break points": (link) => `<div>${wrap(link, 20, "<wbr>").replaceAll("&", "&amp;")}</div>`,
  "HTML with numbered marks": (link) => link.replace(/[=+/:&]/g, (mark) => `&#x${hex(mark)};`),
  "invisible break points": (link) => wrap(link, 10, "\u200b"),
  "wrapped lines": (link) => `${wrap(link, 72, "\r\n")}\r\n2 of them were hard`,
  "a narrow column": (link) => wrap(link, 41, "\n"),
  "lines that were joined by spaces": (link) =>
    link.replace(/(?<=results=).*/, (results) => wrap(results, 17, " ")),
  "a name escaped twice": (link) => link.replace(/%(?=[89A-F])/g, "%25"),
  "a quoted reply": (link) => `> > ${wrap(link, 68, "\n> > ")}\n> Thanks`,
  "quoted-printable mail": (link) => quotedPrintable(`老师好：${link}。`),
  "quoted-printable HTML": (link) => quotedPrintable(anchor(link, inHtml(link))),
  "Base64 mail": (link) =>
    `Content-Transfer-Encoding: base64\r\n\r\n${wrap(Buffer.from(`老师好\r\n${link}`).toString("base64"), 76, "\r\n")}\r\n\r\n--b--`,
  "Outlook's redirect": safeLink,
  "a wrapped redirect in mail": (link) => quotedPrintable(safeLink(link)),
  "two redirects": (link) => `https://link.zhihu.com/?target=${encodeURIComponent(safeLink(link))}`,
  "Google's redirect": (link) =>
    `https://www.google.com/url?q=${link.replace(/[%=&+#]/g, encodeURIComponent)}&sa=D&usg=AOv`,
  "Proofpoint 2": (link) =>
    `https://urldefense.proofpoint.com/v2/url?u=${link.replace(/[^a-z\d./]/gi, (mark) => `-${hex(mark)}`).replaceAll("/", "_")}&d=Dw&e=`,
  "Proofpoint 3": proofpoint3,
  "a tracker's keys": (link) => `${link}&from=groupmessage&isappinstalled=0`,
  "escapes undone": (link) => decodeURI(link).replaceAll("+", " ").replace(/["<>]/g, encodeURIComponent),
};
