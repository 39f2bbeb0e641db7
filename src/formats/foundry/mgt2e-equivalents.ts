/** For each of mgt2e's skills, the skills of other editions that most likely mean it. */
const EQUIVALENTS: Record<string, string> = {
  Advocate: "Legal",
  "Animals (handling)": "Equestrian, Riding",
  "Animals (veterinary)": "Veterinary Medicine",
  Astrogation: "Navigation",
  Broker: "Trader",
  Deception: "Forgery",
  Diplomat: "Liaison",
  "Drive (hovercraft)": "Hovercraft",
  "Drive (mole)": "Mole",
  "Drive (track)": "Tracked Vehicle",
  "Drive (wheel)": "ATV, Wheeled Vehicle",
  "Electronics (comms)": "Communications, Comms",
  "Electronics (computers)": "Computer",
  Explosives: "Demolitions",
  "Flyer (airship)": "Lighter-than-Air Craft",
  "Flyer (grav)": "Air/Raft, Grav Vehicle",
  "Flyer (rotor)": "Helicopter, Rotor Aircraft",
  "Flyer (wing)": "Propeller-driven Fixed Wing, Jet-driven Fixed Wing, Winged Aircraft",
  "Gun Combat (archaic)":
    "Archery, Bow Combat, Sling, Short Bow, Long Bow, Sporting Crossbow, Military Crossbow, Repeating Crossbow",
  "Gun Combat (energy)": "Laser Carbine, Laser Rifle, Laser Weapons, Energy Pistol, Energy Rifle",
  "Gun Combat (slug)":
    "Body Pistol, Automatic Pistol, Revolver, Carbine, Rifle, Automatic Rifle, Shotgun, Submachine Gun, Combat Rifleman, Pistol, Slug Pistol, Slug Rifle",
  "Gunner (screen)": "Screens",
  "Gunner (turret)": "Turret Weapons",
  "Gunner (capital)": "Bay Weapons, Spinal Mounts",
  "Heavy Weapons (artillery)": "FA Gunnery",
  Melee: "Melee Combat",
  "Melee (blade)":
    "Blade Combat, Dagger, Blade, Foil, Sword, Cutlass, Broadsword, Bayonet, Spear, Halberd, Pike, Piercing Weapons, Slashing Weapons",
  "Melee (bludgeon)": "Cudgel, Bludgeoning Weapons",
  "Melee (unarmed)": "Brawling, Natural Weapons",
  Persuade: "Bribery",
  "Pilot (small craft)": "Ship's Boat",
  "Seafarer (ocean ships)": "Large Watercraft, Ocean Ships",
  "Seafarer (personal)": "Small Watercraft, Motorboats",
  "Seafarer (sail)": "Sailing Ships",
  "Seafarer (submarine)": "Submersible, Submarine",
  "Tactics (naval)": "Fleet Tactics, Ship Tactics",
};

export function findEquivalent(skill: string): string | undefined {
  return Object.entries(EQUIVALENTS).find(([, skills]) => skills.split(", ").includes(skill))?.[0];
}
