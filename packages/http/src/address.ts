import ipaddr from "ipaddr.js";

const NAT64 = ipaddr.IPv6.parseCIDR("64:ff9b::/96");
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR("2000::/3");

/** Whether an IP address is on the public internet. An IPv4 address wrapped in IPv6 is judged as itself. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address instanceof ipaddr.IPv4) return address.range() === "unicast";
  if (address.match(NAT64)) return isPublicAddress(address.toByteArray().slice(-4).join("."));
  return address.match(GLOBAL_IPV6) && address.range() === "unicast";
}

/** Whether a name can only mean something inside a private network. */
export function isLocalName(name: string): boolean {
  return !name.includes(".") || /\.(localhost|localdomain|local|internal|home\.arpa)$/.test(name);
}

export function isInRange(text: string, range: string): boolean {
  const address = ipaddr.process(text);
  const [base, bits] = ipaddr.parseCIDR(range);
  return address.kind() === base.kind() && address.match(base, bits);
}

export const isRange = (text: string): boolean => ipaddr.isValidCIDR(text);
