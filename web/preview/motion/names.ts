const isSingleByte = (character: string): boolean => /[ -~｡-ﾟ]/.test(character);

/** A name as it reads back from a VMD field of `width` CP932 bytes. Half a character decodes as U+FFFD. */
function cut(name: string, width: number): string {
  let kept = "";
  let room = width;
  for (const character of name) {
    const size = isSingleByte(character) ? 1 : 2;
    if (size > room) {
      return room === 0 ? kept : `${kept}\uFFFD`;
    }
    kept += character;
    room -= size;
  }
  return kept;
}

/** Finds a model's name from a motion's, as MMD does: the first that is the same when cut to the field's width. */
export function nameFinder(modelNames: readonly string[], width: number): (motionName: string) => string {
  const byCutName = new Map(modelNames.toReversed().map((name) => [cut(name, width), name]));
  return (motionName) => byCutName.get(motionName) ?? motionName;
}
