// Reading and writing links to rooms, as people really paste them.

import { tr } from "../language/language.js";

const CODE = "[0-9A-Z]{4}[- ]?[0-9A-Z]{4}";
const NEVER_IN_A_CODE = /[01ILO]/;
// Chat programs glue punctuation and words to a link's end.
const AFTER_R = new RegExp(`/r/\\W*(${CODE})`, "i");
// A code by itself, after a slash, or after words such as "room" or "code is".
const ALONE = new RegExp(
  `(?:^|/|\\b(?:room|code)(?: is)?(?=\\W))\\W*(?!room |code )(${CODE})(?![0-9A-Z])`,
  "i",
);
const WEB_ADDRESS = /https?:\/\/[^\s/?#\\]+/i;
// A host with no scheme: a dotted name, an IPv6 address, or one word with a port.
const BARE_ADDRESS =
  /(?:[a-z0-9-]+(?:\.[a-z0-9-]+)+|\[[0-9a-f:.]+\]|[a-z0-9-]+(?=:\d))(?::\d+)?(?=\/r\/|\/?\s*$)/i;
// The fragment of a private link, even if it is cut off within the word "seat".
const SEAT = /#(?:seat=([\w-]*)|s(?:ea?t?)?$)/;
// What a Japanese input method makes of these keys.
const MEANT = { ー: "-", "−": "-", "。": ".", "・": "/" };

const THIS_COMPUTER = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/;
const PRIVATE_IP = /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|\[f[cde])/;
// 100.64.0.0/10, which VPNs such as Tailscale use.
const SHARED_IP = /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.[\d.]+$/;
const LOCAL_NAME = /^[^.:]+$|\.(local|lan|home|home\.arpa|internal)$/;

export const isRoomCode = (value) => typeof value === "string" && /^[0-9A-Z]{8}$/.test(value);

// The room's code, the origin, and a seat link's token. Each is absent if not found.
// `wrongSign` is in what looks like a code, and `cutShort` means that a token has lost its end.
export function readLink(pasted) {
  const text = pasted.normalize("NFKC").replace(/[ー−。・]/g, (sign) => MEANT[sign]);
  const [address] = WEB_ADDRESS.exec(text) ?? BARE_ADDRESS.exec(text.split("#")[0]) ?? [""];
  const afterAddress = text.slice(text.indexOf(address) + address.length);
  const rest = unescapeAscii(afterAddress).normalize("NFKC");
  const [path] = rest.split("#");
  const found = AFTER_R.exec(path) ?? ALONE.exec(path);
  const code = found?.[1].replace(/[- ]/, "").toUpperCase();
  const wrongSign = NEVER_IN_A_CODE.exec(code ?? "")?.[0];
  const seat = SEAT.exec(rest);
  const token = /^.{22,64}$/.exec(seat?.[1] ?? "")?.[0];
  return {
    room: wrongSign ? undefined : code,
    wrongSign,
    origin: originOf(address),
    token,
    cutShort: seat !== null && !token,
  };
}

// A token goes only in the fragment, which a browser never sends.
export function writeLink({ origin, room, token }) {
  const fragment = token ? `#seat=${token}` : "";
  return `${origin}/r/${room}${fragment}`;
}

export function whoCanOpen(link) {
  const host = new URL(link).hostname;
  if (THIS_COMPUTER.test(host)) return tr("It opens only on this computer.");
  const local = [PRIVATE_IP, SHARED_IP, LOCAL_NAME].some((pattern) => pattern.test(host));
  return local ? tr("It opens only on this network.") : tr("Anyone who has it can open it.");
}

// Unlike decodeURIComponent, this bears a link that was cut off in the middle of an escape.
const unescapeAscii = (text) =>
  text.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

// An address with no scheme gets the likely one, as in hitblow/play/online/links.py.
function originOf(address) {
  try {
    if (WEB_ADDRESS.test(address)) return new URL(address).origin;
    const { hostname, port, origin } = new URL(`https://${address}`);
    const local = port || /^[^.]+$|\.local$|^[\d.]+$/.test(hostname);
    return local ? new URL(`http://${address}`).origin : origin;
  } catch {
    return undefined;
  }
}
