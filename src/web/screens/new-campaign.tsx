import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { SystemSummary } from "../../engine/house-rules.js";
import { useRead } from "../api/reads.js";
import { useCreate } from "../api/writes.js";
import { Button } from "../parts/button.js";
import { Ticks } from "../parts/choices.js";
import { Form } from "../parts/form.js";
import { NumberInput, TextInput } from "../parts/inputs.js";
import { Complaint, Fold, Loaded, Loading, PageTitle } from "../parts/layout.js";
import { campaignPath } from "../paths.js";
import { forget, keyOf, keysUnder, useStored } from "../stored.js";
import { SCREENS } from "../systems/all.js";
import { SampleForecast } from "./forecast/sample-forecast.js";
import { ErrorScreen, Lobby } from "./lobby.js";
import { useFirstPace } from "./tuning/first-pace.js";

/** The form's values are stored on this device until the campaign is created or the form is cancelled. */
const DRAFT = keyOf("", "new-campaign");

interface Draft {
  name: string;
  date: string;
  systems?: readonly string[];
  session?: number;
  episode?: number;
}

function forgetDraft(): void {
  for (const key of keysUnder(DRAFT)) forget(key);
}

function NewCampaignForm(): ReactNode {
  const [, navigate] = useLocation();
  const [draft, setDraft] = useStored<Draft>(DRAFT, { name: "", date: "001-1105" });
  const { name, date, session, episode } = draft;
  const change = (changes: Partial<Draft>): void => setDraft({ ...draft, ...changes });
  const choices = useRead<SystemSummary[]>("/systems");
  const systems = draft.systems ?? choices.data?.filter(({ usual }) => usual).map(({ id }) => id) ?? [];

  const pace = useFirstPace(systems, DRAFT + keyOf("pace"));
  const unwritten = SCREENS.find(({ id, Editor }) => Editor && systems.includes(id));
  const creating = useCreate((id) => {
    forgetDraft();
    navigate(campaignPath(id, unwritten ? `/rules/${unwritten.id}` : "/add"));
  });
  return (
    <Lobby>
      <PageTitle title="New campaign">The name and the rules can be changed later.</PageTitle>
      <Form
        onSubmit={() =>
          creating.create("/campaigns", {
            name,
            date,
            systems,
            ...pace.chosen,
            session,
            episode,
          })
        }
      >
        <div className="fields">
          <TextInput
            label="Name"
            required
            placeholder="Spinward Run"
            value={name}
            onChange={(name) => change({ name })}
          />
          <TextInput
            label="Starting date"
            required
            hint="Imperial: the day, then the year."
            value={date}
            onChange={(date) => change({ date })}
          />
        </div>
        <Loaded query={choices}>
          {(all) => (
            <Ticks
              label="How characters grow: pick one or more"
              value={systems}
              onChange={(systems) => change({ systems })}
              choices={all.map(({ id, name, summary }) => ({ value: id, label: name, hint: summary }))}
            />
          )}
        </Loaded>
        {pace.question}
        <Fold title="Already under way?">
          <div className="fields">
            <NumberInput
              label="Next game session"
              min={1}
              placeholder="1"
              value={session}
              onChange={(session) => change({ session })}
            />
            <NumberInput
              label="Next episode"
              min={1}
              placeholder="1"
              value={episode}
              onChange={(episode) => change({ episode })}
            />
          </div>
        </Fold>
        <Complaint error={creating.error} />
        <div className="row">
          <Button
            type="submit"
            tone="primary"
            disabled={creating.isWaiting || systems.length === 0 || !pace.chosen}
          >
            Create, and {unwritten ? "write the rule" : "add the party"}
          </Button>
          <Link href="/" className="button quiet" onClick={forgetDraft}>
            Cancel
          </Link>
        </div>
      </Form>
      {choices.data && (
        <SampleForecast rules={{ systems, settings: pace.chosen?.settings }} pace={pace.episodes} />
      )}
    </Lobby>
  );
}

export function NewCampaign(): ReactNode {
  const { data, error } = useRead<{ referee: boolean }>("/session");
  if (data?.referee) return <NewCampaignForm />;
  if (data) return <ErrorScreen error={new Error("Only the referee can start a campaign.")} />;
  if (error) return <ErrorScreen error={error} />;
  return (
    <Lobby>
      <Loading />
    </Lobby>
  );
}
