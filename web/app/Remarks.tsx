import type { JSX } from "preact";
import { say } from "../i18n/index.ts";
import { CodePageChoice } from "../intake/CodePageChoice.tsx";
import { Notice } from "../ui/Notice.tsx";
import { codedZip, codePage, remarks, reopenIn } from "./session.ts";

/** What there is to say of the latest files, apart from their job. */
export function Remarks(): JSX.Element {
  const { refused, notes } = remarks.value;
  const dismiss = (remark: object) => (): void => {
    const isKept = (other: object): boolean => other !== remark;
    remarks.value = { refused: refused.filter(isKept), notes: notes.filter(isKept) };
  };
  return (
    <>
      {refused.map((remark) => (
        <Notice key={remark} tone="problem" about={remark.name} onDismiss={dismiss(remark)}>
          {say(remark.problem.words)}
        </Notice>
      ))}
      {notes.map((remark) => (
        <Notice key={remark} tone="note" names={remark.names} onDismiss={dismiss(remark)}>
          {say(remark.words)}
        </Notice>
      ))}
      {codedZip.value && (
        <CodePageChoice
          example={codedZip.value.example}
          chosen={codePage.value}
          onChange={reopenIn}
          onDismiss={() => {
            codedZip.value = undefined;
          }}
        />
      )}
    </>
  );
}
