/** The battle's time, counted on from the server's last report of it. */
export class FeedClock {
  speed = 0;
  /** False from a new connection until the server reports the time: the battle may have stood still, as it does while its server is down. */
  isTrusted = false;
  private told = { ms: 0, at: 0 };

  get ms(): number {
    return this.told.ms + (performance.now() - this.told.at) * this.speed;
  }

  set(ms: number, speed: number): void {
    this.told = { ms, at: performance.now() };
    this.speed = speed;
    this.isTrusted = true;
  }
}
