// What the command line promises, one fact to a line.

function commandFacts(command) {
  const name = `boxcars ${command.name()}`;
  const needed = command.options.filter(({ mandatory }) => mandatory).map(({ long }) => long);
  return [
    ...command.registeredArguments.map(
      (argument, place) =>
        `${name} argument ${place + 1}: ${argument.name()}${argument.variadic ? "..." : ""}`,
    ),
    `${name} needs ${[`${command.registeredArguments.filter(({ required }) => required).length} arguments`, ...needed].join(", ")}`,
    ...command.options.flatMap(({ long, required, argChoices = [], defaultValue }) => [
      `${name} ${long}${required ? " VALUE" : ""}${defaultValue === undefined ? "" : `, by default ${defaultValue}`}`,
      ...argChoices.map((choice) => `${name} ${long} may be ${choice}`),
    ]),
  ];
}

export function commandLinePromises(program) {
  return program.commands.flatMap(commandFacts);
}
