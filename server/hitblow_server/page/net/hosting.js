// What kind of server sent this page. A desktop game's own server says so on the root element.

const { hosted } = document.documentElement.dataset;

// Such a server stops when its host leaves the room.
export const isHosted = hosted !== undefined;
export const canMakeRooms = hosted !== "outside";
