/** What Wyoming lacks, and Home Assistant's own API has. */
export interface Satellites {
  /** Undefined while Home Assistant is not connected, or if it knows neither id. */
  speaker(ids: { deviceId?: string; satelliteId?: string }): Promise<{ name: string; room?: string } | undefined>;
  /** Resolves once it has been played. */
  announce(satelliteId: string, message: string): Promise<void>;
}

/** A satellite can speak unprompted. The phone app and the chat in a browser cannot. */
export const isSatellite = (key: string): boolean => key.startsWith('assist_satellite.');
