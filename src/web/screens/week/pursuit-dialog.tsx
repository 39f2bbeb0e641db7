import { type ReactNode, useState } from "react";
import { nameKey } from "../../../campaign/basics/names.js";
import type { Respelling } from "../../../campaign/contract/turn.js";
import type { CharacterSnapshot } from "../../../engine/views.js";
import type { Pursuit } from "../../../table/week.js";
import { asText, FieldInput } from "../../actions/field-input.js";
import { useOverlay } from "../../actions/overlay.js";
import { Cautions, Terms } from "../../actions/terms.js";
import { useForm, useQuote } from "../../api/reads.js";
import { useChange } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { Segments } from "../../parts/choices.js";
import { Dialog } from "../../parts/dialog.js";
import { Form } from "../../parts/form.js";
import { Complaint } from "../../parts/layout.js";
import { weekAt } from "../../systems/running-screens.js";
import type { Activity } from "../../systems/system-screens.js";
import { useTable } from "../../table.js";
import { activitiesAt, commandFor } from "./rows.js";

interface Props {
  character: CharacterSnapshot;
  onClose(): void;
}

const COURSE = { type: "course.enrol", label: "Enrol in a course" };

const isGiven = (value: unknown): value is string | number | boolean =>
  value !== "" && ["string", "number", "boolean"].includes(typeof value);

function PursuitForm({ character, onClose, first }: Props & { first: Activity }): ReactNode {
  const table = useTable();
  const activities = activitiesAt(table);
  const saved = table.week[character.id];
  const [chosen, choose] = useState(saved?.activity);
  const [values, setValues] = useState<Record<string, unknown>>(saved?.fields ?? {});
  const activity = activities.find(({ id }) => id === chosen) ?? first;
  const form = useForm(commandFor(character.id, activity, {}));
  const asked = (form.data?.fields ?? [])
    .map((field) => ({ ...field, name: field.path.join(".") }))
    .filter(({ name, path, kind }) => path.length === 1 && kind !== "die" && !(name in activity.command));
  const fields: Pursuit["fields"] = {};
  for (const { name } of asked) {
    const value = values[name];
    if (isGiven(value)) fields[name] = value;
  }
  const isWhole = form.data !== undefined && asked.every(({ name, required }) => !required || name in fields);
  const quote = useQuote(isWhole ? commandFor(character.id, activity, fields) : undefined);
  const offer = isWhole ? quote.data : undefined;
  const saving = useChange(onClose);
  const route = table.route(`/week/${character.id}`);
  // What the rules refuse today may be open next week. A bad value never will be.
  const mayKeep = isWhole && offer?.refusal?.code !== "invalid";
  function respell({ written, meant }: Respelling): void {
    const field = asked.find(({ name }) => nameKey(asText(values[name])) === nameKey(written));
    if (field) setValues({ ...values, [field.name]: meant });
  }
  return (
    <Form onSubmit={() => mayKeep && saving.mutate(["PUT", route, { activity: activity.id, fields }])}>
      <Segments
        label="Each week"
        value={activity.id}
        onChange={choose}
        choices={activities.map(({ id, label }) => ({ value: id, label }))}
      />
      <div className="stack">
        {asked.map((field) => (
          <FieldInput
            key={field.name}
            field={field}
            value={values[field.name]}
            onChange={(value) => setValues({ ...values, [field.name]: value })}
          />
        ))}
      </div>
      {offer && <Cautions offer={offer} onRespell={respell} />}
      {offer && <Terms offer={offer} />}
      <Complaint error={saving.error ?? form.error ?? offer?.refusal} />
      <div className="row ends">
        {saved && <Button onClick={() => saving.mutate(["DELETE", route])}>Does nothing</Button>}
        <Button type="submit" tone="primary" disabled={!mayKeep}>
          Keep
        </Button>
      </div>
    </Form>
  );
}

/** What one PC does each week, and the way to what is arranged only once. */
export function PursuitDialog({ character, onClose }: Props): ReactNode {
  const table = useTable();
  const overlay = useOverlay();
  const [first] = activitiesAt(table);
  const arrangements = [COURSE, ...weekAt(table).flatMap((part) => part.arrangements ?? [])];
  function arrange(type: string, title: string): void {
    onClose();
    overlay.show({ kind: "command", command: { type, character: character.id }, title });
  }
  return (
    <Dialog title="Each week" whose={character.name} onClose={onClose}>
      {first ? (
        <PursuitForm {...{ character, onClose, first }} />
      ) : (
        <p className="muted">
          These rules have no weekly throw. What is arranged here goes on as the weeks pass.
        </p>
      )}
      <div className="row">
        {arrangements.map(({ type, label }) => (
          <Button key={type} tone="quiet" icon="plus" onClick={() => arrange(type, label)}>
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
