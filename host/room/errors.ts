/** Something that a room cannot do. The message says why, and is fit to show to whoever asked. */
export class RoomError extends Error {}
