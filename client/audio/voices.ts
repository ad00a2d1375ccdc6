export const MAX_VOICES = 16;
export const MAX_VOICES_A_SOUND = 4;
/** Copies of a sound that start closer together than this are heard as one, only louder. */
const LEAST_GAP_SECONDS = 0.05;

/** Decides which sounds get played, so that a battle of thousands costs no more than a skirmish. */
export class Voices {
  private playing: { readonly sound: string; readonly from: number; readonly until: number }[] = [];

  /** An urgent sound does not wait for others to end, though it still gives way to its own copies. */
  claim(sound: string, now: number, seconds: number, urgent: boolean): boolean {
    this.playing = this.playing.filter(({ until }) => until > now);
    const copies = this.playing.filter((voice) => voice.sound === sound);
    if (copies.length >= MAX_VOICES_A_SOUND || copies.some(({ from }) => now - from < LEAST_GAP_SECONDS)) return false;
    if (this.playing.length >= MAX_VOICES * (urgent ? 1 : 0.75)) return false;
    this.playing.push({ sound, from: now, until: now + seconds });
    return true;
  }
}
