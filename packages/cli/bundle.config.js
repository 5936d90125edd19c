import { fewFiles } from "../../tools/repo/few-files.js";

export default { plugins: [fewFiles((part) => (/src.main|generated/.test(part) ? [] : ["src/main.ts"]))] };
