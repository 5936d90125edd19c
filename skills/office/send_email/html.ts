import GithubSlugger from "github-slugger";
import MarkdownIt from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";

// Raw HTML stays text. A line break is kept, as people expect of a greeting or a signature.
const markdown = new MarkdownIt({ html: false, breaks: true });
// In plain CommonMark, **注意：**明天 keeps its stars.
markdown.use(cjkFriendly);

// A mail client would fetch an image unasked, and its address can carry data out.
markdown.renderer.rules.image = (tokens, at) => {
  const image = tokens[at]!;
  return markdown.utils.escapeHtml(`[${image.content || "image"}] (${image.attrGet("src")})`);
};

// So that a contents list leads somewhere.
markdown.core.ruler.push("heading_ids", ({ tokens }) => {
  const slugger = new GithubSlugger();
  for (const [at, token] of tokens.entries()) {
    if (token.type !== "heading_open") continue;
    token.attrSet("id", slugger.slug(wordsOf(tokens[at + 1]!)));
  }
});

export function toHtml(body: string): string {
  return `<!doctype html>\n<html><body>\n${markdown.render(body)}</body></html>\n`;
}

/** The first line, without its marks. */
export function firstLine(body: string): string {
  const first = markdown.parse(body, {}).find(({ type }) => type === "inline");
  return (first ? wordsOf(first) : body).trim().split("\n")[0]!;
}

function wordsOf({ children }: ReturnType<typeof markdown.parse>[number]): string {
  return children!.map(({ type, content }) => (type.endsWith("break") ? "\n" : content)).join("");
}
