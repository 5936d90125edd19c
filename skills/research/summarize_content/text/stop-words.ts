/** Words that are common in English and in few other languages, which makes them a test for it. */
export const ENGLISH_MARKERS = wordSet(`
  the of and that this these those with from for it its is are were been be has have had which what who how why when
  they their them you your our we he she his not but would could should can does did than then there about into at by`);

const ENGLISH = `
  a an to in on as or if so no nor up out off over under after before while where whose whom was will may might must
  do done doing being having i me my us him her hers itself themselves all any both each few more most much many some
  such other others another own same only just also too very even still yet now here again once ever never always
  often already however though although because since until unless whether through during between among against
  without within across around along toward towards above below down back away per via like including according
  despite one two three four five first last next new said says say told get gets got make makes made go goes going
  take takes come comes see use used using want need know think well really lot way ways thing things time times year
  years day days week weeks month months today people something anything everything nothing every several less least
  mr mrs ms dr monday tuesday wednesday thursday friday saturday sunday january february march april june july august
  september october november december percent million billion cannot part number fact end example`;

const CHINESE = `
  我们 我們 他们 他們 她们 它们 你们 人们 自己 这个 這個 这些 這些 这样 這樣 这种 這種 这一 这是 那些 那个 那么 那麼 什么 什麼
  一个 一個 一些 一种 一種 一项 一样 一直 没有 沒有 不是 就是 还是 還是 也是 都是 只是 可以 可能 能够 能夠 应该 應該 需要 已经 已經
  计划 計劃 計畫 正在 因为 因為 所以 因此 但是 不过 不過 然而 如果 虽然 雖然 而且 并且 以及 或者 对于 對於 关于 關於 由于 由於 通过 通過 根据 根據
  为了 為了 作为 作為 成为 成為 进行 進行 表示 认为 認為 指出 介绍 记者 記者 目前 现在 現在 今年 去年 如今 此前 之前 之后 之後 同时 同時
  其中 其他 其它 非常 更加 不仅 不僅 甚至 是否 如何 许多 很多 所有 这里 时候 開始 开始 包括 方面 以上 真的 不会 不能 不同 也有 的人`;

const JAPANESE = "こと もの ため これ それ よう など から まで です ます ました という として について";

const STOP_WORDS = new Set([...ENGLISH_MARKERS, ...wordSet(`${ENGLISH} ${CHINESE} ${JAPANESE}`)]);
/** A lone Chinese character is often part of a name that the segmenter does not know, but never one of these. */
const PARTICLE =
  /^[的了是在和与與及或也都就而并並但又还還把被让讓给給对對从從向于於为為以之其这這那有不没沒很更最将將会會能要可我你他她它们們个個着著过過地得等上下中里裡时時后後前说說称稱到来來去已所一年月日]$|^\p{sc=Hiragana}+$/u;

/** Takes a word in lower case. */
export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word) || PARTICLE.test(word) || /['’](?:t|re|ve|ll|d|m)$/.test(word);
}

function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}
