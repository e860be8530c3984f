import { useSignal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { type Outcome, unexpected } from "../engine/outcome.ts";
import { say } from "../i18n/index.ts";
import { Notice } from "./Notice.tsx";

/** The outcome of `load`, begun after the page is painted. The one before stays until the next is ready. */
export function useLoaded<T>(load: () => Promise<T>, inputs: readonly unknown[]): Outcome<T> | undefined {
  const loaded = useSignal<Outcome<T> | undefined>(undefined);
  useEffect(() => {
    let wanted = true;
    const settle = (outcome: Outcome<T>): void => {
      if (wanted) {
        loaded.value = outcome;
      }
    };
    load().then(
      (value) => settle({ value }),
      (error) => settle({ problem: unexpected(error) }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return loaded.value;
}

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): FunctionComponent<Props> {
  return (props) => {
    const { value: Component, problem } = useLoaded(load, []) ?? {};
    if (problem) {
      return <Notice tone="problem">{say(problem.words)}</Notice>;
    }
    return Component ? <Component {...props} /> : <div class="spinner" />;
  };
}
