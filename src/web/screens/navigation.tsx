import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { Icon, type IconName } from "../parts/icon.js";
import { type Table, useTable } from "../table.js";

type Tab = [path: string, label: string, icon: IconName];

/** Returns the id of the character whose page is this player's home screen. */
export function ownCharacter(table: Table): string | undefined {
  const own = table.you.characters.flatMap((id) => table.character(id) ?? []);
  return (own.find(table.actsFor) ?? own[0])?.id;
}

function tabsAt(table: Table): Tab[] {
  const shared: Tab[] = [
    ["/history", "History", "clock"],
    ["/rules", "Rules", "book"],
  ];
  if (table.isReferee) {
    const episode: Tab[] = table.snapshot.episode.awards.length > 0 ? [["/episode", "Episode", "star"]] : [];
    return [
      ["", "Table", "table"],
      ...episode,
      ...shared,
      ["/players", "Players", "people"],
      ["/files", "Files", "file"],
    ];
  }
  const id = ownCharacter(table);
  const home: Tab[] = id ? [[`/characters/${id}`, "Character", "person"]] : [];
  return [...home, ["/party", "Party", "people"], ...shared];
}

export function Navigation(): ReactNode {
  const table = useTable();
  const [location] = useLocation();
  const screen = location.replace(/^\/c\/[^/]+/, "");
  return (
    <nav aria-label="Screens">
      {tabsAt(table).map(([path, label, icon]) => (
        <Link key={path} href={table.screen(path)} aria-current={screen === path ? "page" : undefined}>
          <Icon name={icon} />
          {label}
        </Link>
      ))}
    </nav>
  );
}
