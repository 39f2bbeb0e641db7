import type { ReactNode } from "react";
import { Coming } from "../../parts/coming.js";
import { PageTitle } from "../../parts/layout.js";
import { useTable } from "../../table.js";
import { Feed } from "../feed.js";
import { Due, TimeButtons } from "./calendar.js";
import { Party } from "./party.js";
import { Session } from "./session.js";

/** The referee's home screen. Players see the same screen without the referee's controls. */
export function TableScreen(): ReactNode {
  const { snapshot, isReferee, mayMoveTime, you } = useTable();
  const isWaiting = !isReferee && you.characters.length === 0;
  return (
    <>
      <PageTitle title={`${snapshot.weekday} ${snapshot.date}`} aside={mayMoveTime && <TimeButtons />} />
      {isWaiting && (
        <p className="notice">Welcome, {you.player}. The referee has not given you a character yet.</p>
      )}
      <Due />
      <div className="in-play">
        <Session />
        <Party />
      </div>
      <div className="columns">
        <div>
          <Feed title="Latest" />
        </div>
        <div>
          <Coming items={snapshot.coming} />
        </div>
      </div>
    </>
  );
}
