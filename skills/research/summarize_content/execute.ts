import { type Article, readArticle } from "./article.js";
import { acceptDigest, type Digest, digestSchema } from "./digest.js";
import type { Context, Input, Output } from "./dist/types.js";
import { extractDigest } from "./extractive/extract.js";
import { topicTags } from "./extractive/tags.js";
import { PARAGRAPH_BREAK } from "./text/excerpt.js";

export default async function execute(context: Context, input: Input): Promise<Output> {
  const article = readArticle(input);
  const reply = await context.generate<Digest>(promptFields(article), { schema: digestSchema(article) });
  return toOutput(acceptDigest(reply, article), article);
}

async function extractive(_context: Context, input: Input): Promise<Output> {
  const article = readArticle(input);
  return toOutput(extractDigest(article), article);
}

export const sources = { extractive };

function promptFields({ title, paragraphs, keywords, language, truncated }: Article): object {
  return {
    // The page must not be able to close the tag that marks it as data.
    article: [title, ...paragraphs]
      .join(PARAGRAPH_BREAK)
      .trim()
      .replace(/<(?= ?\/? ?article)/gi, "‹"),
    keywords: keywords.join(", "),
    language,
    language_name: new Intl.DisplayNames("en", { type: "language" }).of(language),
    truncated,
  };
}

function toOutput(digest: Digest, article: Article): Output {
  const { language, truncated } = article;
  return { ...digest, topics: topicTags(article), language, truncated };
}
