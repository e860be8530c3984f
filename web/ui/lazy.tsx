import { useSignal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { type Outcome, unexpected } from "../engine/outcome.ts";
import { say } from "../i18n/index.ts";
import { Notice } from "./Notice.tsx";

/** A component whose code is fetched once its place has been painted. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): FunctionComponent<Props> {
  return (props) => {
    const loaded = useSignal<Outcome<ComponentType<Props>> | undefined>(undefined);
    useEffect(() => {
      load()
        .then(
          (value) => ({ value }),
          (error) => ({ problem: unexpected(error) }),
        )
        .then((outcome) => {
          loaded.value = outcome;
        });
    }, [loaded]);
    const { value: Component, problem } = loaded.value ?? {};
    if (problem) {
      return <Notice tone="problem">{say(problem.words)}</Notice>;
    }
    return Component ? <Component {...props} /> : <div class="spinner" />;
  };
}
