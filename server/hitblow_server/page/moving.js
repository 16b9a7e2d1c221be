// Taking a seat elsewhere: to another device, or to the host's new address.

export function showSeatLink({ link, token }) {
  prompt("Open this on your other device. Do not share it.", `${link}#seat=${token}`);
}

export function askForNewLink({ room }) {
  alert(`Ask your friend for the new link to room ${room}.`);
}
