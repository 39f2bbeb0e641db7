import { type ReactNode, useState } from "react";
import { nameKey } from "../../../campaign/basics/names.js";
import { listed } from "../../../campaign/basics/wording.js";
import { runs } from "../../../table/seats.js";
import type { Invitation } from "../../../table/views.js";
import { useChange } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { Complaint, PageTitle, Section } from "../../parts/layout.js";
import { withQuery } from "../../paths.js";
import { platform } from "../../platform.js";
import { useTable } from "../../table.js";
import { Phones, TableSwitches } from "./network.js";
import { NoServer, TakeHomePages } from "./no-server.js";
import { InvitationDialog, Seating } from "./seating.js";

export function PlayersScreen(): ReactNode {
  const { snapshot, invited, route } = useTable();
  const [seating, setSeating] = useState<{ player?: string }>();
  const [invitation, setInvitation] = useState<Invitation>();
  const inviting = useChange<Invitation>(setInvitation);
  const revoking = useChange();
  const pcs = snapshot.characters.filter(({ npc }) => !npc);
  const names = [...pcs.flatMap(({ player }) => player ?? []), ...invited];
  const players = [...new Map(names.map((name) => [nameKey(name), name])).values()];
  const invite = (player: string): void => inviting.mutate(["POST", route("/links"), { player }]);
  const { hasServer } = platform;
  const add = (
    <Button tone="primary" icon="plus" onClick={() => setSeating({})}>
      {hasServer ? "Invite a player" : "Add a player"}
    </Button>
  );
  return (
    <>
      <PageTitle title="Players">
        {hasServer
          ? "Phones are optional: everything works from this laptop alone."
          : "Each player has one vote in a ballot, however many PCs they run."}
      </PageTitle>
      <div className="columns">
        <div>
          {hasServer && <Phones />}
          <Section title="At this table" aside={add}>
            {players.length === 0 && <p className="muted">No player has been named yet.</p>}
            <Complaint error={inviting.error ?? revoking.error} />
            <ul className="rows">
              {players.map((player) => {
                const own = pcs.filter((pc) => runs(player, pc)).map(({ name }) => name);
                const hasLink = invited.includes(player);
                return (
                  <li key={player} className="row ends player">
                    <div>
                      <b>{player}</b>{" "}
                      <small>
                        {[listed(own) || "No character", hasServer && (hasLink ? "has a link" : "no link")]
                          .filter(Boolean)
                          .join(" · ")}
                      </small>
                    </div>
                    <fieldset className="row" aria-label={player}>
                      {hasServer && (
                        <Button onClick={() => invite(player)}>
                          {hasLink ? "Fresh link" : "Make a link"}
                        </Button>
                      )}
                      <Button onClick={() => setSeating({ player })}>Characters</Button>
                      {hasLink && (
                        <Button
                          tone="quiet"
                          onClick={() => revoking.mutate(["DELETE", withQuery(route("/links"), { player })])}
                        >
                          Revoke
                        </Button>
                      )}
                    </fieldset>
                  </li>
                );
              })}
            </ul>
          </Section>
          {!hasServer && <TakeHomePages />}
        </div>
        <div>{hasServer ? <TableSwitches /> : <NoServer />}</div>
      </div>
      {seating && (
        <Seating player={seating.player} onClose={() => setSeating(undefined)} onInvited={setInvitation} />
      )}
      {invitation && <InvitationDialog invitation={invitation} onClose={() => setInvitation(undefined)} />}
    </>
  );
}
