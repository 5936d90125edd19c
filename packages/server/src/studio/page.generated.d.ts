/** The page's files by their paths, as build-page.js writes them. */
declare const files: Record<string, { type: string; text: string }>;
export default files;
