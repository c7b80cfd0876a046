/** Telling a mistyped key from somebody else's. */

/** Whether one letter more, fewer or changed, or two swapped, makes the one word the other. */
export function isOneSlipFrom(typed: string, key: string): boolean {
  let shared = 0;
  while (shared < key.length && typed[shared] === key[shared]) shared++;
  const [typedRest, keyRest] = [typed.slice(shared), key.slice(shared)];
  const isAdded = typedRest.slice(1) === keyRest;
  const isDropped = typedRest === keyRest.slice(1);
  const isSwapped = typedRest[1] + typedRest[0] + typedRest.slice(2) === keyRest;
  // A short word with another first letter is another word: `name` is no slip for `game`.
  const isChanged = typedRest.slice(1) === keyRest.slice(1) && (shared > 0 || key.length > 4);
  return isAdded || isDropped || isSwapped || isChanged;
}
