// Reading and writing links to rooms, as people really paste them.

const CODE = "[2-9A-HJKMNP-Z]{4}[- ]?[2-9A-HJKMNP-Z]{4}";
// Chat programs glue punctuation and words to a link's end.
const AFTER_R = new RegExp(`/r/\\W*(${CODE})`, "i");
const ALONE = new RegExp(`(?:^|/)\\W*(${CODE})(?![0-9A-Z])`, "i");
const WEB_ADDRESS = /https?:\/\/[^\s/?#\\]+/i;
const TOKEN = /#seat=([\w-]{22,64})/;
const UNFINISHED_NUMBER = /^(?!.*(.).*\1)\d{1,5}$/;
const THIS_COMPUTER = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\])$/;
const PRIVATE_IP = /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+$|\[f[cde])/;
// 100.64.0.0/10, which VPNs such as Tailscale use.
const SHARED_IP = /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.[\d.]+$/;
const LOCAL_NAME = /^[^.:]+$|\.(local|lan|home|home\.arpa|internal)$/;

// The room's code, the origin, and a seat link's token and what it carries. Each is absent if not found.
export function readLink(text) {
  const [address] = WEB_ADDRESS.exec(text) ?? [""];
  const rest = unescapeAscii(text.slice(text.indexOf(address) + address.length)).normalize("NFKC");
  const [path] = rest.split("#seat=");
  const code = (AFTER_R.exec(path) ?? ALONE.exec(path))?.[1];
  return {
    room: code?.replace(/[- ]/, "").toUpperCase(),
    origin: originOf(address),
    token: TOKEN.exec(rest)?.[1],
    carried: readCarried(text),
  };
}

// A token goes only in the fragment, which a browser never sends.
export function writeLink({ origin, room, token, carried = {} }) {
  const fields = { seat: token };
  for (const [name, value] of Object.entries(carried)) {
    if (value) fields[name] = JSON.stringify(value);
  }
  return `${origin}/r/${room}${token ? `#${new URLSearchParams(fields)}` : ""}`;
}

export function whoCanOpen(link) {
  const host = new URL(link).hostname;
  if (THIS_COMPUTER.test(host)) return "It opens only on this computer.";
  const local = [PRIVATE_IP, SHARED_IP, LOCAL_NAME].some((pattern) => pattern.test(host));
  return local ? "It opens only on this network." : "Anyone who has it can open it.";
}

// Unlike decodeURIComponent, this bears a link that was cut off in the middle of an escape.
const unescapeAscii = (text) =>
  text.replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

function originOf(address) {
  try {
    return new URL(address).origin;
  } catch {
    return undefined;
  }
}

// The notes and the unsent number that go with a seat. Anyone could have written them.
function readCarried(text) {
  const notes = readField(text, "notes");
  const draft = readField(text, "draft");
  const isNumber = typeof draft?.digits === "string" && UNFINISHED_NUMBER.test(draft.digits);
  return { ...(notes && { notes }), ...(isNumber && { draft }) };
}

function readField(text, name) {
  try {
    return JSON.parse(new URLSearchParams(text.split("#")[1]).get(name));
  } catch {
    return null;
  }
}
