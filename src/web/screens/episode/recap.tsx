import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { isCancelled } from "../../../formats/cancelled.js";
import type { Recap as WrittenRecap } from "../../../formats/recap.js";
import { useOverlay } from "../../actions/overlay.js";
import { useLiveRead } from "../../api/reads.js";
import { useSend } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { CopyBox } from "../../parts/copy-box.js";
import { Loaded, PageTitle, Section } from "../../parts/layout.js";
import { platform } from "../../platform.js";
import { useTable } from "../../table.js";
import { chatParts } from "./chat-parts.js";
import { EndSessionButton } from "./end-session.js";

function ForChat({ text }: { text: string }): ReactNode {
  const parts = chatParts(text);
  if (parts.length === 1) return <CopyBox label="Recap" rows={10} text={text} />;
  const labelled = parts.map((part, place) => ({ part, label: `Part ${place + 1} of ${parts.length}` }));
  return (
    <>
      <p className="muted">This is too long for one message on Discord, so it comes in parts.</p>
      {labelled.map(({ part, label }) => (
        <CopyBox key={label} label={label} rows={5} text={part} />
      ))}
    </>
  );
}

export function Recap({ entry }: { entry: number }): ReactNode {
  const [, navigate] = useLocation();
  const table = useTable();
  const overlay = useOverlay();
  const undoing = useSend(
    (undone, command) => {
      overlay.played(undone, command);
      navigate(table.screen("/episode"));
    },
    { onError: overlay.refused },
  );
  const recap = useLiveRead<WrittenRecap>(`/recap?entry=${entry}`);
  const record = recap.data?.ending;
  return (
    <>
      <PageTitle
        title={record && isCancelled(record) ? "These awards were taken back" : "The awards are given"}
      />
      <div className="columns">
        <div className="stack">
          <p className="terms lines" role="status">
            {record?.lines.join("\n")}
          </p>
          <div className="row">
            <Link className="button primary" href={table.screen()}>
              Back to the table
            </Link>
            {table.snapshot.sessionOpen && <EndSessionButton />}
            {record && !isCancelled(record) && (
              <Button
                tone="quiet"
                icon="undo"
                aria-disabled={undoing.isWaiting}
                onClick={() => undoing.send({ type: "undo", entry })}
              >
                Undo and fix
              </Button>
            )}
          </div>
          {platform.SaveOffer && <platform.SaveOffer />}
        </div>
        <Section title="For the group's chat">
          <Loaded query={recap}>{({ text }) => <ForChat text={text} />}</Loaded>
        </Section>
      </div>
    </>
  );
}
