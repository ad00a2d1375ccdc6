// Changes to the client's page. Whatever goes in stays text.

/** Meta tags, as content by name. */
export type PageMeta = Readonly<Record<string, string>>;

export function withMeta(html: string, meta: PageMeta): string {
  const tags = Object.entries(meta).map(
    ([name, content]) => `  <meta name="${escaped(name)}" content="${escaped(content)}" />\n  `,
  );
  return html.replace("</head>", (end) => tags.join("") + end);
}

export function withTitle(html: string, title: string): string {
  return html.replace(/<title>.*?<\/title>/, () => `<title>${escaped(title)}</title>`);
}

export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
