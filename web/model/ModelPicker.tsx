import type { JSX } from "preact";
import { say, type Text, type Words } from "../i18n/index.ts";
import { distinctNames, type Entry } from "../intake/entry.ts";
import { FileButton } from "../intake/FileButton.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Notice } from "../ui/Notice.tsx";
import type { Workspace } from "./workspace.ts";

const text = {
  model: { en: "Model (PMX, PMD)", ja: "モデル（PMX・PMD）", zh: "模型（PMX、PMD）" },
  file: { en: "File or zip…", ja: "ファイル・zip…", zh: "文件或 zip…" },
  folder: { en: "Folder…", ja: "フォルダ…", zh: "文件夹…" },
  remove: { en: "Remove the model", ja: "モデルを外す", zh: "移除模型" },
} satisfies Text;

/** `purpose` says what a model does for the job at hand. */
export function ModelPicker({ workspace, purpose }: { workspace: Workspace; purpose: Words }): JSX.Element {
  const { model, opener } = workspace;
  const openModel = (entries: Entry[]): Promise<void> => opener.open(entries, "model");
  const chooseModel = (entry: Entry | undefined) => entry && opener.task.run((signal) => model.choose(entry, signal));
  const chosen = model.chosen.value;
  const candidates = model.candidates.value;
  const refused = model.refused.value;
  return (
    <section class="group">
      <h2>{say(text.model)}</h2>
      <p class="hint">{say(purpose)}</p>
      {candidates.length > 0 ? (
        <div class="chip">
          <Icon name="person" />
          {candidates.length === 1 ? (
            <span>{candidates[0]?.file.name}</span>
          ) : (
            <select
              aria-label={say(text.model)}
              value={chosen ? candidates.indexOf(chosen.entry) : -1}
              onChange={(event) => chooseModel(candidates[event.currentTarget.selectedIndex])}
            >
              {distinctNames(candidates).map((name, index) => (
                <option key={name} value={index}>
                  {name}
                </option>
              ))}
            </select>
          )}
          <IconButton icon="close" label={say(text.remove)} onClick={() => model.clear()} />
        </div>
      ) : (
        <div class="actions">
          <FileButton onPick={openModel}>{say(text.file)}</FileButton>
          <FileButton folder onPick={openModel}>
            {say(text.folder)}
          </FileButton>
        </div>
      )}
      {refused && (
        <Notice tone="problem" about={refused.name}>
          {say(refused.problem.words)}
        </Notice>
      )}
    </section>
  );
}
