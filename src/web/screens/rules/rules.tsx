import type { ReactNode } from "react";
import { Link } from "wouter";
import type { HouseRule, RuleGroup } from "../../../engine/house-rules.js";
import { useOverlay } from "../../actions/overlay.js";
import { FormButton } from "../../actions/play-button.js";
import { Cautions } from "../../actions/terms.js";
import { useLiveRead, useQuote } from "../../api/reads.js";
import { useSend } from "../../api/writes.js";
import { Button } from "../../parts/button.js";
import { Tick } from "../../parts/choices.js";
import { Complaint, Fold, Loaded, PageTitle, Section } from "../../parts/layout.js";
import { useTable } from "../../table.js";
import { PaceSection } from "../tuning/pace-section.js";
import { listTunable } from "../tuning/question.js";
import { AdvancementSection } from "./advancement.js";
import type { RuleChanges } from "./proposal.js";
import { isProposed, NOTHING, useProposal } from "./proposal.js";
import { Rule, WholeRule } from "./rule.js";

function SaveBar({ proposal, onDone }: { proposal: RuleChanges; onDone(): void }): ReactNode {
  const { screen } = useTable();
  const overlay = useOverlay();
  const command = { type: "settings.change", ...proposal };
  const offer = useQuote(command).data;
  const saving = useSend((played) => {
    overlay.played(played, command);
    onDone();
  });

  const trouble = saving.error ?? offer?.refusal;
  return (
    <section className="action-bar" aria-label="Unsaved changes">
      <p aria-live="polite">{offer?.preview?.slice(1).join(" ")}</p>
      {offer && <Cautions offer={offer} />}
      <Complaint error={trouble} />
      <div className="row">
        <Button tone="quiet" onClick={onDone}>
          Cancel
        </Button>
        {!trouble && (
          <Link className="button" href={screen("/forecast")}>
            Forecast it
          </Link>
        )}
        <Button
          tone="primary"
          disabled={offer?.refusal !== undefined || saving.isWaiting}
          onClick={() => saving.send(command)}
        >
          Save
        </Button>
      </div>
    </section>
  );
}

function Groups({ groups }: { groups: readonly RuleGroup[] }): ReactNode {
  const { isReferee, snapshot } = useTable();
  const [proposal, setProposal] = useProposal();
  const systems = proposal.systems ?? snapshot.systems;
  const run = (id: string, on: boolean): void =>
    setProposal({ ...proposal, systems: on ? [...systems, id] : systems.filter((other) => other !== id) });
  const set = (key: string, value: unknown): void =>
    setProposal({ ...proposal, settings: { ...proposal.settings, [key]: value } });
  const list = (group: RuleGroup, rules: readonly HouseRule[]): ReactNode =>
    rules.length > 0 && (
      <ul className="rows">
        {rules.map((rule) =>
          rule.input.kind === "file" ? (
            <WholeRule key={rule.key} rule={rule} group={group} />
          ) : (
            <Rule
              key={rule.key}
              rule={rule}
              value={proposal.settings[rule.key] ?? rule.value}
              onChange={(value) => set(rule.key, value)}
            />
          ),
        )}
      </ul>
    );
  const inOrder = [...groups.filter(({ system }) => system), ...groups.filter(({ system }) => !system)];
  return (
    <>
      {isReferee && <AdvancementSection offered={groups.flatMap(({ advancement = [] }) => advancement)} />}
      {isReferee && listTunable(snapshot.systems).length > 0 && (
        <PaceSection rules={groups.flatMap(({ rules }) => rules)} />
      )}
      {inOrder.map((group) => {
        const { system, rules } = group;
        const isOn = !system || systems.includes(system.id);
        if (!isOn && !isReferee) return null;
        const options = rules.filter((rule) => rule.option && !rule.changed);
        return (
          <Section key={system?.id ?? ""} title={system?.name ?? "Under every system"}>
            {system &&
              (isReferee ? (
                <Tick
                  label={`Run ${system.name}`}
                  hint={system.summary}
                  value={isOn}
                  onChange={(on) => run(system.id, on)}
                />
              ) : (
                <p>{system.summary}</p>
              ))}
            {isOn &&
              list(
                group,
                rules.filter((rule) => !rule.option || rule.changed),
              )}
            {isOn && isReferee && options.length > 0 && (
              <Fold title={`More options (${options.length})`}>{list(group, options)}</Fold>
            )}
          </Section>
        );
      })}
      {isReferee && isProposed(proposal) && (
        <SaveBar proposal={proposal} onDone={() => setProposal(NOTHING)} />
      )}
    </>
  );
}

export function RulesScreen(): ReactNode {
  const table = useTable();
  const groups = useLiveRead<RuleGroup[]>("/rules");
  const tools = (
    <div className="row">
      <Link className="button" href={table.screen("/forecast")}>
        Forecast
      </Link>
      <Link className="button" href={table.screen("/print/rules")}>
        Print
      </Link>
      {table.isReferee && (
        <FormButton
          command={{ type: "campaign.edit" }}
          label="Name and date"
          title="Name, date and numbers"
        />
      )}
    </div>
  );
  return (
    <div className="narrow">
      <PageTitle title="House rules" aside={tools}>
        How this table plays. A change never alters what has already happened.
      </PageTitle>
      <Loaded query={groups}>{(all) => <Groups groups={all} />}</Loaded>
    </div>
  );
}
