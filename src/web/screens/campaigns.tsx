import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import type { Listing } from "../../table/views.js";
import { useIsReferee, useRead } from "../api/reads.js";
import { hasCode, OUT_OF_TOUCH } from "../api/transport.js";
import { useCreate } from "../api/writes.js";
import { Button } from "../parts/button.js";
import { Complaint, Fold, Loaded, PageTitle } from "../parts/layout.js";
import { campaignPath } from "../paths.js";
import { platform } from "../platform.js";
import { CampaignRow } from "./campaign-row.js";
import { ErrorScreen, Lobby } from "./lobby.js";
import { OpenFile } from "./open-file.js";

function CampaignList({
  listings,
  isReferee,
}: {
  listings: readonly Listing[];
  isReferee: boolean;
}): ReactNode {
  return (
    <ul className="rows">
      {listings.map((listing) => (
        <CampaignRow
          key={listing.id + listing.begun}
          listing={listing}
          isReferee={isReferee}
          hasNamesake={listings.some(({ id, name }) => name === listing.name && id !== listing.id)}
        />
      ))}
    </ul>
  );
}

function WaysToStart(): ReactNode {
  const [, navigate] = useLocation();
  const making = useCreate((id) => navigate(campaignPath(id)));
  return (
    <>
      <div className="row">
        <Link href="/new" className="button primary">
          New campaign
        </Link>
        <Button disabled={making.isWaiting} onClick={() => making.create("/samples")}>
          Try the sample campaign
        </Button>
        <Button disabled={making.isWaiting} onClick={() => making.create("/samples?name=quiet-ledger")}>
          Try the Mongoose sample
        </Button>
        <OpenFile />
        <Link href="/backups" className="button">
          Backups
        </Link>
      </div>
      <Complaint error={making.error} />
    </>
  );
}

export function CampaignsScreen(): ReactNode {
  const isReferee = useIsReferee();
  const campaigns = useRead<Listing[]>("/campaigns");
  if (campaigns.error && !(campaigns.data && hasCode(campaigns.error, OUT_OF_TOUCH)))
    return <ErrorScreen error={campaigns.error} />;
  return (
    <Lobby>
      <PageTitle title="Campaigns">
        Character advancement for Classic Traveller, Mongoose 2e and Cepheus, without the pencil work.
      </PageTitle>
      {isReferee && <WaysToStart />}
      <Loaded query={campaigns}>
        {(all) => {
          const [current, archived] = [
            all.filter((some) => !some.archived),
            all.filter((some) => some.archived),
          ];
          return (
            <>
              {all.length === 0 && (
                <p className="muted">
                  There are none yet. The sample campaign is Classic, and the other sample is Mongoose. Both
                  have been played for a while, and nothing in them can go wrong.
                </p>
              )}
              {current.length > 0 && <CampaignList listings={current} isReferee={isReferee} />}
              {archived.length > 0 && (
                <Fold title={`Archived (${archived.length})`}>
                  <CampaignList listings={archived} isReferee={isReferee} />
                </Fold>
              )}
              {isReferee && <platform.AboutKeeping listings={all} />}
            </>
          );
        }}
      </Loaded>
    </Lobby>
  );
}
