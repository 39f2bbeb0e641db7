import type { ReactNode } from "react";
import { Link } from "wouter";
import { isSameJson } from "../../../campaign/basics/rebase.js";
import type { RuleGroup } from "../../../engine/house-rules.js";
import { FormButton } from "../../actions/play-button.js";
import { useLiveRead } from "../../api/reads.js";
import { Loaded, PageTitle, Section, Sentences } from "../../parts/layout.js";
import { useTable } from "../../table.js";
import { PaceSection } from "../tuning/pace-section.js";
import { Changes } from "./changes.js";
import { useProposal } from "./proposal.js";
import { SaveBar } from "./save-bar.js";

/** One system's rules in sentences, or the rules that hold under every system. */
function Digest({ group: { system, digest, rules } }: { group: RuleGroup }): ReactNode {
  const { isReferee, screen } = useTable();
  const isEditable = isReferee && rules.some(({ input }) => input.kind === "file");
  const editor = isEditable && (
    <Link className="button" href={screen(`/rules/${system?.id}`)}>
      Edit the rule
    </Link>
  );
  // A system's digest covers its settings. The rules of every campaign have none, so those in use are listed.
  const facts = (system ? [] : rules)
    .filter(({ option, changed, value }) => !option && !changed && !isSameJson(value, []))
    .map(({ label, written }) => `${label}: ${written}.`);
  return (
    <Section title={system?.name ?? "Under every system"} aside={editor}>
      <Sentences of={[...digest, ...facts]} />
    </Section>
  );
}

function Summary({ groups }: { groups: readonly RuleGroup[] }): ReactNode {
  const { isReferee } = useTable();
  const [proposal, setProposal] = useProposal();
  const running = groups.filter((group) => group.running);
  const rules = running.flatMap((group) => group.rules);
  // A whole rule is spelled out under its own name, so it is not listed as a change.
  const changes = rules
    .filter(({ changed, input }) => changed && input.kind !== "file")
    .map(({ label, initialWritten, written }) => ({ label, from: initialWritten, to: written }));
  return (
    <>
      {isReferee && <PaceSection rules={rules} />}
      <div className="digests">
        {changes.length > 0 && (
          <Section title="Changed at this table">
            <Changes of={changes} />
          </Section>
        )}
        {putSystemsFirst(running).map((group) => (
          <Digest key={group.system?.id ?? ""} group={group} />
        ))}
      </div>
      {isReferee && <SaveBar proposal={proposal} onChange={setProposal} />}
    </>
  );
}

export const putSystemsFirst = (groups: readonly RuleGroup[]): RuleGroup[] =>
  groups.toSorted((one, other) => Number(!one.system) - Number(!other.system));

export function RulesScreen(): ReactNode {
  const { screen, isReferee } = useTable();
  const groups = useLiveRead<RuleGroup[]>("/rules");
  const tools = (
    <div className="row">
      <Link className="button" href={screen("/rules/settings")}>
        All settings
      </Link>
      {isReferee ? (
        <FormButton
          command={{ type: "campaign.edit" }}
          label="Name and date"
          title="Name, date and numbers"
        />
      ) : (
        <Link className="button" href={screen("/forecast")}>
          Forecast
        </Link>
      )}
      <Link className="button" href={screen("/print/rules")}>
        Print
      </Link>
    </div>
  );
  return (
    <div className="stack">
      <PageTitle title="House rules" aside={tools} />
      <Loaded query={groups}>{(all) => <Summary groups={all} />}</Loaded>
    </div>
  );
}
