/** A satellite can speak unprompted. The phone app and the chat in a browser cannot. */
export const isSatellite = (key: string): boolean => key.startsWith('assist_satellite.');
