import type { JSX } from "preact";
import { chooseModel, model, open } from "../app/session.ts";
import { say, type Text, type Words } from "../i18n/index.ts";
import { FileButton } from "../intake/FileButton.tsx";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Notice } from "../ui/Notice.tsx";

const text = {
  model: { en: "Model", ja: "モデル", zh: "模型" },
  file: { en: "PMX, PMD or zip…", ja: "PMX・PMD・zip…", zh: "PMX、PMD 或 zip…" },
  folder: { en: "Model folder…", ja: "モデルのフォルダ…", zh: "模型文件夹…" },
  remove: { en: "Remove the model", ja: "モデルを外す", zh: "移除模型" },
  textures: {
    en: "To see its textures, drop the model's whole folder or zip.",
    ja: "テクスチャも表示するには、モデルをフォルダか zip ごとドロップしてください。",
    zh: "若要显示贴图，请拖入模型的整个文件夹或 zip。",
  },
} satisfies Text;

/** `purpose` says what a model does for the job at hand. */
export function ModelPicker({ purpose }: { purpose: Words }): JSX.Element {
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
              {candidates.map(({ path, file }, index) => (
                <option key={path} value={index}>
                  {file.name}
                </option>
              ))}
            </select>
          )}
          <IconButton icon="close" label={say(text.remove)} onClick={() => model.clear()} />
        </div>
      ) : (
        <div class="actions">
          <FileButton accept=".pmx,.pmd,.zip" onPick={open}>
            {say(text.file)}
          </FileButton>
          <FileButton folder onPick={open}>
            {say(text.folder)}
          </FileButton>
        </div>
      )}
      {chosen?.assets.length === 0 && <p class="hint">{say(text.textures)}</p>}
      {refused && (
        <Notice tone="problem" about={refused.name}>
          {say(refused.problem.words)}
        </Notice>
      )}
    </section>
  );
}
