import { MIMEType, promisify } from "node:util";
import { brotliDecompress, inflateRaw, unzip, type ZlibOptions } from "node:zlib";
import type { Dispatcher } from "undici";
import { upstreamError } from "./errors.js";
import type { HttpResponse } from "./types.js";

/** Reads a whole reply, and stops as soon as it is known to be larger than `maxBytes`. */
export async function readResponse(url: URL, reply: Dispatcher.ResponseData, maxBytes: number): Promise<HttpResponse> {
  const status = reply.statusCode;
  const headers = Object.fromEntries(
    Object.entries(reply.headers).map(([name, value]) => [name, [value].flat().join(", ")]),
  );
  const tooLarge = () => upstreamError(url, `sent more than ${maxBytes} bytes. Raise maxBytes to accept it.`, status);

  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of reply.body) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge();
    chunks.push(chunk);
  }
  const encoding = headers["content-encoding"];
  const body = await decompress(Buffer.concat(chunks), encoding, maxBytes).catch((error) => {
    if (error.code === "ERR_BUFFER_TOO_LARGE") throw tooLarge();
    throw upstreamError(url, `sent a body that cannot be decoded as ${encoding}. Try another source.`, status);
  });

  const text = () => new TextDecoder().decode(body);
  const json = (): unknown => {
    try {
      return JSON.parse(text());
    } catch {
      throw upstreamError(url, "did not answer with JSON. Check that this is the service's API address.", status);
    }
  };
  return { url: url.href, status, headers, ...parseContentType(headers["content-type"]), body, text, json };
}

async function decompress(bytes: Buffer, encoding = "", maxOutputLength: number): Promise<Buffer> {
  // Like browsers, ignore a label that names no compression: servers put "none" or a charset here.
  if (bytes.length === 0 || !/gzip|deflate|br|zstd|compress/i.test(encoding)) return bytes;
  if (encoding.includes(",")) throw new Error("Layered compression is not supported.");
  // Some servers send deflate without the zlib header, whose low four bits are 8.
  const isRaw = /deflate/i.test(encoding) && bytes[0]! % 16 !== 8;
  const decoder = /br/i.test(encoding) ? brotliDecompress : isRaw ? inflateRaw : unzip;
  return promisify<Buffer, ZlibOptions, Buffer>(decoder)(bytes, { maxOutputLength });
}

function parseContentType(header = ""): Pick<HttpResponse, "mediaType" | "charset"> {
  try {
    const { essence, params } = new MIMEType(header.split(",")[0]!);
    return { mediaType: essence, charset: params.get("charset") ?? undefined };
  } catch {
    return {};
  }
}
