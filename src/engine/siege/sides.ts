/** As the game numbers them. Attackers are 2 to 4. */
export const Side = { None: 0, Defence: 1 } as const;

export function isAttacking(side: number): boolean {
  return side > Side.Defence;
}

/** `inBattle`: during the battle, and on the siege map. */
export function canHurt(strikerSide: number, victimSide: number, inBattle: boolean): boolean {
  return !(inBattle && strikerSide === victimSide && strikerSide !== Side.None);
}

/** A siege fight makes no outlaw and starts no self-defence. Anything else is a normal player kill. */
export function isSiegeFight(strikerSide: number, victimSide: number, inBattle: boolean): boolean {
  const bothHaveSides = strikerSide !== Side.None && victimSide !== Side.None;
  return inBattle && bothHaveSides && strikerSide !== victimSide;
}
