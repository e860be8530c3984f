import { useEffect, useMemo } from "preact/hooks";

/** An object URL that lasts as long as the component shows this file. */
export function useAddress(file: Blob): string {
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return address;
}
