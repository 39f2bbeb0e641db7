import { type ReactNode, useState } from "react";
import { Button } from "../parts/button.js";
import { Dice, Die } from "../parts/dice.js";

const FACES = [1, 2, 3, 4, 5, 6];

interface Props {
  count: number;
  /** Whose throw it is, and what for. */
  prompt: string;
  disabled: boolean;
  onThrown(faces: number[]): void;
}

/** One tap for each real die. The last one makes the throw. */
export function DicePad({ count, prompt, disabled, onThrown }: Props): ReactNode {
  const [faces, setFaces] = useState<number[]>([]);
  function tap(face: number): void {
    const all = [...faces, face];
    setFaces(all.length < count ? all : []);
    if (all.length === count) onThrown(all);
  }
  return (
    <fieldset className="dice-pad" disabled={disabled} aria-label={`Real dice: ${prompt}`}>
      <div className="prompt" aria-live="polite">
        <span>
          Or real dice: {count === 1 ? "tap its face" : `tap die ${faces.length + 1} of ${count}`}
          <small>{prompt}</small>
        </span>
        {faces.length > 0 && (
          <>
            <Dice faces={faces} />
            <Button
              tone="quiet"
              icon="undo"
              aria-label="Take back the last die"
              onClick={() => setFaces(faces.slice(0, -1))}
            />
          </>
        )}
      </div>
      <div className="faces">
        {FACES.map((face) => (
          <button key={face} type="button" aria-label={`${face}`} onClick={() => tap(face)}>
            <Die face={face} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}
