import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { CharacterSnapshot } from "../../../engine/views.js";
import type { PatchedActor } from "../../../table/views.js";
import { useChange } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { Dialog } from "../../parts/dialog.js";
import { FileButton } from "../../parts/file-button.js";
import { Complaint, Section } from "../../parts/layout.js";
import { withQuery } from "../../paths.js";
import { platform } from "../../platform.js";
import { useTable } from "../../table.js";
import { Downloads, saveFile } from "../files/downloads.js";

function FoundryDialog({ character, onClose }: { character: CharacterSnapshot; onClose(): void }): ReactNode {
  const { route } = useTable();
  const [name, setName] = useState("");
  const patching = useChange<PatchedActor>();
  const patched = patching.data;
  function patch(file: File): void {
    setName(file.name.replace(/(?:\.json)?$/i, "-advanced.json"));
    patching.mutate([
      "POST",
      withQuery(route("/actors"), { character: character.id, name: file.name }),
      file,
    ]);
  }
  return (
    <Dialog title="Update a Foundry actor" whose={character.name} onClose={onClose}>
      <p>
        In Foundry, right-click the actor and choose Export Data. Boxcars changes that file's attributes, age,
        skills and experience, and keeps all else. It knows Twodsix and mgt2e.
      </p>
      <FileButton onFiles={([file]) => patch(file)}>Choose the actor's file…</FileButton>
      <Complaint error={patching.error} />
      {patched && (
        <>
          {patched.remarks.map(({ message }) => (
            <p key={message} className="notice">
              {message}
            </p>
          ))}
          <Button
            tone="primary"
            onClick={() => saveFile(new File([patched.actor], name, { type: "application/json" }))}
          >
            Download the updated actor
          </Button>
          <p className="muted">Then right-click the actor in Foundry, and choose Import Data.</p>
        </>
      )}
    </Dialog>
  );
}

export function TakeHome({ character }: { character: CharacterSnapshot }): ReactNode {
  return (
    <>
      <Downloads formats={["take-home"]} character={character.id} />
      {platform.TakeHomeLink && <platform.TakeHomeLink character={character} />}
    </>
  );
}

export function TakeAway({ character }: { character: CharacterSnapshot }): ReactNode {
  const table = useTable();
  const [isPatching, setPatching] = useState(false);
  return (
    <Section title="Print and export">
      <div className="row">
        <Link className="button" href={table.screen(`/print/${character.id}`)}>
          Print the sheet
        </Link>
        {!character.npc && <TakeHome character={character} />}
        <Downloads formats={["statlines", "markdown"]} character={character.id} />
        {table.isReferee && <Button onClick={() => setPatching(true)}>Foundry VTT…</Button>}
      </div>
      {isPatching && <FoundryDialog character={character} onClose={() => setPatching(false)} />}
    </Section>
  );
}
